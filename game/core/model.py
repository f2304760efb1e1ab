"""What a level is made of. All of it is immutable; `game.core.rules.Game` holds what changes."""

from collections import Counter
from collections.abc import Container
from dataclasses import dataclass, field
from typing import NamedTuple

from game.core import drawing
from game.core.limits import MAX_PLAY_SIDE
from game.errors import LevelError, LimitError

Coord = tuple[int, int]
"""(row, column), counted from 0 at the north-west corner."""


class Direction(NamedTuple):
    name: str
    letter: str  # in a MOVE command
    lurd: str  # its letter in a classic solution
    rows: int  # how far one step goes down
    cols: int  # and how far to the right

    def __repr__(self) -> str:
        return self.name


NORTH = Direction("NORTH", "N", "u", -1, 0)
SOUTH = Direction("SOUTH", "S", "d", 1, 0)
WEST = Direction("WEST", "W", "l", 0, -1)
EAST = Direction("EAST", "E", "r", 0, 1)
DIRECTIONS = (NORTH, SOUTH, WEST, EAST)


class Edition(NamedTuple):
    """All that sets one edition's game apart from the other's."""

    number: int
    player_symbol: str
    rulers: bool
    pushes_rows: bool


EDITION_1 = Edition(
    number=1,
    player_symbol="P",
    rulers=False,
    pushes_rows=False,
)
EDITION_2 = Edition(
    number=2,
    player_symbol="=",
    rulers=True,
    pushes_rows=True,
)


class Box(NamedTuple):
    """A box where it starts. In edition 1 it has no colour, and weighs 1."""

    at: Coord
    colour: str = ""
    weight: int = 1


class Food(NamedTuple):
    name: str
    points: int
    at: Coord


def sort_key(name: str) -> str:
    """What food is sorted by, in the legend and in BOX_INFO_SORTED."""
    return name.casefold()


@dataclass(frozen=True, kw_only=True)
class Level:
    """A starting position. An outer wall surrounds the board. Credits play no part in equality."""

    edition: Edition = EDITION_2
    rows: int
    cols: int
    player: Coord
    strength: int = 1
    walls: frozenset[Coord] = frozenset()
    targets: frozenset[Coord] = frozenset()
    boxes: tuple[Box, ...] = ()
    food: tuple[Food, ...] = ()
    title: str = field(default="", compare=False)
    author: str = field(default="", compare=False)
    notes: str = field(default="", compare=False)
    idea: str = field(default="", compare=False)  # the first step of a hint, in its author's words

    @property
    def is_classic(self) -> bool:
        """Whether it is plain Sokoban: no food, and every weight and the strength are 1."""
        has_weights = self.strength != 1 or any(box.weight != 1 for box in self.boxes)
        return self.edition == EDITION_2 and not self.food and not has_weights

    def __str__(self) -> str:
        require_sound(self)
        return self.board_text()

    def board_text(self, boxes_with_food: Container[int] = ()) -> str:
        """The board as DISPLAY draws it, without the legend. Boxes are given by their index."""
        placed = dict.fromkeys(self.targets, drawing.TARGET_SYMBOL)
        placed |= dict.fromkeys(self.walls, drawing.WALL_SYMBOL)
        by_name = sorted(self.food, key=lambda food: sort_key(food.name))
        placed |= drawing.deal_letters([food.at for food in by_name], self.targets)
        for n, box in enumerate(self.boxes):
            placed[box.at] = drawing.box_symbol_for(box.at in self.targets, n in boxes_with_food)
        rows = [[drawing.FLOOR_SYMBOL] * self.cols for _ in range(self.rows)]
        for (row, col), symbol in placed.items():
            rows[row][col] = symbol
        symbols = "".join(f"#{''.join(row)}#" for row in rows)
        board = drawing.draw_board(symbols, self.cols, self.edition.rulers)
        return board.with_player(*self.player, self.edition.player_symbol).removesuffix("\n")


def require_sound(level: Level) -> None:
    """Refuse a level that has something off the board, or two things on one square.

    The readers of files check more than this. It is for levels that are built in code.
    """
    occupied = [*level.walls, level.player, *(box.at for box in level.boxes)]
    occupied += [food.at for food in level.food]
    for row, col in *occupied, *level.targets:
        if not (0 <= row < level.rows and 0 <= col < level.cols):
            raise LevelError(f"({row},{col}) is off the board, which is {level.rows}×{level.cols}")
    if len(set(occupied)) < len(occupied):
        (row, col), _ = Counter(occupied).most_common(1)[0]
        raise LevelError(f"two things are on ({row},{col})")


def require_playable(rows: int, cols: int) -> None:
    """Refuse a board too large to play, edit or solve."""
    if max(rows, cols) > MAX_PLAY_SIDE:
        raise LimitError(
            f"the board is {rows}×{cols}; playing, editing and solving take boards up to "
            f"{MAX_PLAY_SIDE}×{MAX_PLAY_SIDE}, and larger ones give transcripts only"
        )
