"""What the page stores and exports: level keys, games, drafts and the progress file."""

import hashlib
import json
from typing import Any

from game.core.limits import MAX_DIGITS
from game.core.model import Box, Coord, Food, Level
from game.errors import SnackobanError
from game.formats.input_file import read_input_file
from game.formats.text import Source, read_text
from game.make.drafts import is_on_board, occupied_squares, require_size
from game.play.session import Session, Step

VERSION = 1
_PROGRESS = "snackoban progress"
_PAST_NUMBERS = 10**MAX_DIGITS
_RESTART = "</command>"  # the one line that can never be a command


class SavedDataError(SnackobanError):
    """Stored or exported data that is damaged, or from a newer release."""


def level_key(level: Level, commands: tuple[str, ...] = ()) -> str:
    """A name for the level's content alone. Results are stored under it, so it must not change."""
    content = [
        *(level.edition.number, level.rows, level.cols, level.player, level.strength),
        *map(sorted, (level.walls, level.targets, level.boxes, level.food)),
        commands,
    ]
    return hashlib.sha256(json.dumps(content).encode()).hexdigest()[:20]


def write_step(step: Step) -> str:
    return "\n".join([_RESTART] * step.restart + step.commands)


def read_game(level: str, steps: list[str], cursor: int) -> Session:
    """The session from its level's input file and its steps, as `write_step` wrote them."""
    is_text = isinstance(steps, list) and all(isinstance(text, str) for text in (level, *steps))
    if not (is_text and type(cursor) is int and 0 <= cursor < len(steps)):
        raise SavedDataError("the stored game's history is damaged")
    read = [
        Step(step.removeprefix(_RESTART).split("\n"), step.startswith(_RESTART)) for step in steps
    ]
    return Session.resume(read_input_file(level).level, read, cursor)


def write_draft(draft: Level) -> str:
    """JSON, because a draft with a fault has no input file that reads back."""
    fields = {**vars(draft), "walls": sorted(draft.walls), "targets": sorted(draft.targets)}
    del fields["edition"]
    return json.dumps(fields)


def read_draft(text: str) -> Level:
    """Refuses what the editor could not have made, or cannot draw."""
    try:
        fields = json.loads(text)
        draft = Level(
            rows=_number(fields["rows"]),
            cols=_number(fields["cols"]),
            player=_coord(fields["player"]),
            strength=_number(fields["strength"]),
            walls=frozenset(map(_coord, fields["walls"])),
            targets=frozenset(map(_coord, fields["targets"])),
            boxes=tuple(Box(_coord(a), _text(c), _number(w)) for a, c, w in fields["boxes"]),
            food=tuple(Food(_text(n), _number(p), _coord(a)) for n, p, a in fields["food"]),
            title=_text(fields["title"]),
            author=_text(fields["author"]),
            notes=_text(fields["notes"]),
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
    if type(value) is not int or not 0 <= value < _PAST_NUMBERS:
        raise ValueError
    return value


def _coord(value: Any) -> Coord:
    row, col = value
    if not (type(row) is type(col) is int):
        raise TypeError
    return row, col


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError
    return value


def write_progress(records: dict[str, Any]) -> str:
    return json.dumps({"format": _PROGRESS, "version": VERSION, "records": records}, indent=1)


def read_progress(source: Source) -> dict[str, Any]:
    """The records of a progress file, by their keys in the page's storage."""
    text = read_text(source)
    try:
        progress = json.loads(text, parse_float=_not_ours, parse_constant=_not_ours)
    except (ValueError, RecursionError):
        progress = None
    if isinstance(progress, dict) and progress.get("format") == _PROGRESS:
        version, records = progress.get("version"), progress.get("records")
        if isinstance(version, int) and version > VERSION:
            raise SavedDataError("this progress file is from a newer Snackoban")
        if version == VERSION and isinstance(records, dict):
            return records
    raise SavedDataError("this is not a progress file, or it is damaged")


def _not_ours(number: str) -> None:
    raise ValueError(f"{number} is no whole number")
