"""Floor plans: connected rooms of a given area and symmetry."""

from binascii import crc32
from collections.abc import Callable
from itertools import product
from typing import Literal

from game.core.dice import Dice
from game.core.model import Coord, Level
from game.core.work import Work

Symmetry = Literal["none", "mirror", "half turn", "diagonal"]

PLAN_CLASSES = 366  # so many seeds in a row never share a floor plan

_MOST_OBLONG = 3  # the difference between the sides
_LEAST_OPEN, _MOST_OPEN = 0.5, 0.85  # the share of the rectangle that is floor
_SQUARES_FOR_A_CORRIDOR = 4  # of so many squares, one may lie in a corridor
_TRIES_BETWEEN_PAUSES = 128
_RECTANGLES_TO_TRY = 20
_TRIES_IN_A_RECTANGLE = 4096  # a small one may have no plan that is allowed


def outline(level: Level) -> str:
    """The floor plan as a text that turning and mirroring do not change."""
    blocked = level.walls | {box.at for box in level.boxes if box.weight > level.strength}
    rows = [
        "".join("#" if (row, col) in blocked else "." for col in range(level.cols))
        for row in range(level.rows)
    ]
    columns = ["".join(column) for column in zip(*rows, strict=True)]
    # These four, and each of them read backward, are the eight ways to turn and mirror the plan.
    texts = [" ".join(lines) for lines in (rows, rows[::-1], columns, columns[::-1])]
    return min(*texts, *(text[::-1] for text in texts))


def plan_class(plan: Level) -> int:
    """A checksum of the outline. Plans of different classes differ, however they are turned."""
    return crc32(outline(plan).encode()) % PLAN_CLASSES


def reflected(at: Coord, rows: int, cols: int, symmetry: Symmetry) -> Coord:
    """The square that matches this one, on a board with that symmetry."""
    row, col = at
    match symmetry:
        case "none":
            return at
        case "mirror":
            return row, cols - 1 - col
        case "half turn":
            return rows - 1 - row, cols - 1 - col
        case "diagonal":
            return col, row


def draw_plan(
    dice: Dice, areas: range, sides: range, symmetry: Symmetry, is_allowed: Callable[[Level], bool]
) -> Work[Level | None]:
    """An empty level that `is_allowed` accepts and that has no flaw. None if none is found."""
    for _ in range(_RECTANGLES_TO_TRY):
        area = dice.one_of(areas)
        sizes = _sizes(area, sides, symmetry)
        if not sizes:
            continue
        rows, cols = dice.one_of(sizes)
        rectangle = _Rectangle(rows, cols, areas)
        # Squares become floor or wall in matching pairs, which keeps the symmetry.
        closed = dice.shuffled(rectangle.pairs(symmetry))
        opened: list[int] = []
        while sum(opened).bit_count() < area:
            opened.append(closed.pop())
        floor = sum(opened)
        flaws = rectangle.count_flaws(floor)
        # Swap a wall with a square of floor, at random, but never for a worse plan.
        for tried in range(_TRIES_IN_A_RECTANGLE):
            if tried % _TRIES_BETWEEN_PAUSES == 0:
                yield
            to_close = dice.below(len(opened))
            to_open = dice.below(len(closed))
            new_floor = floor ^ opened[to_close] ^ closed[to_open]
            new_flaws = rectangle.count_flaws(new_floor)
            if new_flaws > flaws:
                continue
            floor = new_floor
            flaws = new_flaws
            opened[to_close], closed[to_open] = closed[to_open], opened[to_close]
            if flaws == 0:
                plan = rectangle.plan(floor)
                if is_allowed(plan):
                    return plan
    return None


def _sizes(area: int, sides: range, symmetry: Symmetry) -> list[tuple[int, int]]:
    sizes = [
        (rows, cols)
        for rows, cols in product(sides, sides)
        if abs(rows - cols) <= _MOST_OBLONG and _LEAST_OPEN < area / (rows * cols) < _MOST_OPEN
    ]
    if symmetry == "diagonal":
        return [(rows, cols) for rows, cols in sizes if rows == cols]
    if symmetry == "mirror":  # an odd number of boxes needs a middle column
        return [(rows, cols) for rows, cols in sizes if cols % 2]
    return sizes


class _Rectangle:
    """The rectangle that a plan is drawn in. A set of its squares is a bitboard.

    Each row has a spare bit after it, so that a shift by one never reaches the next row.
    """

    def __init__(self, rows: int, cols: int, areas: range) -> None:
        self._rows = rows
        self._cols = cols
        self._areas = areas
        self._width = cols + 1
        self._bits = {
            (row, col): 1 << (row * self._width + col)
            for row, col in product(range(rows), range(cols))
        }
        top = sum(self._bits[0, col] for col in range(cols))
        bottom = sum(self._bits[rows - 1, col] for col in range(cols))
        left = sum(self._bits[row, 0] for row in range(rows))
        right = sum(self._bits[row, cols - 1] for row in range(rows))
        self._edges = (top, bottom, left, right)

    def pairs(self, symmetry: Symmetry) -> list[int]:
        """Each square together with the one that matches it, which may be itself."""
        pairs = {
            bit | self._bits[reflected(at, self._rows, self._cols, symmetry)]
            for at, bit in self._bits.items()
        }
        return sorted(pairs)

    def count_flaws(self, floor: int) -> int:
        """How far the floor is from being a good plan, which has none.

        A good plan has one of the areas, touches all four edges and is connected. It has at most
        one dead end and one open 3×3 block, and few squares in corridors.
        """
        width = self._width
        area = floor.bit_count()
        # The squares that have floor to their west, to their east, and so on.
        west, east, north, south = floor << 1, floor >> 1, floor << width, floor >> width
        has_two_ways_out = (west & east) | (north & south) | ((west | east) & (north | south))
        dead_ends = floor & ~has_two_ways_out

        middles_of_3x1 = floor & west & east
        middles_of_3x3 = middles_of_3x1 & (middles_of_3x1 << width) & (middles_of_3x1 >> width)

        # A square lies in a corridor if it is part of no open 2×2 block.
        lefts_of_2x1 = floor & east
        top_lefts_of_2x2 = lefts_of_2x1 & (lefts_of_2x1 >> width)
        tops_of_2x2 = top_lefts_of_2x2 | (top_lefts_of_2x2 << 1)
        corridors = floor & ~(tops_of_2x2 | (tops_of_2x2 << width))

        # A flood fill from the floor's first square, which is its lowest bit.
        reached = floor & -floor
        before = 0
        while reached != before:
            before = reached
            reached |= floor & (reached << 1 | reached >> 1 | reached << width | reached >> width)
        cut_off = floor ^ reached

        return (
            (0 if area in self._areas else 1)
            + sum(1 for edge in self._edges if not floor & edge)
            + cut_off.bit_count()
            + max(0, dead_ends.bit_count() - 1)
            + max(0, middles_of_3x3.bit_count() - 1)
            + max(0, corridors.bit_count() - area // _SQUARES_FOR_A_CORRIDOR)
        )

    def plan(self, floor: int) -> Level:
        walls = frozenset(at for at, bit in self._bits.items() if not bit & floor)
        return Level(rows=self._rows, cols=self._cols, player=(0, 0), walls=walls)
