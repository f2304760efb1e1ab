"""Any file of levels as a numbered list. The content decides the format."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import PurePosixPath
from typing import NamedTuple

from game.core.commands import tidy
from game.core.limits import MAX_COLLECTION_LINES, MAX_LEVELS, MEGABYTE
from game.core.model import Level
from game.errors import LevelError, LimitError, SnackobanError, excerpt
from game.formats.binary import is_archive, why_not_text
from game.formats.entries import ClassicEntry, Entry, PackEntry, UnreadableEntry
from game.formats.listing import ListedLevel, Listing, require_level_count
from game.formats.mf8 import with_xsb_boards
from game.formats.pack import split_pack
from game.formats.sections import is_input_file, require_no_lost_section
from game.formats.sok import read_sok
from game.formats.text import Source, decode, line_end, require_input_size, without_controls
from game.formats.xsb import LARGEST_PICTURE, written_out

__all__ = ["Collection", "Entry", "SingleLevel", "read_collection", "read_level"]

_SLC_TAG = re.compile(r"<(?:SokobanLevels|LevelCollection)[\s>]")
_MARKUP = re.compile(r"[^\S\n]*+[<\]]")  # a line that starts with a tag, or with a DOCTYPE's `]>`
_ABOUT_THE_ARCHIVE = re.compile(r"read.?me|licen[cs]e|copying", re.IGNORECASE)
_NO_LEVEL = "holds no level: no XSB board, SLC level or input file section"


@dataclass
class Collection:
    """The levels of a file. It has a length, and iterating gives its entries."""

    title: str
    author: str
    entries: list[Entry]
    encoding: str | None = None  # the one that was used, unless the file was Unicode
    description: str = ""  # what the file says of itself, such as its terms of use

    def __len__(self) -> int:
        return len(self.entries)

    def __iter__(self) -> Iterator[Entry]:
        return iter(self.entries)

    def entry(self, number: int) -> Entry:
        """The entry with this number, counted from 1."""
        if not 1 <= number <= len(self):
            held = "only level 1" if len(self) == 1 else f"levels 1 to {len(self)}"
            raise LevelError(f"there is no level {number}: the file holds {held}")
        return self.entries[number - 1]


class SingleLevel(NamedTuple):
    level: Level
    remarks: list[str]  # whatever was not read just as it is written
    encoding: str | None


def read_collection(source: Source, encoding: str | None = None) -> Collection:
    """Read XSB, .sok, SLC, an input file, a pack, or a zip or gzip archive of those.

    A file with no level at all raises `LevelError`.
    """
    require_input_size(len(source))
    reader = _CollectionReader(encoding)
    if isinstance(source, bytes) and is_archive(source):
        return reader.archive(source)
    if collection := reader.file(source):
        return collection
    raise LevelError(f"the file {_NO_LEVEL}")


def read_level(
    source: Source, encoding: str | None = None, *, unfinished: bool = False
) -> SingleLevel:
    """The first level of any file, to play or edit. An unfinished one may have unequal counts."""
    collection = read_collection(source, encoding)
    level, remarks = collection.entry(1).read_to_play(unfinished=unfinished)
    others = [f"This is the first of {len(collection)} levels."] if len(collection) > 1 else []
    return SingleLevel(level, others + remarks, collection.encoding)


class _CollectionReader:
    """Reads one file, or all those of an archive, which share the numbering and the limits."""

    def __init__(self, encoding: str | None) -> None:
        self._encoding = encoding
        # How much has been read so far.
        self._levels = 0
        self._lines = 0
        self._squares = 0

    def file(self, source: Source) -> Collection:
        """The levels of a text, which may have none."""
        text, encoding = decode(source, self._encoding, "collection")
        if not is_input_file(text):
            return self._classic(text, encoding)
        if encoding:  # decode it again, since an input file must read as it does for its transcript
            text, encoding = decode(source, self._encoding)
        return self._pack(text, encoding)

    def archive(self, data: bytes) -> Collection:
        from game.formats.archives import unpack  # `zipfile` is slow to load

        members = unpack(data)
        if len(members) == 1:
            collections = [self.file(members[0].data)]
            descriptions = []
        else:
            texts = [member for member in members if not why_not_text(member.data)]
            collections = [self._member(*member) for member in texts]
            descriptions = [
                without_controls(decode(member.data, kind="collection").text).strip()
                for member, collection in zip(texts, collections, strict=True)
                if not collection and _ABOUT_THE_ARCHIVE.search(member.name)
            ]
        if not any(collections):
            raise LevelError(f"the archive {_NO_LEVEL}")
        return _joined([collection for collection in collections if collection], descriptions)

    def _member(self, name: str, data: bytes) -> Collection:
        """One of an archive's files. Its name stands in for a title that it lacks."""
        path = PurePosixPath(tidy(without_controls(name)))
        try:
            collection = self.file(data)
        except LevelError as error:
            entry = UnreadableEntry(self._next_number(), path.name, "", "", str(error))
            return Collection("", "", [entry])
        if len(collection) == 1:
            collection.entries[0].title = collection.entries[0].title or path.stem
        else:
            collection.title = collection.title or path.stem
        return collection

    def _pack(self, text: str, encoding: str | None) -> Collection:
        self._count_lines(text.count("<"))  # only tags count: commands cost nothing until played
        levels = list(islice(split_pack(text), MAX_LEVELS + 1))
        first = levels[0].heading
        entries: list[Entry] = []
        pack_author = ""
        for packed in levels:
            heading = packed.heading
            if heading.collection or heading.collection_author:  # `cat` can join whole packs
                pack_author = heading.collection_author
            author = heading.author or pack_author
            number = self._next_number()
            entries.append(PackEntry(number, heading.title, author, heading.note, packed))
        descriptions = filter(None, (packed.heading.collection_note for packed in levels))
        description = "\n\n".join(descriptions)
        return Collection(first.collection, first.collection_author, entries, encoding, description)

    def _classic(self, text: str, encoding: str | None) -> Collection:
        self._count_lines(max(text.count("\n"), text.count("<")))
        listing = _listing(without_controls(text))
        entries = [self._classic_entry(it, listing.bars_end_rows) for it in listing.levels]
        return Collection(listing.title, listing.author, entries, encoding, listing.description)

    def _classic_entry(self, listed: ListedLevel, bars_end_rows: bool) -> Entry:
        rows: str | LevelError
        if listed.game and not _is_game(listed, "sokoban"):
            shape = " and a hexagonal board" if _is_game(listed, "hexoban") else ""
            rows = LevelError(f"its game is {excerpt(listed.game)}, which has other rules{shape}")
            listed = listed._replace(solutions=())
        else:
            rows = self._written_out(listed.picture, bars_end_rows)
        number = self._next_number()
        return ClassicEntry(number, listed.title, listed.author, listed.notes, listed, rows)

    def _written_out(self, picture: str, bars_end_rows: bool) -> str | LevelError:
        """The board's rows without run lengths, or why they cannot be had.

        A few bytes of run lengths make a huge board, so together the boards are held to the limit
        on an input's size. One that was too large to write out counts as the largest allowed.
        """
        rows: str | LevelError
        try:
            rows = written_out(picture, bars_end_rows)
            self._squares += len(rows)
        except SnackobanError as error:
            rows = LevelError(str(error))
            if isinstance(error, LimitError):
                self._squares += LARGEST_PICTURE
        require_input_size(self._squares, "the collection, with its run lengths written out,")
        return rows

    def _next_number(self) -> int:
        self._levels += 1
        require_level_count(self._levels)
        return self._levels

    def _count_lines(self, count: int) -> None:
        self._lines += count
        if self._lines > MAX_COLLECTION_LINES:
            raise LimitError(
                f"the collection has more lines or tags than the limit, {MAX_COLLECTION_LINES:,}"
            )


