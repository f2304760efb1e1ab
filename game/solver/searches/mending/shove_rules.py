"""Single pushes, or single pulls, in the form that is quickest to try one at a time."""

from functools import cache, partial

from game.solver.board.course import Course, Shove
from game.solver.board.distances import GoalDistances
from game.solver.board.maze import Maze
from game.solver.prunings.freeze import frozen
from game.solver.prunings.windows import Windows


class ShoveRules:
    """Forward from the start, or backward from the win.

    A square is given by its number here. The facts about it are worked out when first asked for.
    """

    def __init__(self, course: Course, windows: Windows, pulling: bool) -> None:
        self.maze = course.maze
        self.pulling = pulling
        self.shoves_of = cache(partial(_shoves_of, course, pulling))
        self.distances = GoalDistances(course.maze, pulling)
        self.nearby = cache(partial(patch_around, course.maze, steps=2))
        self._windows_on = cache(windows.on)

    def is_towards(self, shove: Shove, goal: int) -> bool:
        distances = self.distances.to(goal)
        return distances[shove.to] < distances[shove.box]

    def is_lost(self, boxes: int, last: Shove) -> bool:
        """Whether a quick test proves that the position after a shove is lost."""
        player = 1 << last.end
        for window in self._windows_on(last.to):
            if window.rules_out(boxes, player, self.pulling):
                return True
        return not self.pulling and bool(frozen(self.maze, boxes) & ~self.maze.targets)


def patch_around(maze: Maze, square: int, steps: int) -> int:
    """The floor within so many steps of a square. The first step may be diagonal."""
    patch = maze.around(1 << square) & maze.floor
    for _ in range(steps - 1):
        patch |= maze.beside(patch) & maze.floor
    return patch


def _shoves_of(course: Course, pulling: bool, box: int) -> list[Shove]:
    return [shove for shove in course.shoves(pulling, near=1 << box) if shove.box == box]
