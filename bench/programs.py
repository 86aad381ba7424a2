"""Runs each benchmarked program with its own command line, and parses its output into a Run."""

import json
import os
import re
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol


class BenchError(Exception):
    """A program failed or gave a wrong answer, so its time means nothing."""


@dataclass(frozen=True)
class Paths:
    ours: Path
    moves: Path | None
    mmstrat: Path | None
    mikemag: Path | None


@dataclass(frozen=True)
class Run:
    seconds: float
    megabytes: float
    total: int | None = None
    worst: int | None = None
    proven: bool = False
    note: str = ""
    lower_bound: int = 0


class Program(Protocol):
    @property
    def label(self) -> str: ...

    def run(self, paths: Paths, thorough: bool) -> Run | None:
        """Returns None if the program's path was not given. A thorough run checks more, and is not timed."""


def execute(command: list[str], folder: str | None = None,
            statuses: tuple[int, ...] = (0,)) -> tuple[str, float, float]:
    """Runs a command, and returns its output, its wall-clock seconds and its peak resident megabytes."""
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
        start = time.perf_counter()
        with subprocess.Popen(command, cwd=folder, stdin=subprocess.DEVNULL, stdout=output, stderr=errors) as process:
            _, status, usage = os.wait4(process.pid, 0)
            seconds = time.perf_counter() - start
            process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        errors.seek(0)
        if process.returncode not in statuses:
            raise BenchError(f"{' '.join(command)} ended with {process.returncode}: {errors.read() or output.read()}")
        return output.read(), seconds, usage.ru_maxrss * 1024 / 1e6


@dataclass(frozen=True)
class Ours:
    options: str
    threads: int = 1
    detail: str = ""

    @property
    def label(self) -> str:
        return f"ours, {self.threads} thread{'s' if self.threads > 1 else ''}{self.detail}"

    def run(self, paths: Paths, thorough: bool) -> Run:
        command = [str(paths.ours), "solve", "--json", "--threads", str(self.threads), *self.options.split()]
        with tempfile.TemporaryDirectory() as folder:
            tree = f"{folder}/tree.json"
            output, seconds, megabytes = execute([*command, "--output", tree] if thorough else command)
            answer = json.loads(output)
            if thorough:
                verified = json.loads(execute([str(paths.ours), "verify", "--json", tree])[0])
                if verified["total"] != answer["total"]:
                    raise BenchError(f"solve says {answer['total']}, but its file gives {verified['total']}")
        bound = answer.get("lower_bound") or 0
        return Run(seconds, megabytes, answer["total"], answer["max"], answer["proven"], lower_bound=bound)


@dataclass(frozen=True)
class Moves:
    """Runs bench_moves, which checks every move itself. The time reported is that of its slowest move."""

    feedback: str
    strategy: str
    threads: int = 1

    @property
    def label(self) -> str:
        return f"ours, {self.strategy}"

    def run(self, paths: Paths, thorough: bool) -> Run | None:
        if paths.moves is None:
            return None
        output, _, megabytes = execute([str(paths.moves), self.feedback, self.strategy, str(self.threads)])
        answer = json.loads(output)
        note = f"slowest of {answer['moves']} moves, after {answer['after'] or 'no row'}"
        return Run(answer["seconds"], megabytes, note=note)


@dataclass(frozen=True)
class Mmstrat:
    rules: str
    strategy: str
    label: str = "mmstrat"

    def run(self, paths: Paths, thorough: bool) -> Run | None:
        if paths.mmstrat is None:
            return None
        output, seconds, megabytes = execute([str(paths.mmstrat), "-r", self.rules, "-s", self.strategy, "-S", "-q"])
        found = re.search(r"^(\d+):(\d+):\d+$", output, re.MULTILINE)
        if not found:
            raise BenchError(f"mmstrat printed no total: {output}")
        return Run(seconds, megabytes, int(found[1]), int(found[2]), proven=self.strategy == "optimal")


@dataclass(frozen=True)
class Mikemag:
    """This peer fixes its board and heuristic when it is compiled, so each case has its own binary."""

    binary: str
    label: str = "mikemag"

    def run(self, paths: Paths, thorough: bool) -> Run | None:
        if paths.mikemag is None:
            return None
        with tempfile.TemporaryDirectory() as folder:  # the peer reads and writes files in its working folder
            for data in ("valid_solutions.json", "ACReduced.json"):
                Path(folder, data).symlink_to(paths.mikemag / data)
            output, seconds, megabytes = execute([str(paths.mikemag / self.binary)], folder)
            figures = "".join(path.read_text() for path in Path(folder).glob("mastermind_run_stats*.json"))
        total = re.search(r'"Total Turns":\s*(\d+)', figures)
        worst = re.search(r'"Max Turns":\s*(\d+)', figures)
        # The peer's own check is ignored: floating-point ties move its totals by one or two from those it expects.
        if not total or not worst:
            raise BenchError(f"mikemag gave no total: {output}")
        return Run(seconds, megabytes, int(total[1]), int(worst[1]))
