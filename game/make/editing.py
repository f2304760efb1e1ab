"""A draft that is being edited: its undo history, and the text typed beside it."""

from dataclasses import replace
from typing import Literal

from game.core.limits import MAX_DIGITS
from game.core.model import Coord, Direction, Level
from game.errors import LevelError, SnackobanError
from game.formats.collection import read_level
from game.make import drafts

Setting = Literal["title", "idea", "rows", "cols", "strength"]

_Gesture = Literal["stroke", "title", "idea", "resize"]
"""An edit that comes in several parts, such as the squares of a drag or the letters of a title."""


class Editing:
    def __init__(self, draft: Level, typed: str = "") -> None:
        self.draft = draft
        self.typed = typed  # level text that has not yet been applied
        self.earlier: list[Level] = []
        self.undone: list[Level] = []
        self._gesture: _Gesture | None = None  # the one that made the latest change
        self._uncropped = draft  # as it was before the latest run of resizes

    def paint(self, brush: drafts.Brush, squares: list[Coord], is_new: bool) -> list[str]:
        """Paint a stroke, or a further part of one. Gives what it erased in passing, in words."""
        self.require_applied()
        before = after = self.draft
        for at in squares:
            after = drafts.paint(after, brush, at)
        if is_new and self._gesture == "stroke":
            self._gesture = None
        self._change(after, "stroke")
        return [] if brush.tool == "erase" else drafts.erased(before, after)

    def configure(self, setting: Setting, value: str) -> list[str]:
        """Change a setting. Gives what that cropped, in words."""
        self.require_applied()
        before = self.draft
        if setting == "title":
            self._change(replace(before, title=value), "title")
        elif setting == "idea":
            self._change(replace(before, idea=value), "idea")
        elif setting == "strength":
            self._change(replace(before, strength=whole_number(value, "the strength")))
        elif setting == "rows":
            return self._resize(whole_number(value, "the rows"), before.cols)
        else:
            return self._resize(before.rows, whole_number(value, "the columns"))
        return []

    def shift(self, way: Direction) -> list[str]:
        """Move everything by one square. Gives what that cropped, in words."""
        self.require_applied()
        shifted = drafts.shift(self.draft, way)
        self._change(drafts.resize(shifted, shifted.rows, shifted.cols))
        return drafts.cropped(shifted, self.draft)

    def apply_typed(self) -> list[str]:
        """Replace the draft with the typed text's level. Gives remarks on how it was read."""
        if not self.typed:
            return []
        read = read_level(self.typed, unfinished=True)
        self._change(drafts.start_from(read.level))
        self.typed = ""
        return read.remarks

    def undo(self) -> None:
        self._travel(self.earlier, self.undone)

    def redo(self) -> None:
        self._travel(self.undone, self.earlier)

    def require_applied(self) -> None:
        """Refuse to use the board while typed text waits, since applying it replaces the board."""
        if self.typed:
            raise SnackobanError("apply or discard the level text that you typed first.")

    def _resize(self, rows: int, cols: int) -> list[str]:
        """Resize the draft as it was before this run of resizes, so that a crop can be put back."""
        before = self.draft
        if self._gesture != "resize":
            self._uncropped = self.draft
        self._change(drafts.resize(self._uncropped, rows, cols), "resize")
        return drafts.cropped(before, self.draft)

    def _change(self, draft: Level, gesture: _Gesture | None = None) -> None:
        """Take the new draft. A whole stroke or title is one undo step, and so is each resize."""
        if vars(draft) == vars(self.draft):  # `==` on levels would overlook a new title
            return
        is_same_step = gesture in ("stroke", "title", "idea") and gesture == self._gesture
        if not is_same_step:
            self.earlier.append(self.draft)
            self.undone.clear()
        self.draft = draft
        self._gesture = gesture

    def _travel(self, source: list[Level], destination: list[Level]) -> None:
        """Undo or redo: take the last draft of one list, and put the present one on the other."""
        self.require_applied()
        if source:
            destination.append(self.draft)
            self.draft = source.pop()
            self._gesture = None


def whole_number(text: str, what: str) -> int:
    text = text.strip()
    if not (text.isascii() and text.isdecimal() and len(text) <= MAX_DIGITS):
        raise LevelError(f"{what} must be a whole number of up to {MAX_DIGITS} digits", text=text)
    return int(text)
