#!/usr/bin/env python3
"""Runs searches on large boards with little --memory, and compares their peak with what the manual allows.

The allowance is --memory plus the larger of --memory and 64 MB. A search may instead be refused, and must then run
within the memory that the refusal asks for. The exit status is 1 if a search takes too much, and 2 if one fails.
"""

import argparse
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from programs import BenchError, execute
from verdicts import BUILT, Judged, print_verdicts

SEARCHES = [
    "--pegs 4 --colors 26 --feedback placed",
    "--pegs 4 --colors 26 --feedback placed --minimize worst",
    "--pegs 4 --colors 20",
    "--pegs 3 --colors 26",
    "--pegs 5 --colors 8",
    "--pegs 5 --colors 12 --repeats none",
    "--pegs 6 --colors 8 --feedback positions",
    "--pegs 9 --colors 4 --feedback positions",
    "--pegs 10 --colors 3 --feedback positions",
    "--pegs 13 --colors 2 --feedback positions",
    "--pegs 7 --colors 6 --feedback positions",
    "--pegs 6 --colors 9",
    "--pegs 7 --colors 6 --feedback placed",
    "--pegs 10 --colors 3",
    "--pegs 16 --colors 2",
]


def peak(command: list[str], megabytes: int) -> tuple[int, float]:
    """Returns the --memory that the search ran with and its peak, in MB. If refused, it runs with what it asks for."""
    try:
        return megabytes, execute([*command, "--memory", f"{megabytes}M"])[2] * 1e6 / 2**20
    except BenchError as error:
        asked = re.search(r"at least (\d+) MB", str(error))
        if not asked or int(asked[1]) <= megabytes:
            raise
        return peak(command, int(asked[1]))


def measures(program: Path, options: list[str], megabytes: int) -> Iterator[Judged]:
    for search in SEARCHES:
        given, taken = peak([str(program), "solve", "--strategy", "optimal", *search.split(), *options], megabytes)
        allowed = given + max(given, 64)
        yield [f"`{search}`", given, allowed, round(taken)], taken <= allowed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--program", type=Path, default=BUILT)
    parser.add_argument("--memory", type=int, default=64, help="in MB")
    parser.add_argument("--time", default="8", help="seconds for each search")
    parser.add_argument("--threads", default="0")
    arguments = parser.parse_args()
    options = ["--lang", "en", "--time", arguments.time, "--threads", arguments.threads]
    rows = measures(arguments.program, options, arguments.memory)
    return print_verdicts(["search", "--memory", "MB allowed", "MB taken"], rows)


if __name__ == "__main__":
    sys.exit(main())
