"""Where macro moves wait to be tried, and whose turn it is.

Positions fall into *cells* by their weightiest features. Every cell gets turns, so that no one
kind of progress can lead a search astray for good, but the more promising get more of them.
"""

from collections import Counter, defaultdict
from heapq import heappop, heappush
from typing import Any

from game.solver.board.memory import Memory

Cell = tuple[int, ...]
"""The name of a cell: the first features of the scores in it (`guides.Features`).

The first says how far the positions have come, and is lower for more progress. The others count
faults, such as separate regions of floor.
"""

Queued = tuple[Any, ...]
"""A macro move as it is queued: its cost, and then whatever settles ties."""

_HANDICAP = 3  # turns that a new cell counts as having had, or it would take a long run of them
_FAULT_COST = 2  # a fault weighs as much as this much cost


class Cells:
    def __init__(self, memory: Memory) -> None:
        self._queues: defaultdict[Cell, list[Queued]] = defaultdict(memory.pile)
        self._turns = Counter[Cell]()
        self._wear: dict[Cell, int] = {}  # of the cells that hold anything
        self._changed: set[Cell] = set()
        self._lead = 0  # the first feature of the cell that has gone furthest

    def put(self, cell: Cell, entry: Queued) -> None:
        if not self._queues or cell[0] < self._lead:
            self._lead = cell[0]
            self._changed.update(self._wear)
        self._changed.add(cell)
        heappush(self._queues[cell], entry)

    def take(self, cell: Cell) -> Queued | None:
        """The cheapest entry of the cell whose turn it is."""
        queue = self._queues[cell]
        return heappop(queue) if queue else None

    def next_turn(self) -> Cell | None:
        """The least worn cell, or None if all are empty."""
        for cell in sorted(self._changed):
            if self._queues[cell]:
                self._wear[cell] = self._wear_of(cell)
            else:
                self._wear.pop(cell, None)
        if not self._wear:
            return None
        cell = min(self._wear, key=self._wear.__getitem__)
        self._turns[cell] += 1
        self._changed = {cell}
        return cell

    def _wear_of(self, cell: Cell) -> int:
        """How little a cell deserves its next turn.

        Turns keep the cells' wear level. So a cell that lags the leader by n gets 1 / (n + 1)²
        as many turns, and each fault takes about two fifths of what is left. The formula is the
        square of that, which keeps it in whole numbers: every machine then makes the same choice.
        """
        turns = self._turns[cell] + _HANDICAP
        lag = cell[0] - self._lead
        faults = sum(cell[1:])
        cheapest: int = self._queues[cell][0][0]
        drawbacks = _FAULT_COST * faults + cheapest + 1
        doublings = 3 * drawbacks // 4
        return (turns * (lag + 1) ** 2) ** 2 << doublings
