"""The files in a zip or gzip archive. Together they are held to the limit on one input's size."""

import gzip
import re
import unicodedata
import zlib
from io import BytesIO
from pathlib import PurePosixPath
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from game.core.limits import MAX_ARCHIVE_FILES, MAX_INPUT_BYTES
from game.errors import LevelError, LimitError, excerpt
from game.formats.binary import GZIP, is_archive
from game.formats.text import file_name_encoding, require_input_size

_DEEPEST = 2  # archives within archives: a zip of gzipped collections is usual
_DIRECTORY_ENTRY = b"PK\1\2"  # a zip has one for each of its files
_ENCRYPTED = 1  # among a zip member's flags
_NAMED_IN_UTF_8 = 0x800  # another of them
_OFFICE_FILES = "[Content_Types].xml", "META-INF/manifest.xml"


class Member(NamedTuple):
    name: str  # empty for the content of a gzip archive
    data: bytes


def unpack(archive: bytes) -> list[Member]:
    """The files, in order of name. A damaged archive raises `LevelError`."""
    unpacker = _Unpacker()
    try:
        unpacker.add(Member("", archive), depth=0)
    except (LevelError, LimitError):
        raise
    except (BadZipFile, EOFError, NotImplementedError, OSError, ValueError, zlib.error):
        raise LevelError("this archive is damaged or cut short") from None
    return unpacker.members


class _Unpacker:
    """Collects an archive's files, and counts them and their bytes against the limits."""

    def __init__(self) -> None:
        self.members: list[Member] = []
        self._size = 0
        self._count = 0

    def add(self, file: Member, depth: int) -> None:
        if not is_archive(file.data):
            self.members.append(file)
        elif depth == _DEEPEST:
            raise LevelError("this holds archives within archives; unpack it first")
        elif file.data.startswith(GZIP):
            with gzip.open(BytesIO(file.data)) as content:
                data = self._counted(content.read(self._room()))
            self.add(Member(file.name.removesuffix(".gz"), data), depth + 1)
        else:
            self._add_zip(file.data, depth)

    def _add_zip(self, data: bytes, depth: int) -> None:
        # The files are counted in the raw bytes, since `ZipFile` would first read every entry.
        self._count += data.count(_DIRECTORY_ENTRY)
        if self._count > MAX_ARCHIVE_FILES:
            raise LimitError(f"the archive has more files than the limit, {MAX_ARCHIVE_FILES:,}")
        with ZipFile(BytesIO(data)) as archive:
            if any(name in _OFFICE_FILES for name in archive.namelist()):
                if depth == 0:
                    raise LevelError(
                        "this is not text but an office document; save it as plain text"
                    )
                return
            files = list(filter(_is_visible_file, archive.infolist()))
            _decode_names(files)
            for info in sorted(files, key=_name_order):
                _require_readable(info)
                with archive.open(info) as content:
                    file = Member(info.filename, self._counted(content.read(self._room())))
                self.add(file, depth + 1)

    def _room(self) -> int:
        """How much to read: one byte more than may come, so that too much shows."""
        return MAX_INPUT_BYTES - self._size + 1

    def _counted(self, data: bytes) -> bytes:
        self._size += len(data)
        require_input_size(self._size, "the archive, unpacked,")
        return data


def _is_visible_file(info: ZipInfo) -> bool:
    """Whether it is a file, and not hidden as are `.git` and the twin that macOS adds of each."""
    is_folder = info.filename.endswith("/")
    is_hidden = any(re.match(r"\.[^.]", part) for part in PurePosixPath(info.filename).parts)
    return not (is_folder or is_hidden)


def _decode_names(files: list[ZipInfo]) -> None:
    """Mend the names that `zipfile` read as DOS Latin, for want of a flag that says otherwise.

    macOS writes UTF-8 without the flag, and Windows writes the encoding of its language.
    """
    unflagged = {
        info: info.filename.encode("cp437")
        for info in files
        if not (info.flag_bits & _NAMED_IN_UTF_8 or info.filename.isascii())
        and info.filename == info.orig_filename  # or else an extra field has given it in Unicode
    }
    if unflagged:
        encoding = file_name_encoding(b"\n".join(unflagged.values()))
        for info, name in unflagged.items():
            # macOS writes a letter and its accent apart.
            info.filename = unicodedata.normalize("NFC", name.decode(encoding, "replace"))


def _name_order(info: ZipInfo) -> str:
    """A sort key in which numbers are padded with zeros, so `level 2` comes before `level 10`."""
    return re.sub(r"[0-9]+", lambda number: number[0].zfill(20), info.filename.casefold())


def _require_readable(info: ZipInfo) -> None:
    name = excerpt(info.filename)
    if info.flag_bits & _ENCRYPTED:
        raise LevelError(f"{name} in this archive needs a password; unpack it first")
    # `zipfile` can stop at a size limit only in these two methods.
    if info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise LevelError(f"{name} in this archive is packed by an unusual method; unpack it first")
