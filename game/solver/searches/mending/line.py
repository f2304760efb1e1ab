"""A line of play from one end, which can be played again with some of its hauls left out."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from game.core.work import Work
from game.solver.board.course import Shove
from game.solver.board.hauls import Haul, route
from game.solver.board.ways import Terrain
from game.solver.searches.mending.direction import Direction
from game.solver.searches.tree import Node


class Stage(NamedTuple):
    """A haul, and the position after it."""

    shoves: list[Shove]
    squares: int  # the two that the box went from and to
    boxes: int
    player: int  # a set of squares, all within reach

    def path(self) -> list[int]:
        """The numbers of the squares that the box has stood on."""
        return [self.shoves[0].box, *(shove.to for shove in self.shoves)]


class Line:
    """It never changes. Its first stage is the start or the win, and has no haul."""

    def __init__(self, direction: Direction, stages: list[Stage]) -> None:
        self.direction = direction
        self.stages = stages
        self.end = stages[-1]

    def reach(self) -> Work[int]:
        """Where the player can walk at the end."""
        maze = self.direction.maze
        return maze.flood(self.end.player, maze.floor ^ self.end.boxes)

    def stages_at(self, squares: int) -> list[int]:
        """The numbers of the stages that take a box to or from any of the squares."""
        return [number for number, stage in enumerate(self.stages) if stage.squares & squares]

    def without(self, squares: int, first: int) -> Work["Line"]:
        """Leave out the hauls to or from the squares, from stage `first` on."""
        others = [stage.shoves for stage in self.stages[first:] if not stage.squares & squares]
        return Line(self.direction, self.stages[:first]).extended(others)

    def extended(self, hauls: Iterable[list[Shove]]) -> Work["Line"]:
        """The line with more hauls. Those that are impossible, or seen to lose, are left out."""
        stages = self.stages.copy()
        for shoves in hauls:
            yield
            if stage := (yield from self._after(stages[-1], shoves)):
                stages.append(stage)
        return Line(self.direction, stages)

    def as_hauls(self) -> list[Haul]:
        """The line as it is played in a win, by pushes."""
        paths = [stage.path() for stage in self.stages[1:]]
        if self.direction.pulling:
            paths = [path[::-1] for path in reversed(paths)]
        return [Haul(1 << path[0], 1 << path[-1], reach=1 << path[-2]) for path in paths]

    def _after(self, stage: Stage, shoves: list[Shove]) -> Work[Stage | None]:
        maze, boxes, player = self.direction.maze, stage.boxes, stage.player
        for stand, box, clear, to, end in shoves:
            if not boxes >> box & 1 or boxes >> clear & 1:
                return None
            if not player >> stand & 1:
                walk = yield from maze.distance(player, 1 << stand, maze.floor ^ boxes)
                if walk is None:
                    return None
            boxes ^= 1 << box | 1 << to
            player = 1 << end
        if self.direction.is_lost(boxes, shoves[-1]):
            return None
        squares = 1 << shoves[0].box | 1 << shoves[-1].to
        return Stage(shoves, squares, boxes, player)


def line_through(nodes: list[Node], terrain: Terrain, direction: Direction) -> Work[Line]:
    """The line of a search by hauls, given its nodes from the root on."""
    pulling, hauls = direction.pulling, []
    for before, after in pairwise(nodes):
        yield
        if pulling:
            pushed, player = Haul(after.to, after.box, before.reach), after.reach
        else:
            pushed, player = Haul(after.box, after.to, after.reach), before.reach
        stops = yield from route(terrain, before.layout ^ after.box, player, pushed)
        path = [stop.square + stop.step for stop in stops] + [pushed.to.bit_length() - 1]
        if pulling:
            path.reverse()
        hauls.append([Shove.of(box, to, pulling) for box, to in pairwise(path)])
    root = Stage([], 0, nodes[0].layout, nodes[0].reach)
    return (yield from Line(direction, [root]).extended(hauls))
