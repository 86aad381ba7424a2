"""The benchmark's cases. docs/results.md cites the expected totals; those of heuristics come from the peer mikemag."""

from collections.abc import Sequence
from dataclasses import dataclass

from goals import (
    Check,
    Goal,
    bound_from,
    faster,
    linear_memory,
    near,
    proven,
    proves,
    total_below,
    under_megabytes,
    under_seconds,
    within_guesses,
)
from programs import Mikemag, Mmstrat, Moves, Ours, Program

MMSTRAT_NAMES = {"knuth": "minmax", "most-parts": "parts", "expected-size": "minavg", "entropy": "entropy"}


@dataclass(frozen=True)
class Case:
    name: str
    programs: Sequence[Program]
    goals: Sequence[Goal]
    check: Check | None = None
    same_totals: bool = False  # whether all the programs of the case must give the same total


def board(size: str) -> str:
    pegs, colors = size.split("x")
    return f"--pegs {pegs} --colors {colors}"


def heuristic_case(size: str, strategy: str, total: int) -> Case:
    name = f"{size}-{strategy}"
    programs: list[Program] = [
        Ours(f"{board(size)} --strategy {strategy}"),
        Mmstrat(f"p{size.replace('x', 'c')}r", MMSTRAT_NAMES[strategy]),
        Mikemag(name),
    ]
    return Case(name, programs, [faster(20, "the faster peer")], near(total))


def engine_cases() -> list[Case]:
    large = f"{board('6x8')} --strategy most-parts"
    return [
        heuristic_case("5x8", "knuth", 183775),
        heuristic_case("5x8", "most-parts", 181834),
        heuristic_case("5x8", "expected-size", 180215),
        heuristic_case("5x8", "entropy", 179751),
        heuristic_case("6x8", "most-parts", 1580082),
        Case(
            "6x8-threads",
            [Ours(large, 2), Ours(large)],
            [faster(1.8, "one thread")],
            near(1580082),
            same_totals=True,
        ),
        Case("6x8-memory", [Ours(large)], [under_megabytes(100)], near(1580082)),
        Case(
            "6x9-entropy",
            [Ours(f"{board('6x9')} --strategy entropy", 2)],
            [under_seconds(180), under_megabytes(1000)],
            near(3339961),
        ),
        *(
            Case(f"move-{feedback}", [Moves(feedback, strategy) for strategy in MMSTRAT_NAMES], [under_seconds(0.05)])
            for feedback in ("pegs", "positions")
        ),
        Case(
            "memory",
            [Ours(f"{board(size)} --strategy most-parts", 2, f", {size}") for size in ("6x7", "6x8")],
            [linear_memory(7**6, 8**6)],
        ),
    ]


def optimal_case(name: str, options: str, mmstrat_rules: str, total: int) -> Case:
    programs: list[Program] = [Ours(f"{options} --strategy optimal"), Mmstrat(mmstrat_rules, "optimal")]
    return Case(f"optimal-{name}", programs, [faster(20, "mmstrat")], proves(total))


def search_cases(seconds: float) -> list[Case]:
    def optimal(options: str) -> list[Program]:
        return [Ours(f"{options} --strategy optimal --time {seconds}", 2)]

    def lookahead(options: str) -> list[Program]:
        return [Ours(f"{board('5x8')} --strategy lookahead {options}", 2)]

    published = {"7x3": 8794, "6x4": 17444, "5x6": 37104, "4x9": 34940}
    return [
        optimal_case("5x5", board("5x5"), "p5c5r", 13496),
        optimal_case("4x7", board("4x7"), "p4c7r", 11228),
        optimal_case("bulls", "--rules bulls", "bc", 26274),
        Case("move-best", [Moves(feedback, "best") for feedback in ("pegs", "positions")], [under_seconds(0.1)]),
        Case("optimal-letters", optimal("--rules letters"), [proven(), under_seconds(10)]),
        Case("optimal-colors-4", optimal("--rules colors"), [proven()]),
        Case("optimal-colors-5", optimal("--rules colors --pegs 5"), [proven()]),
        Case(
            "optimal-4x8",
            optimal(board("4x8")),
            [proven(), under_seconds(600)],
            lambda run: run.total == 20471 if run.proven else (run.total or 0) >= 20471,
        ),
        Case("14x2-lookahead", [Ours(f"{board('14x2')} --strategy lookahead --width 2")], [under_seconds(5)]),
        Case("lookahead-10s", lookahead("--time 10"), [total_below(179274)]),
        # These two must reach the totals that the stored strategies aim at, without reading those strategies.
        Case("lookahead-long", lookahead(f"--time {seconds}"), [total_below(178501)]),
        Case("lookahead-7", lookahead(f"--time {seconds} --max-guesses 7"), [total_below(179000)], within_guesses(7)),
        *(
            Case(f"open-{size}", optimal(board(size)), [total_below(total), proven()])
            for size, total in published.items()
        ),
    ]


def thread_cases() -> list[Case]:
    proofs = {size: f"{board(size)} --strategy optimal" for size in ("4x9", "5x6")}
    return [
        Case(f"{size}-threads", [Ours(options, 2), Ours(options)], [faster(1.8, "one thread")], same_totals=True)
        for size, options in proofs.items()
    ]


def long_cases() -> list[Case]:
    def case(name: str, options: str, seconds: int, goal: Goal) -> Case:
        return Case(f"long-{name}", [Ours(f"{options} --strategy optimal --memory 8G --time {seconds}", 2)], [goal])

    return [
        case("5x8-bound", board("5x8"), 600, bound_from(170000)),
        case("5x8-consistent", f"{board('5x8')} --consistent", 1800, proven()),
        case("4x10", board("4x10"), 3600, proven()),
        case("5x7", board("5x7"), 7200, proven()),
        case("bulls-5", "--rules bulls --pegs 5", 7200, proven()),
    ]


def all_cases(search_seconds: float) -> list[Case]:
    """Returns every case. The first takes only a moment, and shows that the programs' paths are right."""
    programs: list[Program] = [Ours("--strategy most-parts"), Mmstrat("p4c6r", "parts")]
    first = Case("4x6-most-parts", programs, [], near(5668))
    return [first, *engine_cases(), *thread_cases(), *search_cases(search_seconds), *long_cases()]
