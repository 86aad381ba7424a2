# module replaying
"""Runs a pupil's program from its start, with its random draws and its typed lines decided in advance.

A run cannot pause to wait for a line. It ends instead, and is made again with one more line. So two runs with the same
seed must do the same, and neither may leave a trace for the other.
"""

from __future__ import annotations

import builtins
import datetime
import getpass
import io
import os
import random
import sys
import time
from contextlib import ExitStack
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import MethodType, ModuleType
from typing import Any, Callable

from .limits import Stop, UsageMeter
from .loading import USUAL_MODULES
from .values import problem_of

FIRST_SECOND = 1_700_000_000  # the date at which a run's clock starts, before its seed is added
REAL_INPUT, REAL_SLEEP = input, time.sleep
CLOCKS = ("time", "monotonic", "perf_counter")


class Datetime(datetime.datetime):
    @classmethod
    def now(cls, tz: Any = None) -> Any:
        return cls.fromtimestamp(time.time(), tz)


Datetime.__name__ = "datetime.datetime"  # as `repr` and error messages show it

# Python's other ways to tell the time would read the computer's clock. These read the run's, through `time.time`. They
# are bound methods because, like the built-in functions that they replace, they must get no `self` inside a class.
DATES: list[tuple[object, str, object]] = [
    (datetime, "datetime", Datetime),
    *((time, clock + "_ns", lambda: int(time.time() * 1e9)) for clock in CLOCKS),
    *((time, real.__name__, MethodType(lambda real, when=None: real(time.time() if when is None else when), real))
      for real in (time.localtime, time.gmtime, time.ctime)),
    (time, "asctime", MethodType(lambda real, when=None: real(when or time.localtime()), time.asctime)),
    (time, "strftime", MethodType(lambda real, form, when=None: real(form, when or time.localtime()), time.strftime)),
]


class Screen(io.TextIOBase):
    """Stands for stdout and stderr."""

    encoding = "utf-8"

    def __init__(self, most_characters: int) -> None:
        self._parts: list[str] = []
        self._length = 0
        self._most_characters = most_characters

    def write(self, text: str) -> int:
        self._parts.append("" + text)  # as in Python's own streams, anything but a string raises TypeError
        self._length += len(text)
        if self._length > self._most_characters:
            raise Stop("output")
        return len(text)

    def take(self) -> str:
        """Returns what was printed since the last call."""
        text = "".join(self._parts)
        self._parts, self._length = [], 0
        return text

    def reconfigure(self, **_: object) -> None:
        pass

    def close(self) -> None:
        pass


class ScriptedKeyboard(io.TextIOBase):
    def __init__(self, read_line: Callable[[str], str]) -> None:
        self._read_line = read_line

    def readline(self, _: int = -1) -> str:  # type: ignore[override]
        return self._read_line("") + "\n"


class Run:
    """One run of a program. A subclass says what is typed, and how a file is executed."""

    def __init__(self, folder: str, meter: UsageMeter, seed: int, most_characters: int) -> None:
        """`most_characters` limits what the program may print between two typed lines."""
        self.folder = folder
        self.meter = meter
        self.screen = Screen(most_characters)
        self.clock = float(FIRST_SECOND + seed)  # only `time.sleep` moves it
        self._seed = seed
        self._imported: list[str] = []

    def read_line(self, prompt: str) -> str:
        """Returns the next typed line, or raises Stop("input"). The prompt is already on the screen."""
        raise NotImplementedError

    def execute(self, module: ModuleType, path: str) -> None:
        """Runs one of the pupil's files."""
        raise NotImplementedError

    def sleep(self, seconds: float) -> None:
        self.clock += seconds

    def now(self) -> float:
        self.clock += 1e-4  # so that a loop that waits for the clock ends
        return self.clock

    def read_unseen(self, prompt: str = "Password: ", stream: object = None) -> str:
        """Stands for `getpass`."""
        return self._input(prompt)

    def start(self, path: str, then: Callable[[ModuleType], None] = lambda _: None) -> dict[str, object] | None:
        """Runs the file as `python3` would, and `then` on its module. Returns the problem that ends the run, if any."""
        main = ModuleType("__main__")
        main.__file__ = path

        def run() -> None:
            self.execute(main, path)
            then(main)

        with ExitStack() as undo:
            self._install(main, undo)
            try:
                self.meter.run(run)
            except BaseException as error:
                return problem_of(error, self.folder)
        return None

    def find_spec(self, name: str, path: Any, _: object = None) -> ModuleSpec | None:
        """An import hook, which has the pupil's other files executed afresh in each run."""
        spec = None if name in USUAL_MODULES else PathFinder.find_spec(name, path or [self.folder])
        if not (spec and spec.origin and spec.origin.startswith(self.folder)):
            return None
        execute = self.execute

        class PupilLoader(SourceFileLoader):
            def exec_module(self, module: ModuleType) -> None:
                execute(module, str(self.path))

        spec.loader = PupilLoader(name, spec.origin)
        self._imported.append(name)
        return spec

    def _input(self, *prompts: object, **keywords: object) -> str:
        if len(prompts) > 1 or keywords:
            return REAL_INPUT(*prompts, **keywords)  # which refuses them in Python's own words
        prompt = str(prompts[0]) if prompts else ""
        self.screen.write(prompt)
        line = self.read_line(prompt)
        self.meter.seconds = 0  # the time limit is for the work between two lines
        return line

    def _sleep(self, seconds: float) -> None:
        if not (isinstance(seconds, (int, float)) and seconds >= 0):
            REAL_SLEEP(seconds)  # which refuses it in Python's own words
        self.sleep(seconds)

    def _install(self, main: ModuleType, undo: ExitStack) -> None:
        def seed(generator: random.Random, a: Any = None, version: int = 2) -> None:
            real_seed(generator, entropy.getrandbits(64) if a is None else a, version)

        def urandom(count: int) -> bytes:
            return bytes(entropy.getrandbits(8) for _ in range(count))

        real_seed, entropy = random.Random.seed, random.Random(self._seed)
        paths = sys.meta_path.index(PathFinder)  # Pyodide has other finders after it
        shared = getattr(random, "_inst")
        shared.seed(entropy.getrandbits(64))
        for owner, name, replacement in (
            (builtins, "input", self._input),
            (getpass, "getpass", self.read_unseen),
            (sys, "stdin", ScriptedKeyboard(self._input)),
            (sys, "stdout", self.screen),
            (sys, "stderr", self.screen),
            (sys, "meta_path", [*sys.meta_path[:paths], self, *sys.meta_path[paths:]]),
            (time, "sleep", self._sleep),
            *((time, clock, self.now) for clock in CLOCKS),
            *DATES,
            (random.Random, "seed", seed),
            (random, "seed", lambda a=None, version=2: seed(shared, a, version)),
            (random, "_urandom", urandom),
            (os, "urandom", urandom),
        ):
            undo.callback(setattr, owner, name, getattr(owner, name))
            setattr(owner, name, replacement)
        undo.callback(sys.modules.__setitem__, "__main__", sys.modules["__main__"])
        sys.modules["__main__"] = main
        undo.callback(lambda: [sys.modules.pop(name, None) for name in self._imported])
