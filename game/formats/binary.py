"""Naming a file that is not text, by the bytes that each kind starts with."""

import re

ZIP = b"PK\3\4", b"PK\5\6"  # the second is an empty archive
GZIP = b"\x1f\x8b\x08"

_UNPACK = "unpack it first, or use zip or gzip"
_OPEN = "`snackoban levels` and the page's Levels view open one that holds levels"
_KINDS: dict[bytes | tuple[bytes, ...], str] = {
    ZIP: f"a zip archive; {_OPEN}",
    GZIP: f"a gzip archive; {_OPEN}",
    b"7z\xbc\xaf": f"a 7z archive; {_UNPACK}",
    b"Rar!\x1a": f"a RAR archive; {_UNPACK}",
    b"\xfd7zXZ": f"an xz archive; {_UNPACK}",
    b"BZh91AY": f"a bzip2 archive; {_UNPACK}",
    b"\x28\xb5\x2f\xfd": f"a Zstandard archive; {_UNPACK}",
    (b"\x89PNG", b"\xff\xd8\xff\xe0", b"\xff\xd8\xff\xe1", b"GIF87a", b"GIF89a"): "a picture",
    b"%PDF-": "a PDF document",
    b"\xd0\xcf\x11\xe0": "an office document; save it as plain text",
    (b"\x7fELF", b"MZ\x90\0"): "a program",
}
_TAR = b"ustar"
_TAR_OFFSET = 257
_OTHER_CONTROLS = re.compile(rb"[\x01-\x08\x0e-\x19]")  # beside zero, the bytes that no text has
_UTF_16_MARKS = b"\xff\xfe", b"\xfe\xff"


def is_archive(data: bytes) -> bool:
    return data.startswith((*ZIP, GZIP))


def why_not_text(data: bytes) -> str | None:
    """What the file is, in the words of a refusal. None if it may be text."""
    for start, kind in _KINDS.items():
        if data.startswith(start):
            return f"this is not text but {kind}"
    if b"\0" not in data or data.startswith(_UTF_16_MARKS):
        return None
    if data.startswith(_TAR, _TAR_OFFSET):
        return f"this is not text but a tar archive; {_UNPACK}"
    if _looks_like_utf_16(data[:200]):
        return "this seems to be UTF-16 without its mark; give the file's encoding, or use UTF-8"
    if _OTHER_CONTROLS.search(data) is None and data.strip(b"\0"):
        line = data.count(b"\n", 0, data.index(b"\0")) + 1
        return f"line {line} holds a zero byte, which no text does; the file may be damaged"
    return "this is not text but a binary file"


def _looks_like_utf_16(start: bytes) -> bool:
    """Whether zeros fill most of the odd or the even places, as in ASCII text saved as UTF-16."""
    fewer, more = sorted([start[0::2].count(0), start[1::2].count(0)])
    return fewer == 0 and more > len(start) // 4