def _joined(collections: list[Collection], descriptions: list[str]) -> Collection:
    """An archive's collections as one. With several, each level's title says whose it is."""
    entries = [entry for collection in collections for entry in collection]
    for collection in collections:
        if 1 < len(collection) < len(entries):
            for number, entry in enumerate(collection, 1):
                entry.title = f"{collection.title}: {entry.title or number}"
    titles = {collection.title for collection in collections}
    authors = {collection.author for collection in collections}
    descriptions = descriptions + [collection.description for collection in collections]
    return Collection(
        title=titles.pop() if len(titles) == 1 else "",
        author=authors.pop() if len(authors) == 1 else "",
        entries=entries,
        encoding=next((it.encoding for it in collections if it.encoding), None),
        description="\n\n".join(dict.fromkeys(filter(None, descriptions))),
    )


def _listing(text: str) -> Listing:
    if _is_slc(text):
        from game.formats.slc import read_slc  # the XML parser is slow to load

        return read_slc(text)
    listing = read_sok(text)
    # Some programs copy a level in both forms, so MF8 counts only where there is no XSB.
    if not listing.levels and (converted := with_xsb_boards(text)) != text:
        listing = read_sok(without_controls(converted))
    if not listing.levels:  # it may be an input file in which every tag is broken
        require_no_lost_section(text, text[:MEGABYTE])
    return listing


def _is_slc(text: str) -> bool:
    """Whether an SLC tag stands on a line of markup. A title or a note may only mention one."""
    at = 0
    while tag := _SLC_TAG.search(text, at):
        if _MARKUP.match(text, text.rfind("\n", 0, tag.start()) + 1):
            return True
        at = line_end(text, tag.start())
    return False


def _is_game(listed: ListedLevel, game: str) -> bool:
    """Whether the level's `Game:` is this one, in any letter case.

    The lengths are compared first, or one huge name would be lowered again for each level.
    """
    return len(listed.game) == len(game) and listed.game.lower() == game
