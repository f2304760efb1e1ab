"""Any file of levels as a numbered list. The content decides the format."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property

from game.core.limits import MAX_COLLECTION_LINES, MAX_SIDE
from game.core.model import Level
from game.errors import LevelError, LimitError, SnackobanError, excerpt
from game.formats.input_file import read_input_file
from game.formats.listing import Draft, Listing, SavedGame
from game.formats.run_lengths import expand
from game.formats.sections import is_input_file
from game.formats.sok import read_sok
from game.formats.text import Source, read_text, require_input_size, without_controls
from game.formats.xsb import Board

# On a line of markup, since a title or a note may mention the tag.
_SLC = re.compile(r"^[^\S\n]*+(?:[<\]].*?)?<(?:SokobanLevels|LevelCollection)[\s>]", re.MULTILINE)
_RUN_LENGTHS = re.compile(r"[0-9()]")
_LARGEST_PICTURE = MAX_SIDE * (MAX_SIDE + 2)  # a row may end in a bar and a line break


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
        return self._checked.remarks if isinstance(self._checked, Board) else []

    def level(self) -> Level:
        """Raises `LevelError` for a bad level."""
        if isinstance(self._checked, LevelError):
            raise LevelError(f"level {self.number}: {self.fault}")
        if isinstance(self._checked, Level):
            return self._checked
        return replace(self._checked.level(), title=self.title, author=self.author)

    @cached_property
    def _checked(self) -> Board | Level | LevelError:
        try:
            return Board(self._content) if isinstance(self._content, str) else self._content
        except LevelError as error:
            return error.with_traceback(None)


@dataclass
class Collection:
    title: str
    author: str
    entries: list[Entry]

    def entry(self, number: int) -> Entry:
        count = len(self.entries)
        if not 1 <= number <= count:
            held = "only level 1" if count == 1 else f"levels 1 to {count}"
            raise LevelError(f"there is no level {number}: the file holds {held}")
        return self.entries[number - 1]


def read_collection(source: Source) -> Collection:
    """Read XSB, .sok, SLC or an input file. A file with no level at all raises `LevelError`."""
    text = read_text(source)
    if is_input_file(text):
        return _from_input_file(text)
    if max(text.count("\n"), text.count("<")) > MAX_COLLECTION_LINES:
        raise LimitError(
            f"the collection has more lines or XML tags than the limit, {MAX_COLLECTION_LINES:,}"
        )
    if _SLC.search(text):
        from game.formats.slc import read_slc  # the XML parser is slow to load

        listing = read_slc(source, without_controls(text))
    else:
        listing = read_sok(without_controls(text))
    if not listing.drafts:
        raise LevelError("the file holds no level: no XSB board, SLC level or input file section")
    return Collection(listing.title, listing.author, list(_entries(listing)))


def _from_input_file(text: str) -> Collection:
    try:
        level = read_input_file(text).level
    except LevelError as error:
        return Collection("", "", [Entry(1, "", "", (), error)])
    return Collection(level.title, level.author, [Entry(1, level.title, level.author, (), level)])


def _entries(listing: Listing) -> Iterator[Entry]:
    size = 0  # a few bytes of run lengths make a huge board, so the boards share the input's limit
    for number, draft in enumerate(listing.drafts, 1):
        content: str | LevelError
        try:
            content = _written_out(draft, listing.bars_end_rows)
            size += len(content)
        except SnackobanError as error:
            content = LevelError(str(error))
            size += _LARGEST_PICTURE if isinstance(error, LimitError) else 0
        require_input_size(size, "the collection, with its run lengths written out,")
        solutions = draft.solutions if _is_sokoban(draft) else ()
        yield Entry(number, draft.title, draft.author, solutions, content)


def _is_sokoban(draft: Draft) -> bool:
    return not draft.game or _is_named(draft, "sokoban")


def _is_named(draft: Draft, game: str) -> bool:
    """The lengths go first, since a file's one long name may stand for all of its levels."""
    return len(draft.game) == len(game) and draft.game.lower() == game


def _written_out(draft: Draft, bars_end_rows: bool) -> str:
    if not _is_sokoban(draft):
        shape = " and a hexagonal board" if _is_named(draft, "hexoban") else ""
        raise LevelError(f"its game is {excerpt(draft.game)}, which has other rules{shape}")
    picture = draft.picture
    if _RUN_LENGTHS.search(picture):
        if stray := re.search(r"[0-9] *$", picture, re.MULTILINE):
            raise LevelError(f"a row ends in the count {stray[0]}, which repeats nothing")
        picture = expand(picture, _LARGEST_PICTURE, "squares")
    return re.sub(r"\| *\n", "\n", picture).replace("|", "\n") if bars_end_rows else picture
