"""Facts about the empty board that tell a good place for a box from a bad one.

They only steer the search, so none of them has to be exact.
"""

from random import Random
from typing import NamedTuple

from game.core.work import Work
from game.solver.board.bits import singles
from game.solver.board.distances import distances
from game.solver.board.macro_moves import span
from game.solver.board.ways import Terrain, narrows

_MOST_SQUARES = 1000  # finding hotspots takes time by the square of this
_BLURRED_DIGITS = 2


class Landmarks(NamedTuple):
    distances: list[int]
    homes: int  # where boxes start or end, and so are least likely to be stuck
    doorways: int  # where a box stands between rooms: there is no short walk round it
    hotspots: list[tuple[int, int]]  # a square, and those that a box on it cuts off from goals

    def blurred(self, size: int, dice: Random) -> "Landmarks":
        return self._replace(distances=blurred(self.distances, size, dice))


def find_landmarks(
    terrain: Terrain, boxes: int, goals: int, allowed: int, pulling: bool
) -> Work[Landmarks]:
    """For a search that pushes or pulls the boxes to the goals, over the allowed squares."""
    maze = terrain.maze
    to_goals = yield from distances(maze, goals, pulling)
    hotspots = []
    for square in singles(allowed & ~goals) if maze.floor.bit_count() <= _MOST_SQUARES else ():
        yield
        still_allowed = yield from span(maze, (yield from terrain.ways(square)), goals, not pulling)
        if cut_off := allowed & ~still_allowed & ~square:
            hotspots.append((square, cut_off))
    doorways = narrows(maze, maze.floor) & maze.floor & ~maze.targets
    return Landmarks(to_goals, boxes | goals, doorways, hotspots)


def blurred(digits: list[int], size: int, dice: Random) -> list[int]:
    """`distances` with chance in their low digits, so that a search breaks its ties another way."""
    noise = [dice.getrandbits(size) for _ in range(_BLURRED_DIGITS)]
    return noise + digits[_BLURRED_DIGITS:]
