"""What the readers find in a file of levels, before any board is checked."""

from typing import NamedTuple, Self

from game.core.limits import MAX_LEVELS
from game.errors import LimitError


class _TitledMoves(NamedTuple):
    title: str
    moves: str  # in LURD


class SavedGame(_TitledMoves):
    """Moves saved with a level. They may be unfinished or illegal; `lurd.replay` tells.

    It unpacks and compares as the pair of its title and its moves.
    """

    notes: str = ""  # such as who found it
    commands: tuple[str, ...] = ()  # the same game with any DROP and PICKUP, if it is from a pack

    def __new__(
        cls, title: str, moves: str, notes: str = "", commands: tuple[str, ...] = ()
    ) -> Self:
        game = super().__new__(cls, title, moves)
        game.notes = notes
        game.commands = commands
        return game


class ListedLevel(NamedTuple):
    """A classic level as its file gives it."""

    picture: str  # the board's rows, a line each; they may hold run lengths
    title: str = ""
    author: str = ""
    game: str = ""  # the name of its rules, if the file gives one
    solutions: tuple[SavedGame, ...] = ()
    notes: str = ""


class Listing(NamedTuple):
    """A classic collection as its file gives it."""

    title: str
    author: str
    description: str
    levels: list[ListedLevel]
    bars_end_rows: bool  # whether `|` in a picture starts a new row; in SLC it does not


def require_level_count(count: int) -> None:
    if count > MAX_LEVELS:
        raise LimitError(f"the collection has more levels than the limit, {MAX_LEVELS:,}")
