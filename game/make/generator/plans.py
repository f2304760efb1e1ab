"""Floor plans, sorted onto numbered shelves so that two days never draw the same one.

A plan's shelf is a checksum of its shape that turning and mirroring do not change. Plans from
different shelves therefore differ, with no need to know what other days have drawn.
"""

from binascii import crc32

from game.core.model import Level
from game.core.work import Work
from game.make.generator.dice import Dice
from game.solver.board.bits import singles

SHELVES = 366

Plan = list[str]
"""Rows of 0 for a wall and 1 for floor."""

_SIZES = ((4, 5), (4, 6), (4, 7), (4, 8), (5, 5), (5, 6), (5, 7), (6, 6), (6, 7))
_TRIES_BETWEEN_PAUSES = 128
_TRIES_IN_A_FRAME = 4096  # a small frame may have no plan on some shelf


def shelf_of(plan: Plan) -> int:
    images: list[str] = []
    for rows in plan, list(map("".join, zip(*plan, strict=True))):
        for text in " ".join(rows), " ".join(rows[::-1]):
            images += text, text[::-1]
    return crc32(min(images).encode()) % SHELVES


def draw_plan(dice: Dice, areas: range, shelf: int) -> Work[Level]:
    """An empty level from the shelf, with so many squares of floor and some along every side."""
    while True:
        area = dice.one_of(areas)
        sizes = [(rows, cols) for rows, cols in _SIZES if 0.55 < area / (rows * cols) < 0.85]
        frame = _Frame(*dice.one_of(sizes))
        squares = dice.shuffled(singles(frame.inside))
        opened, closed = squares[:area], squares[area:]
        floor = sum(opened)
        faults = frame.faults(floor)
        # Swap a wall with a square of floor, at random, but never for a worse plan.
        for tried in range(_TRIES_IN_A_FRAME):
            if not tried % _TRIES_BETWEEN_PAUSES:
                yield
            here, there = dice.below(area), dice.below(len(closed))
            swapped = floor ^ opened[here] ^ closed[there]
            if (faults_then := frame.faults(swapped)) <= faults:
                floor, faults = swapped, faults_then
                opened[here], closed[there] = closed[there], opened[here]
                if not faults and shelf_of(plan := frame.plan(floor)) == shelf:
                    return _empty_level(plan)


def _empty_level(plan: Plan) -> Level:
    walls = ((r, c) for r, row in enumerate(plan) for c, mark in enumerate(row) if mark == "0")
    return Level(rows=len(plan), cols=len(plan[0]), player=(0, 0), walls=frozenset(walls))


class _Frame:
    """A rectangle of squares as bits, with a spare bit after each row."""

    def __init__(self, rows: int, cols: int) -> None:
        self.width = cols + 1
        self.size = rows * self.width
        top = (1 << cols) - 1
        left = sum(1 << row * self.width for row in range(rows))
        self.inside = top * left
        self.sides = (top, top << self.size - self.width, left, left << cols - 1)

    def faults(self, floor: int) -> int:
        """Counts sides not reached, squares cut off, dead ends past the first, and wide halls."""
        width = self.width
        west, east, north, south = floor << 1, floor >> 1, floor << width, floor >> width
        through = west & east | north & south | (west | east) & (north | south)
        threes = floor & west & east
        halls = threes & threes << width & threes >> width  # the middles of open 3×3 blocks
        reached, before = floor & -floor, 0
        while reached != before:
            before = reached
            reached |= floor & (reached << 1 | reached >> 1 | reached << width | reached >> width)
        return (
            sum(not floor & side for side in self.sides)
            + (floor ^ reached).bit_count()
            + max(0, (floor & ~through).bit_count() - 1)
            + max(0, halls.bit_count() - 1)
        )

    def plan(self, floor: int) -> Plan:
        digits = f"{floor:0{self.size}b}"
        return [digits[start + 1 : start + self.width] for start in range(0, self.size, self.width)]
