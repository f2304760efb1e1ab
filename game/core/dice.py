"""Chance that repeats on every machine."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """Random choices from a seed.

    They use `Random.random` alone, the one sequence that Python promises never to change.
    """

    def __init__(self, seed: str) -> None:
        self.fraction = Random(seed).random

    def below(self, limit: int) -> int:
        return int(self.fraction() * limit)

    def one_of(self, things: Sequence[T]) -> T:
        return things[self.below(len(things))]

    def shuffled(self, things: Iterable[T]) -> list[T]:
        """The things in a random order. They must come in a fixed one, so not from a set."""
        return sorted(things, key=lambda _: self.fraction())
