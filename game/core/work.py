"""Long work is a generator that pauses often, so that it can be timed, shared and cancelled."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing
from time import perf_counter
from typing import TypeVar

P = TypeVar("P")
Q = TypeVar("Q")
T = TypeVar("T")

_PAUSES_IN_A_SHARE = 8
_SECONDS_BETWEEN_TICKS = 0.002

Work = Generator[None, None, T]
"""A generator that pauses about every millisecond by yielding None, and returns its answer."""


def finish(work: Generator[object, None, T]) -> T:
    """Run to the end without a pause."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        answer: T = end.value
        return answer


def yielding(work: Generator[P, None, T], report: Callable[[P], Q]) -> Generator[Q, None, T]:
    """The same work, with `report` applied to each thing that it yields."""
    with closing(work):
        try:
            while True:
                yield report(next(work))
        except StopIteration as end:
            answer: T = end.value
            return answer


def silently(work: Generator[object, None, T]) -> Work[T]:
    """The same work, with pauses that report nothing."""
    return yielding(work, lambda _: None)


def as_long_as(
    work: Generator[P, None, T], holds: Callable[[], bool]
) -> Generator[P, None, T | None]:
    """The answer, or None as soon as the condition fails, which cancels the work."""
    with closing(work):
        try:
            while holds():
                yield next(work)
        except StopIteration as end:
            answer: T = end.value
            return answer
    return None


class TimeLimit:
    """So many seconds, counted from now."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self._started = perf_counter()

    @property
    def spent(self) -> float:
        return perf_counter() - self._started

    @property
    def left(self) -> float:
        return max(0.0, self.seconds - self.spent)

    def run(self, work: Generator[P, None, T]) -> Generator[P, None, T | None]:
        """The answer, or None once the time is up."""
        return as_long_as(work, lambda: self.left > 0)

    def ticks(self, work: Iterable[None]) -> Iterator[float]:
        """Work until the time is up, and give the seconds spent every few milliseconds."""
        due = 0.0
        for _ in work:
            spent = self.spent
            if not spent < self.seconds:
                return
            if spent >= due:
                yield spent
                due = self.spent + _SECONDS_BETWEEN_TICKS


def capped(work: Work[T], pauses: int) -> Work[T | None]:
    """The answer, or None after this many pauses. Unlike a time limit, it is the same each run."""
    try:
        for _ in range(pauses):
            yield next(work)
    except StopIteration as end:
        answer: T = end.value
        return answer
    return None


def race(entrants: Sequence[tuple[Work[T], int]]) -> Work[T]:
    """Run several works by turns, and give the first answer that any of them finds.

    Each comes with its share of the time: a work whose share is 2 has turns twice as long.
    """
    try:
        while True:
            for work, share in entrants:
                for _ in range(share * _PAUSES_IN_A_SHARE):
                    yield next(work)
    except StopIteration as end:
        answer: T = end.value
        return answer
