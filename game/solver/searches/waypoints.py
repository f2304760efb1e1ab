"""Guides for meeting halfway, at a *waypoint*.

On a hard level both the start and the win are usually tight: the boxes must move in just the
right order. Leaving a tight position is much easier than arriving at one. So one search leaves
its end for the loosest position that it can find, which is the waypoint. A search from the other
end then aims for that, and there the boxes may arrive in almost any order.
"""

from functools import lru_cache, partial, reduce
from operator import or_
from typing import NamedTuple

from game.core.work import finish
from game.solver.board.bits import total
from game.solver.board.distances import GoalDistances, distances
from game.solver.board.maze import Maze
from game.solver.board.pairs import pair_off
from game.solver.searches.guides import Features, Guide, narrowed
from game.solver.searches.survey import Heading, Survey

_BOXES_FOR_A_REGION = 2  # one more separate region of floor is as bad as so many boxes
_PUSHES_FOR_A_BOX = 4  # so many pushes still to make are as bad as one more box astray
_FARTHEST = 30  # pushes; a longer way, or none at all, counts as this


class Looseness(NamedTuple):
    """What one search for a loose position asks, besides a floor that is in one piece."""

    pulling: bool
    frees_boxes: bool = False  # every box should have room to move
    moves_boxes: bool = False  # no box should be left where this search's boxes start
    nears_goals: bool = False  # boxes should go towards the goals, and not just far away


class LooseningGuide(Guide):
    """Seeks a loose position."""

    cell_features = 1

    def __init__(self, survey: Survey, looseness: Looseness) -> None:
        heading = survey.heading(looseness.pulling)
        landmarks = heading.landmarks
        if not looseness.nears_goals:
            from_start = survey.heading(not looseness.pulling).landmarks.distances
            landmarks = landmarks._replace(distances=from_start)
        super().__init__(heading.goals, landmarks, keep_away=not looseness.nears_goals)
        self._maze = survey.terrain.maze
        self._looseness = looseness
        self._to_leave = heading.boxes if looseness.moves_boxes else 0

    def score(self, layout: int, regions: int, in_the_way: int) -> Features:
        tightness = _BOXES_FOR_A_REGION * regions + (layout & self._to_leave).bit_count()
        if self._looseness.frees_boxes:
            tightness += self._wedged(layout).bit_count()
        return (
            tightness,
            regions,
            (layout & self._doorways).bit_count(),
            (layout & in_the_way).bit_count(),
            self._sign * total(layout, self._distances),
        )

    def pick(
        self, layout: int, box: int, squares: int, cuts: int, in_the_way: int, fresh: int
    ) -> int:
        return narrowed(squares, ~cuts, fresh, ~self._doorways, ~in_the_way, *self._by_distance)

    def _wedged(self, boxes: int) -> int:
        """The boxes that are on no goal, and have no room to move."""
        maze, free = self._maze, self._maze.floor ^ boxes
        if self._looseness.pulling:
            mobile = maze.pullable(boxes, free, onto=free)
        else:
            mobile = maze.movable(boxes, free, onto=free & maze.live)
        return boxes & ~(mobile | self.goals)


class WaypointGuide(Guide):
    """Counts the boxes that are *astray* from the waypoint's squares, and the pushes they need."""

    cell_features = 1

    def __init__(self, maze: Maze, heading: Heading, waypoint: int) -> None:
        super().__init__(waypoint, heading.landmarks)
        self._to_goals = GoalDistances(maze, heading.pulling)
        self._nearness_to = lru_cache(maxsize=512)(partial(_nearness_to, maze, heading.pulling))

    def score(self, layout: int, regions: int, in_the_way: int) -> Features:
        astray = layout & ~self.goals
        pushes = 0
        for box, goal in pair_off(layout, self.goals, self._to_goals).items():
            pushes += min(self._to_goals.to(goal)[box], _FARTHEST)
        return (
            astray.bit_count() + _BOXES_FOR_A_REGION * regions + pushes // _PUSHES_FOR_A_BOX,
            regions,
            (astray & self._doorways).bit_count(),
            pushes,
            (astray & in_the_way).bit_count(),
        )

    def pick(
        self, layout: int, box: int, squares: int, cuts: int, in_the_way: int, fresh: int
    ) -> int:
        nearness = self._nearness_to(self.goals & ~layout)
        return narrowed(squares, ~cuts, self.goals, fresh, ~self._doorways, *nearness)


def _nearness_to(maze: Maze, pulling: bool, goals: int) -> list[int]:
    """The preferences by which `narrowed` picks the square that is nearest to a goal."""
    digits = finish(distances(maze, goals, pulling))
    leads_to_a_goal = reduce(or_, digits, goals)
    return [leads_to_a_goal, *(~digit for digit in reversed(digits))]
