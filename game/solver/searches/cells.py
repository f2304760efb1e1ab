"""Where hauls wait to be tried, and whose turn it is.

Positions fall into *cells* by their weightiest features. Every cell gets turns, so that no one
kind of progress can lead a search astray for good, but the more promising get more of them.
"""

from collections import Counter, defaultdict
from heapq import heappop, heappush
from typing import Any

from game.solver.board.memory import Memory

Cell = tuple[int, ...]
"""Minus the progress, and then counts of faults."""

Entry = tuple[Any, ...]
"""A cost, which is -1 at least, and then whatever settles ties."""


class Cells:
    def __init__(self, memory: Memory) -> None:
        self._queues: defaultdict[Cell, list[Entry]] = defaultdict(memory.pile)
        self._turns = Counter[Cell]()
        self._wear: dict[Cell, int] = {}  # of the cells that hold anything
        self._changed: set[Cell] = set()
        self._lead = 0  # the first feature of the cell that has gone furthest

    def put(self, cell: Cell, entry: Entry) -> None:
        if not self._queues or cell[0] < self._lead:
            self._lead = cell[0]
            self._changed.update(self._wear)
        self._changed.add(cell)
        heappush(self._queues[cell], entry)

    def take(self, cell: Cell) -> Entry | None:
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
        """A cell gets fewer turns the further it lags, and for each fault and each unit of cost.

        These are whole numbers so that every machine makes the same choice.
        """
        lag, faults, cost = cell[0] - self._lead, sum(cell[1:]), int(self._queues[cell][0][0])
        return (self._turns[cell] + 3) ** 2 * (lag + 1) ** 4 << 3 * (2 * faults + cost + 1) // 4
