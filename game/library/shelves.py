"""Shelves of levels: the campaign, the levels that a player has added, and collections."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from typing import TYPE_CHECKING, NamedTuple

from game.core.model import Level, require_playable
from game.errors import SnackobanError
from game.formats.input_file import read_input_file
from game.formats.input_writer import write_input_file
from game.formats.listing import SavedGame
from game.keeping.files import file_content, file_record
from game.keeping.games import Address
from game.keeping.preferences import preferences
from game.keeping.records import (
    COLLECTION,
    FILE,
    INDEX,
    LEVEL,
    Assistance,
    CollectionRecord,
    LevelRecord,
    SavedDataError,
    digest,
    level_key,
    newest_first,
    now,
    subject,
)
from game.keeping.solutions import BY_THE_SOLVER, keep_solution, solution_in
from game.keeping.store import Job, Reading, Store
from game.levels.campaign import Stage, chapters
from game.library.dailies import day_of
from game.library.kinds import SINGLES, ShelfKind, kind_of
from game.library.singles import add_single, given_titles, level_record, single_levels
from game.library.titles import UNTITLED, full_title, suffixes

if TYPE_CHECKING:
    from game.formats.collection import Collection, Entry

CAMPAIGN_TITLE = "Campaign"

_FILE_ENDING = re.compile(r"(\.(xsb|sok|slc|txt|in|zip|gz))+$", re.IGNORECASE)


class ShelfLevel(NamedTuple):
    """A level on a shelf. Its board is built only when `level` is called."""

    title: str
    level: Callable[[], Level]  # raises `SnackobanError` for one that cannot be played
    key: str  # empty for such a level, and in a collection that is not yet indexed
    chapter: str = ""
    par: int = 0
    record: str = ""  # the key of a single level's record
    source: str = ""  # its input file, unless it is in a collection
    difficulty: str = ""  # of a level of endless play


class Shelf(NamedTuple):
    kind: ShelfKind
    title: str
    levels: list[ShelfLevel]
    record: CollectionRecord | None = None
    collection: "Collection | None" = None
    is_indexed: bool = True
    suffix: str = ""  # tells it from another shelf with its title

    def name_in_play(self, number: int) -> str:
        """The title that the Play view gives the level with this number, from 0."""
        title = self.levels[number].title
        if self.kind is ShelfKind.COLLECTION:
            return full_title(title, number + 1, self.title)
        return title or UNTITLED

    def entry(self, number: int) -> "Entry":
        """The level with this number, from 0, with its notes and its saved games."""
        if self.collection:
            return self.collection.entries[number]
        level = self.levels[number]
        return replace(_read(level.source, "").entry(1), number=number + 1, title=level.title)


class ShelvedCollection(NamedTuple):
    record: CollectionRecord  # with the title that the player has given it
    suffix: str  # tells it from an earlier shelf with that title


class _ReadFile(NamedTuple):
    """A shelf's file, as it reads in one encoding."""

    shelf: str
    encoding: str
    collection: "Collection"


