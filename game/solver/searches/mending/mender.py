"""Mending two lines until their ends meet, by ruin and repair.

The ends of two lines are mostly kept apart by something local: a box is stuck in the wrong place,
or the player is shut out of some floor. A *mend* takes one such fault, which the dice choose. One
line is *ruined*: it loses its latest macro moves in a *patch* around the fault. A short search then
repairs it, and the new line is kept unless it adds more than a little cost.
"""

from typing import NamedTuple

from game.core.dice import Dice
from game.core.work import Work
from game.solver.board.bits import numbers
from game.solver.board.macro_moves import MacroMove
from game.solver.board.maze import Maze
from game.solver.board.memory import Memory
from game.solver.board.pairs import pair_off
from game.solver.searches.mending.costs import CostFunction
from game.solver.searches.mending.line import Line
from game.solver.searches.mending.repair import Repair
from game.solver.searches.mending.shove_rules import patch_around

_WIDEST_GAP = 40  # boxes; lines that end further apart are not worth mending
_PATIENCE = 800  # mending ends after so many fruitless mends, divided by the smallest gap so far
_WIDEST_PATCH = 3  # steps
_FURTHER_BACK = 0.75  # the chance that a ruin takes one more macro move
_SLACK = 3  # the cost that a mend may add


class _Lines(NamedTuple):
    """Each list has the forward line's item first, and then the backward one's."""

    both: list[Line]
    hidden: list[int]  # the free squares that are out of reach at the line's end

    def unmatched(self) -> int:
        """The squares that hold a box at the end of only one line."""
        forward, backward = self.both
        return forward.end.boxes ^ backward.end.boxes

    def gap(self) -> int:
        """How many boxes apart the lines end. If only the players differ, that counts as one."""
        if unmatched := self.unmatched():
            return unmatched.bit_count() // 2
        forward_player, backward_hidden = self.both[0].end.player, self.hidden[1]
        return 1 if forward_player & backward_hidden else 0


class _Fault(NamedTuple):
    square: int
    in_corral: bool  # or else unmatched
    middle: int  # of the patch
    pulling: bool  # which line to mend


class Mender:
    def __init__(self, maze: Maze, dice: Dice, memory: Memory) -> None:
        self._maze = maze
        self._dice = dice
        self._memory = memory
        self._costs = CostFunction(maze)

    def outcome(self, forward: Line, backward: Line) -> Work[list[MacroMove] | None]:
        """The macro moves of a win, or None once the lines have stopped coming closer."""
        lines = yield from self._lines([forward, backward])
        closest, mends_since_closer = lines.gap(), 0
        while closest:
            if closest > _WIDEST_GAP or mends_since_closer * closest >= _PATIENCE:
                return None
            lines = yield from self._mend(lines)
            mends_since_closer += 1
            if lines.gap() < closest:
                closest, mends_since_closer = lines.gap(), 0
        forward, backward = lines.both
        # In a level that starts solved, two empty lines meet. That is no win.
        return forward.as_macro_moves() + backward.as_macro_moves() or None

    def _mend(self, lines: _Lines) -> Work[_Lines]:
        fault = self._dice.one_of((yield from self._faults(lines)))
        patch = patch_around(self._maze, fault.middle, 1 + self._dice.below(_WIDEST_PATCH))
        both = lines.both.copy()
        both[fault.pulling] = yield from self._redone(
            both[fault.pulling], patch, other=both[not fault.pulling]
        )
        mended = yield from self._lines(both)
        added_cost = (yield from self._cost(mended)) - (yield from self._cost(lines))
        if added_cost <= _SLACK or not mended.gap():
            lines = mended
        still_faulty = lines.hidden[fault.pulling] if fault.in_corral else lines.unmatched()
        if still_faulty >> fault.square & 1:
            self._costs.penalise(fault.square, fault.in_corral)
        return lines

    def _redone(self, line: Line, patch: int, other: Line) -> Work[Line]:
        """The line, ruined in a patch and then repaired towards the other."""
        in_patch, first = line.segments_at(patch), len(line.segments)
        while in_patch and self._dice.fraction() < _FURTHER_BACK:
            first = in_patch.pop()
        ruined = yield from line.without(patch, first)
        disturbed = self._maze.around(line.end.boxes ^ ruined.end.boxes)
        repair = Repair(ruined, other.end, self._costs, self._dice)
        repaired = yield from repair.run(focus=patch | disturbed)
        self._memory.positions += repair.positions
        return repaired

    def _faults(self, lines: _Lines) -> Work[list[_Fault]]:
        """Each unmatched square, for either line, and a square by the fence of each corral."""
        maze, dice, faults = self._maze, self._dice, []
        for square in numbers(lines.unmatched()):
            faults.append(_Fault(square, False, square, pulling=dice.one_of((False, True))))
        for line, hidden in zip(lines.both, lines.hidden, strict=True):
            for corral in (yield from maze.parts(hidden, hidden)):
                box = dice.one_of(list(numbers(maze.beside(corral) & line.end.boxes)))
                square = dice.one_of(list(numbers(maze.beside(1 << box) & corral)))
                faults.append(_Fault(square, True, box, line.rules.pulling))
        return faults

    def _lines(self, both: list[Line]) -> Work[_Lines]:
        hidden = []
        for line in both:
            hidden.append(self._maze.floor ^ line.end.boxes ^ (yield from line.reach()))
        return _Lines(both, hidden)

    def _cost(self, lines: _Lines) -> Work[int]:
        forward, backward = lines.both
        pairs = pair_off(forward.end.boxes, backward.end.boxes, forward.rules.distances)
        cost = self._costs.of_pairs(pairs, forward.rules)
        for hidden in lines.hidden:
            cost += yield from self._costs.of_corrals(hidden)
        return cost
