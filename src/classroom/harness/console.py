# module console
"""Runs a pupil's program for the pupil to play. console.cpp is the other side.

Each request replays the program from its start. A replay must do again all that the pupil has seen, and the reply holds
only what it does after that.
"""

from __future__ import annotations

import ast
import gc
import os
import re
import shutil
import sys
import time
import traceback
from contextlib import suppress
from functools import lru_cache
from itertools import groupby
from types import CodeType, ModuleType
from typing import Any, Callable, NoReturn

from .drawing import Dummy
from .limits import Stop, UsageMeter
from .loading import let_stop_through
from .reading import read_source
from .replaying import Run, Screen

MOST_CHARACTERS = 1_000_000  # what the program may print between two typed lines
MOST_KEPT_BYTES = 100_000  # the largest file that is kept for the next run
PATIENCE = 0.1  # the least time for which a program runs on after printing, before the pupil is shown what it printed
PAUSES_AHEAD = 10  # how many seconds of pauses a program may run ahead of the pupil
LONGEST_PAUSE = 86_400
CLEAR = "\033[2J"
ADDRESS = re.compile(r" at 0x[0-9a-f]+")  # as in <function f at 0x5f1e08>, which differs in each replay
real_timer = time.perf_counter


@lru_cache(maxsize=None)
def compiled(source: str, path: str) -> CodeType:
    """Compiles a file so that none of its `except` or `finally` clauses runs when a replay is cut short."""
    tree = ast.parse(source, path)
    for node in ast.walk(tree):
        if isinstance(node, ast.Try) and node.finalbody:
            guard = ast.parse("__import__('sys').stdout.write('')").body[0]  # raises Stop again
            node.finalbody.insert(0, ast.increment_lineno(guard, node.finalbody[0].lineno - 1))
    let_stop_through(tree)
    code: CodeType = compile(tree, path, "exec", dont_inherit=True)
    return code


def files_in(folder: str) -> dict[str, bytes]:
    files = {}
    for parent, _, names in os.walk(folder):
        for path in (os.path.join(parent, name) for name in names):
            with suppress(OSError), open(path, "rb") as file:
                files[os.path.relpath(path, folder)] = file.read()
    return files


def restore(folder: str, files: dict[str, bytes]) -> None:
    """The files are made anew, so that one which an earlier replay left open can no longer write to them."""
    os.chdir(os.path.dirname(folder))
    shutil.rmtree(folder, ignore_errors=True)
    for name, content in files.items():
        path = os.path.join(folder, name)
        os.makedirs(os.path.dirname(path), exist_ok=True)
        with open(path, "wb") as file:
            file.write(content)
    os.chdir(folder)


class History:
    """All that has happened since the pupil pressed Run."""

    def __init__(self, files: dict[str, bytes]) -> None:
        self.files = files  # as they were at the start
        self.seed = int.from_bytes(os.urandom(8), "big")
        self.began = time.time()
        self.events: list[str | float | None] = []  # a printed text, the seconds of a pause, or None for an input
        self.lines: list[tuple[str, float]] = []  # each with the seconds that the pupil took to type it
        self.times: dict[tuple[int, int], float] = {}  # each reading of the clock, by line and then in order


class WatchedScreen(Screen):
    def __init__(self, watch: Callable[[str], None]) -> None:
        super().__init__(MOST_CHARACTERS)
        self._watch = watch

    def write(self, text: str) -> int:
        self._watch(("" + text)[:MOST_CHARACTERS])
        return super().write(text)


