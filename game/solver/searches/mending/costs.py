"""The *cost* says how far the ends of two lines are from meeting.

It comes from their *faults*: boxes that are astray, and corrals. A fault that a mend has failed to
remove gets a *penalty*, which adds to the cost for a while. So a stubborn fault is in the end worth
trading for others, which may be easier. This is guided local search, by Voudouris and Tsang.
"""

from collections import deque

from game.core.work import Work
from game.solver.board.bits import numbers
from game.solver.board.maze import Maze
from game.solver.board.pairs import Pairing
from game.solver.searches.mending.shove_rules import ShoveRules

ASTRAY = 4  # a box astray is as bad as so many shoves, besides those that it needs
_CORRAL = 5
_MOST_PENALTIES = 300  # each new one then cancels the oldest


class CostFunction:
    """Measures cost, and keeps the penalties."""

    def __init__(self, maze: Maze) -> None:
        self._maze = maze
        self._box_penalties = [0] * maze.size  # on a square that has a box at only one end
        self._corral_penalties = [0] * maze.size  # on a square in a corral
        self._penalised_in_corrals = 0  # no other square has such a penalty
        self._history = deque[tuple[list[int], int]]()

    def of_pairs(self, pairs: Pairing, rules: ShoveRules) -> int:
        penalties, distances_to = self._box_penalties, rules.distances.to
        cost = 0
        for box, goal in pairs.items():
            cost += ASTRAY + distances_to(goal)[box] + penalties[box] + penalties[goal]
        return cost

    def of_corrals(self, hidden: int) -> Work[int]:
        """Given the free squares that are out of the player's reach."""
        corrals = yield from self._maze.parts(hidden, hidden)
        penalised = numbers(hidden & self._penalised_in_corrals)
        return _CORRAL * len(corrals) + sum(self._corral_penalties[square] for square in penalised)

    def penalise(self, square: int, in_corral: bool) -> None:
        if in_corral:
            self._penalised_in_corrals |= 1 << square
        penalties = self._corral_penalties if in_corral else self._box_penalties
        penalties[square] += 1
        self._history.append((penalties, square))
        if len(self._history) > _MOST_PENALTIES:
            oldest_penalties, oldest_square = self._history.popleft()
            oldest_penalties[oldest_square] -= 1
