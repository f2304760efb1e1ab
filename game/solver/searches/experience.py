"""What a search has met at one level of progress, which tells a new position from a stale one.

Most positions only combine shuffles that have nothing to do with each other, and there is no end
of those. The ones that matter let the player do something that was not possible before.
"""

from collections.abc import Iterable

from game.solver.board.macro_moves import NOWHERE, Places


class Experience:
    def __init__(self) -> None:
        self._reach = 0
        self._places = NOWHERE
        self._macro_moves: dict[int, int] = {}  # by a box's square: where one could go from there

    def new_macro_moves(self, box: int, places: Places) -> int:
        """Take note of where a box can go. Gives the squares that are new from where it stands."""
        north, south, west, east = places
        known = self._macro_moves.get(box.bit_length(), 0)
        if fresh := (north | south | west | east) & ~known:
            self._macro_moves[box.bit_length()] = known | fresh
        return fresh

    def widens(self, reach: int, macro_moves: Iterable[Places]) -> bool:
        """Take note of a position. Whether the player or any box can get to a new place."""
        before = self._reach, self._places
        north, south, west, east = self._places
        for n, s, w, e in macro_moves:
            north, south, west, east = north | n, south | s, west | w, east | e
        self._reach |= reach
        self._places = north, south, west, east
        return (self._reach, self._places) != before
