#!/usr/bin/env python3
"""Plays seeded games on boards too large to list, against the clock, and prints a Markdown table.

The exit status is 1 if a goal is missed, and 2 if the program failed.
"""

import argparse
import json
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from programs import BenchError, execute
from verdicts import BUILT, Judged, print_verdicts

MOST_MEGABYTES = 500


@dataclass(frozen=True)
class Board:
    pegs: int
    colors: int
    goal: float | None = None  # the most guesses per game allowed, on average
    share: float = 1  # the fraction of the requested games to play on this board

    @property
    def name(self) -> str:
        return f"{self.pegs}x{self.colors}"


# The slowest boards come first, so that parallel jobs end at about the same time.
BOARDS = (
    Board(16, 6, goal=10.3),
    Board(10, 10),
    Board(8, 12),
    Board(10, 6, goal=7.7),
    Board(7, 10, goal=7.25),
    Board(16, 26, share=0.1),
)


def play(board: Board, options: argparse.Namespace) -> Judged:
    games = max(2, round(options.games * board.share))
    settings = f"--pegs {board.pegs} --colors {board.colors} --games {games} --seed {options.seed}"
    settings += f" --time {options.time}"
    output, seconds, megabytes = execute([str(options.ours), "simulate", "--json", "--threads", "1", *settings.split()])
    result = json.loads(output)
    if len(result["games"]) != games or any(game["guesses"][-1] != game["secret"] for game in result["games"]):
        raise BenchError(f"{board.name}: not every game was won")
    average = result["average"]
    met = megabytes < MOST_MEGABYTES and (board.goal is None or average <= board.goal)
    cells = (
        f"{board.pegs}×{board.colors}",
        games,
        f"{average:.3f} ± {result['interval'][1] - average:.3f}",
        result["max"],
        f"{seconds / games:.2f} s",
        f"{megabytes:.0f} MB",
        f"{f'at most {board.goal}, ' if board.goal else ''}under {MOST_MEGABYTES} MB",
    )
    return cells, met


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ours", type=Path, default=BUILT, help="the program; by default that of the release preset")
    parser.add_argument("--games", type=int, default=300, help="on each board, and a tenth of them on 16x26")
    parser.add_argument("--time", type=float, default=0.1, help="seconds a move")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=1, help="boards played at once, on one thread each")
    parser.add_argument("--board", action="append", choices=[board.name for board in BOARDS], help="only this one")
    options = parser.parse_args()
    if options.games < 2 or options.jobs < 1:
        parser.error("--games must be at least 2, and --jobs at least 1")
    return options


def main() -> int:
    options = read_options()
    boards = [board for board in BOARDS if not options.board or board.name in options.board]
    columns = ("board", "games", "guesses a game (95%)", "longest", "time a game", "memory", "goal")
    with ThreadPoolExecutor(options.jobs) as pool:
        return print_verdicts(columns, pool.map(lambda board: play(board, options), boards))


if __name__ == "__main__":
    sys.exit(main())
