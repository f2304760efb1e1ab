"""What the searches by macro moves need to know about a puzzle before they start."""

from random import Random
from typing import NamedTuple

from game.core.work import Work
from game.solver.board.course import Course
from game.solver.board.macro_moves import span
from game.solver.board.ways import Terrain
from game.solver.prunings.matching import Quotas, find_quotas
from game.solver.searches.features import Landmarks, find_landmarks


class Heading(NamedTuple):
    """The puzzle in one direction: pushing from the start, or pulling from the win."""

    pulling: bool
    boxes: int
    players: list[int]  # a square of each region in which the player could begin
    goals: int
    allowed: int  # the squares from which a box could get to a goal
    quotas: Quotas
    landmarks: Landmarks


class Survey(NamedTuple):
    terrain: Terrain  # under the classic rule: one box at a time
    forward: Heading
    backward: Heading

    def heading(self, pulling: bool) -> Heading:
        return self.backward if pulling else self.forward

    def blurred(self, dice: Random) -> "Survey":
        """The same facts, for searches that are to take other turnings."""
        forward, backward = (
            heading._replace(landmarks=heading.landmarks.blurred(self.terrain.maze.size, dice))
            for heading in (self.forward, self.backward)
        )
        return Survey(self.terrain, forward, backward)

    def course(self) -> Course:
        terrain, forward, backward = self
        usable = forward.allowed & (backward.allowed | forward.goals)
        return Course(terrain.maze, usable, forward.boxes, forward.players[0], backward.players)


def take_survey(terrain: Terrain, boxes: int, player: int) -> Work[Survey]:
    """Also narrows the board's live squares, by asking if the player could get round the box."""
    maze, targets = terrain.maze, terrain.maze.targets
    endings = yield from maze.parts(maze.floor ^ targets, maze.beside(targets))
    forward = yield from _heading(terrain, False, boxes, [player], targets)
    backward = yield from _heading(terrain, True, targets, endings, boxes)
    maze.keep_live(forward.allowed)
    return Survey(terrain.without_rows(), forward, backward)


def _heading(
    terrain: Terrain, pulling: bool, boxes: int, players: list[int], goals: int
) -> Work[Heading]:
    allowed = yield from span(terrain.maze, (yield from terrain.ways(0)), goals, not pulling)
    quotas = yield from find_quotas(terrain, goals, pulling)
    landmarks = yield from find_landmarks(terrain, boxes, goals, allowed, pulling)
    return Heading(pulling, boxes, players, goals, allowed, quotas, landmarks)