class Shelves:
    """Opens shelves and adds to them. It holds on to the file last read, which may be large."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._last_read: _ReadFile | None = None

    def open(self, name: str) -> Reading[Shelf | None]:
        kind = kind_of(name)
        if kind is ShelfKind.CAMPAIGN:
            return Shelf(kind, CAMPAIGN_TITLE, campaign_levels())
        if kind in SINGLES:
            records = yield from single_levels(self._store, kind)
            levels = [_single(key, record) for key, record in records]
            if kind is ShelfKind.PASTED:
                titles = yield from given_titles(self._store, dict(records))
                levels = [_renamed(level, titles.get(level.record)) for level in levels]
            return Shelf(kind, SINGLES[kind], levels)
        shelved = (yield from shelved_collections(self._store)).get(name)
        if shelved:
            shelf = yield from self._collection(name, shelved.record)
            return shelf._replace(suffix=shelved.suffix)
        return None

    def present_title(self, title: str, level: str, address: Address) -> Reading[str]:
        """A game's title as it is now. One such as "Picnic 7" follows its collection's new name."""
        if kind_of(address.shelf) is ShelfKind.PASTED:
            return (yield from self._given_title(level, address.number)) or title
        if kind_of(address.shelf) is not ShelfKind.COLLECTION or not title[-1:].isdigit():
            return title
        name = (yield from preferences(self._store, [address.shelf])).get(address.shelf)
        if not name or title.rpartition(" ")[0] == name:
            return title  # without reading the file, which may be large
        shelf = yield from self.open(address.shelf)
        if not shelf or address.number >= len(shelf.levels):
            return title
        return shelf.name_in_play(address.number)

    def filed_games(self, address: Address) -> Reading[tuple[SavedGame, ...]]:
        """The games that came with a level, in its collection or in the text that was pasted."""
        if kind_of(address.shelf) not in (ShelfKind.COLLECTION, ShelfKind.PASTED):
            return ()
        shelf = yield from self.open(address.shelf)
        if not shelf or address.number >= len(shelf.levels):
            return ()
        return shelf.entry(address.number).solutions

    def add_file(self, data: bytes, name: str, encoding: str) -> Reading[Address]:
        """Give a file a shelf of its own. If it has no title, its name serves."""
        title = _FILE_ENDING.sub("", name) or name
        return (yield from self._add_collection(data, _read(data, encoding), title, encoding))

    def add_pasted(self, data: bytes, encoding: str) -> Reading[Address]:
        """A level that is pasted alone joins the others that were. Several get a shelf."""
        from game.formats.entries import PackEntry  # not needed for the first move

        collection = _read(data, encoding)
        if len(collection) > 1:
            name = "Pasted collection"
            return (yield from self._add_collection(data, collection, name, encoding))
        entry = collection.entry(1)
        level = entry.playable_level()
        self._keep_solutions(entry, level)
        games = entry.solutions if isinstance(entry, PackEntry) else ()
        key = yield from add_single(self._store, level, ShelfKind.PASTED, games)
        return (yield from self.address_of(key))

    def keep(
        self, level: Level, where: str, solution: Sequence[str] = (), difficulty: str = ""
    ) -> str:
        """Store a generated level, and give its record's key.

        `where` is the name of its shelf or, for a daily puzzle, the key that it must have.
        """
        source = write_input_file(level, solution)
        key = LEVEL.key(where, digest(source)) if where in SINGLES else where
        record = level_record(level, source, par=len(solution))
        if difficulty:
            record["difficulty"] = difficulty
        self._store.write(key, record)
        return key

    def address_of(self, record: str) -> Reading[Address]:
        """Where the single level with this record's key stands."""
        kind = kind_of(subject(record))
        keys = [key for key, _ in (yield from single_levels(self._store, kind))]
        return Address(kind, keys.index(record))

    def index(self, name: str) -> Job[float, None]:
        """Find each level's key, and keep the file's solutions."""
        shelf = yield from self.open(name)
        if not (shelf and shelf.collection):
            return
        keys = [""] * len(shelf.levels)
        for number, entry in enumerate(shelf.collection.entries):
            yield number / len(keys)
            with suppress(SnackobanError):
                level = entry.playable_level()
                keys[number] = level_key(level)
                self._keep_solutions(entry, level)
        record = yield from self._store.get(COLLECTION, COLLECTION.key(name))
        if record:
            self._store.write(INDEX.key(name), {"levels": keys})
            if record["count"] != len(keys):  # an earlier release parted the file differently
                self._store.write(COLLECTION.key(name), {**record, "count": len(keys)})

    def _given_title(self, level: str, likely: int) -> Reading[str]:
        """The player's title for the pasted level with this key, which may have changed places."""
        records = yield from single_levels(self._store, ShelfKind.PASTED)
        keys = {n: key for n, (key, record) in enumerate(records) if record["level"] == level}
        candidates = [keys[likely]] if likely in keys else keys.values()
        titles = yield from given_titles(self._store, candidates)
        return next(iter(titles.values()), "")

    def _add_collection(
        self, data: bytes, collection: "Collection", name: str, encoding: str
    ) -> Reading[Address]:
        shelf = digest(data)
        self._last_read = _ReadFile(shelf, encoding, collection)
        earlier = yield from self._store.get(COLLECTION, COLLECTION.key(shelf))
        record: CollectionRecord = {
            "title": collection.title or name,
            "author": collection.author,
            "count": len(collection),
            "encoding": encoding,
            "time": now(),
            "added": _time_added(earlier) if earlier else now(),
        }
        self._store.write(FILE.key(shelf), file_record(data))
        self._store.write(COLLECTION.key(shelf), record)
        return Address(shelf)

    def _keep_solutions(self, entry: "Entry", level: Level) -> None:
        """A classic file's solutions are often the player's own. A pack's are its author's."""
        from game.formats.entries import ClassicEntry  # not needed for the first move

        if not isinstance(entry, ClassicEntry):
            return
        for saved in entry.solutions:
            assistance: Assistance = "solver" if saved.title.endswith(BY_THE_SOLVER) else "imported"
            with suppress(SnackobanError):
                solution = solution_in(level, saved.moves, assistance)
                keep_solution(self._store, level_key(level), solution)

    def _collection(self, name: str, record: CollectionRecord) -> Reading[Shelf]:
        """A collection's shelf. It is empty if the file is gone or cannot be read."""
        encoding = record["encoding"]
        read = self._last_read
        if not read or (read.shelf, read.encoding) != (name, encoding):
            file = yield from self._store.get(FILE, FILE.key(name))
            try:
                if not file:
                    raise SavedDataError("its file is no longer in storage")
                read = _ReadFile(name, encoding, _read(file_content(file), encoding))
            except SnackobanError:
                return Shelf(ShelfKind.COLLECTION, record["title"], [], record)
            self._last_read = read
        collection = read.collection
        entries = collection.entries
        index = yield from self._store.get(INDEX, INDEX.key(name))
        keys = index["levels"] if index and len(index["levels"]) == len(entries) else None
        levels = [
            ShelfLevel(entry.title, partial(_titled, entry, record["title"]), key)
            for entry, key in zip(entries, keys or [""] * len(entries), strict=True)
        ]
        return Shelf(
            ShelfKind.COLLECTION, record["title"], levels, record, collection, keys is not None
        )


