"""Any file of levels as a numbered list. The content decides the format."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from game.core.limits import MAX_COLLECTION_LINES, MEGABYTE
from game.core.model import Level, require_playable
from game.errors import LevelError, LimitError, SnackobanError, excerpt
from game.formats.input_file import read_input_file, read_playable_level
from game.formats.listing import Listed, Listing, SavedGame
from game.formats.sections import is_input_file, require_no_lost_section
from game.formats.sok import read_sok
from game.formats.text import (
    Decoded,
    Source,
    decode,
    line_end,
    require_input_size,
    without_controls,
)
from game.formats.xsb import LARGEST_PICTURE, ClassicLevel, Grid, written_out

_SLC_TAG = re.compile(r"<(?:SokobanLevels|LevelCollection)[\s>]")
_MARKUP = re.compile(r"[^\S\n]*+[<\]]")


@dataclass
class Entry:
    """A level of a collection. It is checked, and built, only when asked for."""

    number: int  # from 1
    title: str
    author: str
    solutions: tuple[SavedGame, ...]
    _content: str | Level | LevelError = field(repr=False)  # text is a classic board's rows

    @property
    def fault(self) -> str | None:
        """Why the level cannot be opened, if it cannot."""
        return str(self._checked) if isinstance(self._checked, LevelError) else None

    @property
    def remarks(self) -> list[str]:
        """Whatever was not read just as it is drawn. The level's notes hold these too."""
        return self._checked.remarks if isinstance(self._checked, ClassicLevel) else []

    def level(self) -> Level:
        """Raises `LevelError` for a bad level."""
        if isinstance(self._checked, LevelError):
            raise LevelError(f"level {self.number}: {self.fault}")
        if isinstance(self._checked, Level):
            return self._checked
        return replace(self._checked.level(), title=self.title, author=self.author)

    def playable_level(self) -> Level:
        """`level`, but one too large to play raises `LimitError`, before it is checked or built."""
        if not isinstance(self._content, LevelError):
            _require_playable(self._content)
        return self.level()

    @cached_property
    def _checked(self) -> ClassicLevel | Level | LevelError:
        try:
            return ClassicLevel(self._content) if isinstance(self._content, str) else self._content
        except LevelError as error:
            return error.with_traceback(None)


@dataclass
class Collection:
    title: str
    author: str
    entries: list[Entry]
    encoding: str | None = None  # the one that was used, unless the file was Unicode

    def entry(self, number: int) -> Entry:
        count = len(self.entries)
        if not 1 <= number <= count:
            held = "only level 1" if count == 1 else f"levels 1 to {count}"
            raise LevelError(f"there is no level {number}: the file holds {held}")
        return self.entries[number - 1]


class SingleLevel(NamedTuple):
    level: Level
    remarks: list[str]  # whatever was not read just as it is written
    encoding: str | None


def read_collection(source: Source, encoding: str | None = None) -> Collection:
    """Read XSB, .sok, SLC or an input file. A file with no level at all raises `LevelError`."""
    (text, encoding), is_input = _decoded(source, encoding)
    if is_input:
        return Collection(*_from_input_file(text), encoding)
    listing = _listing(text)
    return Collection(listing.title, listing.author, list(_entries(listing)), encoding)


def read_level(
    source: Source, encoding: str | None = None, *, unfinished: bool = False
) -> SingleLevel:
    """The first level of any file, to play or edit. An unfinished one may have unequal counts."""
    (text, encoding), is_input = _decoded(source, encoding)
    if is_input:
        return SingleLevel(read_playable_level(text, unfinished=unfinished), [], encoding)
    listing = _listing(text)
    first, count = listing.levels[0], len(listing.levels)
    picture = _picture(first, listing.bars_end_rows)
    _require_playable(picture)
    classic = ClassicLevel(picture, unfinished=unfinished)
    level = replace(classic.level(), title=first.title, author=first.author)
    others = [f"This is the first of {count} levels."] if count > 1 else []
    return SingleLevel(level, others + classic.remarks, encoding)


def _decoded(source: Source, encoding: str | None) -> tuple[Decoded, bool]:
    """The text, and whether it is an input file, which must read here as it does everywhere."""
    decoded = decode(source, encoding, "collection")
    is_input = is_input_file(decoded.text)
    return decode(source, encoding) if is_input and decoded.encoding else decoded, is_input


def _listing(text: str) -> Listing:
    if max(text.count("\n"), text.count("<")) > MAX_COLLECTION_LINES:
        raise LimitError(
            f"the collection has more lines or XML tags than the limit, {MAX_COLLECTION_LINES:,}"
        )
    text = without_controls(text)
    if _is_slc(text):
        from game.formats.slc import read_slc  # the XML parser is slow to load

        listing = read_slc(text)
    else:
        listing = read_sok(text)
    if not listing.levels:
        require_no_lost_section(text, text[:MEGABYTE])
        raise LevelError("the file holds no level: no XSB board, SLC level or input file section")
    return listing


def _is_slc(text: str) -> bool:
    """The tag must be on a line of markup, since a title or a note may mention it."""
    at = 0
    while tag := _SLC_TAG.search(text, at):
        if _MARKUP.match(text, text.rfind("\n", 0, tag.start()) + 1):
            return True
        at = line_end(text, tag.start())
    return False


def _from_input_file(text: str) -> tuple[str, str, list[Entry]]:
    try:
        level = read_input_file(text).level
    except LevelError as error:
        return "", "", [Entry(1, "", "", (), error)]
    return level.title, level.author, [Entry(1, level.title, level.author, (), level)]


def _entries(listing: Listing) -> Iterator[Entry]:
    size = 0  # a few bytes of run lengths make a huge board, so the boards share the input's limit
    for number, listed in enumerate(listing.levels, 1):
        content: str | LevelError
        try:
            content = _picture(listed, listing.bars_end_rows)
            size += len(content)
        except SnackobanError as error:
            content = LevelError(str(error))
            size += LARGEST_PICTURE if isinstance(error, LimitError) else 0
        require_input_size(size, "the collection, with its run lengths written out,")
        solutions = listed.solutions if _is_sokoban(listed) else ()
        yield Entry(number, listed.title, listed.author, solutions, content)


def _is_sokoban(listed: Listed) -> bool:
    return not listed.game or _is_named(listed, "sokoban")


def _is_named(listed: Listed, game: str) -> bool:
    """The lengths go first, since a file's one long name may stand for all of its levels."""
    return len(listed.game) == len(game) and listed.game.lower() == game


def _picture(listed: Listed, bars_end_rows: bool) -> str:
    if not _is_sokoban(listed):
        shape = " and a hexagonal board" if _is_named(listed, "hexoban") else ""
        raise LevelError(f"its game is {excerpt(listed.game)}, which has other rules{shape}")
    return written_out(listed.picture, bars_end_rows)


def _require_playable(content: str | Level) -> None:
    board = Grid(content) if isinstance(content, str) else content
    require_playable(board.rows, board.cols)
