"""Every single push that a win could hold, for the methods that go through them one by one."""

from typing import NamedTuple

from game.solver.board.bits import numbers
from game.solver.board.maze import Maze


class Shove(NamedTuple):
    """A push or a pull of one box by one square. The fields are squares' numbers."""

    stand: int  # where the player must be
    box: int
    clear: int  # what must be free
    to: int
    end: int  # where the player is left

    @classmethod
    def of(cls, box: int, to: int, pulling: bool) -> "Shove":
        step = to - box
        if pulling:
            return cls(stand=to, box=box, clear=to + step, to=to, end=to + step)
        return cls(stand=box - step, box=box, clear=to, to=to, end=box)


class Course(NamedTuple):
    """The way from the start to the win under the classic rule, in either direction."""

    maze: Maze
    usable: int  # the squares that a box could both get to and leave for a target
    boxes: int
    player: int
    endings: list[int]  # the regions in which the player could stand at the win

    def shoves(self, pulling: bool, near: int = -1) -> list[Shove]:
        """Those that take a box onto or off any of the squares `near`."""
        maze, usable, shoves = self.maze, self.usable, []
        for box in numbers(usable & (near | maze.beside(near))):
            for step in maze.steps:
                behind, to = box - step, box + step
                if maze.floor >> behind & usable >> to & (near >> box | near >> to) & 1:
                    ends = (to, box) if pulling else (box, to)
                    shoves.append(Shove.of(*ends, pulling))
        return shoves