class Replay(Run):
    def __init__(self, folder: str, meter: UsageMeter, history: History) -> None:
        super().__init__(folder, meter, history.seed, MOST_CHARACTERS)
        self.screen = WatchedScreen(self._note)
        self.clock = history.began
        self.state = ""  # why the replay was cut short, if it was
        self.callers: list[int] = []  # the lines that led to an error, innermost first
        self._history = history
        self._seen = len(history.events)
        self._modules: list[ModuleType] = []
        self._events = self._lines = self._readings = 0  # how far this replay has come
        self._new_pauses = 0.0
        self._is_unseen = False
        self._started, self._last_reading = meter.clock, real_timer()

    def play(self, path: str) -> dict[str, object] | None:
        """Runs the program as far as it can go, and sets `state`. Returns the problem that ended it, if any."""
        limit = self.meter.most_seconds
        self._imitate_terminal()
        problem = self.start(path)
        if not self.state and problem and problem["kind"] == "timeout" and self.meter.most_seconds < limit:
            self.state = "running"
        self.state = self.state or ("ended" if self._events >= self._seen else "diverged")
        for module in self._modules:  # as at Python's exit, this closes the files that were left open
            vars(module).clear()
        if self.state == "ended":
            gc.collect()
        return problem if self.state in ("ended", "window") and problem and problem["kind"] != "exit" else None

    def execute(self, module: ModuleType, path: str) -> None:
        self._modules.append(module)
        try:
            exec(compiled(read_source(path), path), vars(module))
        except SystemExit as leaving:
            if module is self._modules[0] and not isinstance(leaving.code, (int, type(None))):
                self.screen.write(f"{leaving.code}\n")
            raise
        except Exception as error:
            frames = traceback.walk_tb(error.__traceback__)
            self.callers = [line for frame, line in frames if frame.f_code.co_filename == path][-2::-1]
            raise

    def read_line(self, prompt: str) -> str:
        self._note(None)
        if self._lines == len(self._history.lines):
            self._halt("hidden-input" if self._is_unseen else "input")
        line, waited = self._history.lines[self._lines]
        self._lines, self._readings = self._lines + 1, 0
        self.clock += waited
        self.screen.take()
        return line

    def read_unseen(self, prompt: str = "Password: ", stream: object = None) -> str:
        self._is_unseen = True
        line = super().read_unseen(prompt)
        self._is_unseen = False
        return line

    def sleep(self, seconds: float) -> None:
        """The page makes the pause, when it shows the output for the first time."""
        self._note(float(min(seconds, LONGEST_PAUSE)))
        self.clock += seconds
        self._new_pauses += seconds if self._events > self._seen else 0
        if self._new_pauses > PAUSES_AHEAD:
            self._halt("running")

    def now(self) -> float:
        """The clock counts the program's real work, as well as its pauses and the pupil's typing."""
        before, self._last_reading = self._last_reading, real_timer()
        self._readings += 1
        reading = max(self.clock + self._last_reading - before, super().now())
        self.clock = self._history.times.setdefault((self._lines, self._readings), reading)
        return self.clock

    def _halt(self, state: str) -> NoReturn:
        self.state = self.state or state
        raise Stop("input")

    def _note(self, event: str | float | None) -> None:
        if self.state:
            self._halt(self.state)
        self.meter.spend(0)
        if event == "":
            return
        if self._events < self._seen:
            seen = self._history.events[self._events]
            if event != seen and ADDRESS.sub("", repr(event)) != ADDRESS.sub("", repr(seen)):
                self._halt("diverged")
        else:
            if self._events == self._seen:
                # To show this event, the replay has to end. Letting it first run as long again keeps the time of all
                # the replays in proportion to that of the program.
                cut = self.meter.seconds + max(PATIENCE, self.meter.clock - self._started)
                self.meter.most_seconds = min(self.meter.most_seconds, cut)
            self._history.events.append(event)
        self._events += 1

    def _imitate_terminal(self) -> None:
        """Nothing here is undone, since this Python serves only the console."""
        def system(command: str) -> int:
            self.screen.write(CLEAR if re.search(r"\b(cls|clear)\b", command, re.IGNORECASE) else "")
            return 0

        vars(os).update(system=system, get_terminal_size=lambda *_: os.terminal_size((80, 24)))
        vars(sys.modules["IPython.display"]).update(display=print, clear_output=lambda wait=False: system("clear"))
        setattr(Dummy, "__init__", lambda *_, **__: self._halt("window"))  # every call of turtle or tkinter makes one


class Console:
    """Serves one run of one program."""

    def __init__(self, folder: str, meter: UsageMeter) -> None:
        self._folder = folder
        self._meter = meter
        self._history: History | None = None

    def answer(self, path: str, request: Any) -> dict[str, object]:
        history = self._history = self._history or History(
            {**{name: bytes.fromhex(content) for name, content in request["kept"].items()}, **files_in(self._folder)})
        if "line" in request:
            history.lines.append((request["line"], request["waited"]))
        seen = len(history.events)
        restore(self._folder, history.files)
        replay = Replay(self._folder, self._meter, history)
        problem = replay.play(path)
        run = {
            "state": replay.state,
            "output": ["".join(map(str, events)) if kind is str else sum(map(float, events))  # type: ignore[arg-type]
                       for kind, events in groupby(history.events[seen:], type) if kind in (str, float)],
            "callers": list(dict.fromkeys(replay.callers)),
            "is_silent": not history.events,
            "kept": {name: content.hex() for name, content in files_in(self._folder).items()
                     if len(content) <= MOST_KEPT_BYTES and name != os.path.basename(path)},
        }
        return {"run": run, **({"problem": problem} if problem else {})}
