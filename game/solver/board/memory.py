"""The searches' stores: counted against a budget, and grown and freed in small pieces.

The count is an estimate from the number and length of the items, and not the process's real size.
So a budget runs out at the same step on every machine, and results repeat.

The stores hold only integers and shallow plain tuples, which give Python's cycle collector no
cause for a full collection: that would stall for as long as it takes to go through them all.
"""

from contextlib import suppress
from typing import Any

from game.core.limits import MEGABYTE
from game.core.work import Work

DEFAULT_MEGABYTES = 300

SHARDS = 61
_SLOT_BYTES = 180  # a slot in a dictionary or list, and the headers of the integers in it
_BITS_IN_A_BYTE = 7  # Python keeps 30 bits of an integer in four bytes
_GROWTH_PERCENT = 150  # a byte string keeps room to grow, and leaves a gap when it moves
_FREED_AT_ONCE = 1000

_Store = list[Any] | dict[int, int]
_discarded: list[_Store] = []


class OverBudgetError(MemoryError):
    """The stores hold more than their budget allows."""


class ShardedDict:
    """A dictionary in many shards, since a large one stalls each time that it doubles."""

    def __init__(self, memory: "Memory") -> None:
        self._memory = memory
        self.shards: list[dict[int, int]] = [{} for _ in range(SHARDS)]

    def get(self, key: int) -> int | None:
        return self.shards[key % SHARDS].get(key)

    def put(self, key: int, value: int) -> None:
        shard = self.shards[key % SHARDS]
        if key not in shard:
            self._memory.charge(key.bit_length() + value.bit_length())
        shard[key] = value


class Memory:
    """Hands out dictionaries and lists, and raises `OverBudgetError` once they hold too much."""

    def __init__(self, megabytes: float = DEFAULT_MEGABYTES) -> None:
        self.budget = megabytes * MEGABYTE
        self.used = 0  # bytes, with those of the parts
        self.positions = 0  # how many were looked at, without those of the parts still in use
        self._stores: list[_Store] = []
        self._parts: list[Memory] = []
        self._whole: Memory | None = None

    def part(self) -> "Memory":
        """Stores that count against the same budget, but can be freed by themselves."""
        part = Memory(self.budget / MEGABYTE)
        part._whole = self
        self._parts.append(part)
        return part

    def all_positions(self) -> int:
        return self.positions + sum(part.all_positions() for part in self._parts)

    def mapping(self) -> ShardedDict:
        mapping = ShardedDict(self)
        self._stores += mapping.shards
        return mapping

    def pile(self) -> list[Any]:
        """A list, whose items the caller charges for."""
        pile: list[Any] = []
        self._stores.append(pile)
        return pile

    def charge(self, bits: int, slots: int = 1) -> None:
        """Count so many more slots, each with so many bits in its integers."""
        self._add(slots * (_SLOT_BYTES + bits // _BITS_IN_A_BYTE))

    def charge_bytes(self, count: int) -> None:
        """Count so many more bytes in growing byte strings, or fewer if the count is negative."""
        self._add(count * _GROWTH_PERCENT // 100)

    def free(self) -> Work[None]:
        """Empty the stores, in pieces. A part is of no more use after this."""
        while self._parts:
            yield from self._parts[-1].free()
        yield from _empty(self._stores)
        if self._whole:
            self._whole._add(-self.used)
            self._whole.positions += self.positions
            self._whole._parts.remove(self)
        self.used = 0

    def discard(self) -> None:
        """Give up all the stores at once, and leave it to `sweep` to free them."""
        self.positions = self.all_positions()
        for part in self._parts:
            part.discard()
        _discarded.extend(self._stores)
        self._stores, self._parts, self.used = [], [], 0

    def _add(self, size: int) -> None:
        self.used += size
        if self._whole:
            self._whole._add(size)
        elif size > 0 and self.used > self.budget:
            raise OverBudgetError


def sweep() -> Work[None]:
    """Free what has been discarded, by this search or by one that was cancelled."""
    return _empty(_discarded)


def _empty(stores: list[_Store]) -> Work[None]:
    freed = 0
    with suppress(IndexError):  # asking first would leave a gap for another thread
        while True:
            store = stores.pop()
            freed += min(len(store), _FREED_AT_ONCE)
            if len(store) > _FREED_AT_ONCE:
                remove_last = store.pop if isinstance(store, list) else store.popitem
                for _ in range(_FREED_AT_ONCE):
                    remove_last()
                stores.append(store)
            else:
                store.clear()
            if freed >= _FREED_AT_ONCE:
                freed = 0
                yield
