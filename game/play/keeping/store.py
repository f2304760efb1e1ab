"""Python's side of the page's storage. It caches nothing, so another tab cannot make it stale."""

import json
from collections.abc import Generator
from typing import Any, NamedTuple, TypedDict, TypeVar

from game.play.keeping.records import ASIDE, Aside, Kind, R, Record, digest

T = TypeVar("T")


class Read(NamedTuple):
    """Asks the page for the records whose keys start with any of these. It sends back `Found`."""

    prefixes: list[str]


class Found(TypedDict):
    records: dict[str, Any]
    isWhole: bool  # false if storage failed, so that only what is waiting to be written was found


Reading = Generator[Read, Any, T]


class Store:
    def __init__(self) -> None:
        self.writes: dict[str, Record | None] = {}  # for the page to take; None deletes
        self.notices: list[str] = []
        self.failures = 0

    def fetch(self, *prefixes: str) -> Reading[dict[str, Any]]:
        found: Found = yield Read([*prefixes])
        self.failures += not found["isWhole"]
        return found["records"]

    def read(self, kind: Kind[R], *parts: str) -> Reading[dict[str, R]]:
        """The sound records of a kind, or those whose keys go on with these parts."""
        return self._sound(kind, (yield from self.fetch(kind.key(*parts, ""))))

    def get(self, kind: Kind[R], key: str) -> Reading[R | None]:
        return self._sound(kind, (yield from self.fetch(key))).get(key)

    def write(self, key: str, record: Record) -> None:
        self.writes[key] = record

    def remove(self, *keys: str) -> None:
        self.writes.update(dict.fromkeys(keys))

    def set_aside(self, key: str, record: object) -> None:
        self.write(*aside(key, record))
        self.remove(key)
        self.notices.append("Some saved data is damaged. It was set aside, not erased.")

    def _sound(self, kind: Kind[R], records: dict[str, Any]) -> dict[str, R]:
        for key in [key for key, record in records.items() if not kind.holds(key, record)]:
            self.set_aside(key, records.pop(key))
        return records


def aside(key: str, record: object) -> tuple[str, Aside]:
    kept: Aside = {"key": key, "json": json.dumps(record)}
    return ASIDE.key(digest(kept)), kept
