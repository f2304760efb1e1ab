"""How many pushes, or pulls, take a lone box to a goal on an empty board."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import islice

from game.core.work import Work
from game.solver.board.bits import numbers, shift
from game.solver.board.maze import Maze

FARTHEST = 120  # in a table; a longer way, or none at all, counts as this

DistancesTo = Callable[[int], bytearray]
"""Gives the table for a goal: each square's distance from it. Squares are given by number."""


def rings_around(maze: Maze, goals: int, pulling: bool) -> Iterator[int]:
    """The goals, then the squares that are one push or pull from them, and so on."""
    floor, width = maze.floor, maze.width
    # The squares from which a box can be moved north, south, west and east.
    n, s, w, e = (floor & shift(floor, -2 * step if pulling else step) for step in maze.steps)
    ring = seen = goals
    while ring:
        yield ring
        ring = (ring << width & n | ring >> width & s | ring << 1 & w | ring >> 1 & e) & ~seen
        seen |= ring


def distances(maze: Maze, goals: int, pulling: bool = False) -> Work[list[int]]:
    """Each square's distance from the nearest goal, as digits for `bits.total`."""
    digits: list[int] = []
    for distance, ring in enumerate(rings_around(maze, goals, pulling)):
        if distance.bit_length() > len(digits):
            digits.append(0)
        for place in range(len(digits)):
            if distance >> place & 1:
                digits[place] |= ring
        yield
    return digits


def distance_tables(maze: Maze, pulling: bool = False) -> DistancesTo:
    """Each goal's table is worked out when it is first asked for."""

    @cache
    def distances_to(goal: int) -> bytearray:
        table = bytearray([FARTHEST]) * maze.size
        for distance, ring in enumerate(islice(rings_around(maze, 1 << goal, pulling), FARTHEST)):
            for square in numbers(ring):
                table[square] = distance
        return table

    return distances_to
