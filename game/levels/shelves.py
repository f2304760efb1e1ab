"""Shelves of levels: the campaign, the levels that a player has added, and collections."""

import re
from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from typing import TYPE_CHECKING, Any, NamedTuple, TypedDict

from game.core.model import Level, require_playable
from game.errors import SnackobanError
from game.formats.input_file import read_input_file
from game.formats.input_writer import write_input_file
from game.levels.campaign import chapters
from game.levels.dailies import DAILY, is_daily
from game.play.keeping.files import pack, unpack
from game.play.keeping.games import Origin
from game.play.keeping.preferences import preferences
from game.play.keeping.records import (
    COLLECTION,
    FILE,
    INDEX,
    LEVEL,
    TEST,
    CollectionRecord,
    LevelRecord,
    Made,
    SavedDataError,
    digest,
    level_key,
    newest_first,
    now,
    subject,
)
from game.play.keeping.solutions import BY_THE_SOLVER, keep, solution_in
from game.play.keeping.store import Read, Reading, Store

if TYPE_CHECKING:
    from game.formats.collection import Collection, Entry

CAMPAIGN = "campaign"
ENDLESS = "endless"
LOOSE = {"own": "My levels", "pasted": "Pasted levels", DAILY: "Daily puzzles", ENDLESS: "Endless"}
"""The titles of the shelves that hold single levels."""

_NUMBERED = re.compile(r"(?:level)?[ #]*([0-9]{0,9})\.?", re.IGNORECASE)


class Fraction(TypedDict):
    """How much of a long job is done."""

    fraction: float


class Slot(NamedTuple):
    """A level's place on a shelf."""

    title: str
    level: Callable[[], Level]  # raises `SnackobanError` for one that cannot be played
    key: str  # empty for such a level, and in a collection that is not yet indexed
    chapter: str = ""
    par: int = 0
    record: str = ""  # the key of a loose level's record


class Shelf(NamedTuple):
    title: str
    slots: list[Slot]
    record: CollectionRecord | None = None
    collection: "Collection | None" = None
    is_indexed: bool = True


class Place(NamedTuple):
    """What the Play view says of where a level stands."""

    origin: Origin = Origin()
    words: str = ""
    par: int = 0
    is_last: bool = False
    solution: tuple[str, ...] = ()  # in par


class Shelves:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._held: tuple[tuple[str, str], Collection] | None = None  # the one last read

    def open(self, name: str) -> Reading[Shelf | None]:
        if name == CAMPAIGN:
            return Shelf("Campaign", _campaign())
        if name in LOOSE:
            records = newest_first((yield from self._store.read(LEVEL, name)))
            return Shelf(LOOSE[name], [_loose_slot(*item) for item in reversed(records)])
        if record := (yield from self.collections()).get(name):
            return (yield from self._collection(name, record))
        return None

    def collections(self) -> Reading[dict[str, CollectionRecord]]:
        """By shelf, the latest first, with the titles that the player has given them."""
        records = newest_first((yield from self._store.read(COLLECTION)))
        titles = (yield from preferences(self._store)) if records else {}
        return {
            subject(key): {**record, "title": titles.get(subject(key), record["title"])}
            for key, record in records
        }

    def locate(self, key: str, origin: Origin) -> Reading[Place]:
        """Where the level stands. An origin that still holds spares a search and a file."""
        name, number = origin
        if name.startswith(TEST.key("")):
            return Place(origin, "Play-test")
        if name not in ("", CAMPAIGN) and (record := (yield from self.collections()).get(name)):
            return _place(origin, record["title"], number, record["count"])
        if name not in LOOSE and (place := _in_campaign(key, number)):
            return place
        for loose in sorted(LOOSE, key=name.__ne__):
            records = newest_first((yield from self._store.read(LEVEL, loose)))[::-1]
            if found := [n for n, (_, record) in enumerate(records) if record["level"] == key]:
                number = number if number in found else found[0]
                return _loose_place(Origin(loose, number), *records[number], len(records))
        # Any other shelf may yet be opened again, but the campaign is known not to hold the level.
        return Place(Origin() if name == CAMPAIGN else origin)

    def add(self, data: bytes, name: str, encoding: str, is_pasted: bool) -> Reading[Origin]:
        """Shelve a file's levels. One that is pasted alone joins the others that were."""
        collection = _read(data, encoding)
        entries = collection.entries
        if is_pasted and len(entries) == 1:
            level = entries[0].playable_level()
            self._keep_solutions(entries[0], level)
            self.keep(level, "pasted")
            return (yield from self.locate(level_key(level), Origin("pasted"))).origin
        shelf = digest(data)
        self._held = (shelf, encoding), collection
        record: CollectionRecord = {
            "title": collection.title or name,
            "author": collection.author,
            "count": len(entries),
            "encoding": encoding,
            "time": now(),
        }
        self._store.write(FILE.key(shelf), pack(data))
        self._store.write(COLLECTION.key(shelf), record)
        return Origin(shelf)

    def keep(self, level: Level, where: str, solution: Sequence[str] = ()) -> str:
        """Put a level on a loose shelf, or under a whole key. Gives its record's key."""
        source = write_input_file(level, solution)
        key = LEVEL.key(where, digest(source)) if where in LOOSE else where
        record: LevelRecord = {
            "level": level_key(level),
            "title": level.title,
            "source": source,
            "par": len(solution),
            "time": now(),
        }
        self._store.write(key, record)
        return key

    def index(self, name: str) -> Generator[Read | Fraction, Any, None]:
        """Find each level's key, and keep the file's solutions."""
        shelf = yield from self.open(name)
        if not (shelf and shelf.collection):
            return
        keys = [""] * len(shelf.slots)
        for number, entry in enumerate(shelf.collection.entries):
            yield {"fraction": number / len(keys)}
            with suppress(SnackobanError):
                level = replace(entry).playable_level()  # a copy, so that no board stays built
                keys[number] = level_key(level)
                self._keep_solutions(entry, level)
        if record := (yield from self._store.get(COLLECTION, COLLECTION.key(name))):
            self._store.write(INDEX.key(name), {"levels": keys})
            if record["count"] != len(keys):  # an earlier release parted the file differently
                self._store.write(COLLECTION.key(name), {**record, "count": len(keys)})

    def _keep_solutions(self, entry: "Entry", level: Level) -> None:
        for saved in entry.solutions:
            made: Made = "solver" if saved.title.endswith(BY_THE_SOLVER) else "imported"
            with suppress(SnackobanError):
                keep(self._store, level_key(level), solution_in(level, saved.moves, made))

    def _collection(self, name: str, record: CollectionRecord) -> Reading[Shelf]:
        wanted = name, record["encoding"]
        if not self._held or self._held[0] != wanted:
            file = yield from self._store.get(FILE, FILE.key(name))
            try:
                if not file:
                    raise SavedDataError("its file is no longer in storage")
                self._held = wanted, _read(unpack(file), record["encoding"])
            except SnackobanError:
                return Shelf(record["title"], [], record)
        collection = self._held[1]
        entries = collection.entries
        index = yield from self._store.get(INDEX, INDEX.key(name))
        keys = index["levels"] if index and len(index["levels"]) == len(entries) else None
        slots = [
            Slot(entry.title, partial(_titled, entry, record["title"]), key)
            for entry, key in zip(entries, keys or [""] * len(entries), strict=True)
        ]
        return Shelf(record["title"], slots, record, collection, keys is not None)


