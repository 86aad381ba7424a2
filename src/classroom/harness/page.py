# module page
"""Serves the grader from Pyodide, in a page. web/classroom/python/worker.ts is the other side."""

from __future__ import annotations

import os
import signal
import sys
from typing import Any, Callable

from .limits import UsageMeter
from .serving import Server

FOLDER = "/home/pupil"

progress = memoryview(bytearray(8)).cast("q")


class PageMeter(UsageMeter):
    """Measures time in Python's steps, since a browser has only the wall clock, which a busy computer stretches.

    `steps` gives their count as seconds, and the worker raises SIGINT for each tick.
    """

    def __init__(self, steps: Callable[[], float], reset_watchdog: Callable[[float], None]) -> None:
        super().__init__()
        self._steps = steps
        self._reset_watchdog = reset_watchdog
        self._reserve = bytes(1 << 24)  # released to let the harness reply after a MemoryError
        self._last_tick = self.now()
        signal.signal(signal.SIGINT, self._tick)

    def now(self) -> float:
        return self._steps()

    def allow(self, seconds: float, output_bytes: int) -> None:
        super().allow(seconds, output_bytes)
        self._last_tick = self.now()
        self._reset_watchdog(seconds)

    def free_memory(self) -> None:
        self._reserve = b""

    def _tick(self, *_: object) -> None:
        before, self._last_tick = self._last_tick, self.now()
        if self.running and self.seconds > self.most_seconds + 1:  # the pupil's code keeps catching Stop
            self._reset_watchdog(0)
        self.tick(self._last_tick - before)


def serve(steps: Callable[[], float], reset_watchdog: Callable[[float], None]) -> Callable[[Any], str]:
    """Returns the function that answers each request, which comes as a Uint8Array.

    `reset_watchdog` tells the page the current time limit, from which it knows when Python is stuck. 0 ends this
    Python.
    """
    os.environ["HOME"] = os.environ["TMPDIR"] = FOLDER
    setattr(os, "_exit", sys.exit)
    server = Server(FOLDER, PageMeter(steps, reset_watchdog), progress)
    return lambda request: server.answer(request.to_bytes()).decode()
