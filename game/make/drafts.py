"""Editing a level. A draft is a `Level` that need not yet pass an input file's checks."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import chain, count
from typing import Literal, NamedTuple, TypeVar

from game.core.commands import QUOTES, WORD, name_key, tidy
from game.core.limits import MIN_SIDE
from game.core.model import EDITION_2, Box, Coord, Food, Level, require_playable
from game.errors import LevelError
from game.play.words import counted

BLANK = Level(rows=7, cols=8, player=(3, 1), strength=100, title="Untitled")

_COLOURS = ("tomato", "gold", "teal", "orchid", "skyblue", "olivedrab", "coral", "slateblue")

Thing = TypeVar("Thing", Box, Food)
Tool = Literal["wall", "target", "box", "food", "player", "erase"]


class Brush(NamedTuple):
    tool: Tool
    name: str = ""  # a box's colour or the food's name; one that is taken gives way to a free one
    number: int = 1  # a box's weight or the food's points


def start_from(level: Level) -> Level:
    """The level as a draft. Drafts are edition 2, so edition 1's boxes get colours."""
    require_playable(level.rows, level.cols)
    boxes = tuple(
        box._replace(colour=box.colour or f"box{n}") for n, box in enumerate(level.boxes, 1)
    )
    return replace(level, edition=EDITION_2, boxes=boxes)


def paint(draft: Level, brush: Brush, at: Coord) -> Level:
    """Put the brush's thing on a square, in place of whatever cannot share it."""
    if not is_on_board(draft, at):
        raise LevelError("this square is off the board")
    if brush.tool == "target":
        return replace(draft, walls=draft.walls - {at}, targets=draft.targets | {at})
    if at == draft.player and brush.tool != "erase":
        return draft  # a draft always has its player, who is moved rather than painted over
    cleared = _without(draft, {at})
    if brush.tool == "wall":
        return replace(cleared, walls=cleared.walls | {at})
    occupied = (cleared.boxes, cleared.food) != (draft.boxes, draft.food)
    if brush.tool != "erase" or occupied:  # the eraser takes the top thing, then the target
        cleared = replace(cleared, targets=draft.targets)
    if brush.tool == "player":
        return replace(cleared, player=at)
    if brush.tool == "box":
        before = [box.colour for box in draft.boxes if box.at == at]
        box = Box(at, _free_colour(cleared, tidy(brush.name), before), brush.number)
        return replace(cleared, boxes=(*cleared.boxes, box))
    if brush.tool == "food":
        food = Food(_free_name(cleared, tidy(brush.name) or "snack"), brush.number, at)
        return replace(cleared, food=(*cleared.food, food))
    return cleared


def resize(draft: Level, rows: int, cols: int) -> Level:
    """Grow or crop at the south and east. A player who would be cropped is moved in."""
    require_size(rows, cols)
    resized = replace(draft, rows=rows, cols=cols)
    squares = chain(occupied_squares(draft), draft.targets)
    cropped = _without(resized, {at for at in squares if not is_on_board(resized, at)})
    inside = min(draft.player[0], rows - 1), min(draft.player[1], cols - 1)
    return paint(cropped, Brush("player"), inside)


def erased(before: Level, after: Level) -> list[str]:
    """In words, the boxes and food that an edit took away, and whatever else it cropped."""
    things = [f"the {box.colour} box" for box in _gone(before.boxes, after.boxes)]
    things += [food.name for food in _gone(before.food, after.food)]
    if after.rows < before.rows or after.cols < before.cols:
        for noun, squares in ("target", before.targets), ("wall", before.walls):
            if cropped := sum(not is_on_board(after, at) for at in squares):
                things.append(counted(cropped, noun))
    return things


def require_size(rows: int, cols: int) -> None:
    if min(rows, cols) < MIN_SIDE:
        raise LevelError(f"the board must be at least {MIN_SIDE}×{MIN_SIDE}")
    require_playable(rows, cols)


def is_on_board(draft: Level, at: Coord) -> bool:
    return 0 <= at[0] < draft.rows and 0 <= at[1] < draft.cols


def occupied_squares(draft: Level) -> list[Coord]:
    """The square of each thing that needs one to itself: all but the targets."""
    boxes, food = (box.at for box in draft.boxes), (food.at for food in draft.food)
    return [draft.player, *draft.walls, *boxes, *food]


def _gone(before: tuple[Thing, ...], after: tuple[Thing, ...]) -> list[Thing]:
    if after[: len(before)] == before:
        return []  # the usual case, and far quicker
    squares = {thing.at for thing in after}
    return [thing for thing in before if thing.at not in squares]


def _without(draft: Level, squares: set[Coord]) -> Level:
    return replace(
        draft,
        walls=draft.walls - squares,
        targets=draft.targets - squares,
        boxes=tuple([box for box in draft.boxes if box.at not in squares]),
        food=tuple([food for food in draft.food if food.at not in squares]),
    )


def _free_colour(draft: Level, colour: str, before: list[str]) -> str:
    if colour and not re.fullmatch(WORD, colour):
        raise LevelError("a colour is one word, without double quotes", text=colour)
    offers = chain([colour], before, _COLOURS, (f"box{n}" for n in count(1)))
    return _first_free(offers, (box.colour for box in draft.boxes))


def _free_name(draft: Level, name: str) -> str:
    if set(name) & set(QUOTES):
        raise LevelError("a name cannot hold double quotes", text=name)
    offers = chain([name], (f"{name} {n}" for n in count(2)))
    return _first_free(offers, (food.name for food in draft.food))


def _first_free(offers: Iterable[str], names: Iterable[str]) -> str:
    taken = {"", *map(name_key, names)}
    return next(offer for offer in offers if name_key(offer) not in taken)
