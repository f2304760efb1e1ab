"""Editing a level. A draft is a `Level` that need not yet pass an input file's checks."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import chain, count
from typing import Literal, NamedTuple, TypeVar

from game.core.commands import QUOTES, WORD, name_key, tidy
from game.core.limits import MIN_SIDE
from game.core.model import EDITION_2, Box, Coord, Direction, Food, Level, require_playable
from game.errors import LevelError
from game.play.names import has_plain_boxes, look_of
from game.play.words import counted

BLANK = Level(rows=7, cols=8, player=(3, 1), strength=100, title="Untitled")

_COLOURS = ("tomato", "gold", "teal", "orchid", "skyblue", "olivedrab", "coral", "slateblue")
_NUMBERED = re.compile(r"box[0-9]+")  # the colour of a box that was read without one

Thing = TypeVar("Thing", Box, Food)
Tool = Literal["wall", "target", "box", "food", "player", "erase"]


class Brush(NamedTuple):
    """What a stroke paints."""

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
    bare = _without(draft, {at})
    if brush.tool == "wall":
        return replace(bare, walls=bare.walls | {at})
    cleared = replace(bare, targets=draft.targets)  # a target stays under the thing on it
    if brush.tool == "player":
        return replace(cleared, player=at)
    if brush.tool == "box":
        box = Box(at, _free_colour(draft, tidy(brush.name), at), brush.number)
        return replace(cleared, boxes=(*cleared.boxes, box))
    if brush.tool == "food":
        food = Food(_free_name(cleared, tidy(brush.name) or "snack"), brush.number, at)
        return replace(cleared, food=(*cleared.food, food))
    # The eraser takes a box or food first, and the target under it only the next time.
    took_something = (bare.boxes, bare.food) != (draft.boxes, draft.food)
    return cleared if took_something else bare


def usual_weight(draft: Level) -> int:
    """The weight of a new box that is given none: the latest box's, or half the strength."""
    return draft.boxes[-1].weight if draft.boxes else max(1, draft.strength // 2)


def resize(draft: Level, rows: int, cols: int) -> Level:
    """Grow or crop at the south and east. A player who is off the board is moved in."""
    require_size(rows, cols)
    resized = replace(draft, rows=rows, cols=cols)
    squares = chain(occupied_squares(draft), draft.targets)
    bare = _without(resized, {at for at in squares if not is_on_board(resized, at)})
    row, col = draft.player
    inside = min(max(row, 0), rows - 1), min(max(col, 0), cols - 1)
    return paint(bare, Brush("player"), inside)


def shift(draft: Level, way: Direction) -> Level:
    """Move everything by one square, and grow to hold it at the south and east.

    What leaves at the north or the west stays off the board, for `resize` to crop.
    """

    def moved(at: Coord) -> Coord:
        return at[0] + way.rows, at[1] + way.cols

    squares = [moved(at) for at in chain(occupied_squares(draft), draft.targets)]
    return replace(
        draft,
        rows=max(draft.rows, *(row + 1 for row, _ in squares)),
        cols=max(draft.cols, *(col + 1 for _, col in squares)),
        player=moved(draft.player),
        walls=frozenset(map(moved, draft.walls)),
        targets=frozenset(map(moved, draft.targets)),
        boxes=tuple(box._replace(at=moved(box.at)) for box in draft.boxes),
        food=tuple(food._replace(at=moved(food.at)) for food in draft.food),
    )


def erased(before: Level, after: Level) -> list[str]:
    """In words, the boxes and food that an edit took away."""
    boxes = _gone(before.boxes, after.boxes)
    are_plain = bool(boxes) and has_plain_boxes(before)
    things = ["a box" if are_plain else f"the {look_of(before, box)}" for box in boxes]
    return things + [food.name for food in _gone(before.food, after.food)]


def cropped(before: Level, after: Level) -> list[str]:
    """In words, all that `resize` took away."""
    things = erased(before, after)
    for noun, squares in [("target", before.targets), ("wall", before.walls)]:
        if outside := [at for at in squares if not is_on_board(after, at)]:
            things.append(counted(len(outside), noun))
    return things


def require_size(rows: int, cols: int) -> None:
    if min(rows, cols) < MIN_SIDE:
        raise LevelError(f"the board must be at least {MIN_SIDE}×{MIN_SIDE}")
    require_playable(rows, cols)


def is_on_board(draft: Level, at: Coord) -> bool:
    return 0 <= at[0] < draft.rows and 0 <= at[1] < draft.cols


def occupied_squares(draft: Level) -> list[Coord]:
    """The square of each thing that needs one to itself: all but the targets."""
    boxes = (box.at for box in draft.boxes)
    food = (food.at for food in draft.food)
    return [draft.player, *draft.walls, *boxes, *food]


def _gone(before: tuple[Thing, ...], after: tuple[Thing, ...]) -> list[Thing]:
    """The things of `before` whose squares have none in `after`."""
    if after[: len(before)] == before:
        return []  # the usual case, and far quicker
    squares = {thing.at for thing in after}
    return [thing for thing in before if thing.at not in squares]


def _without(draft: Level, squares: set[Coord]) -> Level:
    """The draft with nothing but the player on these squares."""
    return replace(
        draft,
        walls=draft.walls - squares,
        targets=draft.targets - squares,
        boxes=tuple([box for box in draft.boxes if box.at not in squares]),
        food=tuple([food for food in draft.food if food.at not in squares]),
    )


def _free_colour(draft: Level, wanted: str, at: Coord) -> str:
    """A colour for a box on this square that no box on another has.

    A classic level's boxes are only numbered, and so is a new one, to keep the level classic.
    """
    if wanted and not re.fullmatch(WORD, wanted):
        raise LevelError("a colour is one word, without double quotes", text=wanted)
    if draft.boxes:
        are_numbered = all(_NUMBERED.fullmatch(box.colour) for box in draft.boxes)
    else:
        are_numbered = draft.strength == 1
    present = [box.colour for box in draft.boxes if box.at == at]
    named = () if are_numbered else _COLOURS
    numbered = (f"box{n}" for n in count(1))
    taken = (box.colour for box in draft.boxes if box.at != at)
    return _first_free(chain([wanted], present, named, numbered), taken)


def _free_name(draft: Level, wanted: str) -> str:
    """The name, with a number after it if other food has it."""
    if set(wanted) & set(QUOTES):
        raise LevelError("a name cannot hold double quotes", text=wanted)
    numbered = (f"{wanted} {n}" for n in count(2))
    return _first_free(chain([wanted], numbered), (food.name for food in draft.food))


def _first_free(candidates: Iterable[str], taken: Iterable[str]) -> str:
    keys = set(map(name_key, taken))
    return next(name for name in candidates if name and name_key(name) not in keys)
