"""Run every measurement, and print the tables of docs/performance.md."""

import argparse
import operator
import os
import platform
from collections.abc import Iterable, Sequence

from benchmarks import racks, visits
from benchmarks.solving import SOLVERS, Comparison, bench
from benchmarks.stage import stage
from builder.steps import progress

KINDS = {
    "7 letters": (7, 0),
    "7 tiles, 1 blank": (7, 1),
    "7 tiles, 2 blanks": (7, 2),
    "7 tiles, 3 blanks": (7, 3),
    "15 letters": (15, 0),
}
MB = 1e6

_TESTS = {
    "at least": operator.ge,
    "over": operator.gt,
    "under": operator.lt,
    "at most": operator.le,
}


def main() -> None:
    """A missed goal is printed as one. Only answers that differ are a failure."""
    parser = argparse.ArgumentParser(prog="python build.py bench")
    parser.add_argument("--racks", type=int, default=25, help="racks of each kind (default: 25)")
    parser.add_argument("--visits", type=int, default=7, help="returning visits (default: 7)")
    options = parser.parse_args()

    with stage() as staged:
        with progress("Timing visits"):
            visit = visits.measure(staged, options.visits)
        with bench(staged) as worker:
            kinds = {}
            for kind, (size, blanks) in KINDS.items():
                with progress(f"Timing racks of {kind}"):
                    kinds[kind] = worker.compare(racks.from_the_bag(size, blanks, options.racks))
            with progress("Looking for the slowest racks"):
                seven = worker.slowest(racks.sevens())
                choices = worker.slowest(racks.sevens_with_choices())
                worst = worker.slowest(racks.hardest())

    print(f"\n{worker.sizes['words']:,} words; {worker.version}; ", end="")
    print(f"{os.cpu_count()} cores, {platform.machine()}; {options.racks} racks of each kind.\n")
    _print_times(kinds)
    two, three = kinds["7 tiles, 2 blanks"], kinds["7 tiles, 3 blanks"]
    over_subsets = kinds["15 letters"].speed_over("subsets")
    over_scan = min(kinds[kind].speed_over("scan") for kind in KINDS if KINDS[kind][0] == 7)
    start_up = visit.returning / visit.stock
    goals = [
        ("2 blanks, against the object trie", two.speed_over("object_trie"), "at least", 4, "×"),
        ("3 blanks, against the typed-array trie", three.speed_over("typed_trie"), "over", 1, "×"),
        ("15 letters, against subset look-up", over_subsets, "at least", 10, "×"),
        ("7 tiles, against the scan, in the closest kind", over_scan, "at least", 1000, "×"),
        ("Slowest 7 tiles, with 0 to 7 blanks", seven, "under", 2, " ms"),
        ("Slowest 7 tiles, with 1 to 4 choices", choices, "under", 2, " ms"),
        ("Slowest rack within the limits", worst, "under", 16, " ms"),
        ("Returning visit, as a share of a stock boot", start_up, "at most", 0.5, ""),
        ("Transfer up to the first answer, with gzip", visit.transfer / MB, "at most", 5.3, " MB"),
        ("Wasm heap after the first answer", worker.sizes["first"] / MB, "at most", 64, " MB"),
        ("Wasm heap with every shelf ready", worker.sizes["prepared"] / MB, "at most", 64, " MB"),
    ]
    _print_table(["Figure", "Measured", "Goal", "Met"], [_verdict(*goal) for goal in goals])
    print(f"Returning visit: {visit.returning:,.0f} ms. Stock boot: {visit.stock:,.0f} ms.")


def _print_times(kinds: dict[str, Comparison]) -> None:
    rows = [
        [name, *(_figure(comparison.median(solver)) for comparison in kinds.values())]
        for solver, name in SOLVERS.items()
    ]
    _print_table(["Median ms", *kinds], rows)
    rows = [
        [name, *(f"{comparison.found[solver]:,}" for comparison in kinds.values())]
        for solver, name in SOLVERS.items()
        if solver != "through_json"
    ]
    _print_table(["Words found", *kinds], rows)


def _verdict(name: str, measured: float, test: str, goal: float, unit: str) -> list[str]:
    met = "yes" if _TESTS[test](measured, goal) else "**no**"
    return [name, f"{_figure(measured)}{unit}", f"{test} {goal:,}{unit}", met]


def _figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.1f}" if value >= 10 else f"{value:.2f}"


def _print_table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    for cells in [heads, ["---"] * len(heads), *rows]:
        print(f"| {' | '.join(cells)} |")
    print()


if __name__ == "__main__":
    main()
