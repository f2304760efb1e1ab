"""How many pushes, or pulls, take a lone box to a goal on an empty board."""

from collections.abc import Iterator
from functools import cache
from itertools import islice

from game.core.work import Work
from game.solver.board.bits import numbers, shift
from game.solver.board.maze import Maze

_FARTHEST = 120  # from a single goal; a longer way, or none at all, counts as this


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


class GoalDistances:
    """Distances to single goals. A goal's are worked out when they are first asked for."""

    def __init__(self, maze: Maze, pulling: bool = False) -> None:
        self._maze = maze
        self._pulling = pulling
        self.rings = cache(self._rings)
        self.to = cache(self._to)

    def _rings(self, goal: int) -> list[int]:
        """The squares at each distance from a goal, which is a square's number."""
        return list(islice(rings_around(self._maze, 1 << goal, self._pulling), _FARTHEST))

    def _to(self, goal: int) -> bytearray:
        """Each square's distance from a goal."""
        table = bytearray([_FARTHEST]) * self._maze.size
        for distance, ring in enumerate(self.rings(goal)):
            for square in numbers(ring):
                table[square] = distance
        return table
