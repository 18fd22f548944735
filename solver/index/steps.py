"""Long work as a generator, which yields the share that is done and returns its result."""

from collections.abc import Generator, Iterable
from typing import TypeVar

T = TypeVar("T")
Steps = Generator[float, None, T]


def finished(steps: Steps[T]) -> T:
    """The result, with no one watching."""
    while True:
        try:
            next(steps)
        except StopIteration as end:
            result: T = end.value
            return result


def answer_of(steps: Iterable[float | T]) -> T:
    """The last step of an operation, which is its record."""
    for step in steps:
        last = step
    assert not isinstance(last, float)
    return last


def stretch(start: float, end: float, steps: Steps[T]) -> Steps[T]:
    """These steps as one part of a longer piece of work."""
    while True:
        try:
            yield start + (end - start) * next(steps)
        except StopIteration as stop:
            result: T = stop.value
            return result
