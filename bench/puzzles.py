#!/usr/bin/env python3
"""Makes seeded puzzles of each level, and prints a Markdown table of the reasoning that they need.

The exit status is 1 if a puzzle misses its level, and 2 if the program failed.
"""

import argparse
import json
import os
import sys
from pathlib import Path
from statistics import mean

from programs import BenchError, execute
from verdicts import BUILT, print_row

PRESETS = ("classic", "colors", "super", "bulls", "letters")
LARGEST = ((8, 8), (7, 10), (16, 2), (5, 26))
SHEET = 200  # the most puzzles that one run of `puzzle` can make


def measure(program: Path, name: str, rules: str, level: str, sheets: int) -> bool:
    """Prints one row, and says whether every puzzle was of the level."""
    puzzles = []
    start = os.times().children_user
    for seed in range(1, sheets + 1):
        options = f"puzzle {rules} --level {level} --count {SHEET} --seed {seed} --threads 1 --json"
        output, _, _ = execute([str(program), *options.split()])
        puzzles += json.loads(output)["puzzles"]
    seconds = os.times().children_user - start
    on_level = [puzzle["level"] for puzzle in puzzles].count(level)
    cells = [name, level, f"{on_level}/{len(puzzles)}", f"{mean(len(puzzle['clues']) for puzzle in puzzles):.1f}"]
    for figure in ("steps", "comparisons", "suppositions", "rounds"):
        values = [puzzle["effort"][figure] for puzzle in puzzles]
        cells.append(f"{mean(values):.1f} ({min(values)}–{max(values)})" if any(values) else "")
    print_row([*cells, f"{1000 * seconds / len(puzzles):.1f}"])
    return on_level == len(puzzles)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ours", type=Path, default=BUILT, help="the program; by default that of the release preset")
    program = parser.parse_args().ours
    boards = [(f"`{preset}`", f"--rules {preset}", 5) for preset in PRESETS]
    boards += [(f"{pegs}×{colors}", f"--pegs {pegs} --colors {colors}", 1) for pegs, colors in LARGEST]
    print("| board | level | on level | rows | steps | comparisons | suppositions | rounds | CPU ms |")
    print("| --- " * 9 + "|")
    all_on_level = True
    try:
        for name, rules, sheets in boards:
            for level in ("easy", "medium", "hard"):
                all_on_level &= measure(program, name, rules, level, sheets)
    except (BenchError, OSError) as error:
        print(error, file=sys.stderr)
        return 2
    return 0 if all_on_level else 1


if __name__ == "__main__":
    sys.exit(main())
