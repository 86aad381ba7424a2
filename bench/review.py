#!/usr/bin/env python3
"""Times the review of seeded games on each preset, and prints a Markdown table.

The exit status is 1 if a goal is missed, and 2 if the program failed.
"""

import argparse
import json
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from programs import BenchError, execute
from verdicts import BUILT, Judged, print_verdicts


@dataclass(frozen=True)
class Preset:
    options: str
    seconds: float  # the longest that one review may take
    exact: bool = False  # whether every figure of a review must be exact


PRESETS = (
    Preset("--rules classic", 2, exact=True),
    Preset("--rules colors", 2, exact=True),
    Preset("--rules colors --pegs 5", 5),
    Preset("--rules letters", 5),
    Preset("--rules bulls", 5),
    Preset("--rules super", 5),
)

# These strategies stand for good, fair and poor play. `first` opens with the lowest code, which leaves the most to
# search.
STRATEGIES = ("best", "random", "first")


def run(ours: Path, command: str, preset: Preset, *arguments: str) -> tuple[Any, float]:
    """Runs a command, and returns the JSON that it prints and the seconds that it takes."""
    output, seconds, _ = execute([str(ours), command, "--json", *preset.options.split(), *arguments])
    return json.loads(output), seconds


def games(preset: Preset, options: argparse.Namespace) -> Iterator[list[str]]:
    """Simulates games with each strategy, and yields the rows of each game."""
    for strategy in STRATEGIES:
        settings = f"--strategy {strategy} --games {options.games} --seed {options.seed}"
        for game in run(options.ours, "simulate", preset, *settings.split())[0]["games"]:
            scores = (run(options.ours, "score", preset, game["secret"], guess)[0] for guess in game["guesses"])
            yield [f"{score['guess']}={score['feedback']}" for score in scores]


def time_reviews(preset: Preset, options: argparse.Namespace) -> Judged:
    times = []
    exact = 0
    for rows in games(preset, options):
        for flags in ("", "--consistent"):
            review, seconds = run(options.ours, "review", preset, *flags.split(), *rows)
            if abs(review["expected"] + review["loss"] - review["luck"] - len(rows)) > 1e-6:
                raise BenchError(f"the review of {' '.join(rows)} does not add up")
            times.append(seconds)
            exact += review["exact"]
            if not all(row["can_win"] for row in review["rows"]):
                break
    met = max(times) < preset.seconds and (exact == len(times) or not preset.exact)
    cells = (
        f"`{preset.options}`",
        len(times),
        exact,
        f"{sum(times) / len(times):.2f} s",
        f"{max(times):.2f} s",
        f"under {preset.seconds:g} s{', all exact' if preset.exact else ''}",
    )
    return cells, met


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ours", type=Path, default=BUILT, help="the program; by default that of the release preset")
    parser.add_argument("--games", type=int, default=3, help=f"on each preset, by each of {', '.join(STRATEGIES)}")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if options.games < 1:
        parser.error("--games must be at least 1")
    return options


def main() -> int:
    options = read_options()
    columns = ("rules", "reviews", "exact", "mean", "slowest", "goal")
    return print_verdicts(columns, (time_reviews(preset, options) for preset in PRESETS))


if __name__ == "__main__":
    sys.exit(main())
