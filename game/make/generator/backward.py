"""One breadth-first search backward from the win, which finds every start and its least par.

Sets of squares are bitboards, and a *layout* says where the boxes stand, as in the solver's `Maze`.
The search does not take the player's squares one by one. For each layout it handles a whole *ring*
at once: all the squares from which the win is the same number of moves away. A *wave* is a layout,
a ring and the way from there to the win. With each move the ring spreads by a step, and where it
touches a box the player pulls that, which starts a new wave.

A room may have one snack. When the player steps back off its square, that may have been the move
that picked it up. So the search also goes on with the snack on the ground, where it is as good as a
wall for all the earlier moves. One more bit of the layout, `uneaten_flag`, says that it lies there.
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

_WAVES_BETWEEN_PAUSES = 256


class Way(NamedTuple):
    """A push and a shortest win after it, as totals from that push to the win."""

    row: int  # the boxes that the push moves, where they stand before it
    moves: int
    pushes: int
    box_travel: int  # how far the boxes go in all; a push of two boxes adds 2
    changes: int  # how often the player turns to another box
    longest_walk: int
    crossed: int  # the squares that boxes enter
    pushed_from: int  # the squares that the player pushes from


_WON = Way(0, 0, 0, 0, 0, 0, 0, 0)  # nothing is left to do

_Wave = tuple[int, int, Way]
"""A layout, a ring, and the way on. It is a plain tuple, since a search makes tens of thousands."""


class Start(NamedTuple):
    """A position from which the room can be won, with its shortest win."""

    par: int
    layout: int
    player: int
    way: Way


class Backward:
    """The search in one room, which is a level with its boxes on their targets."""

    def __init__(self, room: Level) -> None:
        self.game = Game(room)
        self.maze = maze = Maze(self.game)
        finish(maze.survey(self.game))
        self.snack = flagged(self.game.cells, FOOD)
        bits_in_a_layout = maze.size * (maze.weight_digits + 1)
        self.uneaten_flag = 1 << bits_in_a_layout if self.snack else 0
        self.waves_spread = 0
        # For each layout, its rings: the moves to the win, the squares, and the way.
        self._rings: defaultdict[int, list[tuple[int, int, Way]]] = defaultdict(list)
        self._covered: dict[int, int] = {}  # for each layout, where the player has stood

    def search(self, longest: int, most_waves: int) -> Work[None]:
        """Go back `longest` moves, or until `most_waves` have spread. Each par found is exact."""
        # The inner loop runs for every wave, so it looks these up only once.
        maze, covered, rings = self.maze, self._covered, self._rings
        floor, width = maze.floor, maze.width
        snack, uneaten_flag = self.snack, self.uneaten_flag
        wins = list(self._winning_layouts())
        for won in wins:
            # Play would end in a winning layout, so no way may lead through one.
            covered[won] = floor
            covered[won | uneaten_flag] = floor
        waves: list[_Wave] = []
        for won in wins:
            waves += self._pulls(won, ring=floor & ~won, ground=floor, then=_WON, moves=1)
        for moves in range(1, longest + 1):
            if self.waves_spread >= most_waves:
                return
            self.waves_spread += len(waves)
            due, waves = waves, []
            for count, (layout, ring, way) in enumerate(due, 1):
                if count % _WAVES_BETWEEN_PAUSES == 0:
                    yield
                seen = covered.get(layout, 0)
                ring &= ~seen
                if not ring:
                    continue
                seen |= ring
                covered[layout] = seen
                rings[layout].append((moves, ring, way))
                ground = floor ^ snack if layout & uneaten_flag else floor
                # The move before this one was a walk, or a push, or it picked the snack up.
                beside = (ring << 1 | ring >> 1 | ring << width | ring >> width) & ground
                if onward := beside & ~(seen | layout):
                    waves.append((layout, onward, way))
                if beside & layout:
                    waves += self._pulls(layout, ring, ground, way, moves + 1)
                if ring & snack:
                    waves.append((layout | uneaten_flag, maze.beside(snack) & floor & ~layout, way))
            yield

    def starts(self, lead_in: int) -> list[Start]:
        """The starts whose shortest win walks `lead_in` moves before its first push.

        No box is on a target, and any snack is on the ground. The player is on the ring's first
        square, since its others would make much the same level.
        """
        targets, uneaten_flag = self.maze.targets, self.uneaten_flag
        return [
            Start(par, layout, next(singles(ring)), way)
            for layout, rings in self._rings.items()
            if not layout & targets and layout & uneaten_flag == uneaten_flag
            for par, ring, way in rings
            if par - way.moves == lead_in
        ]

    def start_at(self, layout: int, player: int) -> Start | None:
        """The position with its shortest win, if the search has found one."""
        for par, ring, way in self._rings.get(layout, ()):
            if ring & player:
                return Start(par, layout, player, way)
        return None

    def is_winnable(self, layout: int, player: int) -> bool:
        """Whether the search has found a win from the position."""
        return bool(self._covered.get(layout, 0) & player)

    def level(self, start: Start) -> Level:
        game, maze = self.game, self.maze
        squares = numbers(start.layout & maze.floor)
        # The maze weighs a box as 0 where it makes no difference which weight stands where.
        boxes = tuple(
            Box(game.coord(square), weight=maze.weigh(start.layout, 1 << square) or box.weight)
            for square, box in zip(squares, game.level.boxes, strict=True)
        )
        [player] = numbers(start.player)
        return replace(game.level, boxes=boxes, player=game.coord(player))

    def _winning_layouts(self) -> Iterator[int]:
        """One for each different way to put the boxes' weights on the targets."""
        room = self.game.level
        for weights in dict.fromkeys(permutations(box.weight for box in room.boxes)):
            boxes = (box._replace(weight=w) for box, w in zip(room.boxes, weights, strict=True))
            yield finish(self.maze.layout(Game(replace(room, boxes=tuple(boxes)))))

    def _pulls(self, layout: int, ring: int, ground: int, then: Way, moves: int) -> list[_Wave]:
        """The waves one push earlier, which are `moves` from the win. `then` follows that push.

        Where boxes touch in a line, the push may have moved the nearest alone, or the nearest two,
        and so on. Those are the `row`, and the farthest of them is `last`.
        """
        maze = self.maze
        boxes = layout & ground
        free = ground ^ boxes
        waves = []
        for step in maze.steps:
            # A pull needs a box ahead of the player, and a free square behind.
            if step > 0:
                can_pull = ring & (boxes >> step) & (free << step)
            else:
                can_pull = ring & (boxes << -step) & (free >> -step)
            if not can_pull:
                continue
            for square in singles(can_pull):
                behind = shift(square, -step)
                row = last = shift(square, step)
                for length in range(1, maze.longest_row + 1):
                    before = maze.moved(layout, row, -step)
                    if not behind & self._covered.get(before, 0):
                        row_before = (row ^ last) | square
                        changes = then.changes if row & then.row else then.changes + 1
                        walk_to_next_push = moves - then.moves - 1
                        way = Way(  # by position, since keywords are slower
                            row_before,
                            moves,
                            then.pushes + 1,
                            then.box_travel + length,
                            changes,
                            max(then.longest_walk, walk_to_next_push),
                            then.crossed | row,
                            then.pushed_from | behind,
                        )
                        waves.append((before, behind, way))
                    last = shift(last, step)
                    row |= last
                    if not last & boxes or maze.weigh(layout, row) > maze.strength:
                        break
        return waves
