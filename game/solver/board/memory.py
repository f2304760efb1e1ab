"""The searches' stores: counted against a cap, and grown and freed in small pieces.

They hold only integers and shallow plain tuples, which give Python's cycle collector no cause for
a full collection: that would stall for as long as it takes to visit them all.
"""

from contextlib import suppress
from typing import Any

from game.core.limits import MEGABYTE
from game.core.work import Work

MEMORY_CAP = 600 * MEGABYTE

SHARDS = 61
_SLOT_BYTES = 150  # a slot in a dictionary or list, and the headers of the integers in it
_FREED_AT_ONCE = 1000

_Store = list[Any] | dict[int, int]
_discarded: list[_Store] = []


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
    """Hands out dictionaries and lists, and raises MemoryError once they hold too much."""

    def __init__(self) -> None:
        self.positions = 0  # how many the searches have looked at
        self._bytes = 0
        self._stores: list[_Store] = []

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
        self._bytes += slots * (_SLOT_BYTES + bits // 7)
        if self._bytes > MEMORY_CAP:
            raise MemoryError

    def discard(self) -> None:
        """Give up the stores. Freeing them takes a while, which `sweep` does in pieces."""
        _discarded.extend(self._stores)
        self._stores = []
        self._bytes = 0


def sweep() -> Work[None]:
    """Free what has been discarded, by this search or by one that was cancelled."""
    freed = 0
    with suppress(IndexError):  # asking first would leave a gap for another thread
        while True:
            store = _discarded.pop()
            freed += min(len(store), _FREED_AT_ONCE)
            if len(store) > _FREED_AT_ONCE:
                remove_last = store.pop if isinstance(store, list) else store.popitem
                for _ in range(_FREED_AT_ONCE):
                    remove_last()
                _discarded.append(store)
            else:
                store.clear()
            if freed >= _FREED_AT_ONCE:
                freed = 0
                yield
