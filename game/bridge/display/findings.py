"""What an author is told of a level: its measurement, and any warning before it is shared."""

from collections.abc import Generator
from dataclasses import replace
from typing import TypedDict

from game.bridge.searching import MEGABYTES
from game.core.model import Level
from game.core.work import silently, yielding
from game.keeping.store import Job, Store
from game.library.par_finding import known_wins
from game.library.pars import can_have_par
from game.library.titles import UNTITLED
from game.make import measurement_words as words
from game.make.measuring import Measurement, checking
from game.solver.par import Par

_EMPTY = "Nothing to solve yet: add a box and a target."
_CHECK_SECONDS = 3  # the check follows every edit, so it must soon leave the processor alone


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
    search: Generator[Measurement, None, Measurement], par: Par | None
) -> Generator[Findings | None, None, Findings]:
    """The search as a job, whose progress is each new answer once a win is known.

    `par` is the one that Play shows, if the level has one already.
    """
    told: Measurement | None = None

    def with_par(found: Measurement) -> Findings:
        return findings(replace(found, par=par) if par else found)

    def report(found: Measurement) -> Findings | None:
        nonlocal told
        if found is told or not found.win.is_possible:
            return None
        told = found
        return with_par(found)

    return with_par((yield from yielding(search, report)))


def quick_check(store: Store, level: Level) -> Job[None, Measurement]:
    """Whether the level can be won, as far as its author's wins and a moment's search tell."""
    wins = yield from known_wins(store, level)
    return (yield from silently(checking(level, _CHECK_SECONDS, MEGABYTES, wins)))


def sharing_warning(store: Store, level: Level) -> Job[None, str]:
    """Says so if the level has no win, or no par."""
    found = yield from quick_check(store, level)
    title = f"“{level.title or UNTITLED}”"
    if not level.targets or found.win.is_possible is False:
        return f"{title} cannot be won."
    if found.win.is_possible is None and not can_have_par(level):
        return f"No win is known for {title}. Win it once to be sure of it."
    if found.win.is_possible is None or (level.food and found.win_with_food.is_possible is None):
        win = "win with all the food" if level.food else "win"
        return f"No {win} is known for {title}, so it may have no par. Your own would give it one."
    return ""
