# module page
"""Serves the grader from Pyodide, in a page. web/classroom/python/worker.ts is the other side.

Nothing here calls JavaScript, since a worker whose Python has done so cannot serve another pupil. The two sides share
a few numbers in memory instead.
"""

from __future__ import annotations

import os
import signal
import sys
from typing import Callable

from .limits import UsageMeter
from .serving import Server

FOLDER = "/home/pupil"

# The number of the current call, the steps so far in microseconds, and 1 if this Python must be ended.
shared = memoryview(bytearray(24)).cast("q")
STEPS, IS_HOPELESS = 1, 2


class PageMeter(UsageMeter):
    """Measures time in Python's steps, since a browser has only the wall clock, which a busy computer stretches.

    The worker counts them, and raises SIGINT for each tick.
    """

    def __init__(self) -> None:
        super().__init__()
        self._reserve = bytes(1 << 24)  # released to let the harness reply after a MemoryError
        self._last_tick = self.now()
        signal.signal(signal.SIGINT, self._tick)

    def now(self) -> float:
        return shared[STEPS] / 1e6

    def allow(self, seconds: float, output_bytes: int) -> None:
        super().allow(seconds, output_bytes)
        self._last_tick = self.now()

    def free_memory(self) -> None:
        self._reserve = b""

    def _tick(self, *_: object) -> None:
        before, self._last_tick = self._last_tick, self.now()
        if self.running and self.seconds > self.most_seconds + 1:  # the pupil's code keeps catching Stop
            shared[IS_HOPELESS] = 1
        self.tick(self._last_tick - before)


answers: list[Callable[[bytes], bytes]] = []  # keeps alive the function whose address the worker holds


def serve() -> int:
    """Returns the address of the function that answers each request."""
    os.environ["HOME"] = os.environ["TMPDIR"] = FOLDER
    setattr(os, "_exit", sys.exit)
    answers.append(Server(FOLDER, PageMeter(), shared).answer)
    return id(answers[0])
