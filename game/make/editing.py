"""A draft that is being edited: its undo history, and the text typed beside it."""

from dataclasses import replace
from typing import Literal

from game.core.limits import MAX_DIGITS
from game.core.model import Coord, Level
from game.errors import LevelError, SnackobanError
from game.formats.collection import read_level
from game.make import drafts

Setting = Literal["title", "rows", "cols", "strength"]


class Editing:
    def __init__(self, draft: Level, typed: str = "") -> None:
        self.draft = draft
        self.typed = typed  # not yet applied
        self.earlier: list[Level] = []
        self.undone: list[Level] = []
        self._stroke: Level | None = None  # the draft as the present stroke has left it
        self._retitled: Level | None = None  # likewise, for the typing of a title
        self._resized: tuple[Level, Level] | None = None  # before and after a run of resizes

    def paint(self, brush: drafts.Brush, squares: list[Coord], is_new: bool) -> list[str]:
        """One undo takes back a whole stroke. Gives what it erased in passing."""
        before = after = self.unblocked()
        for at in squares:
            after = drafts.paint(after, brush, at)
        if not is_new and self._stroke is before:
            self.draft = self._stroke = after
        elif after != before:
            self._stroke = self._change(after)
        elif is_new:
            self._stroke = None
        return [] if brush.tool == "erase" else drafts.erased(before, after)

    def configure(self, setting: Setting, value: str) -> list[str]:
        """Gives what was cropped. A size that is put straight back brings that back too."""
        before = self.unblocked()
        if setting == "title":
            after = replace(before, title=value)
            if self._retitled is before:  # a title comes letter by letter, and is undone whole
                self.draft = after
            if value != before.title or self._retitled is before:
                self._retitled = after
        elif setting == "strength":
            after = replace(before, strength=whole_number(value, "the strength"))
        else:
            whole = self._resized[0] if self._resized and self._resized[1] is before else before
            rows = whole_number(value, "the rows") if setting == "rows" else before.rows
            cols = whole_number(value, "the columns") if setting == "cols" else before.cols
            after = drafts.resize(whole, rows, cols)
            self._resized = whole, after
        self._change(after)
        return drafts.erased(before, after)

    def apply_typed(self) -> list[str]:
        """Gives remarks on how the text was read."""
        if not self.typed:
            return []
        level, remarks, _ = read_level(self.typed, unfinished=True)
        self._change(drafts.start_from(level))
        self.typed = ""
        return remarks

    def undo(self) -> None:
        self._travel(self.earlier, self.undone)

    def redo(self) -> None:
        self._travel(self.undone, self.earlier)

    def unblocked(self) -> Level:
        """The text and the board never both change, or applying the one would discard the other."""
        if self.typed:
            raise SnackobanError("apply or discard the level text that you typed first.")
        return self.draft

    def _change(self, draft: Level) -> Level:
        if vars(draft) != vars(self.draft):  # levels that differ only in their credits are equal
            self.earlier.append(self.draft)
            self.undone.clear()
        self.draft = draft
        return draft

    def _travel(self, source: list[Level], destination: list[Level]) -> None:
        present = self.unblocked()
        if source:
            destination.append(present)
            self.draft = source.pop()


def whole_number(text: str, what: str) -> int:
    text = text.strip()
    if not (text.isascii() and text.isdecimal() and len(text) <= MAX_DIGITS):
        raise LevelError(f"{what} must be a whole number of up to {MAX_DIGITS} digits", text=text)
    return int(text)
