# module process
"""Serves the grader from a process of its own. All that needs POSIX is here, and no other module imports it.

    python3 -m mastermind_harness.process

It starts in a scratch folder, writes a line to say that it is ready, and answers each line of its input with a line.
"""

from __future__ import annotations

import mmap
import os
import resource
import signal
import sys
import time

from .limits import Watch
from .serving import Server

TICK = 0.05  # seconds between two looks at the clock
LIMITS = {resource.RLIMIT_AS: 1 << 30, resource.RLIMIT_FSIZE: 1 << 26, resource.RLIMIT_CORE: 0,
          resource.RLIMIT_NOFILE: 64}


class ProcessWatch(Watch):
    """Counts the processor's time, so that a busy machine fails nobody, and adds the time spent waiting."""

    def __init__(self) -> None:
        super().__init__()
        self._reserve = mmap.mmap(-1, 1 << 26)  # to go on with, once the pupil has taken all other memory
        self._processor = self.now()
        signal.signal(signal.SIGALRM, self._tick)
        signal.setitimer(signal.ITIMER_REAL, TICK, TICK)

    def now(self) -> float:
        return time.process_time()

    def allow(self, seconds: float, output_bytes: int) -> None:
        super().allow(seconds, output_bytes)
        self._postpone_death()

    def free_memory(self) -> None:
        self._reserve.close()

    def _postpone_death(self) -> None:
        # No handler runs during `9 ** 9 ** 9`. Nobody handles SIGPROF either, so the system then ends the process.
        signal.setitimer(signal.ITIMER_PROF, self.most_seconds + TICK)

    def _tick(self, *_: object) -> None:
        self._postpone_death()
        before, self._processor = self._processor, self.now()
        if not self.running:
            return
        if self.seconds > self.most_seconds + 1:  # something swallows Stop
            signal.setitimer(signal.ITIMER_PROF, TICK / 50)  # confined, it cannot send itself the signal
        used = self._processor - before
        is_waiting = used < TICK / 50
        self.tick(TICK if is_waiting else used)


def shared_progress() -> memoryview:
    """The number of the call under way, in a file that the grader reads if this process dies."""
    with open("progress", "w+b") as file:
        file.truncate(8)
        return memoryview(mmap.mmap(file.fileno(), 8)).cast("q")


def main() -> None:
    requests, replies = open(os.dup(0), "rb"), open(os.dup(1), "wb")
    for descriptor in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)
    watch = ProcessWatch()
    folder = os.environ["HOME"] = os.environ["TMPDIR"] = os.path.abspath("pupil")
    server = Server(folder, watch, shared_progress())
    process, leave = os.getpid(), os._exit
    setattr(os, "_exit", lambda status: sys.exit(status) if os.getpid() == process else leave(status))
    for kind, most in LIMITS.items():
        try:
            resource.setrlimit(kind, (most, most))
        except ValueError:  # the system's own limit is lower
            pass
    try:
        os.write(replies.fileno(), b"\n")
        for line in requests:
            reply = server.answer(line)
            if os.getpid() != process:  # the pupil's fork has come back here
                break
            replies.write(reply + b"\n")
            replies.flush()
    finally:
        leave(1)  # without waiting for the pupil's threads


if __name__ == "__main__":
    main()
