"""A shelf as the Levels view shows it."""

from itertools import groupby
from typing import TypedDict

from game.bridge.looks import glaze
from game.bridge.scenes import Thumbnail, thumbnail
from game.errors import SnackobanError
from game.formats.text import encoding_label
from game.levels.dailies import is_daily
from game.levels.shelves import Shelf, Slot, label
from game.play.keeping.records import level_key
from game.play.keeping.solutions import UNSOLVED, Standing
from game.play.words import counted, sentence

_HOW = {"alone": "", "hints": " with hints", "imported": " (imported)"}


class Card(TypedDict):
    index: int
    title: str
    label: str
    detail: str  # its author, or why it cannot be played
    thumbnail: Thumbnail | None
    stars: int | None
    isPerfect: bool
    result: str
    state: str
    isInPlay: bool
    record: str  # set for a level that can be deleted


class Section(TypedDict):
    title: str
    detail: str
    cards: list[Card]


class Cards:
    """`states` says, by level key, which levels are unfinished or in play."""

    def __init__(
        self, shelf: Shelf, wins: dict[str, Standing], states: dict[str, str], in_play: int | None
    ) -> None:
        self._shelf = shelf
        self._wins = wins
        self._states = states
        self._in_play = in_play

    def matching(self, search: str, only_unsolved: bool) -> list[int]:
        """A search finds a level by its number, or by any part of its title."""
        words = search.strip().casefold()
        return [
            index
            for index, slot in enumerate(self._shelf.slots)
            if words in slot.title.casefold() or words in (str(index + 1), f"level {index + 1}")
            if not (only_unsolved and self._standing(slot).is_solved)
        ]

    def sections(self, indexes: list[int]) -> list[Section]:
        slots = self._shelf.slots
        if slots and not indexes:
            return [{"title": "No level matches", "detail": "", "cards": []}]
        return [
            self._section(chapter, list(group))
            for chapter, group in groupby(indexes, lambda index: slots[index].chapter)
        ]

    def tally(self) -> str:
        shelf = self._shelf
        solved = sum(self._standing(slot).is_solved for slot in shelf.slots)
        author = shelf.record["author"] if shelf.record else ""
        encoding = shelf.collection and shelf.collection.encoding
        parts = [counted(len(shelf.slots), "level") + (author and f" by {author}")]
        parts += [f"{solved:,} solved"] * shelf.is_indexed
        parts += [f"read as {encoding_label(encoding)}"] if encoding else []
        return " · ".join(parts)

    def _section(self, chapter: str, indexes: list[int]) -> Section:
        starred = [slot for slot in self._shelf.slots if chapter and slot.chapter == chapter]
        stars = sum(self._standing(slot).stars(slot.par) for slot in starred)
        first = self._shelf.slots.index(starred[0]) if starred else 0
        return {
            "title": chapter,
            "detail": f"{stars} of {3 * len(starred)} stars" if starred else "",
            "cards": [self._card(index, index - first + 1) for index in indexes],
        }

    def _card(self, index: int, number: int) -> Card:
        slot = self._shelf.slots[index]
        try:
            level = slot.level()
            slot = slot._replace(key=slot.key or level_key(level))
            coat = glaze(index) if slot.chapter else "chocolate"
            detail, picture = level.author, thumbnail(level, coat)
        except SnackobanError as error:
            detail, picture = sentence(error), None
        standing = self._standing(slot)
        is_in_play = index == self._in_play
        return {
            "index": index,
            "title": slot.title,
            "label": label(slot.title, number),
            "detail": detail,
            "thumbnail": picture,
            "stars": standing.stars(slot.par) if slot.par else None,
            "isPerfect": bool(slot.par) and standing.is_perfect(slot.par),
            "result": _result(standing),
            "state": "In play" if is_in_play else self._states.get(slot.key, ""),
            "isInPlay": is_in_play,
            "record": "" if is_daily(slot.record) else slot.record,  # the streak rests on those
        }

    def _standing(self, slot: Slot) -> Standing:
        return self._wins.get(slot.key, UNSOLVED)


def _result(standing: Standing) -> str:
    if not (best := standing.best()):
        return ""
    moves, made = best
    return "Shown by the solver" if made == "solver" else f"✓ {counted(moves, 'move')}{_HOW[made]}"