def shelved_collections(store: Store) -> Reading[dict[str, ShelvedCollection]]:
    """Every collection, by its shelf's name. The one that was last opened comes first."""
    stored = yield from store.read(COLLECTION)
    records = {subject(key): record for key, record in newest_first(stored)}
    renamed = yield from preferences(store, records)
    oldest_first = sorted(records, key=lambda shelf: (_time_added(records[shelf]), shelf))
    titles = {shelf: renamed.get(shelf, records[shelf]["title"]) for shelf in oldest_first}
    suffix_of = suffixes(titles, taken=[CAMPAIGN_TITLE, *SINGLES.values()])
    return {
        shelf: ShelvedCollection({**record, "title": titles[shelf]}, suffix_of[shelf])
        for shelf, record in records.items()
    }


def _time_added(record: CollectionRecord) -> int:
    return record.get("added", record["time"])


@cache
def campaign_levels() -> list[ShelfLevel]:
    """The campaign's shelf. This reads every stage's file, so none is read after it."""
    return [_stage(stage, chapter.title) for chapter in chapters() for stage in chapter.stages]


def _stage(stage: Stage, chapter: str) -> ShelfLevel:
    level = stage.level
    source = write_input_file(level, stage.solution)
    key = level_key(level)
    copy_of_level = partial(replace, level)
    return ShelfLevel(level.title, copy_of_level, key, chapter, stage.par, source=source)


def _single(key: str, record: LevelRecord) -> ShelfLevel:
    title = f"{day_of(key)} {record['title']}".strip()
    level = partial(_playable, record["source"])
    return ShelfLevel(
        title,
        level,
        record["level"],
        par=record["par"],
        record=key,
        source=record["source"],
        difficulty=record.get("difficulty", ""),
    )


def _renamed(shelved: ShelfLevel, title: str | None) -> ShelfLevel:
    if not title:
        return shelved
    return shelved._replace(title=title, level=lambda: replace(shelved.level(), title=title))


def _read(data: str | bytes, encoding: str) -> "Collection":
    from game.formats.collection import read_collection  # not needed for the first move

    return read_collection(data, encoding or None)


def _titled(entry: "Entry", collection: str) -> Level:
    return replace(entry.playable_level(), title=full_title(entry.title, entry.number, collection))


def _playable(source: str) -> Level:
    level = read_input_file(source).level
    require_playable(level.rows, level.cols)
    return level
