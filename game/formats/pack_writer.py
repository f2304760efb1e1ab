"""Writing levels, with their notes and solutions, as a pack."""

from collections.abc import Iterable, Sequence

from game.core.commands import Move
from game.core.model import Level
from game.errors import MovesError
from game.formats import lurd
from game.formats.headings import LevelHeading, heading_of, write_heading
from game.formats.input_writer import write_board, write_commands
from game.formats.listing import SavedGame


def write_pack(
    title: str,
    author: str,
    levels: Iterable[tuple[Level, Iterable[SavedGame]]],
    description: str = "",
) -> str:
    """A pack. It holds any level, and reads back with `read_collection`."""
    parts = [pack_header(title, author, description)]
    parts += [pack_level(level, solutions) for level, solutions in levels]
    return "\n".join(filter(None, parts))


def pack_header(title: str, author: str, description: str) -> str:
    heading = LevelHeading(collection=title, collection_author=author, collection_note=description)
    return write_heading(heading)


def pack_level(level: Level, solutions: Iterable[SavedGame]) -> str:
    """An input file. Its first solution is its commands, and the others follow in sections."""
    first, *others = list(solutions) or [SavedGame("", "")]
    heading = write_heading(heading_of(level))
    parts = [heading, _name(first), write_board(level), _script(level, first)]
    parts += [_name(game) + _script(level, game) for game in others]
    return "".join(parts)


def _name(game: SavedGame) -> str:
    return write_heading(LevelHeading(solution_name=game.title, solution_note=game.notes))


def _script(level: Level, game: SavedGame) -> str:
    return write_commands(game.commands or _moves(level, game.moves))


def _moves(level: Level, letters: str) -> Sequence[Move]:
    directions = lurd.read(letters)
    try:
        return lurd.commands(lurd.replay(level, directions).directions)
    except MovesError:  # a game with an illegal move is kept as it was saved
        return [Move(direction) for direction in directions]
