#!/usr/bin/env python3
"""Times searches that write a certificate, on one thread, and mastermind-check on what they wrote.

A case is named by its board and by what it minimises. The exit status is 1 if a goal is missed, and 2 if a program
failed or the two disagree.
"""

import argparse
import json
import math
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from fnmatch import fnmatch
from pathlib import Path

from programs import BenchError, execute
from verdicts import BUILT, Judged, print_verdicts


@dataclass(frozen=True)
class Proof:
    name: str
    options: str
    figure: int
    seconds_to_solve: float = math.inf
    seconds_to_check: float = math.inf


PROOFS = [
    Proof("classic-total", "", 5625, seconds_to_check=5),
    Proof("colors-total", "--rules colors", 1435, seconds_to_check=600),
    Proof("4x7-total", "--colors 7", 11228, seconds_to_check=600),
    Proof("5x5-total", "--pegs 5 --colors 5", 13496, seconds_to_check=600),
    Proof("letters-total", "--rules letters", 123115, seconds_to_check=600),
    Proof("bulls-total", "--rules bulls", 26274, seconds_to_check=3600),
    Proof("4x8-total", "--colors 8", 20471, seconds_to_check=3600),
    Proof("4x7-worst", "--colors 7 --minimize worst", 6, seconds_to_solve=2),
    Proof("5x5-worst", "--pegs 5 --colors 5 --minimize worst", 5, seconds_to_solve=2),
    Proof("bulls-worst", "--rules bulls --minimize worst", 7, seconds_to_solve=2),
    Proof("5x8-worst", "--rules super --minimize worst", 7, seconds_to_solve=7200),
]


def timed(seconds: float, goal: float) -> str:
    return f"{seconds:.1f} s" + (f" (goal {goal:g})" if goal < math.inf else "")


def measure(program: Path, proofs: list[Proof]) -> Iterator[Judged]:
    for proof in proofs:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "certificate")
            solve = [str(program), "solve", "--threads", "1", "--certificate", str(path), *proof.options.split()]
            _, solving, _ = execute(solve)
            output, checking, megabytes = execute([f"{program}-check", "--json", str(path)])
            size = path.stat().st_size / 1e6
        verdict = json.loads(output)
        if verdict.get("lower_bound", verdict.get("least_worst")) != proof.figure:
            raise BenchError(f"{proof.name} should give {proof.figure}: {output}")
        times = timed(solving, proof.seconds_to_solve), timed(checking, proof.seconds_to_check)
        met = solving <= proof.seconds_to_solve and checking <= proof.seconds_to_check
        yield (proof.name, proof.figure, f"{size:.1f} MB", *times, f"{megabytes:.0f} MB"), met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ours", type=Path, default=BUILT, help="the program; by default that of the release preset")
    names = ", ".join(proof.name for proof in PROOFS)
    parser.add_argument("cases", nargs="*", default=["*"], help=f"patterns, such as '*-worst', among {names}")
    options = parser.parse_args()
    proofs = [proof for proof in PROOFS if any(fnmatch(proof.name, pattern) for pattern in options.cases)]
    if not proofs:
        parser.error("no case has such a name")
    columns = ("case", "figure", "certificate", "search", "check", "memory of the check")
    return print_verdicts(columns, measure(options.ours, proofs))


if __name__ == "__main__":
    sys.exit(main())
