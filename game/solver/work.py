"""Long work is a generator that pauses often, so that it can be timed, shared and cancelled."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

Work = Generator[None, None, T]
"""Yields nothing, after every millisecond or so at most, and returns its answer."""


def finish(work: Generator[object, None, T]) -> T:
    """Run to the end without a pause."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        answer: T = end.value
        return answer


def capped(work: Work[T], pauses: int) -> Work[T | None]:
    """The answer, or None if it takes more pauses than these. Unlike a clock, this repeats."""
    try:
        for _ in range(pauses):
            yield next(work)
    except StopIteration as end:
        answer: T = end.value
        return answer
    return None
