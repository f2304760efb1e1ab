"""The shelves whose levels are each a record of their own: their order, and adding to them."""

from collections.abc import Iterable, Sequence

from game.core.model import Level
from game.errors import SnackobanError
from game.formats.input_writer import write_input_file
from game.formats.listing import SavedGame
from game.keeping.preferences import prefer, preferences
from game.keeping.records import LEVEL, LevelRecord, digest, level_key, newest_first, now
from game.keeping.store import Reading, Store
from game.library.kinds import ShelfKind


def level_record(level: Level, source: str, par: int) -> LevelRecord:
    key = level_key(level)
    return {"level": key, "title": level.title, "source": source, "par": par, "time": now()}


def add_single(
    store: Store, level: Level, kind: ShelfKind, games: Sequence[SavedGame] = (), after: str = ""
) -> Reading[str]:
    """Put a level on My levels or Pasted levels. Gives its record's key.

    One that is there already keeps its place. A new one stands last, or else `after` the record
    with that key, so that replacing that one leaves the order as it was.
    """
    from game.formats.pack_writer import pack_level  # not needed for the first move

    records = yield from store.read(LEVEL, kind)
    key = LEVEL.key(kind, digest(write_input_file(level)))
    record = level_record(level, pack_level(level, games), par=0)
    # The clock may be coarse, or another device's may have been ahead.
    record["time"] = max([now(), *(it["time"] + 1 for it in records.values())])
    if key in records:
        source = record["source"] if games else records[key]["source"]
        record = {**records[key], "source": source}
    elif after in records:
        record["order"] = _order(records[after])
    store.write(key, record)
    return key


def single_levels(store: Store, kind: ShelfKind) -> Reading[list[tuple[str, LevelRecord]]]:
    """A shelf's records with their keys, in the shelf's order."""
    records = yield from store.read(LEVEL, kind)
    if kind is ShelfKind.DAILY:
        return sorted(records.items())  # a key ends with its day
    oldest_first = reversed(newest_first(records))
    return sorted(oldest_first, key=lambda item: _order(item[1]))


def move_own_level(store: Store, key: str, to: int) -> Reading[None]:
    """Give one of My levels this place, counted from 0, or else the nearest that there is."""
    records = dict((yield from single_levels(store, ShelfKind.OWN)))
    if key not in records:
        raise SnackobanError("this level is no longer here.")
    keys = [other for other in records if other != key]
    keys.insert(max(0, to), key)
    for order, moved in enumerate(keys):
        if records[moved].get("order") != order:
            store.write(moved, {**records[moved], "order": order})


def give_title(store: Store, key: str, title: str) -> Reading[None]:
    """Rename a pasted level. Its record stays as it is, since its key is made from its text."""
    yield from prefer(store, _title_preference(key), title)


def given_titles(store: Store, keys: Iterable[str]) -> Reading[dict[str, str]]:
    """The player's title for each of these pasted levels that has one."""
    key_of = {_title_preference(key): key for key in keys}
    titles = yield from preferences(store, key_of)
    return {key_of[name]: title for name, title in titles.items()}


def _title_preference(key: str) -> str:
    return f"title-{key.rpartition(':')[2]}"


def _order(record: LevelRecord) -> int:
    """A level's place if it has been given one, or else the time when it was added.

    Any time is larger than any place, so the levels that were put in order come first.
    """
    return record.get("order", record["time"])
