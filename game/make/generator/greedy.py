"""The greedy player, who never pushes the boxes farther from the targets.

It is hard to beat, since it tries every order of such pushes, takes back what fails, and ignores
food. It measures the distance in two ways, by eye and by the way round the walls, and makes any
push that is no worse by one of them.
"""

from collections.abc import Sequence
from functools import cache
from itertools import permutations
from operator import getitem

from game.core.model import Level
from game.core.rules import Game
from game.core.work import Work, finish
from game.solver.board.bits import numbers, shift
from game.solver.board.maze import Maze
from game.solver.board.puzzle import pose

Distances = list[list[int]]
"""For each target, how far each square is from it."""

_OUT_OF_REACH = 1000
_POSITIONS_BETWEEN_PAUSES = 16


def greedy_best(level: Level) -> Work[int]:
    """The most targets that the greedy player ever covers. All of them is a win."""
    game = Game(level)
    puzzle = finish(pose(game))
    if puzzle is None:
        return 0
    maze = puzzle.maze
    tables = by_eye(game), _by_pushes(maze)

    @cache
    def distances(boxes: int) -> list[int]:
        return [least_total(table, list(numbers(boxes))) for table in tables]

    most_covered = 0
    seen: set[int] = set()
    due = [(puzzle.layout, puzzle.player)]
    while due:
        layout, player = due.pop()
        reach = finish(maze.flood(player, maze.floor & ~layout))
        key = maze.key(layout, reach)
        if key in seen:
            continue
        if len(seen) % _POSITIONS_BETWEEN_PAUSES == 0:
            yield
        seen.add(key)
        before = distances(layout & maze.floor)
        for box, _, pushed in maze.pushes(layout, reach):
            if pushed & maze.floor == maze.targets:
                return maze.targets.bit_count()
            after = distances(pushed & maze.floor)
            if any(new <= old for new, old in zip(after, before, strict=True)):
                most_covered = max(most_covered, (pushed & maze.targets).bit_count())
                due.append((pushed, box))
    return most_covered


def least_total(distances: Distances, boxes: Sequence[int]) -> int:
    """The boxes' distance from the targets, when each has a target of its own."""
    # Each order pairs the boxes with the targets, and `getitem` looks up each pair's distance.
    return min(sum(map(getitem, distances, order)) for order in permutations(boxes))


def by_eye(game: Game) -> Distances:
    """Manhattan distances, which ignore the walls."""
    coords = list(map(game.coord, range(len(game.cells))))
    return [
        [abs(row - target_row) + abs(col - target_col) for row, col in coords]
        for target_row, target_col in map(game.coord, game.targets)
    ]


def _by_pushes(maze: Maze) -> Distances:
    """The pushes that a box would need if it were alone."""
    distances = []
    for target in numbers(maze.targets):
        pushes = [_OUT_OF_REACH] * maze.size
        unseen = maze.floor
        ring = (1 << target) & unseen  # the squares that are `count` pushes from the target
        count = 0
        while ring:
            unseen ^= ring
            for square in numbers(ring):
                pushes[square] = count
            sources = 0
            for step in maze.steps:
                has_floor_behind = shift(maze.floor, step)
                sources |= shift(ring, -step) & has_floor_behind
            ring = sources & unseen
            count += 1
        distances.append(pushes)
    return distances
