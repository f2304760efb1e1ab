"""Facts about the empty board that tell a good place for a box from a bad one.

They only steer the search, so none of them has to be exact.
"""

from itertools import pairwise
from typing import NamedTuple

from game.core.work import Work
from game.solver.board.bits import shift, singles
from game.solver.board.hauls import span
from game.solver.board.maze import Maze
from game.solver.board.ways import Terrain

_MOST_SQUARES = 1000  # finding hotspots takes time by the square of this


class Landmarks(NamedTuple):
    distances: list[int]
    homes: int  # where boxes start or end, and so are least likely to be stuck
    doorways: int
    hotspots: list[tuple[int, int]]  # a square, and those that a box on it cuts off from targets


def find_landmarks(terrain: Terrain, boxes: int) -> Work[Landmarks]:
    maze = terrain.maze
    to_targets = yield from distances(maze, maze.targets)
    hotspots = (yield from _hotspots(terrain)) if maze.floor.bit_count() <= _MOST_SQUARES else []
    return Landmarks(to_targets, boxes | maze.targets, _doorways(maze), hotspots)


def _doorways(maze: Maze) -> int:
    """The squares where a box stands between rooms: there is no short walk round it."""
    floor, width = maze.floor, maze.width
    one_side = two_sides = 0
    for before, side in pairwise((-1, -width, 1, width, -1)):  # clockwise
        joins_before = shift(floor, -before) & shift(floor, -before - side)
        new_side = shift(floor, -side) & ~joins_before
        two_sides |= one_side & new_side
        one_side |= new_side
    return two_sides & floor & ~maze.targets


def _hotspots(terrain: Terrain) -> Work[list[tuple[int, int]]]:
    maze = terrain.maze
    found = []
    for square in singles(maze.live & ~maze.targets):
        yield
        ways = yield from terrain.ways(square)
        still_live = yield from span(maze, ways, maze.targets, pulling=True)
        if cut_off := maze.live & ~still_live & ~square:
            found.append((square, cut_off))
    return found


def distances(maze: Maze, goals: int, pulling: bool = False) -> Work[list[int]]:
    """How many pushes, or pulls, each square is from the nearest goal: digits for `bits.total`."""
    digits: list[int] = []
    ring = seen = goals
    distance = 0
    while ring:
        if distance.bit_length() > len(digits):
            digits.append(0)
        for place in range(len(digits)):
            if distance >> place & 1:
                digits[place] |= ring
        sources = 0
        for step in maze.steps:
            sources |= shift(ring, step) & shift(maze.floor, 2 * step if pulling else -step)
        ring = sources & maze.floor & ~seen
        seen |= ring
        distance += 1
        yield
    return digits
