# module page
"""Serves the grader from Pyodide, in a page. web/classroom/python/worker.ts is the other side."""

from __future__ import annotations

import os
import signal
import sys
from typing import Callable

from .limits import Watch
from .serving import Server

FOLDER = "/home/pupil"

progress = memoryview(bytearray(8)).cast("q")


class PageWatch(Watch):
    """Counts Python's steps, since a browser can only tell the time that passes, which a busy computer stretches.

    `steps` gives them as seconds, and the worker raises SIGINT for each tick.
    """

    def __init__(self, steps: Callable[[], float], postpone_death: Callable[[float], None]) -> None:
        super().__init__()
        self._steps = steps
        self._postpone_death = postpone_death
        self._reserve = bytes(1 << 24)  # to go on with, once the pupil has taken all other memory
        self._last_tick = self.now()
        signal.signal(signal.SIGINT, self._tick)

    def now(self) -> float:
        return self._steps()

    def allow(self, seconds: float, output_bytes: int) -> None:
        super().allow(seconds, output_bytes)
        self._last_tick = self.now()
        self._postpone_death(seconds)

    def free_memory(self) -> None:
        self._reserve = b""

    def _tick(self, *_: object) -> None:
        before, self._last_tick = self._last_tick, self.now()
        if self.running and self.seconds > self.most_seconds + 1:  # something swallows Stop
            self._postpone_death(0)
        self.tick(self._last_tick - before)


def serve(steps: Callable[[], float], postpone_death: Callable[[float], None]) -> Callable[[str], str]:
    """Gives what answers each line. `postpone_death` tells the page how long one step may take; 0 ends this Python."""
    os.environ["HOME"] = os.environ["TMPDIR"] = FOLDER
    setattr(os, "_exit", sys.exit)
    server = Server(FOLDER, PageWatch(steps, postpone_death), progress)
    return lambda line: server.answer(line.encode()).decode()
