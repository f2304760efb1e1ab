"""The editor. It keeps nothing: each request brings the draft, and each edit returns a new one."""

from dataclasses import replace
from typing import Any

from game.bridge import Job, Json, speech
from game.bridge.assist import reporting
from game.bridge.scenes import scene, square_at
from game.core.limits import MAX_DIGITS
from game.core.model import Level
from game.core.rules import Game
from game.errors import LevelError
from game.formats.input_file import read_input_file, read_unfinished_level
from game.formats.input_writer import write_input_file
from game.formats.saved import read_draft, write_draft
from game.make import drafts
from game.solver import solving


def _shown(draft: Level) -> Json:
    board = scene(Game(draft))
    return {
        "draft": write_draft(draft),
        "scene": {**board, "framed": True, "terrain": board["terrain"].replace("-", ".")},
        "title": draft.title,
        "strength": str(draft.strength),
    }


def _whole_number(text: str, what: str) -> int:
    text = text.strip()
    if not (text.isascii() and text.isdecimal() and len(text) <= MAX_DIGITS):
        raise LevelError(f"{what} must be a whole number of up to {MAX_DIGITS} digits", text=text)
    return int(text)


class Editor:
    def start(self, source: str | bytes | None = None) -> Json:
        """A draft of the input file's level, or a blank one."""
        level = drafts.BLANK if source is None else read_unfinished_level(source)
        return _shown(drafts.start_from(level))

    def show(self, draft: str) -> Json:
        return _shown(read_draft(draft))

    def paint(self, draft: str, spots: list[int], tool: Any, name: str, number: str) -> Json:
        level = read_draft(draft)
        what = "a weight" if tool == "box" else "the points"
        brush = drafts.Brush(tool, name, _whole_number(number, what))
        for spot in spots:
            level = drafts.paint(level, brush, divmod(spot, level.cols))
        return _shown(level)

    def configure(self, draft: str, title: str, rows: str, cols: str, strength: str) -> Json:
        size = _whole_number(rows, "the rows"), _whole_number(cols, "the columns")
        level = drafts.resize(read_draft(draft), *size)
        return _shown(replace(level, title=title, strength=_whole_number(strength, "the strength")))

    def describe(self, draft: str, at: int) -> str:
        game = Game(read_draft(draft))
        return speech.describe(game, square_at(game, at))

    def check(self, draft: str) -> Json:
        """The draft's input file, and what reading that file finds wrong."""
        text = write_input_file(read_draft(draft))
        try:
            read_input_file(text)
        except LevelError as error:
            return {"text": text, "fault": str(error)}
        return {"text": text, "fault": None}

    def solve(self, source: str, seconds: float) -> Job:
        result = yield from reporting(solving(read_input_file(source).level, seconds))
        return {"verdict": result.verdict, "reason": result.reason, "lurd": result.lurd}


desk = Editor()
