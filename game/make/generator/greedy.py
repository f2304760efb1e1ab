"""The greedy player, who never pushes the boxes farther from the targets.

It is hard to beat, since it tries every order of such pushes, takes back what fails, and ignores
food. It measures the distance in two ways, by eye and by the way round the walls, and makes any
push that is no worse by one of them.
"""

from functools import cache

from game.core.model import Level
from game.core.rules import Game
from game.core.work import Work, finish
from game.make.measures import Distances, by_eye, least_total
from game.solver.board.bits import numbers
from game.solver.board.distances import GoalDistances
from game.solver.board.puzzle import pose

_POSITIONS_BETWEEN_PAUSES = 16


def greedy_best(level: Level) -> Work[int]:
    """The most targets that the greedy player ever covers. All of them is a win."""
    game = Game(level)
    puzzle = finish(pose(game))
    if puzzle is None:
        return 0
    maze = puzzle.maze
    by_pushes: Distances = list(map(GoalDistances(maze).to, numbers(maze.targets)))
    tables = by_eye(game), by_pushes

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
