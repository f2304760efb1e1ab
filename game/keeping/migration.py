"""Taking in what earlier releases stored in this browser.

Their databases are only read, since a tab of such a release may still be open on one. Each record
that is taken in gets a mark, and what an old tab adds is taken in at the next start. So that a
start need not read every old record, a database is passed over while its fingerprint is unchanged.
"""

from collections.abc import Collection
from contextlib import suppress
from typing import Any, Protocol

from game.keeping import version_1, version_2
from game.keeping.merging import merge
from game.keeping.records import CURRENT, MIGRATED, SCANNED, Record, digest, now
from game.keeping.store import Job, ReadError, Reading, Store, wholly

_BATCH = 50  # groups of records between two reports of progress


class OldVersion(Protocol):
    """What the modules `version_1` and `version_2` have in common."""

    VERSION: int

    def read_volatile(self, store: Store) -> Reading[dict[str, Any]]: ...

    def group_of(self, key: str) -> str: ...

    def read_context(self, store: Store, keys: Collection[str]) -> Reading[dict[str, Any]]: ...

    def migrate(self, keys: Collection[str], old: dict[str, Any]) -> dict[str, Record]: ...


def take_in_old_databases(store: Store) -> Job[float, None]:
    """Take in what is new in each old database. Yields the fraction of it that is done.

    Version 2 goes first, since its marks say what it had taken in from version 1.
    """
    with suppress(ReadError):  # what is left has no mark, so the next start takes it in
        for version in version_2, version_1:
            yield from wholly(_take_in(store, version))


def _take_in(store: Store, version: OldVersion) -> Job[float, None]:
    keys = sorted((yield from store.fetch_keys([""], version.VERSION)))
    if not keys:
        return
    fingerprint = digest([keys, (yield from version.read_volatile(store))])
    scanned_key = SCANNED.key(str(version.VERSION))
    if (yield from store.get(SCANNED, scanned_key)) == {"digest": fingerprint}:
        return
    old_marks = {key for key in keys if key.startswith(MIGRATED.key(""))}
    done = set((yield from store.keys(MIGRATED)))
    store.writes |= {key: {"time": now()} for key in old_marks - done}
    groups = sorted({version.group_of(key) for key in keys if key not in old_marks})
    for start in range(0, len(groups), _BATCH):
        old = yield from store.fetch(groups[start : start + _BATCH], version.VERSION)
        marks = {key: migrated_mark(key, record) for key, record in old.items()}
        new = {key for key in old if marks[key] not in done}
        if new:
            yield start / len(groups)
            old |= yield from version.read_context(store, new)
            yield from _merge(store, version.migrate(sorted(new), old))
        store.writes |= {marks[key]: {"time": now()} for key in new}
    store.write(scanned_key, {"digest": fingerprint})


def migrated_mark(key: str, record: object) -> str:
    """The key that says that an old record has been taken in."""
    return MIGRATED.key(digest([key, record]))


def _merge(store: Store, records: dict[str, Record]) -> Reading[None]:
    """What an old tab did last counts, as it would in a tab of this release."""
    yield from merge(store, records, later_wins=True)
    if CURRENT.key() in records:
        store.write(CURRENT.key(), records[CURRENT.key()])
