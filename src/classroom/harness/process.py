# module process
"""Serves the grader from a process of its own. All that needs POSIX is here, and no other module imports it.

    python3 -S -m mastermind_harness.process FOLDER...

The folders are those of the installed modules. `site` would find them too, but runs their start-up code each time.

It starts in a scratch folder, and writes an empty line to say that it is ready. It then reads each request as a line
with its length followed by its bytes, and answers with a line.
"""

from __future__ import annotations

import mmap
import os
import resource
import signal
import site
import sys
import time

from .limits import UsageMeter
from .serving import Server

TICK = 0.05  # seconds between two checks of the time limit
LIMITS = {resource.RLIMIT_AS: 1 << 30, resource.RLIMIT_FSIZE: 1 << 26, resource.RLIMIT_CORE: 0,
          resource.RLIMIT_NOFILE: 64}


class ProcessMeter(UsageMeter):
    """Counts the processor's time, so that a busy machine fails nobody, and adds the time spent waiting."""

    def __init__(self) -> None:
        super().__init__()
        self._reserve = mmap.mmap(-1, 1 << 26)  # released to let the harness reply after a MemoryError
        self._processor = self.now()
        signal.signal(signal.SIGALRM, self._tick)
        signal.setitimer(signal.ITIMER_REAL, TICK, TICK)

    def now(self) -> float:
        return time.process_time()

    def allow(self, seconds: float, output_bytes: int) -> None:
        super().allow(seconds, output_bytes)
        self._reset_watchdog()

    def free_memory(self) -> None:
        self._reserve.close()

    def _reset_watchdog(self) -> None:
        # No signal handler runs during a single step such as `9 ** 9 ** 9`. If no tick comes to reset this timer, its
        # SIGPROF, which has no handler, ends the process.
        signal.setitimer(signal.ITIMER_PROF, self.most_seconds + TICK)

    def _tick(self, *_: object) -> None:
        self._reset_watchdog()
        before, self._processor = self._processor, self.now()
        if not self.running:
            return
        if self.seconds > self.most_seconds + 1:  # the pupil's code keeps catching Stop
            signal.setitimer(signal.ITIMER_PROF, TICK / 50)  # a confined process may not send itself a signal
        used = self._processor - before
        is_waiting = used < TICK / 50
        self.tick(TICK if is_waiting else used)


def shared_progress() -> memoryview:
    """A shared counter for the number of the current call, in a file that the grader reads if this process dies."""
    with open("progress", "w+b") as file:
        file.truncate(8)
        return memoryview(mmap.mmap(file.fileno(), 8)).cast("q")


def main() -> None:
    sys.path += sys.argv[1:]
    for add_builtins in (site.setquit, site.sethelper, site.setcopyright):
        add_builtins()
    requests, replies = open(os.dup(0), "rb"), open(os.dup(1), "wb")
    for descriptor in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)
    meter = ProcessMeter()
    folder = os.environ["HOME"] = os.environ["TMPDIR"] = os.path.abspath("pupil")
    server = Server(folder, meter, shared_progress())
    process, leave = os.getpid(), os._exit
    setattr(os, "_exit", lambda status: sys.exit(status) if os.getpid() == process else leave(status))
    for kind, most in LIMITS.items():
        try:
            resource.setrlimit(kind, (most, most))
        except ValueError:  # the system's own limit is lower
            pass
    try:
        os.write(replies.fileno(), b"\n")
        for length in requests:
            reply = server.answer(requests.read(int(length)))
            if os.getpid() != process:  # the pupil's code forked, and this is the child
                break
            replies.write(reply + b"\n")
            replies.flush()
    finally:
        leave(1)  # exits without waiting for the pupil's threads


if __name__ == "__main__":
    main()
