#!/usr/bin/env python3
"""Times this solver beside its peers, and prints Markdown tables of the figures and the goals.

Each program first runs once, untimed, to have its answer checked. Then the programs take turns, so that a slow
spell of the machine falls on all of them, and every answer is checked again. A wrong answer ends the benchmark
with status 1; a missed goal is only reported.
"""

import argparse
import fnmatch
import resource
import sys
from dataclasses import replace
from pathlib import Path

from cases import Case, all_cases
from programs import BenchError, Paths, Run


def run_round(case: Case, paths: Paths, thorough: bool) -> list[Run | None]:
    runs: list[Run | None] = []
    for program in case.programs:
        run = program.run(paths, thorough)
        runs.append(run)
        if run is None:
            continue
        if case.check and not case.check(run):
            raise BenchError(f"{case.name}: {program.label} gave a wrong answer: {answer_text(run)}")
        print(f"{case.name}: {program.label}: {'checked' if thorough else f'{run.seconds:.3f} s'}", file=sys.stderr)
    if case.same_totals and len({run.total for run in runs if run}) > 1:
        raise BenchError(f"{case.name}: the totals differ")
    return runs


def measure(case: Case, paths: Paths, rounds: int, once: bool) -> list[list[Run]]:
    """The timed runs of each program, quickest first."""
    if not once:
        run_round(case, paths, thorough=True)
    by_round = [run_round(case, paths, thorough=False) for _ in range(1 if once else rounds)]
    return [sorted(filter(None, runs), key=lambda run: run.seconds) for runs in zip(*by_round, strict=True)]


def typical(runs: list[Run]) -> Run | None:
    """The median run (the slower of two), with the highest peak of memory."""
    return replace(runs[len(runs) // 2], megabytes=max(run.megabytes for run in runs)) if runs else None


def answer_text(run: Run) -> str:
    return run.note or f"total {run.total}, worst {run.worst}{', proven' if run.proven else ''}"


def memory_text(run: Run) -> str:
    # On Linux, a child's peak memory starts at its parent's, so a peak below this script's own cannot be measured.
    floor = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6
    return f"{'≤ ' if run.megabytes <= floor else ''}{run.megabytes:.0f}"


def figure_rows(case: Case, measured: list[list[Run]]) -> list[list[str]]:
    rows = []
    for program, runs in zip(case.programs, measured, strict=True):
        if run := typical(runs):
            spread = f"{runs[0].seconds:.3f}–{runs[-1].seconds:.3f}" if len(runs) > 1 else "one run"
            rows.append([case.name, program.label, answer_text(run), f"{run.seconds:.3f}", spread, memory_text(run)])
    return rows


def print_table(header: list[str], rows: list[list[str]]) -> None:
    for row in [header, ["---"] * len(header), *rows]:
        print(f"| {' | '.join(row)} |")
    print()


def compare(cases: list[Case], paths: Paths, rounds: int, once: bool) -> None:
    figures: list[list[str]] = []
    verdicts: list[list[str]] = []
    try:
        for case in cases:
            measured = measure(case, paths, rounds, once)
            figures += figure_rows(case, measured)
            verdicts += [[case.name, goal.text, *goal.verdict(list(map(typical, measured)))] for goal in case.goals]
    finally:  # print the figures so far even after a failure or Ctrl-C, since they may have taken hours
        if figures:
            print_table(["case", "program", "answer", "median s", "range s", "peak MB"], figures)
        if verdicts:
            print_table(["case", "goal", "measured", "verdict"], verdicts)


def existing_path(text: str) -> Path:
    if not Path(text).exists():
        raise argparse.ArgumentTypeError(f"{text} does not exist")
    return Path(text).resolve()


def make_parser() -> argparse.ArgumentParser:
    names = ", ".join(case.name for case in all_cases(0))
    parser = argparse.ArgumentParser(description=__doc__, epilog=f"Cases: {names}.")
    parser.add_argument("cases", nargs="*", metavar="CASE", help="a name, or a pattern such as '5x8-*'; all by default")
    parser.add_argument("--ours", type=existing_path, required=True, help="a release build of mastermind")
    parser.add_argument("--moves", type=existing_path, help="bench_moves, built with -DMASTERMIND_BENCH=ON")
    parser.add_argument("--mmstrat", type=existing_path, help="the mmstrat binary of widmaN/mastermind-strategy")
    parser.add_argument(
        "--mikemag",
        type=existing_path,
        help="a folder of mikemag/Mastermind binaries, each named after its case (5x8-knuth), "
        "with its valid_solutions.json and ACReduced.json",
    )
    parser.add_argument("--rounds", type=int, default=3, help="timed runs of each program (3)")
    parser.add_argument("--once", action="store_true", help="for long cases: one run, both checked and timed")
    parser.add_argument("--search-time", type=float, default=3600, help="seconds for each open-ended search (3600)")
    return parser


def main() -> int:
    parser = make_parser()
    options = parser.parse_args()
    if options.rounds < 1:
        parser.error("--rounds is at least 1")
    known = all_cases(options.search_time)
    chosen: list[Case] = []
    for pattern in options.cases or ["*"]:
        matches = [case for case in known if fnmatch.fnmatchcase(case.name, pattern)]
        if not matches:
            parser.error(f"no case is named {pattern}; --help lists them")
        chosen += [case for case in matches if case not in chosen]
    paths = Paths(options.ours, options.moves, options.mmstrat, options.mikemag)
    try:
        compare(chosen, paths, options.rounds, options.once)
    except (BenchError, OSError) as error:
        print(f"compare.py: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
