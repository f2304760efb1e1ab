"""Python's side of the page's storage. It caches nothing, so another tab cannot make it stale."""

import json
from collections.abc import Generator, Iterable
from typing import Any, NamedTuple, TypedDict, TypeVar

from game.keeping.records import ASIDE, VERSION, Aside, Kind, R, Record, digest

P = TypeVar("P")
T = TypeVar("T")
Y = TypeVar("Y")


class Query(TypedDict):
    prefixes: list[str]  # every key that starts with one of these is found
    version: int  # which release's database to read
    keysOnly: bool


class Read(NamedTuple):
    """What a request yields to read storage. The page sends back `Found`."""

    query: Query


class Found(TypedDict):
    keys: list[str]
    records: list[Any]  # one for each key, unless the query was for keys only
    isWhole: bool  # false if storage failed, so that only what is waiting to be written was found


Reading = Generator[Read, Any, T]
"""A function that reads storage on its way to a T. Call it with `yield from`."""

Job = Generator[Read | bytes | P | None, Any, T]
"""Long work that may read storage, with its kinds of progress and result."""


class ReadError(Exception):
    """Storage could not be read."""


def wholly(work: Generator[Y, Any, T]) -> Generator[Y, Any, T]:
    """The same work, but a failed read raises `ReadError`.

    This is for work that would take a missing record for a deleted one. Any other goes on from the
    writes that are waiting, which is how the game plays in a browser that has no storage.
    """
    found: Found | None = None
    while not found or found["isWhole"]:
        try:
            found = yield work.send(found)
        except StopIteration as finished:
            result: T = finished.value
            return result
    raise ReadError


class Store:
    def __init__(self) -> None:
        self.writes: dict[str, Record | None] = {}  # for the page to take; None deletes
        self.notices: list[str] = []

    def fetch(self, prefixes: list[str], version: int = VERSION) -> Reading[dict[str, Any]]:
        """The records as they are, sound or not."""
        found = yield from self._ask({"prefixes": prefixes, "version": version, "keysOnly": False})
        return dict(zip(found["keys"], found["records"], strict=True))

    def fetch_keys(self, prefixes: list[str], version: int = VERSION) -> Reading[list[str]]:
        found = yield from self._ask({"prefixes": prefixes, "version": version, "keysOnly": True})
        return found["keys"]

    def read(self, kind: Kind[R], *parts: str) -> Reading[dict[str, R]]:
        """The sound records of a kind, or those whose keys go on with these parts."""
        return self._sound(kind, (yield from self.fetch([kind.key(*parts, "")])))

    def read_about(self, kind: Kind[R], subjects: Iterable[str]) -> Reading[dict[str, R]]:
        """The sound records of a kind that are about any of these subjects, such as levels."""
        prefixes = [kind.key(subject, "") for subject in subjects]
        return self._sound(kind, (yield from self.fetch(prefixes)))

    def get(self, kind: Kind[R], key: str) -> Reading[R | None]:
        return (yield from self.get_each(kind, [key])).get(key)

    def get_each(self, kind: Kind[R], keys: list[str]) -> Reading[dict[str, R]]:
        found = yield from self.fetch(keys)
        return self._sound(kind, {key: found[key] for key in keys if key in found})

    def keys(self, kind: Kind[R], subjects: Iterable[str] | None = None) -> Reading[list[str]]:
        """A kind's keys, or those about these subjects. This is far quicker than a read."""
        if subjects is None:
            prefixes = [kind.key("")]
        else:
            prefixes = [kind.key(subject, "") for subject in subjects]
        return list(filter(kind.is_key, (yield from self.fetch_keys(prefixes))))

    def write(self, key: str, record: Record) -> None:
        self.writes[key] = record

    def remove(self, *keys: str) -> None:
        self.writes.update(dict.fromkeys(key for key in keys if key))

    def set_aside(self, key: str, record: object) -> None:
        self.write(*aside(key, record))
        self.remove(key)
        self.notices.append("Some saved data is damaged. It was set aside, not erased.")

    def _ask(self, query: Query) -> Reading[Found]:
        if not query["prefixes"]:
            return {"keys": [], "records": [], "isWhole": True}
        found: Found = yield Read(query)
        return found

    def _sound(self, kind: Kind[R], records: dict[str, Any]) -> dict[str, R]:
        """The sound ones of these records. The others are set aside."""
        damaged = [key for key, record in records.items() if not kind.holds(key, record)]
        for key in damaged:
            self.set_aside(key, records.pop(key))
        return records


def aside(key: str, record: object) -> tuple[str, Aside]:
    """The key and the record under which a damaged record is kept."""
    kept: Aside = {"key": key, "json": json.dumps(record)}
    return ASIDE.key(digest(kept)), kept
