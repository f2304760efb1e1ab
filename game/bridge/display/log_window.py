"""The end of a game's log, which the page's console shows."""

from typing import TypedDict

from game.play.session import Logged

_LOG_LENGTH = 400  # entries that the page keeps in view


class LogChange(TypedDict):
    """The page keeps its entries from `first` up to `kept`, and adds the new ones."""

    first: int
    kept: int
    entries: list[str]


class LogWindow:
    """The part of a game's log that the page has."""

    def __init__(self) -> None:
        self._first = 0
        self._shown: list[Logged] = []

    def follow(self, log: list[Logged]) -> LogChange:
        """The change that brings the page's part up to date with the log."""
        first = self._first
        kept = min(first + len(self._shown), len(log))
        # Entries that were undone are no longer in the log, even if equal ones are.
        while kept > first and log[kept - 1] is not self._shown[kept - 1 - first]:
            kept -= 1
        # After a long undo too little would be left in view, so the window is filled afresh.
        if kept <= first or first > max(0, len(log) - _LOG_LENGTH // 4):
            first = kept = max(0, len(log) - _LOG_LENGTH // 2)
        first = max(first, len(log) - _LOG_LENGTH)
        kept = max(kept, first)
        self._first, self._shown = first, log[first:]
        return {"first": first, "kept": kept, "entries": [entry.text for entry in log[kept:]]}
