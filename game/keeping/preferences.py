"""What a player can change at will: a setting, or a name. Pars are kept in the same way.

Each change is a record of its own and the latest counts, so an import cannot overwrite it.
"""

from collections.abc import Iterable

from game.keeping.records import PREFERENCE, new_id, newest_first, now, subject
from game.keeping.store import Reading, Store


def preferences(store: Store, names: Iterable[str]) -> Reading[dict[str, str]]:
    """The value of each of these that has one."""
    records = newest_first((yield from store.read_about(PREFERENCE, names)))
    return {subject(key): record["value"] for key, record in reversed(records)}


def prefer(store: Store, name: str, value: str) -> Reading[None]:
    earlier = yield from store.read(PREFERENCE, name)
    time = max([now(), *(record["time"] + 1 for record in earlier.values())])
    store.remove(*earlier)
    store.write(PREFERENCE.key(name, new_id()), {"value": value, "time": time})
