# module limits
"""Ends the pupil's code when it takes too much time, memory or output, or waits for a keyboard."""

from __future__ import annotations

import builtins
import getpass
import io
import os
import sys
import time
from contextlib import suppress
from typing import Any, Callable, NoReturn

KEPT_BYTES = 2000  # how much of what a call prints is kept


class Stop(BaseException):
    """Unwinds the pupil's code. The loader sees to it that none of their `except` clauses catches it."""

    def __init__(self, kind: str) -> None:
        super().__init__()
        self.kind = kind


class UsageMeter:
    """Counts what one call, or one top-level statement, has used.

    It has no timer: whoever runs the harness calls `tick` every so often, from within the pupil's code.
    """

    def __init__(self) -> None:
        self.most_seconds = 1.0
        self.most_bytes = 0
        self.seconds = 0.0
        self.bytes = 0
        self.clock = 0.0  # the total time of the pupil's code so far
        self.running = False

    def now(self) -> float:
        """The current time in seconds. It is finer than `clock`, and so can time code that ends between two ticks."""
        return time.perf_counter()

    def allow(self, seconds: float, output_bytes: int) -> None:
        self.most_seconds = seconds
        self.most_bytes = output_bytes

    def free_memory(self) -> None:
        """Releases a reserve of memory, so that the harness can still reply after a MemoryError."""

    def run(self, action: Callable[[], object]) -> None:
        was_running = self.running  # an import runs statements within a statement
        self.seconds = self.bytes = 0
        try:
            self.running = True
            action()
        except MemoryError:
            self.free_memory()
            raise
        finally:
            self.running = was_running
            self.seconds = self.bytes = 0

    def tick(self, seconds: float) -> None:
        """Counts the time since the last tick. Raises Stop if the running code is now over its limit."""
        if self.running:
            self.clock += seconds
            self.spend(seconds)

    def spend(self, seconds: float) -> None:
        self.seconds += seconds
        if self.running and self.seconds > self.most_seconds:
            raise Stop("timeout")


class CapturedOutput(io.RawIOBase):
    """Stands for stdout and stderr. It keeps only the start of what is printed, and cannot be closed."""

    def __init__(self, meter: UsageMeter) -> None:
        self.is_used = False  # whether anything was printed since `install`
        self._meter = meter
        self._kept = b""
        self._text: io.TextIOWrapper | None = None

    def install(self) -> None:
        """Forgets what was printed, and undoes whatever the pupil did to the standard streams."""
        self.take()
        self.is_used = False
        self._text = io.TextIOWrapper(self, encoding="utf-8", errors="replace")  # type: ignore[arg-type]
        setattr(self._text, "_CHUNK_SIZE", 1)  # the first text comes through at once, to set `is_used`
        sys.stdout = sys.stderr = self._text
        sys.stdin = Keyboard()  # type: ignore[assignment]

    def take(self) -> str:
        """Returns what was printed since the last call. It ends with "…" if it was cut."""
        try:
            if self._text:
                self._text.flush()
        except ValueError:  # the pupil's code has detached the stream
            pass
        kept, self._kept, self._meter.bytes = self._kept, b"", 0
        return kept[:KEPT_BYTES].decode(errors="ignore") + "…" * (len(kept) > KEPT_BYTES)

    def write(self, data: Any) -> int:
        if not self.is_used:
            self.is_used = True
            with suppress(ValueError):  # the pupil's code has detached the stream
                setattr(self._text, "_CHUNK_SIZE", 1 << 13)
        if len(self._kept) <= KEPT_BYTES:
            self._kept += bytes(data[:KEPT_BYTES + 1])
        self._meter.bytes += len(data)
        if self._meter.running and self._meter.bytes > self._meter.most_bytes:
            raise Stop("output")
        return len(data)

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def close(self) -> None:
        pass


def wait_for_keyboard(*_: object, **__: object) -> NoReturn:
    raise Stop("input")


class Keyboard(io.TextIOBase):
    read = readline = wait_for_keyboard

    def close(self) -> None:
        pass


def confine(meter: UsageMeter) -> None:
    """Replaces the functions that would block or slow down grading. It is no sandbox: the pupil's code can undo it."""
    for module, name, replacement in (
        (builtins, "input", wait_for_keyboard),
        (getpass, "getpass", wait_for_keyboard),
        (time, "sleep", meter.spend),  # a pause counts against the time limit, but does not really wait
        (os, "system", lambda command: 0),  # pupils clear the screen this way, which is slow over many calls
    ):
        setattr(module, name, replacement)
