"""A best-first search over single pushes and pulls, from both ends, a batch at a time.

It knows far less than the searches by macro moves, but looks at some fifty times as many positions,
which is what wins a cramped level.

To save memory, a position is stored without its parent. Its note in the transposition table says
which side reached it and by which shove, and taking that shove back gives the parent.
"""

from collections import defaultdict
from itertools import pairwise
from random import Random

from game.core.work import Work
from game.solver.board.batch import MOST_SQUARES, Batch, Numbering
from game.solver.board.course import Course
from game.solver.board.macro_moves import MacroMove
from game.solver.board.memory import Memory
from game.solver.board.transposition_table import TranspositionTable
from game.solver.prunings.windows import Windows
from game.solver.searches.judge import Judge

_BATCH = 400  # the positions whose children are made together
_SAMPLED = 8  # one in so many of them is shown to the windows
_AT_ONCE = 400  # positions that are dealt with singly between two pauses

_NOTES_FOR_A_SIDE = 4 * MOST_SQUARES + 1  # one for each shove that there could be, and `_ROOT`
_ROOT = _NOTES_FOR_A_SIDE - 1

_Met = tuple[bytes, int]
"""The key of a position that both sides have reached, and the note of the second to do so."""


class _Side:
    """The search in one direction."""

    def __init__(self, pulling: bool, judge: Judge) -> None:
        self.pulling = pulling
        self.judge = judge
        first_note = _NOTES_FOR_A_SIDE if pulling else 0
        self.notes = range(first_note, first_note + _NOTES_FOR_A_SIDE)
        self.queue = defaultdict[int, bytearray](bytearray)  # by score: keys, end to end
        self.work = 0


class Bulk:
    def __init__(
        self, course: Course, windows: Windows, memory: Memory, dice: Random | None
    ) -> None:
        self._course = course
        self._windows = windows
        self._memory = memory
        self._numbering = numbering = Numbering(course)
        self._table = TranspositionTable(numbering.key_bytes, memory)
        self._sides = [
            _Side(pulling, Judge(course, numbering, pulling, dice)) for pulling in (False, True)
        ]

    def solution(self) -> Work[list[MacroMove]]:
        """The macro moves from the start to the win; none if either side runs dry."""
        yield from self._table.prepare()
        for side in self._sides:
            yield from side.judge.survey()
            yield from self._add_roots(side)
        while all(side.queue for side in self._sides):
            side = min(self._sides, key=lambda side: side.work)
            if met := (yield from self._advance(side)):
                return (yield from self._macro_moves(*met))
        return []

    def _add_roots(self, side: _Side) -> Work[None]:
        maze, usable, boxes, player, endings = self._course
        boxes, players = (maze.targets, endings) if side.pulling else (boxes, [player])
        if not boxes & ~usable:
            codes = [self._numbering.code(boxes, reach) for reach in players]
            yield from self._admit(side, codes, [side.notes[_ROOT]] * len(codes))

    def _advance(self, side: _Side) -> Work[_Met | None]:
        """Make the children of the best open positions."""
        packed = self._take_best(side)
        codes = list(map(int.from_bytes, self._numbering.split(packed)))
        yield from self._learn_from(side, codes[::_SAMPLED])
        batch = Batch(self._numbering, packed)
        yield from batch.load()
        alive = batch.everyone ^ (yield from side.judge.trapped(batch))
        without_players = [code - code % MOST_SQUARES for code in codes]
        children: list[int] = []
        notes: list[int] = []
        for note, (stand, box, clear, to, end) in zip(side.notes, side.judge.shoves, strict=False):
            if able := batch.reach[stand] & batch.boxes[box] & batch.free[clear] & alive:
                parents = batch.select(without_players, able)
                change = (MOST_SQUARES << to) - (MOST_SQUARES << box) + end
                children += [parent + change for parent in parents]
                notes += [note] * len(parents)
                yield
        side.work += len(children) + _BATCH
        return (yield from self._admit(side, children, notes))

    def _take_best(self, side: _Side) -> bytearray:
        """A batch of keys from the queue. Among equal scores, the newest go first."""
        packed, queue = bytearray(), side.queue
        while queue and (room := _BATCH * self._numbering.key_bytes - len(packed)):
            score = min(queue)
            packed += queue[score][-room:]
            del queue[score][-room:]
            if not queue[score]:
                del queue[score]
        self._memory.charge_bytes(-len(packed))
        return packed

    def _learn_from(self, side: _Side, codes: list[int]) -> Work[None]:
        """Ask the windows about a few positions, so as to know the commonest traps on sight."""
        maze = self._course.maze
        for code in codes:
            yield
            boxes, player = self._numbering.boxes(code), self._numbering.player(code)
            if window := self._windows.objector(boxes, player, side.pulling):
                reach = yield from maze.flood(player, maze.floor ^ boxes)
                if not side.judge.knows_lost(boxes, reach):
                    side.judge.learn(window.trap(boxes, reach, side.pulling))

    def _admit(self, side: _Side, codes: list[int], notes: list[int]) -> Work[_Met | None]:
        """Queue the positions that are new, unless the other side has one of them."""
        if not codes:
            return None
        batch = Batch(self._numbering, self._numbering.packed(codes))
        yield from batch.load()
        records, fresh = list(zip(batch.keys(), notes, strict=True)), []
        for start in range(0, len(records), _AT_ONCE):
            yield
            some = records[start : start + _AT_ONCE]
            for record, known in zip(some, self._table.enter(some), strict=True):
                if known is None:
                    fresh.append(record[0])
                elif (known >= _NOTES_FOR_A_SIDE) != side.pulling:
                    return record
        self._memory.positions += len(fresh)
        if fresh:
            yield from self._enqueue(side, fresh)
        return None

    def _enqueue(self, side: _Side, keys: list[bytes]) -> Work[None]:
        batch = Batch(self._numbering, b"".join(keys))
        yield from batch.load()
        alive = batch.everyone ^ (yield from side.judge.trapped(batch))
        scores = batch.values((yield from side.judge.scores(batch)))
        yield
        self._memory.charge_bytes(alive.bit_count() * self._numbering.key_bytes)
        queue = side.queue
        for key, score in batch.select(zip(keys, scores, strict=True), alive):
            queue[score] += key

    def _macro_moves(self, key: bytes, note: int) -> Work[list[MacroMove]]:
        """The whole solution, given where the sides met."""
        forward_note, backward_note = sorted((note, self._table.note(key)))
        before = yield from self._way_to(self._sides[0], key, forward_note)
        after = yield from self._way_to(self._sides[1], key, backward_note)
        layouts = before[::-1] + after[1:]
        return [MacroMove(old & ~new, new & ~old, old & ~new) for old, new in pairwise(layouts)]

    def _way_to(self, side: _Side, key: bytes, note: int) -> Work[list[int]]:
        """The layouts from a position back to the start or the win."""
        maze, numbering = self._course.maze, self._numbering
        layouts = [numbering.boxes(int.from_bytes(key))]
        while note != side.notes[_ROOT]:
            yield
            stand, box, _, to, _ = side.judge.shoves[side.notes.index(note)]
            boxes = layouts[-1] ^ 1 << numbering.squares[to] | 1 << numbering.squares[box]
            reach = yield from maze.flood(1 << numbering.squares[stand], maze.floor ^ boxes)
            layouts.append(boxes)
            note = self._table.note(numbering.packed([numbering.code(boxes, reach)]))
        return layouts
