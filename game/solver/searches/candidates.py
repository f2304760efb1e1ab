"""The macro moves that a position offers, and what each costs to try."""

from typing import NamedTuple

from game.solver.board.macro_moves import NOWHERE, Places
from game.solver.searches.cells import Queued
from game.solver.searches.guides import Features

STEP = 4  # the cost of a macro move that nothing speaks for or against
_STALE_STEP = 3 * STEP  # of one by a box that has nowhere new to go


class Options(NamedTuple):
    """The macro moves of one box that have not been tried. Only the best of them is ever scored."""

    box: int
    places: Places
    cuts: int = 0  # these two are `Ways` with the box taken off the board
    regions: int = 0
    in_the_way: int = 0
    fresh: int = 0  # the squares that no earlier position offered to a box here
    tried: int = 0

    def price(self) -> int:
        """Of the next one. A box's places are much alike, so each is dearer than the last."""
        base = STEP if self.fresh else _STALE_STEP
        twice_log_of_tries = ((self.tried + 1) ** 2).bit_length() - 1
        return base + twice_log_of_tries

    def without(self, side: int, square: int) -> "Options":
        box, places, cuts, regions, in_the_way, fresh, tried = self
        places = toggled(places, side, square)
        return Options(box, places, cuts, regions, in_the_way, fresh, tried + 1)

    def avoiding(self, squares: int) -> "Options":
        """The macro moves that end off the squares, or all if there are none."""
        north, south, west, east = (side & ~squares for side in self.places)
        others = north | south | west | east
        return self._replace(places=(north, south, west, east)) if others else self

    def spent(self) -> "Options":
        return Options(self.box, NOWHERE)


class Candidate(NamedTuple):
    """A macro move that waits in a cell, and the box's other options."""

    cost: int
    score: Features
    age: int  # minus the node's number: among equals, the newest goes first
    to: int
    side: int
    rest: Options

    def packed(self) -> Queued:
        """The form that is queued; `game.solver.board.memory` says why."""
        return (self.cost, self.score, self.age, self.to, self.side, *self.rest)


def toggled(places: Places, side: int, square: int) -> Places:
    changed = list(places)
    changed[side] ^= square
    north, south, west, east = changed
    return north, south, west, east
