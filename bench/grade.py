#!/usr/bin/env python3
"""Grades classes of thirty, from a Moodle archive to the marks and the reports, and prints a Markdown table.

bench/classes.json lists the work in each class. The program takes turns with that of bench/baseline, and with itself
unconfined. The table has the medians of the times and of their ratios.
The exit status is 1 if a class misses a goal, and 2 if a program failed.
"""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from programs import BenchError, execute
from verdicts import BUILT, Judged, print_verdicts

ROOT = Path(__file__).resolve().parent.parent
CLASSES: dict[str, list[list[str]]] = json.loads((ROOT / "bench/classes.json").read_text())
PUPILS = 30
GOAL_SHARE = 0.5  # of the baseline's time
GOAL_CONFINED = 1.1

Verdicts = set[tuple[str, str, str]]  # the file, the function and its verdict


def hand_in(works: list[list[str]], path: str) -> None:
    """The works are repeated until the class is full. A last statement makes every file different."""
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for pupil in range(PUPILS):
            for file in map(ROOT.joinpath, works[pupil % len(works)]):
                archive.writestr(f"Pupil {pupil}_{pupil}_assignsubmission_file_/{file.name}",
                                 file.read_bytes() + f"\nPUPIL = {pupil}\n".encode())


def grade(command: list[str], archive: str) -> tuple[float, Verdicts]:
    with tempfile.TemporaryDirectory() as folder:
        outputs = ["--marks", f"{folder}/marks.csv", "--reports", f"{folder}/reports"]
        output, seconds, _ = execute([*command, "--json", archive, *outputs], statuses=(0, 1))
    report = json.loads(output)
    if len(report["pupils"]) != PUPILS:
        raise BenchError(f"{command[0]} did not mark every pupil")
    return seconds, {(file["path"], function["name"], function["verdict"])
                     for file in report["files"] for function in file["functions"]}


def time_class(program: str, baseline: str, title: str, runs: int) -> Judged:
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        archive = f"{folder}/class.zip"
        hand_in(CLASSES[title], archive)
        for _run in range(runs):
            before, old_verdicts = grade([baseline, "grade"], archive)
            seconds, verdicts = grade([program, "grade"], archive)
            if changed := old_verdicts - verdicts:
                raise BenchError(f"{title}: these verdicts of the baseline have changed: {sorted(changed)}")
            unconfined, _ = grade([program, "grade", "--unconfined"], archive)
            rows.append((seconds, before, seconds / before, seconds / unconfined))
    seconds, before, share, confined = (float(statistics.median(column)) for column in zip(*rows))
    cells = (title, f"{seconds:.1f}", f"{before:.1f}", f"{share:.2f}", f"{confined:.2f}")
    return cells, share <= GOAL_SHARE and confined <= GOAL_CONFINED


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("classes", nargs="*", help=f"some of: {'; '.join(CLASSES)}")
    parser.add_argument("--program", default=str(BUILT))
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    if not set(options.classes) <= set(CLASSES):
        parser.error("there is no such class")
    found = subprocess.run([ROOT / "bench/baseline", "program"], stdout=subprocess.PIPE, text=True, check=False)
    if found.returncode != 0:
        return 2
    baseline = f"{found.stdout.strip()}/build/release/mastermind"
    return print_verdicts(("class", "seconds", "baseline", "ratio", "confined / unconfined"),
                          (time_class(options.program, baseline, title, options.runs)
                           for title in options.classes or CLASSES))


if __name__ == "__main__":
    sys.exit(main())
