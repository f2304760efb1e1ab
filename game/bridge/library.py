"""Levels to choose from: the campaign, an opened collection, and one's own."""

import hashlib
import re
from dataclasses import replace

from game.bridge import Json
from game.bridge.scenes import thumbnail
from game.core.model import Level, require_playable
from game.errors import SnackobanError
from game.formats.collection import Collection, Entry, read_collection
from game.formats.input_file import read_input_file
from game.formats.input_writer import write_input_file
from game.formats.saved import level_key
from game.levels.campaign import chapters


def card(level: Level) -> Json:
    """What the picker shows of a level, and its input file."""
    require_playable(level.rows, level.cols)
    return {
        "key": level_key(level),
        "title": level.title,
        "author": level.author,
        "thumbnail": thumbnail(level),
        "source": write_input_file(level),
    }


class Library:
    _collection: Collection

    def campaign(self) -> list[Json]:
        return [
            {
                "title": chapter.title,
                "cards": [{**card(stage.level), "par": stage.par} for stage in chapter.stages],
            }
            for chapter in chapters()
        ]

    def card(self, source: str) -> Json:
        return card(read_input_file(source).level)

    def open(self, source: bytes) -> Json:
        self._collection = collection = read_collection(source)
        return {
            "id": hashlib.sha256(source).hexdigest()[:20],
            "title": collection.title,
            "author": collection.author,
            "count": len(collection.entries),
        }

    def cards(self, start: int, count: int) -> list[Json]:
        """Some levels of the open collection. A bad one keeps its place, with its fault."""
        cards = []
        for entry in self._collection.entries[start : start + count]:
            try:
                level = replace(entry.level(), title=self._full_title(entry))
                cards.append({**card(level), "title": entry.title})
            except SnackobanError as error:
                cards.append({"title": entry.title, "fault": str(error)})
        return cards

    def _full_title(self, entry: Entry) -> str:
        """Away from its collection, a level that is known by a number needs more of a name."""
        if numbered := re.fullmatch(r"(?:level)?[ #]*([0-9]*)", entry.title, re.IGNORECASE):
            return f"{self._collection.title or 'Level'} {numbered[1] or entry.number}"
        return entry.title

    def solutions(self, index: int) -> list[Json]:
        saved = self._collection.entries[index].solutions
        return [{"title": solution.title, "moves": solution.moves} for solution in saved]


desk = Library()
