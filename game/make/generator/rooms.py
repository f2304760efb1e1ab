"""Rooms: floor plans with their boxes on their targets, and small changes to them."""

from dataclasses import replace

from game.core.dice import Dice
from game.core.model import DIRECTIONS, Box, Coord, Food, Level
from game.make.generator.plans import Symmetry, reflected
from game.make.generator.recipes import Load
from game.make.measures import floor_of


def furnished(dice: Dice, plan: Level, load: Load, symmetry: Symmetry) -> Level:
    """The plan with targets at random. It has none if they cannot have that symmetry."""
    targets = _filled(dice, plan, [], len(load.weights), symmetry)
    placed = zip(targets, load.weights, strict=False)
    boxes = tuple(Box(at, weight=weight) for at, weight in placed)
    return replace(plan, strength=load.strength, boxes=boxes, targets=frozenset(targets))


def with_a_target_moved(dice: Dice, room: Level, symmetry: Symmetry) -> Level:
    """The room with one target elsewhere. Under a symmetry, the one that matches it moves too."""
    targets = [box.at for box in room.boxes]
    chosen = _pair(dice.one_of(targets), room, symmetry)
    kept = [at for at in targets if at not in chosen]
    targets = _filled(dice, room, kept, len(targets), symmetry) or targets
    boxes = tuple(box._replace(at=at) for box, at in zip(room.boxes, targets, strict=True))
    return replace(room, boxes=boxes, targets=frozenset(targets))


def with_the_snack_moved(dice: Dice, room: Level) -> Level:
    """The room with its snack where a box might crush it: not in a corner, but for a target."""
    floor = floor_of(room)
    crossable = [
        (row, col)
        for row, col in floor
        if (row, col) in room.targets
        or ((row - 1, col) in floor and (row + 1, col) in floor)
        or ((row, col - 1) in floor and (row, col + 1) in floor)
    ]
    return replace(room, food=(Food("", 0, dice.one_of(crossable)),))


def neighbours(at: Coord) -> set[Coord]:
    return {(at[0] + direction.rows, at[1] + direction.cols) for direction in DIRECTIONS}


def _filled(
    dice: Dice, plan: Level, targets: list[Coord], count: int, symmetry: Symmetry
) -> list[Coord]:
    """These targets and enough new ones to make up the count, or none if that fails."""
    squares = dice.shuffled(floor_of(plan))
    # Half the time, squares beside a target come first. Targets that touch get in each other's
    # way, and look as if they were planned.
    if dice.below(2) == 1:
        squares.sort(key=lambda at: neighbours(at).isdisjoint(targets))
    for at in squares:
        pair = _pair(at, plan, symmetry)
        if at not in targets and len(targets) + len(pair) <= count:
            targets = targets + pair
    return targets if len(targets) == count else []


def _pair(at: Coord, plan: Level, symmetry: Symmetry) -> list[Coord]:
    """The square and, if that is another, the one that matches it."""
    return sorted({at, reflected(at, plan.rows, plan.cols, symmetry)})
