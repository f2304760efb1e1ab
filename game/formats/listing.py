"""What the readers of classic files find in them, before any board is checked."""

from typing import NamedTuple

from game.core.limits import MAX_LEVELS
from game.errors import LimitError


class SavedGame(NamedTuple):
    """Moves saved with a level. They may be unfinished or illegal; `lurd.replay` tells."""

    title: str
    moves: str


class Listed(NamedTuple):
    """A level as its file gives it."""

    picture: str  # the board's rows, a line each; they may hold run lengths
    title: str = ""
    author: str = ""
    game: str = ""  # the name of its rules, if the file gives one
    solutions: tuple[SavedGame, ...] = ()


class Listing(NamedTuple):
    title: str
    author: str
    levels: list[Listed]
    bars_end_rows: bool


def require_level_count(count: int) -> None:
    if count > MAX_LEVELS:
        raise LimitError(f"the collection has more levels than the limit, {MAX_LEVELS:,}")
