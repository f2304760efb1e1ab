"""The Levels view: shelves, their cards, and unfinished games."""

from contextlib import suppress
from dataclasses import replace
from typing import TypedDict

from game.bridge.cards import Cards, Section
from game.bridge.tab import Desk, Job
from game.errors import SnackobanError
from game.formats.listing import SavedGame
from game.formats.sok_writer import write_sok, write_xsb
from game.levels.shelves import CAMPAIGN, LOOSE, Fraction, Shelf
from game.play.keeping.games import distinct, leading
from game.play.keeping.preferences import prefer
from game.play.keeping.records import (
    COLLECTION,
    FILE,
    GAME,
    INDEX,
    LEVEL,
    GameRecord,
    Solution,
    by_subject,
    level_key,
    newest_first,
    now,
    subject,
)
from game.play.keeping.solutions import BY_THE_SOLVER, UNSOLVED, standings
from game.play.keeping.store import Reading
from game.play.words import counted

_PAGE = 48  # cards; the campaign shows all of its own
_GRACE = 7 * 24 * 3600 * 1000  # for a replaced game, since an idle tab may come back to it


class Browsing(TypedDict):
    shelf: str
    index: int  # of a level on the page that is wanted
    search: str
    onlyUnsolved: bool


_FRONT: Browsing = {"shelf": CAMPAIGN, "index": 0, "search": "", "onlyUnsolved": False}


class Choice(TypedDict):
    key: str
    label: str


class Page(TypedDict):
    index: int
    label: str


class ShelfPage(TypedDict):
    shelf: str
    shelves: list[Choice]
    unfinished: list[Choice]
    title: str
    detail: str
    isCollection: bool
    isIndexed: bool
    sections: list[Section]
    pages: list[Page]
    page: int


class Shelved(TypedDict):
    shelf: str
    index: int
    encoding: str


class Saved(TypedDict):
    text: str
    remark: str


class Library(Desk):
    def shelf(self, browsing: Browsing) -> Reading[ShelfPage]:
        name = browsing["shelf"]
        shelf = yield from self._tab.shelves.open(name)
        if shelf is None:
            return (yield from self.shelf(_FRONT))
        levels = yield from self._store.read(LEVEL)
        collections = yield from self._tab.shelves.collections()
        titles = {CAMPAIGN: "Campaign"}
        titles |= {it: LOOSE[it] for it in LOOSE if it in ("own", name, *map(subject, levels))}
        titles |= {it: record["title"] for it, record in collections.items()}
        games = yield from self._unfinished()
        loose = {(subject(key), level["level"]) for key, level in levels.items()}
        unfinished = {
            key: game
            for key, game in games.items()
            if (game["shelf"], subject(key)) in loose
            or (game["shelf"] not in LOOSE and game["shelf"] in ("", *titles))
        }
        here, number = self._tab.place.origin
        states = {subject(key): "Unfinished" for key in games}
        wins = yield from standings(self._store)
        cards = Cards(shelf, wins, states, number if here == name else None)
        found = cards.matching(browsing["search"], browsing["onlyUnsolved"])
        size = len(shelf.slots) if name == CAMPAIGN else _PAGE
        pages = [found[start : start + size] for start in range(0, len(found), size)]
        page = max(0, sum(indexes[0] <= browsing["index"] for indexes in pages) - 1)
        return {
            "shelf": name,
            "shelves": [{"key": key, "label": title} for key, title in titles.items()],
            "unfinished": [
                {"key": key, "label": _label(it)} for key, it in newest_first(unfinished)
            ],
            "title": shelf.title,
            "detail": cards.tally() if shelf.slots else _why_empty(shelf),
            "isCollection": shelf.record is not None,
            "isIndexed": shelf.is_indexed,
            "sections": cards.sections(pages[page] if pages else []),
            "pages": [{"index": it[0], "label": f"{it[0] + 1}–{it[-1] + 1}"} for it in pages],
            "page": page,
        }

    def add(self, source: bytes, name: str, encoding: str) -> Reading[Shelved]:
        """Shelve a file, or pasted text, which has no name."""
        shelves = self._tab.shelves
        shelf, index = yield from shelves.add(
            source, name or "Pasted collection", encoding, not name
        )
        yield from self._tab.relocate()
        found = yield from shelves.open(shelf)
        used = found and found.collection and found.collection.encoding
        return {"shelf": shelf, "index": index, "encoding": used or ""}

    def index(self, shelf: str) -> Job[Fraction, None]:
        yield from self._tab.shelves.index(shelf)

    def rename(self, shelf: str, title: str) -> Reading[None]:
        if title.strip():
            yield from prefer(self._store, shelf, title.strip())
            yield from self._tab.relocate()

    def remove(self, shelf: str) -> Reading[None]:
        """Its name, games and solutions stay, for when it is opened again."""
        self._store.remove(*(kind.key(shelf) for kind in (COLLECTION, FILE, INDEX)))
        yield from self._tab.relocate()

    def delete_level(self, record: str) -> Reading[None]:
        self._store.remove(record)
        yield from self._tab.relocate()

    def sok(self, shelf: str) -> Job[Fraction, Saved]:
        """The shelf's classic levels, with the solutions that are kept for them."""
        found = yield from self._tab.shelves.open(shelf)
        slots = found.slots if found else []
        wins = yield from standings(self._store)
        levels = []
        for number, slot in enumerate(slots):
            yield {"fraction": number / len(slots)}
            with suppress(SnackobanError):
                write_xsb(level := slot.level())
                kept = wins.get(level_key(level), UNSOLVED).listed().values()
                saved = [SavedGame(_name(solution), solution["lurd"]) for solution in kept]
                levels.append((replace(level, title=slot.title), saved))
        if not (found and levels):
            raise SnackobanError("this shelf has no level that a .sok file can hold")
        author = found.record["author"] if found.record else ""
        left_out = len(slots) - len(levels)
        remark = f"Left out {counted(left_out, 'level')} that a .sok file cannot hold."
        return {"text": write_sok(found.title, author, levels), "remark": remark * bool(left_out)}

    def _unfinished(self) -> Reading[dict[str, GameRecord]]:
        """For each level, the game to go on with. Games long since replaced are cleared away."""
        unfinished = {}
        for games in by_subject((yield from self._store.read(GAME))).values():
            old = {key for key, game in games.items() if game["time"] < now() - _GRACE}
            if old and len(games) > 1:
                self._store.remove(*old - distinct(games).keys() - {self._tab.key})
            key, game = leading(games) or ("", None)
            if game and game["moves"] and not game["ending"]:
                unfinished[key] = game
        return unfinished


def _label(game: GameRecord) -> str:
    return f"{game['title'] or 'Untitled level'} · {counted(game['moves'], 'move')}"


def _name(solution: Solution) -> str:
    by = f" {BY_THE_SOLVER}" * (solution["made"] == "solver")
    return f"Solution {solution['moves']}/{solution['pushes']}{by}"


def _why_empty(shelf: Shelf) -> str:
    if shelf.record:
        return "Its file is no longer in storage. Open it again."
    return "Levels that you save in the editor, or paste, come here."
