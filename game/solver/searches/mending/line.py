"""A line of play from one end, which can be played again with some of its macro moves left out."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from game.core.work import Work
from game.solver.board.course import Shove
from game.solver.board.macro_moves import MacroMove, route
from game.solver.board.ways import Terrain
from game.solver.searches.mending.shove_rules import ShoveRules
from game.solver.searches.tree import Node


class Segment(NamedTuple):
    """A macro move, and the position after it."""

    shoves: list[Shove]
    squares: int  # the two that the box went from and to
    boxes: int
    player: int  # a set of squares, all within reach

    def path(self) -> list[int]:
        """The numbers of the squares that the box has stood on."""
        return [self.shoves[0].box, *(shove.to for shove in self.shoves)]


class Line:
    """It never changes. Its first segment is the start or the win, and has no macro move."""

    def __init__(self, rules: ShoveRules, segments: list[Segment]) -> None:
        self.rules = rules
        self.segments = segments
        self.end = segments[-1]

    def reach(self) -> Work[int]:
        """Where the player can walk at the end."""
        maze = self.rules.maze
        return maze.flood(self.end.player, maze.floor ^ self.end.boxes)

    def segments_at(self, squares: int) -> list[int]:
        """The numbers of the segments that take a box to or from any of the squares."""
        return [number for number, segment in enumerate(self.segments) if segment.squares & squares]

    def without(self, squares: int, first: int) -> Work["Line"]:
        """Leave out the macro moves to or from the squares, from segment `first` on."""
        others = [
            segment.shoves for segment in self.segments[first:] if not segment.squares & squares
        ]
        return Line(self.rules, self.segments[:first]).extended(others)

    def extended(self, macro_moves: Iterable[list[Shove]]) -> Work["Line"]:
        """The line with more macro moves, less those that are impossible or seen to lose."""
        segments = self.segments.copy()
        for shoves in macro_moves:
            yield
            if segment := (yield from self._after(segments[-1], shoves)):
                segments.append(segment)
        return Line(self.rules, segments)

    def as_macro_moves(self) -> list[MacroMove]:
        """The line as it is played in a win, by pushes."""
        paths = [segment.path() for segment in self.segments[1:]]
        if self.rules.pulling:
            paths = [path[::-1] for path in reversed(paths)]
        return [MacroMove(1 << path[0], 1 << path[-1], reach=1 << path[-2]) for path in paths]

    def _after(self, segment: Segment, shoves: list[Shove]) -> Work[Segment | None]:
        maze, boxes, player = self.rules.maze, segment.boxes, segment.player
        for stand, box, clear, to, end in shoves:
            if not boxes >> box & 1 or boxes >> clear & 1:
                return None
            if not player >> stand & 1:
                walk = yield from maze.distance(player, 1 << stand, maze.floor ^ boxes)
                if walk is None:
                    return None
            boxes ^= 1 << box | 1 << to
            player = 1 << end
        if self.rules.is_lost(boxes, shoves[-1]):
            return None
        squares = 1 << shoves[0].box | 1 << shoves[-1].to
        return Segment(shoves, squares, boxes, player)


def line_through(nodes: list[Node], terrain: Terrain, rules: ShoveRules) -> Work[Line]:
    """The line of a search by macro moves, given its nodes from the root on."""
    pulling, macro_moves = rules.pulling, []
    for before, after in pairwise(nodes):
        yield
        if pulling:
            pushed, player = MacroMove(after.to, after.box, before.reach), after.reach
        else:
            pushed, player = MacroMove(after.box, after.to, after.reach), before.reach
        stops = yield from route(terrain, before.layout ^ after.box, player, pushed)
        path = [stop.square + stop.step for stop in stops] + [pushed.to.bit_length() - 1]
        if pulling:
            path.reverse()
        macro_moves.append([Shove.of(box, to, pulling) for box, to in pairwise(path)])
    root = Segment([], 0, nodes[0].layout, nodes[0].reach)
    return (yield from Line(rules, [root]).extended(macro_moves))
