"""Checks that a program's answer must pass before it is timed, and goals that the timed runs should meet."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from programs import Run

Check = Callable[[Run], bool]

# A case has a run for each of its programs, ours first. The run is None if the program's path was not given.
Runs = Sequence[Run | None]


def proves(total: int) -> Check:
    return lambda run: run.proven and run.total == total


def near(total: int) -> Check:
    """Accepts a total within 2%, since programs that share a heuristic differ in their openings and tie-breaks."""
    return lambda run: run.total is not None and abs(run.total - total) <= 0.02 * total


def within_guesses(limit: int) -> Check:
    return lambda run: run.worst is not None and run.worst <= limit


@dataclass(frozen=True)
class Goal:
    text: str
    # Takes the runs that were made. Returns the measurement as text, and whether the goal is met.
    judge: Callable[[list[Run]], tuple[str, bool]]
    fewest_runs: int = 1

    def verdict(self, runs: Runs) -> tuple[str, str]:
        made = [run for run in runs if run is not None]
        if len(made) < self.fewest_runs:
            return "", "not measured"
        measured, met = self.judge(made)
        if met and len(made) < len(runs):
            return measured, "met, with a program left out"
        return measured, "met" if met else "**missed**"


def faster(times: float, than: str) -> Goal:
    def judge(runs: list[Run]) -> tuple[str, bool]:
        ratio = min(run.seconds for run in runs[1:]) / runs[0].seconds
        return f"{ratio:.2f} times", ratio >= times

    return Goal(f"{times:g} times {than}", judge, fewest_runs=2)


def under_seconds(limit: float) -> Goal:
    def judge(runs: list[Run]) -> tuple[str, bool]:
        slowest = max(run.seconds for run in runs)
        return f"{slowest:.3f} s", slowest < limit

    return Goal(f"under {limit:g} s", judge)


def under_megabytes(limit: int) -> Goal:
    return Goal(f"under {limit} MB", lambda runs: (f"{runs[0].megabytes:.0f} MB", runs[0].megabytes < limit))


def total_below(limit: int) -> Goal:
    return Goal(f"total below {limit}", lambda runs: (str(runs[0].total), (runs[0].total or limit) < limit))


def bound_from(least: int) -> Goal:
    return Goal(f"a bound of {least} or more", lambda runs: (str(runs[0].lower_bound), runs[0].lower_bound >= least))


def proven() -> Goal:
    return Goal("proven", lambda runs: ("proven" if runs[0].proven else "upper bound", runs[0].proven))


def linear_memory(small_codes: int, large_codes: int) -> Goal:
    def judge(runs: list[Run]) -> tuple[str, bool]:
        power = math.log(runs[1].megabytes / runs[0].megabytes, large_codes / small_codes)
        return f"codes to the power {power:.2f}", power < 1.25

    return Goal("memory grows with the codes, not their square", judge, fewest_runs=2)
