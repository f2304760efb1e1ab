"""The Levels view's shelves: their cards, and adding and changing them."""

from typing import TypedDict

from game.bridge.display.cards import CardGroup, card_groups, matching, tally
from game.bridge.tab import RequestGroup
from game.core.commands import tidy
from game.keeping.preferences import prefer
from game.keeping.records import COLLECTION, FILE, INDEX, LEVEL, subject
from game.keeping.store import Job, Reading
from game.keeping.wins import solved_levels
from game.library.kinds import SINGLES, ShelfKind
from game.library.shelves import CAMPAIGN_TITLE, Shelf, shelved_collections
from game.library.singles import give_title
from game.library.titles import shortened

_LONGEST_DESCRIPTION = 20_000  # characters on the page; a saved file has them all
_PAGE = 48  # cards; the campaign shows all of its own


class Browsing(TypedDict):
    shelf: str
    index: int  # of a level on the page that is wanted
    search: str
    onlyUnsolved: bool


class Choice(TypedDict):
    key: str
    label: str


class Page(TypedDict):
    index: int
    label: str


class ShelfPage(TypedDict):
    shelf: str
    shelves: list[Choice]
    title: str
    suffix: str  # tells it from another shelf with its title
    detail: str
    description: str
    isCollection: bool
    canBeSaved: bool
    canBeShared: bool
    canBeOrdered: bool
    isIndexed: bool
    hasFinale: bool  # whether it is the campaign, and its last level is solved
    groups: list[CardGroup]
    pages: list[Page]
    page: int


class Shelved(TypedDict):
    shelf: str
    index: int
    encoding: str


class LibraryRequests(RequestGroup):
    def shelf(self, browsing: Browsing) -> Reading[ShelfPage]:
        name = browsing["shelf"]
        shelf = yield from self._tab.shelves.open(name)
        if shelf is None:
            return (yield from self.shelf({**browsing, "shelf": ShelfKind.CAMPAIGN}))
        solved = yield from solved_levels(self._store, [level.key for level in shelf.levels])
        found = matching(shelf, browsing["search"])
        if browsing["onlyUnsolved"]:
            found = [index for index in found if shelf.levels[index].key not in solved]
        size = len(shelf.levels) if shelf.kind is ShelfKind.CAMPAIGN else _PAGE
        pages = [found[start : start + size] for start in range(0, len(found), size)]
        begun = [number for number, indexes in enumerate(pages) if indexes[0] <= browsing["index"]]
        page = max(begun, default=0)  # the last to begin at or before the level that is wanted
        here = self._tab.place.address
        in_play = here.number if here.shelf == name else None
        groups = yield from card_groups(self._store, shelf, pages[page] if pages else [], in_play)
        description = shelf.collection.description if shelf.collection else ""
        is_shareable = shelf.kind in (ShelfKind.OWN, ShelfKind.PASTED, ShelfKind.COLLECTION)
        return {
            "shelf": name,
            "shelves": (yield from self._choices(name)),
            "title": shelf.title,
            "suffix": shelf.suffix,
            "detail": tally(shelf, solved, groups) if shelf.levels else _why_empty(shelf),
            "description": description[:_LONGEST_DESCRIPTION],
            "isCollection": shelf.kind is ShelfKind.COLLECTION,
            "canBeSaved": bool(shelf.levels),
            "canBeShared": is_shareable and bool(shelf.levels),
            "canBeOrdered": shelf.kind is ShelfKind.OWN,
            "isIndexed": shelf.is_indexed,
            "hasFinale": shelf.kind is ShelfKind.CAMPAIGN and shelf.levels[-1].key in solved,
            "groups": groups,
            "pages": [{"index": it[0], "label": f"{it[0] + 1}–{it[-1] + 1}"} for it in pages],
            "page": page,
        }

    def add(self, source: bytes, name: str, encoding: str) -> Reading[Shelved]:
        """Shelve a file, or pasted text, which has no name."""
        shelves = self._tab.shelves
        if name:
            shelf, index = yield from shelves.add_file(source, name, encoding)
        else:
            shelf, index = yield from shelves.add_pasted(source, encoding)
        yield from self._tab.refresh()
        found = yield from shelves.open(shelf)
        used = found.collection.encoding if found and found.collection else None
        return {"shelf": shelf, "index": index, "encoding": used or ""}

    def index(self, shelf: str) -> Job[float, None]:
        yield from self._tab.shelves.index(shelf)

    def rename(self, shelf: str, title: str) -> Reading[None]:
        if title.strip():
            yield from prefer(self._store, shelf, title.strip())
            yield from self._tab.refresh()

    def rename_level(self, record: str, title: str) -> Reading[None]:
        if title.strip():
            yield from give_title(self._store, record, tidy(title))
            yield from self._tab.refresh()

    def remove(self, shelf: str) -> Reading[None]:
        """Remove a collection. Its name, games and solutions stay, for when it is opened again."""
        self._store.remove(*(kind.key(shelf) for kind in (COLLECTION, FILE, INDEX)))
        yield from self._tab.refresh()

    def delete_level(self, record: str) -> Reading[None]:
        self._store.remove(record)
        yield from self._tab.refresh()

    def _choices(self, in_view: str) -> Reading[list[Choice]]:
        """The shelves. An empty one is left out, unless it is My levels or in view."""
        wanted = {ShelfKind.OWN, in_view, *map(subject, (yield from self._store.keys(LEVEL)))}
        titles: dict[str, str] = {ShelfKind.CAMPAIGN: CAMPAIGN_TITLE}
        titles |= {kind: title for kind, title in SINGLES.items() if kind in wanted}
        for name, shelved in (yield from shelved_collections(self._store)).items():
            titles[name] = shortened(shelved.record["title"]) + shelved.suffix
        return [{"key": name, "label": title} for name, title in titles.items()]


def _why_empty(shelf: Shelf) -> str:
    if shelf.record:
        return "Its file is no longer in storage. Open it again."
    return "Levels that you save in the editor, or paste, come here."