def label(title: str, number: int) -> str:
    """A level's number, from 1, and its title, without saying the number twice."""
    if (numbered := _NUMBERED.fullmatch(title)) and int(numbered[1] or number) == number:
        return f"Level {number}"
    return title if re.match(rf"#?0*{number}[.:) ]", title) else f"{number}. {title}"


@cache
def _campaign() -> list[Slot]:
    return [
        Slot(it.level.title, partial(replace, it.level), level_key(it.level), title, it.par)
        for title, stages in chapters()
        for it in stages
    ]


def _in_campaign(key: str, likely: int) -> Place | None:
    stages = [(chapter, stage) for chapter in chapters() for stage in chapter.stages]
    # The likely one goes first, as reading all the files would slow the start.
    for number in sorted(range(len(stages)), key=likely.__ne__):
        (title, others), stage = stages[number]
        if level_key(stage.level) == key:
            place = _place(Origin(CAMPAIGN, number), title, others.index(stage), len(others))
            is_last = number == len(stages) - 1
            return place._replace(par=stage.par, is_last=is_last, solution=tuple(stage.solution))
    return None


def _loose_slot(key: str, record: LevelRecord) -> Slot:
    title = f"{_day(key)} {record['title']}".strip()
    return Slot(title, partial(_loose, record["source"]), record["level"], "", record["par"], key)


def _loose_place(origin: Origin, key: str, record: LevelRecord, count: int) -> Place:
    place = _place(origin, LOOSE[origin.shelf], origin.number, count)
    if not record["par"]:
        return place
    words = f"Daily puzzle · {_day(key)}" if _day(key) else f"Endless · {origin.number + 1:,}"
    commands = read_input_file(record["source"]).commands()
    return Place(origin, words, record["par"], solution=tuple(map(str.strip, commands)))


def _day(key: str) -> str:
    return key.rpartition(":")[2] if is_daily(key) else ""


def _place(origin: Origin, title: str, number: int, count: int) -> Place:
    return Place(origin, f"{title} · {number + 1:,} of {count:,}", is_last=number + 1 >= count)


def _read(data: bytes, encoding: str) -> "Collection":
    from game.formats.collection import read_collection  # not needed for the first move

    return read_collection(data, encoding or None)


def _titled(entry: "Entry", collection: str) -> Level:
    """Away from its collection, a level that is known by a number needs more of a name."""
    level = entry.playable_level()
    if numbered := _NUMBERED.fullmatch(entry.title):
        return replace(level, title=f"{collection} {numbered[1] or entry.number}")
    return level


def _loose(source: str) -> Level:
    level = read_input_file(source).level
    require_playable(level.rows, level.cols)
    return level
