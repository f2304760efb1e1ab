"""A draft's measurement, as the editor shows it."""

from collections.abc import Generator
from typing import TypedDict

from game.core.work import yielding
from game.make import measurement_words as words
from game.make.measuring import Measurement

_EMPTY = "Nothing to solve yet: add a box and a target."


class WinToWatch(TypedDict):
    name: str  # such as "the shortest win"
    lurd: str


class Findings(TypedDict):
    summary: str
    isSound: bool | None  # whether it can be won with every snack; None if that is open
    details: list[str]
    unsettled: str
    spare: list[int]  # the spots that no shortest win uses
    wins: list[WinToWatch]


def findings(found: Measurement) -> Findings:
    level = found.level
    return {
        "summary": words.summary(found) if level.targets else _EMPTY,
        "isSound": found.win_with_food.is_possible if level.targets else None,
        "details": words.details(found),
        "unsettled": words.unsettled(found),
        "spare": sorted(row * level.cols + col for row, col in found.spare_squares or ()),
        "wins": [{"name": name, "lurd": lurd} for name, lurd in words.wins(found).items()],
    }


def reporting_findings(
    search: Generator[Measurement, None, Measurement],
) -> Generator[Findings | None, None, Findings]:
    """The search as a job, whose progress is each new answer once a win is known."""
    told: Measurement | None = None

    def report(found: Measurement) -> Findings | None:
        nonlocal told
        if found is told or not found.win.is_possible:
            return None
        told = found
        return findings(found)

    return findings((yield from yielding(search, report)))
