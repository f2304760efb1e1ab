"""The *strain* says how far the ends of two lines are from meeting.

It comes from their *faults*: boxes that are astray, and corrals. A fault that a mend has failed to
remove gets a *fine*, which adds to the strain for a while. So a stubborn fault is in the end worth
trading for others, which may be easier. This is guided local search, by Voudouris and Tsang.
"""

from collections import deque

from game.core.work import Work
from game.solver.board.bits import numbers
from game.solver.board.maze import Maze
from game.solver.board.pairs import Pairing
from game.solver.searches.mending.direction import Direction

ASTRAY = 4  # a box astray is as bad as so many shoves, besides those that it needs
_CORRAL = 5
_MOST_FINES = 300  # each new one then cancels the oldest


class Gauge:
    """Measures strain, and keeps the fines."""

    def __init__(self, maze: Maze) -> None:
        self._maze = maze
        self._box_fines = [0] * maze.size  # on a square that has a box at only one end
        self._corral_fines = [0] * maze.size  # on a square in a corral
        self._fined_in_corrals = 0  # no other square has such a fine
        self._history = deque[tuple[list[int], int]]()

    def of_pairs(self, pairs: Pairing, direction: Direction) -> int:
        fines, distances_to = self._box_fines, direction.distances_to
        strain = 0
        for box, goal in pairs.items():
            strain += ASTRAY + distances_to(goal)[box] + fines[box] + fines[goal]
        return strain

    def of_corrals(self, hidden: int) -> Work[int]:
        """Given the free squares that are out of the player's reach."""
        corrals = yield from self._maze.parts(hidden, hidden)
        fined = numbers(hidden & self._fined_in_corrals)
        return _CORRAL * len(corrals) + sum(self._corral_fines[square] for square in fined)

    def fine(self, square: int, in_corral: bool) -> None:
        if in_corral:
            self._fined_in_corrals |= 1 << square
        fines = self._corral_fines if in_corral else self._box_fines
        fines[square] += 1
        self._history.append((fines, square))
        if len(self._history) > _MOST_FINES:
            oldest_fines, oldest_square = self._history.popleft()
            oldest_fines[oldest_square] -= 1
