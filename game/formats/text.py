"""Bytes, or text as it was pasted, become text with plain line ends."""

import re
from collections.abc import Iterator

from charset_normalizer import from_bytes

from game.core.limits import MAX_INPUT_BYTES, MEGABYTE
from game.errors import LevelError, LimitError

Source = str | bytes
"""A file's content: its text, or its bytes as they were saved."""

_CONTROLS = re.compile(r"\x1b\[[0-9;]*m|[\0-\x08\x0e-\x1b\x7f-\x9f]")
_HALF_CHARACTER = re.compile(
    "[\ud800-\udfff]"
)  # JavaScript allows one, but UTF-8 has no form for it
_BLOCK = 1 << 16  # characters


def require_input_size(size: int, what: str = "the input") -> None:
    if size > MAX_INPUT_BYTES:
        raise LimitError(f"{what} is larger than the limit, {MAX_INPUT_BYTES // MEGABYTE} MB")


def read_text(source: Source) -> str:
    return _decoded(source).replace("\r\n", "\n").replace("\r", "\n")


def read_output(source: Source) -> str:
    """What another program printed. It may hold a NUL, or a CR that it echoed and `diff` skips."""
    text = _decoded(source, may_hold_nul=True)
    return text.replace("\r", "" if "\n" in text else "\n")


def _decoded(source: Source, may_hold_nul: bool = False) -> str:
    require_input_size(len(source))
    if isinstance(source, bytes):
        readings = from_bytes(
            source,
            cp_isolation=["utf_8", "utf_16", "cp1252"],
            threshold=99,  # or a board full of symbols is taken for noise
            preemptive_behaviour=False,  # or a note that names an encoding is obeyed
        )
        # Nearly any bytes are Windows-1252, and the library's score can favour `Âª` over `ª`.
        match = min(readings, key=lambda reading: reading.encoding == "cp1252", default=None)
        is_binary = not may_hold_nul and b"\0" in source
        if match is None or (is_binary and match.encoding != "utf_16"):
            raise LevelError("this is not text in UTF-8, Windows-1252, or UTF-16 with its mark")
        source = str(match)
    elif not source.isascii():
        source = _HALF_CHARACTER.sub("\ufffd", source)
    return source.removeprefix("\ufeff")


def without_controls(text: str) -> str:
    """The text without colour codes and control characters, which a terminal would obey."""
    return _CONTROLS.sub("", text)


def split_lines(text: str) -> Iterator[str]:
    """The lines, blank ones too, split a block at a time to spare memory."""
    start = 0
    while start < len(text):
        end = line_end(text, start + _BLOCK)
        yield from text[start:end].split("\n")
        start = end + 1


def line_end(text: str, at: int) -> int:
    end = text.find("\n", at)
    return len(text) if end < 0 else end
