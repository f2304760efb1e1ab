"""What the page stores and exports: level keys, games, drafts and the progress file."""

import hashlib
import json
from dataclasses import replace
from typing import Any

from game.errors import SnackobanError
from game.formats.input_file import read_input_file
from game.formats.text import Source, read_text
from game.model import Box, Food, Level, require_playable
from game.session import Session, Step

VERSION = 1
_PROGRESS = "snackoban progress"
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
    if not 0 <= cursor < len(steps):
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
    try:
        raw = Level(**json.loads(text))
        require_playable(raw.rows, raw.cols)
        draft = replace(
            raw,
            player=(raw.player[0], raw.player[1]),
            walls=frozenset((row, col) for row, col in raw.walls),
            targets=frozenset((row, col) for row, col in raw.targets),
            boxes=tuple(
                Box((row, col), colour, weight) for (row, col), colour, weight in raw.boxes
            ),
            food=tuple(Food(name, points, (row, col)) for name, points, (row, col) in raw.food),
        )
        things = (thing.at for things in (draft.boxes, draft.food) for thing in things)
        rows, cols = range(draft.rows), range(draft.cols)
        squares = (draft.player, *draft.walls, *draft.targets, *things)
        if all(row in rows and col in cols for row, col in squares):
            return draft
    except (TypeError, ValueError, LookupError, RecursionError):
        pass
    raise SavedDataError("the stored draft is damaged")


def write_progress(records: dict[str, Any]) -> str:
    return json.dumps({"format": _PROGRESS, "version": VERSION, "records": records}, indent=1)


def read_progress(source: Source) -> dict[str, Any]:
    """The records of a progress file, by their keys in the page's storage."""
    text = read_text(source)
    try:
        progress = json.loads(text, parse_float=_not_ours, parse_constant=_not_ours)
    except (ValueError, RecursionError):
        progress = None
    match progress:
        case {"format": str(name), "version": int(version), "records": dict(records)} if (
            name == _PROGRESS
        ):
            if version > VERSION:
                raise SavedDataError("this progress file is from a newer Snackoban")
            return records
    raise SavedDataError("this is not a progress file, or it is damaged")


def _not_ours(number: str) -> None:
    raise ValueError(f"{number} is no whole number")
