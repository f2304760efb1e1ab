"""Writing levels as XSB, and a collection with its solutions as a .sok file."""

import re
from collections.abc import Iterable, Iterator

from game.core.commands import tidy
from game.core.model import EDITION_2, Level
from game.errors import LevelError, MovesError, excerpt
from game.formats.listing import SavedGame
from game.formats.sok_gaps import MOVES, NAME_KEY
from game.formats.xsb import ClassicLevel

# What every reader takes for a title when it stands alone: a number, or words that are no
# moves, row, key or markup.
_PLAIN_LINE = re.compile(r"[0-9]+|(?=.*[^\W\d_lurdpbw])[^\W_][^:：#<\[`]*", re.IGNORECASE)


def write_sok(title: str, author: str, levels: Iterable[tuple[Level, Iterable[SavedGame]]]) -> str:
    """A collection. A level that XSB cannot express raises `LevelError`, with its number."""
    paragraphs = [_keys({"Collection": title, "Author": author})]
    for number, (level, solutions) in enumerate(levels, 1):
        try:
            board = write_xsb(level, solutions)
        except LevelError as error:
            raise LevelError(f"level {number}: {error}") from None
        # The format's own title is the line above the board. The key below holds any text.
        heading = tidy(level.title)
        paragraphs += [f"{heading}\n", board] if _PLAIN_LINE.fullmatch(heading) else [board]
    return "\n".join(filter(None, paragraphs))


def write_xsb(level: Level, solutions: Iterable[SavedGame] = ()) -> str:
    """The board, its credits and solutions. One that would play differently is a `LevelError`."""
    if reasons := list(_inexpressible(level)):
        raise LevelError(f"XSB cannot express {', or '.join(reasons)}")
    picture = _picture(level)
    if not _reads_back(picture, level):  # XSB has no outer wall, so draw it
        picture = "\n".join(f"#{row}#" for row in _grid(level))
        picture = "\n".join(["#" * (level.cols + 2), picture, "#" * (level.cols + 2)])
    credits = _keys({"Title": level.title, "Author": level.author})
    return "\n".join([f"{picture}\n{credits}", *map(_saved_game, solutions)])


def _keys(values: dict[str, str]) -> str:
    return "".join(f"{key}: {tidy(text)}\n" for key, text in values.items() if tidy(text))


def _saved_game(game: SavedGame) -> str:
    name, moves = tidy(game.title), "".join(game.moves.split())
    if not MOVES.fullmatch(moves):
        raise MovesError(f"these moves are not LURD: {excerpt(moves) or 'there are none'}")
    if _PLAIN_LINE.fullmatch(name):
        return f"{name}\n{moves}\n"
    return f"Solution\n{moves}\n{f'{NAME_KEY}: {name}'.rstrip()}\n"


def _inexpressible(level: Level) -> Iterator[str]:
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
    boxes = [box.at for box in level.boxes]
    for coords, symbols in (
        (level.walls, "##"),
        (level.targets, ".."),
        (boxes, "$*"),
        ([level.player], "@+"),
    ):
        for row, col in coords:
            grid[row][col] = symbols[(row, col) in level.targets]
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
