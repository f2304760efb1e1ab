"""A table for millions of positions, in a sixth of the memory that a dictionary would take."""

from binascii import crc32
from collections.abc import Iterable

from game.core.work import Work
from game.solver.board.memory import Memory

_NOTE_BYTES = 2
_BUDGET_FOR_A_BUCKET = 3000  # bytes; so a bucket holds under 100 records when the budget is spent
_MOST_BUCKETS = 1 << 17
_MADE_AT_ONCE = 2048


class TranspositionTable:
    """Keys of one length, each with a note: a number below 65,536. Ready once `prepare` has run.

    A record is a key and then its note. A bucket holds its records end to end in one byte string,
    so a record has no Python object of its own, and `bytearray.find` does the looking up.
    """

    def __init__(self, key_bytes: int, memory: Memory) -> None:
        self._key_bytes = key_bytes
        self._record_bytes = key_bytes + _NOTE_BYTES
        self._memory = memory
        self._buckets: list[bytearray] = memory.pile()

    def prepare(self) -> Work[None]:
        wanted = int(min(self._memory.budget / _BUDGET_FOR_A_BUCKET + 1, _MOST_BUCKETS))
        while count := min(wanted - len(self._buckets), _MADE_AT_ONCE):
            self._memory.charge(0, slots=count // 2)
            self._buckets += [bytearray() for _ in range(count)]
            yield

    def enter(self, records: Iterable[tuple[bytes, int]]) -> list[int | None]:
        """For each key and note: the note that the key has already, or None if it is now added."""
        buckets, count = self._buckets, len(self._buckets)
        key_bytes, record_bytes = self._key_bytes, self._record_bytes
        known: list[int | None] = []
        for key, note in records:
            bucket = buckets[crc32(key) % count]
            start = bucket.find(key)
            while start > 0 and start % record_bytes:  # a likeness that straddles two records
                start = bucket.find(key, start + 1)
            if start < 0:
                bucket += key + note.to_bytes(_NOTE_BYTES)
                known.append(None)
            else:
                known.append(bucket[start + key_bytes] << 8 | bucket[start + key_bytes + 1])
        self._memory.charge_bytes(known.count(None) * record_bytes)
        return known

    def note(self, key: bytes) -> int:
        """The note of a key that has been entered."""
        (note,) = self.enter([(key, 0)])
        assert note is not None
        return note
