"""Figures beside their goals, as tables."""

import operator
from collections.abc import Iterable, Sequence
from typing import NamedTuple

MB = 1e6

Goal = tuple[str, float, str, float, str]
"""A name, the figure measured, how it must compare with the goal, the goal, and the unit."""

_TESTS = {
    "at least": operator.ge,
    "over": operator.gt,
    "under": operator.lt,
    "at most": operator.le,
}


class Report(NamedTuple):
    """What a part of the benchmark found. `notes` are lines to print under the table of goals."""

    goals: list[Goal]
    notes: list[str]


def verdict(name: str, measured: float, test: str, goal: float, unit: str) -> list[str]:
    """A goal as a row of the table."""
    met = "yes" if _TESTS[test](measured, goal) else "**no**"
    return [name, f"{figure(measured)}{unit}", f"{test} {goal:,}{unit}", met]


def figure(value: float) -> str:
    """To about three digits."""
    return f"{value:,.0f}" if value >= 100 else f"{value:.1f}" if value >= 10 else f"{value:.2f}"


def print_table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """In Markdown."""
    for cells in [heads, ["---"] * len(heads), *rows]:
        print(f"| {' | '.join(cells)} |")
    print()
