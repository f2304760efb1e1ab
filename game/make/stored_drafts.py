"""A draft as the page stores it."""

import json
from collections.abc import Hashable
from functools import lru_cache
from typing import Any

from game.core.limits import MAX_DIGITS
from game.core.model import Box, Coord, Food, Level
from game.keeping.records import SavedDataError
from game.make.drafts import is_on_board, occupied_squares, require_size

_LARGEST_NUMBER = 10**MAX_DIGITS - 1


def write_draft(draft: Level) -> str:
    """The draft as a JSON object, because one with a fault has no input file that reads back.

    It is put together member by member, so that `_json` can remember the unchanged ones.
    """
    members = [
        f'"{name}": {_json(value)}' for name, value in vars(draft).items() if name != "edition"
    ]
    return "{" + ", ".join(members) + "}"


@lru_cache(maxsize=16)  # an edit changes few of the fields, and a large board's are slow to write
def _json(field: Hashable) -> str:
    return json.dumps(sorted(field) if isinstance(field, frozenset) else field)


def read_draft(text: str) -> Level:
    """The draft that `write_draft` wrote. One that the editor could not have made is refused."""
    try:
        fields = json.loads(text)
        draft = Level(
            rows=_number(fields["rows"]),
            cols=_number(fields["cols"]),
            player=_coord(fields["player"]),
            strength=_number(fields["strength"]),
            walls=frozenset(map(_coord, fields["walls"])),
            targets=frozenset(map(_coord, fields["targets"])),
            boxes=tuple(
                Box(_coord(at), _text(colour), _number(weight))
                for at, colour, weight in fields["boxes"]
            ),
            food=tuple(
                Food(_text(name), _number(points), _coord(at))
                for name, points, at in fields["food"]
            ),
            title=_text(fields["title"]),
            author=_text(fields["author"]),
            notes=_text(fields["notes"]),
            idea=_text(fields.get("idea", "")),  # which the drafts of earlier releases lack
        )
        require_size(draft.rows, draft.cols)
        occupied = occupied_squares(draft)
        is_apart = len(set(occupied)) == len(occupied) and draft.walls.isdisjoint(draft.targets)
        if is_apart and all(is_on_board(draft, at) for at in (*occupied, *draft.targets)):
            return draft
    except (TypeError, ValueError, LookupError, RecursionError):
        pass
    raise SavedDataError("the stored draft is damaged")


def _number(value: object) -> int:
    if type(value) is not int or not 0 <= value <= _LARGEST_NUMBER:
        raise ValueError
    return value


def _coord(value: Any) -> Coord:
    row, col = value
    if type(row) is not int or type(col) is not int:
        raise TypeError
    return row, col


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError
    return value
