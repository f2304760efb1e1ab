"""Writing a whole collection: as .sok where that can hold it, and otherwise as a pack."""

from collections.abc import Callable, Generator, Iterable
from dataclasses import replace
from typing import Literal, NamedTuple

from game.core.model import Level
from game.core.work import finish
from game.errors import LevelError, SnackobanError
from game.formats import lurd
from game.formats.collection import Collection
from game.formats.entries import ClassicEntry, Entry, PackEntry
from game.formats.listing import SavedGame
from game.formats.pack import split_pack
from game.formats.pack_writer import pack_header, pack_level
from game.formats.sok import read_sok
from game.formats.sok_writer import listed, sok_header, sok_level

Format = Literal["sok", "pack"]

MoreGames = Callable[[Level], Iterable[SavedGame]]
"""Gives the games to save with a level, beside those that its file holds."""

# Put after a broken level, to try whether a reader can still tell where that one ends.
_NEXT_LEVEL = pack_level(Level(rows=3, cols=3, player=(0, 0), title="Next"), [])


class Written(NamedTuple):
    text: str
    format: Format
    left_out: list[str]  # in words; only what was broken in the collection's own file


def write_collection(collection: Collection, format: Format | None = None) -> Written:
    """The collection with its description, and each level's notes and saved games.

    A broken level is copied as it stands if the format is its own, so that it keeps its number.
    """
    return finish(writing_collection(collection, format, lambda _: ()))


def writing_collection(
    collection: Collection, format: Format | None, more_games: MoreGames
) -> Generator[float, None, Written]:
    """`write_collection`, pausing at each level with the part that is done, from 0 to 1."""
    if format is None:
        format = yield from _fitting_format(collection)
    header = sok_header if format == "sok" else pack_header
    parts = [header(collection.title, collection.author, collection.description)]
    left_out: list[str] = []
    for done, entry in enumerate(collection):
        yield done / len(collection)
        entry = replace(entry)  # a copy, so that no board stays built
        if not entry.fault:
            parts.append(_sound_level(entry, format, more_games, left_out))
        elif text := _broken_level(entry, format):
            parts.append(text)
        else:
            left_out.append(f"level {entry.number}, which is broken")
    return Written("\n".join(filter(None, parts)), format, left_out)


def _fitting_format(collection: Collection) -> Generator[float, None, Format]:
    for entry in collection:
        if isinstance(entry, PackEntry):
            yield 0
            if entry.fault or not entry.level().is_classic or entry.level().idea:
                return "pack"
    return "sok"


def _sound_level(entry: Entry, format: Format, more_games: MoreGames, left_out: list[str]) -> str:
    level = entry.level()
    games = list(entry.solutions)
    saved_steps = [_steps(game) or "" for game in games]
    for game in more_games(level):
        steps = _steps(game) or game.moves
        # Only the starts are compared, since the file's own game may go on past the win.
        if not any(known.startswith(steps) for known in saved_steps):
            games.append(game)
    if format == "pack":
        readable = [game for game in games if _steps(game) is not None]
        if len(readable) < len(games):
            left_out.append(f"a saved game of level {entry.number}, which is not LURD")
        return pack_level(replace(level, notes=entry.notes), readable)
    try:
        return sok_level(listed(level, games, entry.notes))
    except LevelError as error:
        raise LevelError(f"level {entry.number}: {error}") from None


def _broken_level(entry: Entry, format: Format) -> str:
    """The level as its file has it, or nothing if it would run into its neighbours."""
    if isinstance(entry, PackEntry) and format == "pack":
        text = entry.packed.without_pack_heading()
        read_back = [level.text for level in split_pack(text + _NEXT_LEVEL)]
        return text if read_back == [text, _NEXT_LEVEL] else ""
    if isinstance(entry, ClassicEntry) and format == "sok":
        text = sok_level(entry.listed._replace(title=entry.title))
        return text if len(read_sok(text).levels) == 1 else ""
    return ""


def _steps(game: SavedGame) -> str | None:
    """The game's moves in plain small letters, or None if they are not LURD."""
    try:
        return "".join(direction.lurd for direction in lurd.read(game.moves))
    except SnackobanError:
        return None
