"""Saving a shelf as a file, and ordering, naming and sharing My levels as a pack."""

from contextlib import suppress
from typing import TypedDict

from game.bridge.display.findings import sharing_warning
from game.bridge.tab import RequestGroup
from game.errors import SnackobanError
from game.formats.collection_writer import Written
from game.formats.link import write_pack_link
from game.keeping.store import Job, Reading
from game.library import saving
from game.library.kinds import ShelfKind
from game.library.par_finding import settle_par
from game.library.pars import kept_pars
from game.library.saving import Detail, PackDetails
from game.library.shelves import Shelf
from game.library.singles import move_own_level, single_levels
from game.library.titles import UNTITLED

_ENDINGS = {"sok": ".sok", "pack": ".txt"}
_MOST_NAMED = 3  # of the things that were left out of a file


class PackLevel(TypedDict):
    record: str
    title: str


class OwnPack(PackDetails):
    levels: list[PackLevel]


class ShelfFile(TypedDict):
    title: str
    ending: str
    text: str
    remark: str


class PackLink(TypedDict):
    link: str
    remark: str


class PacksRequests(RequestGroup):
    def own(self) -> Reading[OwnPack]:
        records = yield from single_levels(self._store, ShelfKind.OWN)
        details = yield from saving.pack_details(self._store)
        return {
            **details,
            "levels": [{"record": key, "title": it["title"] or UNTITLED} for key, it in records],
        }

    def describe(self, detail: Detail, text: str) -> Reading[None]:
        yield from saving.describe_pack(self._store, detail, text)

    def move(self, record: str, to: int) -> Reading[None]:
        """Give one of My levels this place, counted from 0."""
        yield from move_own_level(self._store, record, to)

    def check(self) -> Job[list[str], list[str]]:
        """Which of My levels have no par or no win."""
        shelf = yield from self._open(ShelfKind.OWN)
        warnings: list[str] = []
        for number, shelved in enumerate(shelf.levels, 1):
            said = f"Checking that level {number:,} of {len(shelf.levels):,} can be won…"
            yield [*warnings, said]
            with suppress(SnackobanError):  # its card says why it cannot be played
                if warning := (yield from sharing_warning(self._store, shelved.level())):
                    warnings.append(warning)
        return warnings

    def save(self, shelf: str) -> Job[float, ShelfFile]:
        """The shelf with all its solutions: as .sok where that can hold it, or else as a pack."""
        found = yield from self._open(shelf)
        collection = yield from saving.as_collection(self._store, found)
        written = yield from saving.saving_whole(self._store, collection)
        return _file(collection.title, written)

    def file(self, shelf: str) -> Job[float, ShelfFile]:
        """The shelf as a pack for a friend."""
        found = yield from self._open(shelf)
        collection = yield from saving.as_collection(self._store, found)
        own = found.levels if found.kind is ShelfKind.OWN else []
        pars = yield from kept_pars(self._store, [it.key for it in own])
        for shelved in own:
            if pars[shelved.key]["moves"]:  # it may need mending, or a later win may have beaten it
                yield from settle_par(self._store, shelved.level(), None)
        written = yield from saving.saving_for_a_friend(self._store, collection, list(pars))
        return _file(collection.title, written)

    def link(self, shelf: str) -> Job[float, PackLink]:
        file = yield from self.file(shelf)
        return {"link": write_pack_link(file["text"]), "remark": file["remark"]}

    def _open(self, name: str) -> Reading[Shelf]:
        shelf = yield from self._tab.shelves.open(name)
        if not shelf:
            raise SnackobanError("this shelf is no longer here.")
        return shelf


def _file(title: str, written: Written) -> ShelfFile:
    left_out = written.left_out[:_MOST_NAMED]
    more = len(written.left_out) - len(left_out)
    if more:
        left_out.append(f"and {more:,} more")
    return {
        "title": title,
        "ending": _ENDINGS[written.format],
        "text": written.text,
        "remark": f"Left out {'; '.join(left_out)}." if left_out else "",
    }
