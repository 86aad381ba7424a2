#!/usr/bin/env python3
"""Prints strategies/first-moves.txt, the part of the stored strategies that is built into the program.

A position is left out when it is small enough to be solved on the spot. A strategy is marked as proven only if a
search, which runs now, shows that no strategy totals less. See strategies/README.md.
"""

import argparse
import json
import subprocess
import sys
from pathlib import Path
from typing import Any

Node = dict[str, Any]

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "strategies"

# Each file, and the most guesses that a position left out may hold.
STRATEGIES = {
    "classic": 40,
    "colors": 20,
    "colors-5": 12,
    "bulls": 30,
    "letters": 40,
    "super": 24,
    "padlock": 40,
    "boxed-8": 40,
}


def size(node: Node) -> int:
    return 1 + sum(size(child) for child in node.get("next", {}).values())


def trimmed(node: Node, small: int) -> Node:
    kept = {answer: trimmed(child, small) for answer, child in node.get("next", {}).items() if size(child) > small}
    return {"guess": node["guess"], "next": kept} if kept else {"guess": node["guess"]}


def is_optimal(program: Path, file: Path, limit: list[str]) -> bool:
    def run(*words: str) -> Any:
        return json.loads(subprocess.run([program, *words, "--json"], check=True, stdout=subprocess.PIPE).stdout)

    replayed = run("verify", str(file))
    rules = {**replayed["rules"], "palette": ",".join(replayed["rules"]["palette"])}
    searched = run("solve", "--strategy", "optimal", *(f"--{name}={value}" for name, value in rules.items()), *limit)
    return bool(searched["lower_bound"] == replayed["total"])


def line_of(name: str, proven: bool) -> str:
    strategy = json.loads((FOLDER / f"{name}.json").read_text(encoding="utf-8"))
    strategy["tree"] = trimmed(strategy["tree"], STRATEGIES[name])
    return f"{'proven' if proven else 'unproven'} {json.dumps(strategy, separators=(',', ':'))}"


def check(program: Path) -> int:
    """Only the lines that claim a proof need a search, which therefore needs no limit."""
    lines = (FOLDER / "first-moves.txt").read_text(encoding="utf-8").splitlines()
    wrong = [
        name
        for name, line in zip(STRATEGIES, lines, strict=True)
        if line != line_of(name, line.startswith("proven") and is_optimal(program, FOLDER / f"{name}.json", []))
    ]
    print(f"first-moves.txt is wrong about: {', '.join(wrong)}" if wrong else "first-moves.txt holds.")
    return 1 if wrong else 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--program", type=Path, default=ROOT / "build/release/mastermind")
    parser.add_argument("--time", default="60", help="seconds for each search")
    parser.add_argument("--check", action="store_true", help="compare with the file as it is, and prove its claims")
    arguments = parser.parse_args()
    if arguments.check:
        return check(arguments.program)
    for name in STRATEGIES:
        print(line_of(name, is_optimal(arguments.program, FOLDER / f"{name}.json", ["--time", arguments.time])))
    return 0


if __name__ == "__main__":
    sys.exit(main())
