"""Chance that repeats on every machine."""

from bisect import bisect
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate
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

    def between(self, least: int, most: int) -> int:
        return least + self.below(most - least + 1)

    def one_of(self, things: Sequence[T]) -> T:
        return things[self.below(len(things))]

    def weighted(self, weights: Mapping[T, int]) -> T:
        """One of the keys, each as often as its weight says."""
        totals = list(accumulate(weights.values()))
        return list(weights)[bisect(totals, self.below(totals[-1]))]

    def shuffled(self, things: Iterable[T]) -> list[T]:
        """The things in a random order. They must come in a fixed one, so not from a set."""
        return sorted(things, key=lambda _: self.fraction())
