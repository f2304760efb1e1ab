"""What a player can change at will: a setting, or a collection's name.

Each change is a record of its own and the latest counts, so an import cannot overwrite it.
"""

from game.play.keeping.records import PREFERENCE, new_id, newest_first, now, subject
from game.play.keeping.store import Reading, Store


def preferences(store: Store) -> Reading[dict[str, str]]:
    """By the setting's name, or the collection's."""
    records = newest_first((yield from store.read(PREFERENCE)))
    return {subject(key): record["value"] for key, record in reversed(records)}


def prefer(store: Store, name: str, value: str) -> Reading[None]:
    earlier = yield from store.read(PREFERENCE, name)
    time = max([now(), *(record["time"] + 1 for record in earlier.values())])
    store.remove(*earlier)
    store.write(PREFERENCE.key(name, new_id()), {"value": value, "time": time})
