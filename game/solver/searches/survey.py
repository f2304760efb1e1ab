"""What the searches by hauls need to know about a puzzle before they start."""

from typing import NamedTuple

from game.core.work import Work
from game.solver.board.course import Course
from game.solver.board.hauls import span
from game.solver.board.ways import Terrain
from game.solver.prunings.matching import Quotas, find_quotas
from game.solver.searches.features import Landmarks, find_landmarks


class Survey(NamedTuple):
    terrain: Terrain  # under the classic rule: one box at a time
    boxes: int
    visitable: int  # the squares that some box could get to
    endings: list[int]  # the regions in which the player could stand at the win
    quotas: Quotas
    landmarks: Landmarks

    def course(self, player: int) -> Course:
        maze = self.terrain.maze
        usable = maze.live & (self.visitable | maze.targets)
        return Course(maze, usable, self.boxes, player, self.endings)


def take_survey(terrain: Terrain, boxes: int) -> Work[Survey]:
    """Also narrows the board's live squares, by asking if the player could get round the box."""
    maze = terrain.maze
    empty = yield from terrain.ways(0)
    maze.keep_live((yield from span(maze, empty, maze.targets, pulling=True)))
    return Survey(
        terrain.without_rows(),
        boxes,
        (yield from span(maze, empty, boxes, pulling=False)),
        (yield from maze.parts(maze.floor ^ maze.targets, maze.beside(maze.targets))),
        (yield from find_quotas(terrain, maze.targets, pulling=False)),
        (yield from find_landmarks(terrain, boxes)),
    )
