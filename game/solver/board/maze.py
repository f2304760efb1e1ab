"""A level as bitboards, and the push rule on them.

A *layout* is one integer that says where the boxes stand and what they weigh. Its lowest layer
is the set of boxes. Where weights matter, each binary digit of the weights has a layer above.
"""

import copy
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate
from math import gcd

from game.core.model import DIRECTIONS
from game.core.rules import BOX, OUTER_WALL, TARGET, WALL, Game
from game.core.work import Work
from game.solver.board.bits import flagged, shift, slide

_BITS_BETWEEN_PAUSES = 1 << 18
_LARGE = 2500  # squares
_SQUARE_BITS = 17


class Maze:
    """All that never changes during a game. It is ready once `survey` has run."""

    def __init__(self, game: Game) -> None:
        level = game.level
        self.width = game.stride
        self.size = len(game.cells)
        self.everywhere = (1 << self.size) - 1
        self.steps = tuple(map(game.offset, DIRECTIONS))
        self.burst = range(max(1, _BITS_BETWEEN_PAUSES // self.size))  # rounds between pauses
        self.is_large = self.size > _LARGE  # then even a few dozen operations call for a pause
        self.floor = self.everywhere ^ flagged(game.cells, WALL | OUTER_WALL)
        self.targets = flagged(game.cells, TARGET)
        self.strength = level.strength
        self.longest_row = 1
        self.weight_digits = 0
        self._weight_unit = 1  # a common factor, which the digits leave out
        self.live = 0  # the squares from which a box could reach a target
        self.axes: list[tuple[int, int, int]] = []

    def survey(self, game: Game) -> Work[None]:
        yield from self._weigh_boxes(game)
        yield from self._find_live_squares()

    def _weigh_boxes(self, game: Game) -> Work[None]:
        weights = sorted(box.weight for box in game.level.boxes)
        yield
        movable = weights[: bisect_right(weights, self.strength)]
        if len(movable) < len(weights):
            self.floor &= ~_boxes_with(game, [b.weight > self.strength for b in game.level.boxes])
        if game.level.edition.pushes_rows:
            self.longest_row = max(1, bisect_right(list(accumulate(movable)), self.strength))
        # If any boxes up to that number can be pushed together, only their number matters.
        if self.longest_row > 1 and sum(movable[-self.longest_row :]) > self.strength:
            self._weight_unit = gcd(*movable)
            self.weight_digits = (movable[-1] // self._weight_unit).bit_length()

    def _find_live_squares(self) -> Work[None]:
        """Pull a box from every target. Pushed alone or in a row, it needs floor behind it."""
        floor = self.floor
        live, before = self.targets & floor, 0
        while live != before:
            before = live
            for step in self.steps:
                live = slide(live, step, floor & shift(floor, -step))
                yield
        self.keep_live(live)

    def keep_live(self, live: int) -> None:
        """Set the live squares, and for each axis: its step, the squares with a wall beside them
        on it, and the squares with no live square beside them on it."""
        self.live = live
        self.axes = [
            (
                step,
                self.floor & ~(self.floor << step & self.floor >> step),
                self.floor & ~(live << step | live >> step),
            )
            for step in (1, self.width)
        ]

    def without_rows(self) -> "Maze":
        """The board under the classic rule. What wins there wins here, whatever the weights."""
        classic = copy.copy(self)
        classic.longest_row, classic.weight_digits = 1, 0
        return classic

    def layout(self, game: Game) -> Work[int]:
        """The game's present layout, without the boxes that count as walls."""
        layout = flagged(game.cells, BOX) & self.floor
        weights = [box.weight // self._weight_unit for box in game.level.boxes]
        for place in range(self.weight_digits):
            yield
            digit = _boxes_with(game, [weight >> place & 1 > 0 for weight in weights])
            layout |= (digit & self.floor) << self.size * (place + 1)
        return layout

    def weigh(self, layout: int, boxes: int) -> int:
        """The weight of some of a layout's boxes; 0 where weights do not matter."""
        weight = 0
        for place in range(self.weight_digits):
            layout >>= self.size
            weight += (layout & boxes).bit_count() << place
        return weight * self._weight_unit

    def moved(self, layout: int, boxes: int, step: int) -> int:
        """The layout after some boxes have moved by the same step, of any length."""
        for _ in range(self.weight_digits):
            boxes |= boxes << self.size
        moving = layout & boxes
        return layout ^ moving | shift(moving, step)

    def push(self, layout: int, first: int, step: int) -> int:
        """The layout after a push on the box `first`; 0 if it fails or ends on a dead square."""
        boxes = layout & self.floor
        row = first
        ahead = shift(first, step)
        while ahead & boxes:
            row |= ahead
            ahead = shift(ahead, step)
        if not ahead & self.live:
            return 0
        if row != first and (
            row.bit_count() > self.longest_row or self.weigh(layout, row) > self.strength
        ):
            return 0
        return self.moved(layout, row, step)

    def pushes(self, layout: int, standing: int, among: int = -1) -> Iterator[tuple[int, int, int]]:
        """(box pushed, step, layout after) for each push from any of the squares `standing`."""
        among &= layout
        for step in self.steps:
            firsts = (standing << step if step > 0 else standing >> -step) & among
            while firsts:
                first = firsts & -firsts
                firsts ^= first
                if after := self.push(layout, first, step):
                    yield first, step, after

    def after_macro_move(self, layout: int, box: int, to: int) -> int:
        """The layout after a `MacroMove`."""
        if to & (layout ^ box):
            return self.push(layout, box, to.bit_length() - box.bit_length())
        if self.weight_digits:
            return self.moved(layout, box, to.bit_length() - box.bit_length())
        return layout ^ box | to

    def movable(self, boxes: int, reach: int, onto: int) -> int:
        """The boxes that have the player on one side, and a square of `onto` on the other."""
        width = self.width
        along = reach << 1 & onto >> 1 | reach >> 1 & onto << 1
        return boxes & (along | reach << width & onto >> width | reach >> width & onto << width)

    def pullable(self, boxes: int, reach: int, onto: int) -> int:
        pullable = 0
        for step in self.steps:
            pullable |= shift(shift(reach, step) & reach & onto, step)
        return boxes & pullable

    def key(self, layout: int, reach: int) -> int:
        """The same number for all positions that differ only by a walk."""
        return layout << _SQUARE_BITS | reach.bit_length()

    def beside(self, squares: int) -> int:
        return squares << 1 | squares >> 1 | squares << self.width | squares >> self.width

    def around(self, squares: int) -> int:
        """The squares and the eight around each."""
        squares |= squares << 1 | squares >> 1
        return squares | squares << self.width | squares >> self.width

    def flood(self, area: int, free: int) -> Work[int]:
        """All of `free` that can be walked to from `area`, which is a part of it."""
        width = self.width
        while True:
            for _ in self.burst:
                # The carry of an addition runs east along a whole row of free squares.
                grown = (area | (free + area) ^ free | area >> 1 | area << width) & free
                grown |= grown >> width & free
                if grown == area:
                    return area
                area = grown
            yield

    def distance(self, ring: int, goals: int, free: int) -> Work[int | None]:
        """The length of a shortest walk over `free` to any of the goals, if there is one."""
        width, steps = self.width, 0
        while True:
            for _ in self.burst:
                if ring & goals:
                    return steps
                if not ring:
                    return None
                free ^= ring
                ring = (ring << 1 | ring >> 1 | ring << width | ring >> width) & free
                steps += 1
            yield

    def parts(self, free: int, seeds: int) -> Work[list[int]]:
        """The separate parts of `free` that hold any of the seeds."""
        parts: list[int] = []
        while seeds := seeds & free:
            parts.append((yield from self.flood(seeds & -seeds, free)))
            free ^= parts[-1]
            if self.is_large:
                yield
        return parts


def _boxes_with(game: Game, chosen: list[bool]) -> int:
    cells = bytearray(len(game.cells))
    for square, flag in zip(game.box_squares, chosen, strict=True):
        cells[square] = flag
    return flagged(cells, 1)
