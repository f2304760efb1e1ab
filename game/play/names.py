"""What boxes, squares and directions are called outside the transcript: by what a player sees."""

import re
from collections.abc import Collection

from game.core.model import EAST, NORTH, SOUTH, WEST, Box, Coord, Level
from game.core.rules import Game
from game.play.paints import paint_of

WAYS = {NORTH: "up", SOUTH: "down", WEST: "left", EAST: "right"}

_OUTERMOST = {NORTH: "top", SOUTH: "bottom", WEST: "leftmost", EAST: "rightmost"}
_COUNTED_NAME = re.compile(r"the ((?:\w+ )?\w+) at row \d+, column \d+")
_GENERATED_NAMES = re.compile(r"box[0-9]+(?: box[0-9]+)*+")


def looks_classic(level: Level) -> bool:
    """Whether it plays as plain Sokoban: equal, nameless boxes, one at a time, and no food.

    Unlike `Level.is_classic`, it takes any weight and strength that come to the same thing.
    """
    if level.food:
        return False
    if not level.edition.pushes_rows or not level.boxes:
        return True
    weight = level.boxes[0].weight
    return (
        weight <= level.strength < 2 * weight
        and all(box.weight == weight for box in level.boxes)
        and bool(_GENERATED_NAMES.fullmatch(" ".join([box.colour for box in level.boxes])))
    )


def has_plain_boxes(level: Level) -> bool:
    return not level.edition.pushes_rows or looks_classic(level)


def look_of(level: Level, box: Box) -> str:
    """Such as "red 70", on a level whose boxes are not plain."""
    # A box that is too heavy to move is drawn as an iron weight, whatever its colour.
    colour = "grey" if box.weight > level.strength else paint_of(box.colour).word
    return f"{colour} {box.weight}".strip()


def box_name(game: Game, box: int) -> str:
    """Such as "the red 70". Among boxes that look alike it also says which: "the top box"."""
    boxes = game.level.boxes
    if has_plain_boxes(game.level):
        look = "box"
        alike = game.box_squares
    else:
        look = look_of(game.level, boxes[box])
        alike = [
            square
            for other, square in zip(boxes, game.box_squares, strict=True)
            if other.weight == boxes[box].weight and look_of(game.level, other) == look
        ]
    return _one_among(look, game.coord(game.box_squares[box]), list(map(game.coord, alike)))


def target_name(game: Game, square: int) -> str:
    return _one_among("target", game.coord(square), game.level.targets)


def as_seen(words: str, lead: str = "the marked") -> str:
    """The words without a name's row and column, for a player who sees the thing marked."""
    return _COUNTED_NAME.sub(rf"{lead} \1", words)


def row_and_column(at: Coord) -> str:
    return f"row {at[0]}, column {at[1]}"


def _one_among(noun: str, at: Coord, alike: Collection[Coord]) -> str:
    if len(alike) == 1:
        return f"the {noun}"
    for way, word in _OUTERMOST.items():
        reach = way.rows * at[0] + way.cols * at[1]
        if all(way.rows * row + way.cols * col < reach for row, col in alike if (row, col) != at):
            return f"the {word} {noun}"
    return f"the {noun} at {row_and_column(at)}"
