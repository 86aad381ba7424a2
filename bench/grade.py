#!/usr/bin/env python3
"""Grades classes of thirty ordinary files against the clock, and prints a Markdown table.

Each class is made of right solutions, which take longest, from tests/grade/fixtures/right/. It is graded confined and
unconfined by turns, and the table has the medians of the time and of its ratio.
The exit status is 1 if a class misses the goal, and 2 if the program failed.
"""

import argparse
import json
import shutil
import statistics
import sys
import tempfile
import zipfile
from pathlib import Path
from typing import Iterator

from programs import BenchError, execute
from verdicts import BUILT, Judged, print_verdicts

ROOT = Path(__file__).resolve().parent.parent
RIGHT = ROOT / "tests/grade/fixtures/right"
FILES = 30
GOAL_SECONDS = 30
GOAL_RATIO = 1.1
PAIRS = 5

LETTERS = ["letters_two_passes.py", "letters_without_helper.py"]
COLORS = ["colors_each_copy.py", "colors_four_pegs.py"]
# The files of each class. They are repeated until the class has thirty.
CLASSES = {
    "letters": LETTERS,
    "colors": COLORS,
    "classic, the scorer": ["pupil-1/state.py"],
    "classic, at random": ["classic_tuples_and_lists.py"],
    "classic, by worst case": ["pupil-1/solver.py"],
    "a mixture": [*LETTERS, *COLORS, "pupil-1/state.py", "pupil-1/solver.py"],
}


def hand_in(names: list[str], folder: Path) -> list[str]:
    """Gives each pupil a folder of their own, and returns the files to grade."""
    paths = []
    for pupil in range(FILES):
        copy = shutil.copytree(RIGHT, folder / f"pupil-{pupil + 1}")
        paths.append(str(copy / names[pupil % len(names)]))
    return paths


def time_both_ways(title: str, command: list[str], listing: str) -> Judged:
    times, ratios = [], []
    for _pair in range(PAIRS):
        # Unless every file passes, `grade` ends with a status that `execute` refuses.
        output, seconds, _ = execute(command)
        if len(json.loads(output)[listing]) != FILES:
            raise BenchError(f"{title}: some {listing} were not graded")
        times.append(seconds)
        ratios.append(seconds / execute([*command, "--unconfined"])[1])
    seconds, ratio = statistics.median(times), statistics.median(ratios)
    return (title, f"{seconds:.1f}", f"{ratio:.2f}"), seconds < GOAL_SECONDS and ratio <= GOAL_RATIO


def time_class(program: str, title: str) -> Judged:
    with tempfile.TemporaryDirectory() as folder:
        return time_both_ways(title, [program, "grade", "--json", *hand_in(CLASSES[title], Path(folder))], "files")


def time_archive(program: str) -> Judged:
    """Times the grading of the class "a mixture", from a Moodle archive to the marks and the reports."""
    names = CLASSES["a mixture"]
    with tempfile.TemporaryDirectory() as folder:
        with zipfile.ZipFile(f"{folder}/class.zip", "w", zipfile.ZIP_DEFLATED) as archive:
            for pupil in range(FILES):
                work = RIGHT / names[pupil % len(names)]
                for path in work.parent.glob("*.py") if work.parent != RIGHT else [work]:
                    archive.write(path, f"Pupil {pupil}_{pupil}_assignsubmission_file_/{path.name}")
        command = [program, "grade", "--json", f"{folder}/class.zip",
                   "--marks", f"{folder}/marks.csv", "--reports", f"{folder}/reports"]
        return time_both_ways("an archive, to marks and reports", command, "pupils")


def time_all(program: str) -> Iterator[Judged]:
    yield from (time_class(program, title) for title in CLASSES)
    yield time_archive(program)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", default=str(BUILT))
    program = parser.parse_args().program
    return print_verdicts(("class", "seconds", "confined / unconfined"), time_all(program))


if __name__ == "__main__":
    sys.exit(main())
