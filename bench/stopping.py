#!/usr/bin/env python3
"""Runs the commands on boards at the limits of the rules, and checks that each shows progress and stops when told.

A command runs once with a short --time and once until Ctrl-C, with a terminal for its standard error. It must end or
show its bar within a second, and end within half a second of being told to. A search whose lists cannot fit in its
memory must be refused as quickly. The exit status is 1 if a promise is broken, and 2 if the program failed.
"""

import argparse
import os
import pty
import random
import select
import signal
import string
import subprocess
import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from programs import BenchError, execute
from verdicts import BUILT, Judged, print_verdicts

PROGRESS_SECONDS = 1.0
STOP_SECONDS = 0.5
PATIENCE_SECONDS = 5.0  # a command that was told to stop is killed after this long
MOST_LISTED = 1 << 24
MOST_REVIEWED = 1 << 20
REFUSED = 2


@dataclass(frozen=True)
class Corner:
    pegs: int
    colors: int
    feedback: str = "pegs"
    repeats: str = "both"

    @property
    def name(self) -> str:
        return f"{self.pegs}x{self.colors}-{self.feedback}-{self.repeats}"

    @property
    def palette(self) -> str:
        return string.ascii_uppercase[: self.colors]

    @property
    def options(self) -> list[str]:
        rules = f"--pegs {self.pegs} --palette {','.join(self.palette)}"
        return f"{rules} --feedback {self.feedback} --repeats {self.repeats}".split()

    @property
    def guesses(self) -> int:
        count = 1
        for peg in range(self.pegs):
            count *= self.colors - (peg if self.repeats == "none" else 0)
        return count

    def draw(self, draws: random.Random) -> str:
        if self.repeats == "both":
            return "".join(draws.choices(self.palette, k=self.pegs))
        return "".join(draws.sample(self.palette, k=self.pegs))


# The largest boards on each side of each limit, and those with the most answers or the least symmetry.
CORNERS = (
    Corner(4, 6, "placed"),
    Corner(16, 2, "positions"),
    Corner(8, 8, "positions", "none"),
    Corner(6, 8),
    Corner(11, 3, "present-each"),
    Corner(10, 4),
    Corner(4, 26, "present", "guess"),
    Corner(7, 8, "positions"),
    Corner(8, 8),
    Corner(15, 3, "positions"),
    Corner(5, 26, "placed"),
    Corner(16, 10, "placed"),
    Corner(16, 26),
    Corner(16, 26, "positions", "none"),
)


@dataclass(frozen=True)
class Ending:
    status: int
    seconds: float
    first_output: float  # when the bar was first drawn, or else when the command ended


def watch(command: list[str], told_at: float, interrupts: bool) -> Ending:
    """Runs a command that is told to stop after `told_at` seconds, by Ctrl-C if `interrupts`."""
    terminal, its_end = pty.openpty()
    start = time.perf_counter()
    quiet = subprocess.DEVNULL
    environment = {**os.environ, "TERM": "xterm"}
    with subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=its_end, env=environment) as process:
        first_output = None
        while process.poll() is None:
            now = time.perf_counter() - start
            if select.select([terminal], [], [], 0.005)[0] and os.read(terminal, 1 << 16):
                first_output = first_output or now
            if interrupts and now >= told_at:
                process.send_signal(signal.SIGINT)
                interrupts = False
            if now >= told_at + PATIENCE_SECONDS:
                process.kill()
        seconds = time.perf_counter() - start
    os.close(terminal)
    os.close(its_end)
    return Ending(process.returncode, seconds, first_output or seconds)


def commands_on(corner: Corner, program: str) -> Iterator[tuple[str, list[str]]]:
    """Yields the commands to try on a board, each with its name in the table."""
    draws = random.Random(corner.name)
    secret, other, guess = (corner.draw(draws) for _ in range(3))

    def row(code: str) -> str:
        return f"{guess}={execute([program, 'score', *corner.options, code, guess])[0].split()[0]}"

    rows = [row(secret)]
    yield "hint", ["hint", *rows]
    yield "hint, contradicted", ["hint", *rows, row(guess if row(other) in rows else other)]
    yield "hint, knuth", ["hint", "--strategy", "knuth", *rows]
    yield "simulate", ["simulate", "--games", "1000000", "--strategy", "entropy"]
    if corner.guesses <= MOST_REVIEWED:
        yield "review", ["review", *rows]
    if corner.guesses <= MOST_LISTED:
        yield "puzzle", ["puzzle", "--level", "hard", "--count", "200", "--seed", "1"]
        yield "solve, entropy", ["solve", "--strategy", "entropy"]
        yield "solve, optimal", ["solve", "--strategy", "optimal", "--memory", "64G"]
        yield "solve in 16M", ["solve", "--strategy", "lookahead", "--memory", "16M"]


def judge(corner: Corner, name: str, command: list[str], options: argparse.Namespace) -> Judged:
    runs = {"interrupt": (options.interrupt, watch(command, options.interrupt, interrupts=True))}
    if name != "simulate":  # the --time of `simulate` limits each move, not the whole run
        runs["time"] = (options.time, watch([*command, "--time", str(options.time)], options.time, interrupts=False))
    late = {}
    for way, (told_at, ending) in runs.items():
        refused = ending.status == REFUSED
        crashed = ending.status < 0 and -ending.status not in (signal.SIGINT, signal.SIGKILL)
        if crashed or (refused and name != "solve in 16M"):
            raise BenchError(f"{' '.join(command)} ended with {ending.status} when stopped by {way}")
        late[way] = max(0, ending.seconds - (0 if refused else told_at))
    ending = runs["interrupt"][1]
    cells = (
        corner.name,
        name + (", refused" if ending.status == REFUSED else ""),
        f"{ending.first_output:.2f} s",
        f"{late['time']:.2f} s" if "time" in late else "",
        f"{late['interrupt']:.2f} s",
    )
    return cells, ending.first_output <= PROGRESS_SECONDS and max(late.values()) <= STOP_SECONDS


def sweep(options: argparse.Namespace) -> Iterator[Judged]:
    program = str(options.ours)
    for corner in CORNERS:
        if options.board and corner.name not in options.board:
            continue
        for name, words in commands_on(corner, program):
            if not options.command or words[0] in options.command:
                yield judge(corner, name, [program, *words, *corner.options], options)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ours", type=Path, default=BUILT, help="the program; by default that of the release preset")
    parser.add_argument("--time", type=float, default=0.3, help="the seconds that --time allows")
    parser.add_argument("--interrupt", type=float, default=1.1, help="the seconds before Ctrl-C")
    parser.add_argument("--board", action="append", choices=[corner.name for corner in CORNERS], help="only this one")
    parser.add_argument("--command", action="append", help="only this one, such as solve")
    options = parser.parse_args()
    return print_verdicts(("board", "command", "progress or end", "after --time", "after Ctrl-C"), sweep(options))


if __name__ == "__main__":
    sys.exit(main())
