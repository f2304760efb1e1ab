"""What a search starts from, and the form of its answer."""

from typing import NamedTuple

from game.core.rules import BOX, FOOD, Game
from game.core.work import Work
from game.solver.board.bits import flagged
from game.solver.board.maze import Maze


class Stop(NamedTuple):
    """A square to walk to, and the push to make from it. A step of 0 only fetches food."""

    square: int
    step: int = 0

    @classmethod
    def pushing(cls, box: int, step: int) -> "Stop":
        return cls(box.bit_length() - 1 - step, step)

    @property
    def box(self) -> int:
        return 1 << self.square + self.step


class Puzzle(NamedTuple):
    maze: Maze
    layout: int
    player: int  # a set of one square
    food: int


def pose(game: Game) -> Work[Puzzle | None]:
    """The game's position, on the part of the board that the player could ever enter.

    None if a box or a target outside that part is unmatched, as it then always will be.
    """
    maze = Maze(game)
    yield from maze.survey(game)
    player = 1 << game.player
    maze.floor = yield from maze.flood(player, maze.floor)
    if (flagged(game.cells, BOX) ^ maze.targets) & ~maze.floor:
        return None
    maze.targets &= maze.floor
    maze.keep_live(maze.live & maze.floor)
    return Puzzle(maze, (yield from maze.layout(game)), player, flagged(game.cells, FOOD))
