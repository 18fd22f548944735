"""Long work as a generator that pauses every few milliseconds, with the share that is done."""

from collections.abc import Generator, Iterable, Mapping
from typing import Any, TypeVar

T = TypeVar("T")
Steps = Generator[float, None, T]


def answer_of(steps: Iterable[float | T]) -> T:
    """The last step of an operation, which is its record."""
    for step in steps:
        last = step
    assert not isinstance(last, float)
    return last


def between(start: float, end: float, steps: Steps[T]) -> Steps[T]:
    """A part of some work, with its shares turned into those of the whole."""
    while True:
        try:
            share = next(steps)
        except StopIteration as finished:
            result: T = finished.value
            return result
        yield start + (end - start) * share


def page_of(options: Mapping[str, Any], usual_limit: int) -> slice:
    """The rows that `offset` and `limit` ask for. Its `stop` is None for all."""
    limit = usual_limit if options.get("limit") is None else options["limit"]
    offset = options.get("offset") or 0
    return slice(offset, offset + limit if limit else None)
