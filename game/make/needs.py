"""What the solver proves of a small level: its shortest win, and which of our rules it needs."""

from collections.abc import Callable
from dataclasses import replace
from math import inf
from typing import Literal, get_args

from game.core.commands import Move
from game.core.model import Level
from game.core.work import Work, silently
from game.solver.api import finding_shortest

Need = Literal["rows", "weights", "food"]
NEEDS: tuple[Need, ...] = get_args(Need)


def shortest_win(level: Level) -> Work[list[Move] | None]:
    """The fewest single steps that win with all the food, or None if none do."""
    result = yield from silently(finding_shortest(level, seconds=inf, keep_food=True))
    return [Move(direction) for direction in result.directions] or None


def needs(level: Level, par: int, need: Need) -> Work[bool]:
    """Whether the level needs a rule that classic Sokoban lacks.

    Without rows it must have no win at all, and without food or weights a shorter one.
    """
    if need == "rows":
        win = yield from shortest_win(replace(one_at_a_time(level), food=()))
        return win is None
    simpler = replace(level, food=()) if need == "food" else lightened(level)
    win = yield from shortest_win(simpler)
    return win is not None and len(win) < par


def one_at_a_time(level: Level) -> Level:
    """The level with boxes so heavy that no two can share a push."""
    return _reweighed(level, lambda weight: max(weight, level.strength))


def lightened(level: Level) -> Level:
    """The level with every box as light as its lightest."""
    lightest = min(box.weight for box in level.boxes)
    return _reweighed(level, lambda _: lightest)


def _reweighed(level: Level, weigh: Callable[[int], int]) -> Level:
    boxes = tuple(box._replace(weight=weigh(box.weight)) for box in level.boxes)
    return replace(level, boxes=boxes)
