"""One breadth-first search backward from the win, which finds every start and its least par.

As in the solver's exact search, a *wave* is a layout with the ring of squares where the player
stands so many moves from the win. A wave spreads by walking, and starts new ones by pulling.

A room may have one snack. Stepping back off its square may put it back on the ground, where it is
as good as a wall for all the moves before. One more bit of the layout says that it lies there.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations
from typing import NamedTuple

from game.core.model import Box, Level
from game.core.rules import FOOD, Game
from game.core.work import Work, finish
from game.solver.board.bits import flagged, numbers, shift, singles
from game.solver.board.maze import Maze
from game.solver.board.puzzle import Stop

_WAVES_BETWEEN_PAUSES = 256


class Way(NamedTuple):
    """A push and all that follows it, with totals from there to the win."""

    square: int  # the one that the player enters
    step: int  # 0 where the player only fetches the snack
    row: int  # the boxes that the first push moves, where they stand before it
    moves: int
    pushes: int
    hauled: int  # the squares that boxes travel
    changes: int  # how often the player turns to another box
    longest_walk: int
    crossed: int  # the squares that boxes enter
    stood: int  # the squares that the player pushes from
    then: "Way | None"


_WON = Way(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, None)


class Start(NamedTuple):
    par: int
    layout: int
    players: int  # the squares that the player may start on
    way: Way

    def stops(self) -> Iterator[Stop]:
        way = self.way
        while way.then:
            yield Stop.pushing(way.square, way.step)
            way = way.then


class Backward:
    """The search in one room, which is a level with its boxes on their targets."""

    def __init__(self, room: Level) -> None:
        self.game = Game(room)
        self.maze = maze = Maze(self.game)
        finish(maze.survey(self.game))
        self.snack = flagged(self.game.cells, FOOD)
        self.uneaten = 1 << maze.size * (maze.weight_digits + 1) if self.snack else 0
        self._starts: defaultdict[int, list[Start]] = defaultdict(list)  # by layout
        self._covered: dict[int, int] = {}  # for each layout, where the player has stood

    def search(self, longest: int) -> Work[None]:
        """Find the starts with no box on a target. What is found is exact even if cut short."""
        maze, covered, snack, uneaten = self.maze, self._covered, self.snack, self.uneaten
        floor, targets, width = maze.floor, maze.targets, maze.width
        # Play would end in a winning layout, so no way leads through one.
        wins = list(self._winning_layouts())
        covered |= {won | lying: floor for won in wins for lying in (0, uneaten)}
        waves = [wave for won in wins for wave in self._pulls(won, floor & ~won, floor, _WON, 1)]
        spread = 0
        for moves in range(1, longest + 1):
            due, waves = waves, []
            for layout, ring, way in due:
                seen = covered.get(layout, 0)
                ring &= ~seen
                if not ring:
                    continue
                covered[layout] = seen = seen | ring
                if not layout & targets:
                    self._starts[layout].append(Start(moves, layout, ring, way))
                ground = floor ^ snack if layout & uneaten else floor
                beside = (ring << 1 | ring >> 1 | ring << width | ring >> width) & ground
                if onward := beside & ~(seen | layout):
                    waves.append((layout, onward, way))
                if beside & layout:
                    waves += self._pulls(layout, ring, ground, way, moves + 1)
                if ring & snack:
                    fetch = way._replace(square=snack, step=0, then=way)
                    waves.append((layout | uneaten, maze.beside(snack) & floor & ~layout, fetch))
                spread += 1
                if not spread % _WAVES_BETWEEN_PAUSES:
                    yield

    def starts(self, lead_in: int) -> list[Start]:
        """Those with any snack on the ground, and the player so many moves from the first push."""
        return [
            start._replace(players=start.players & -start.players)
            for layout, starts in self._starts.items()
            if layout & self.uneaten == self.uneaten
            for start in starts
            if start.par - start.way.moves == lead_in
        ]

    def start_at(self, layout: int, player: int) -> Start | None:
        return next((start for start in self._starts[layout] if start.players & player), None)

    def level(self, start: Start) -> Level:
        game, maze = self.game, self.maze
        squares = numbers(start.layout & maze.floor)
        # The maze weighs a box as 0 where it makes no difference which weight stands where.
        boxes = tuple(
            Box(game.coord(square), weight=maze.weigh(start.layout, 1 << square) or box.weight)
            for square, box in zip(squares, game.level.boxes, strict=True)
        )
        return replace(game.level, boxes=boxes, player=game.coord(start.players.bit_length() - 1))

    def _winning_layouts(self) -> Iterator[int]:
        room = self.game.level
        for weights in dict.fromkeys(permutations(box.weight for box in room.boxes)):
            boxes = (box._replace(weight=w) for box, w in zip(room.boxes, weights, strict=True))
            yield finish(self.maze.layout(Game(replace(room, boxes=tuple(boxes)))))

    def _pulls(
        self, layout: int, ring: int, ground: int, then: Way, moves: int
    ) -> list[tuple[int, int, Way]]:
        """The waves one push earlier. It may have moved just the near end of a touching row."""
        maze = self.maze
        boxes = layout & ground
        free = ground ^ boxes
        waves = []
        for step in maze.steps:
            if step > 0:
                standing = ring & boxes >> step & free << step
            else:
                standing = ring & boxes << -step & free >> -step
            if not standing:
                continue
            for square in singles(standing):
                behind = shift(square, -step)
                row = last = shift(square, step)
                for length in range(1, maze.longest_row + 1):
                    before = maze.moved(layout, row, -step)
                    if not behind & self._covered.get(before, 0):
                        way = Way(
                            square,
                            step,
                            row ^ last | square,
                            moves,
                            then.pushes + 1,
                            then.hauled + length,
                            then.changes + (not row & then.row),
                            max(then.longest_walk, moves - then.moves - 1),
                            then.crossed | row,
                            then.stood | behind,
                            then,
                        )
                        waves.append((before, behind, way))
                    last = shift(last, step)
                    row |= last
                    if not last & boxes or maze.weigh(layout, row) > maze.strength:
                        break
        return waves
