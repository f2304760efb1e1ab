"""Writing levels as XSB, and a collection with its solutions as a .sok file."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from game.core.commands import tidy
from game.core.model import EDITION_2, Level
from game.errors import LevelError, MovesError, excerpt
from game.formats.listing import ListedLevel, SavedGame
from game.formats.pasted import unwrapped
from game.formats.sok_gaps import MOVES, NAME_KEY
from game.formats.text import INVISIBLE
from game.formats.xsb import ClassicLevel

# What every reader takes for a title when it stands alone: a number, or words that are no
# moves, row, key or markup.
_PLAIN_LINE = re.compile(r"[0-9]+|(?=.*[^\W\d_lurdpbw])[^\W_][^:：#<\[`]*", re.IGNORECASE)
# Notes that other programs read as keys, and that mean nothing more to us.
_KEYS = r"date[a-z ]{0,20}|time|solver|optimi[a-z]{1,9}|(?:box|goal)order|difficulty|id"
_LEVEL_KEY = re.compile(rf"(?:{_KEYS}): .*", re.IGNORECASE)
_GAME_KEY = re.compile(rf"(?:{_KEYS}|author): .*", re.IGNORECASE)
# In a comment block, lines that would end it, be dropped, or pass for another format.
_NEEDS_GUARD = re.compile(rf"[\s{INVISIBLE}]*(?:comment|[<>:;\]])", re.IGNORECASE)


def write_sok(
    title: str,
    author: str,
    levels: Iterable[tuple[Level, Iterable[SavedGame]]],
    description: str = "",
) -> str:
    """A collection. A level that XSB cannot express raises `LevelError`, with its number."""
    parts = [sok_header(title, author, description)]
    for number, (level, solutions) in enumerate(levels, 1):
        try:
            parts.append(sok_level(listed(level, solutions, level.notes)))
        except LevelError as error:
            raise LevelError(f"level {number}: {error}") from None
    return "\n".join(filter(None, parts))


def write_xsb(level: Level, solutions: Iterable[SavedGame] = ()) -> str:
    """The board, its credits and solutions. One that would play differently is a `LevelError`."""
    return _board_and_below(listed(level, solutions, notes=""))


def listed(level: Level, solutions: Iterable[SavedGame], notes: str) -> ListedLevel:
    """The level as a classic file gives one. One that would play differently is a `LevelError`."""
    if reasons := list(_inexpressible(level)):
        raise LevelError(f"XSB cannot express {', or '.join(reasons)}")
    picture = _picture(level)
    if not _reads_back(picture, level):  # XSB has no outer wall, so draw it
        wall = "#" * (level.cols + 2)
        picture = "\n".join([wall, *(f"#{row}#" for row in _grid(level)), wall])
    return ListedLevel(picture, level.title, level.author, "", tuple(solutions), notes)


def sok_header(title: str, author: str, description: str) -> str:
    return _keys({"Collection": title, "Author": author}) + _notes(description, _LEVEL_KEY)


def sok_level(level: ListedLevel) -> str:
    """A level's text. Its title is in a `Title:` line below the board, which can hold any text.

    The format's own place for a title is above the board, so a plain one is written there too.
    """
    title = tidy(level.title)
    heading = f"{title}\n\n" if _stands_alone(title, _PLAIN_LINE) else ""
    return heading + _board_and_below(level)


def _board_and_below(level: ListedLevel) -> str:
    picture = level.picture.rstrip("\n")
    keys = _keys({"Title": level.title, "Author": level.author, "Game": level.game})
    board = f"{picture}\n{keys}{_notes(level.notes, _LEVEL_KEY)}"
    return "\n".join([board, *map(_saved_game, level.solutions)])


def _keys(values: dict[str, str]) -> str:
    return "".join(f"{key}: {tidy(text)}\n" for key, text in values.items() if tidy(text))


def _notes(text: str, key_line: re.Pattern[str]) -> str:
    """Notes as .sok text. All but key lines go in comment blocks, so none is read as a title."""
    written: list[str] = []
    for are_keys, lines in groupby(text.splitlines(), lambda line: _stands_alone(line, key_line)):
        if are_keys:
            written += lines
        elif comment := "\n".join(map(_guarded, lines)).strip("\n"):
            written += ["Comment:", comment, "Comment-End:"]
    return "".join(f"{line}\n" for line in written)


def _stands_alone(line: str, form: re.Pattern[str]) -> bool:
    """Whether the line has this form, and holds nothing that a reader would take for markup."""
    return bool(form.fullmatch(line)) and unwrapped(line) == f"\n{line}\n"


def _guarded(line: str) -> str:
    return f"; {line}" if _NEEDS_GUARD.match(line) else line


def _saved_game(game: SavedGame) -> str:
    name, moves = tidy(game.title), "".join(game.moves.split())
    if not MOVES.fullmatch(moves):
        raise MovesError(f"these moves are not LURD: {excerpt(moves) or 'there are none'}")
    if _stands_alone(name, _PLAIN_LINE):
        lines = [name, moves]
    else:
        lines = ["Solution", moves, tidy(f"{NAME_KEY}: {name}")]
    return "\n".join(lines) + "\n" + _notes(game.notes, _GAME_KEY)


def _inexpressible(level: Level) -> Iterator[str]:
    """Each thing that would make the level play differently as a classic one."""
    if level.edition != EDITION_2:
        yield "edition 1, which has no targets"
        return
    if level.food:
        yield f"food, such as {level.food[0].name}"
    by_weight = sorted(level.boxes, key=lambda box: box.weight)
    if by_weight and by_weight[-1].weight > level.strength:
        yield f"a box too heavy to push, such as {by_weight[-1].colour}"
    if len(by_weight) > 1 and by_weight[0].weight + by_weight[1].weight <= level.strength:
        pair = f"{by_weight[0].colour} and {by_weight[1].colour}"
        yield f"a strength that pushes two boxes at once, such as {pair}"


def _grid(level: Level) -> list[str]:
    grid = [[" "] * level.cols for _ in range(level.rows)]
    for row, col in level.walls:
        grid[row][col] = "#"
    for row, col in level.targets:
        grid[row][col] = "."
    for row, col in (box.at for box in level.boxes):
        grid[row][col] = "*" if (row, col) in level.targets else "$"
    row, col = level.player
    grid[row][col] = "+" if level.player in level.targets else "@"
    return ["".join(row) for row in grid]


def _picture(level: Level) -> str:
    return "\n".join(row.rstrip() or "-" for row in _grid(level))  # an empty line ends a board


def _reads_back(picture: str, level: Level) -> bool:
    """Whether the level's own walls close it, with nothing that a reader would crop or drop."""
    try:
        board = ClassicLevel(picture)
    except LevelError:
        return False
    return not board.remarks and (board.rows, board.cols) == (level.rows, level.cols)
