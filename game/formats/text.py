"""Bytes, or text as it was pasted, become text with plain line ends."""

import codecs
import re
import string
from collections.abc import Iterable, Iterator
from itertools import chain, filterfalse
from typing import Literal, NamedTuple

from game.core.limits import MAX_INPUT_BYTES, MEGABYTE
from game.errors import LevelError, LimitError, excerpt
from game.formats.binary import why_not_text

Source = str | bytes
"""A file's content: its text, or its bytes as they were saved."""

TextKind = Literal["input", "output", "collection"]
"""What a file is meant to be: an input file, another program's output, or classic levels."""

ENCODINGS = {
    "utf-8": "Unicode (UTF-8)",
    "cp1252": "Western (Windows-1252)",
    "cp1250": "Central European (Windows-1250)",
    "cp1251": "Cyrillic (Windows-1251)",
    "cp866": "Cyrillic (DOS)",
    "koi8-r": "Cyrillic (KOI8-R)",
    "gb18030": "Simplified Chinese (GBK, GB18030)",
    "big5hkscs": "Traditional Chinese (Big5)",
    "cp932": "Japanese (Shift_JIS)",
    "euc_jis_2004": "Japanese (EUC-JP)",
    "cp949": "Korean (EUC-KR)",
}
"""The encodings to offer, with their names for people. `decode` takes any that Python knows."""

INVISIBLE = "\xad\u200b-\u200f\u202a-\u202e\u2060\ufeff"  # for a pattern's [set]

# One accented word is too little to tell more encodings apart, and in an input file a wrong
# guess would change the transcript. In a collection it costs only the titles.
_USUAL = ("utf-8", "utf-16", "cp1252")
_WORLDWIDE = (*_USUAL, *(name for name in ENCODINGS if name != "cp1250"))
_OF_FILE_NAMES = ("utf-8", "cp437", "cp866", "gb18030", "big5hkscs", "cp932", "cp949")  # in a zip
_SUPERSETS = {"iso8859-1": "cp1252", "euc_kr": "cp949", "shift_jis_2004": "cp932"}  # as in browsers
# An XML declaration that names an encoding other than Unicode.
_DECLARATION = re.compile(rb"""\s*+(<\?xml[^>]{0,80}encoding *= *["'](?!utf)[^>]{0,80}>)""", re.I)
# These are kept from chardet, which would take the file for a binary one.
_CONTROL_BYTES = bytes(code for code in range(32) if code not in b"\t\n\r")
_BESIDE_LETTERS = (string.digits + string.punctuation).encode()

# A terminal's colour code, or a control character that is no blank.
_CONTROLS = re.compile(r"\x1b\[[0-9;]*m|[\0-\x08\x0e-\x1b\x7f-\x9f]")
_ASCII_CONTROLS = [chr(code) for code in range(128) if _CONTROLS.match(chr(code))]
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")  # JavaScript allows one; UTF-8 has no form for it
_BLOCK = 65_536  # characters


class Decoded(NamedTuple):
    text: str
    encoding: str | None  # the one that was used, unless the source was Unicode


def decode(source: Source, encoding: str | None = None, kind: TextKind = "input") -> Decoded:
    """Read bytes in the given encoding, or else in the likeliest. Text needs none."""
    require_input_size(len(source))
    if isinstance(source, bytes):
        text, encoding = _decoded(source.removeprefix(codecs.BOM_UTF8), encoding, kind)
    else:
        text, encoding = source, None
    text = replace_non_ascii(_LONE_SURROGATE, "\ufffd", text.removeprefix("\ufeff"))
    return Decoded(_with_plain_line_ends(text, kind), encoding)


def read_text(source: Source) -> str:
    return decode(source).text


def read_output(source: Source) -> str:
    return decode(source, kind="output").text


def encoding_label(encoding: str) -> str:
    return ENCODINGS.get(encoding, encoding)


def file_name_encoding(names: bytes) -> str:
    """The likeliest encoding of the names in a zip that does not say which it uses."""
    return _detected(_telling(_words(names)), _OF_FILE_NAMES)


def _likeliest(source: bytes, kind: TextKind) -> str:
    """The name of the encoding that the bytes are most likely in."""
    if source.isascii():
        return "utf-8"
    if source.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return _detected(source[:2], _USUAL)
    words = _words(source)
    if kind != "collection":
        return _detected(b" ".join([b"", *words, b""]), _USUAL)
    if declaration := _DECLARATION.match(source):  # XML may name any encoding
        return _detected(b" ".join([declaration[1], *words, b""]), None)
    return _detected(_telling(words), _WORLDWIDE)


def _detected(evidence: bytes, candidates: tuple[str, ...] | None) -> str:
    import chardet  # large, so the page loads it only when a file gets here

    guess = chardet.detect(
        evidence, max_bytes=len(evidence), include_encodings=candidates, compat_names=False
    )
    name = guess["encoding"] or "cp1252"
    return _SUPERSETS.get(name, name)


def _words(source: bytes) -> Iterator[bytes]:
    """The words that are not ASCII. Boards and commands would drown them, and mislead the guess."""
    lines = filterfalse(bytes.isascii, source.translate(None, _CONTROL_BYTES).splitlines())
    return filterfalse(bytes.isascii, b" ".join(lines).split())


def _telling(words: Iterable[bytes]) -> bytes:
    """The evidence by which to tell one script from another.

    A lone sign such as `©` is left out, as its byte is a common word in some other script. One
    English word stands for the ASCII that was left out, so that a tie goes to the Latin script.
    """
    longer = (word for word in words if len(word.strip(_BESIDE_LETTERS)) > 1)
    return b" ".join([b" the", *longer, b""])


def _decoded(source: bytes, given: str | None, kind: TextKind) -> Decoded:
    may_hold_zeros = kind == "output" or (given and _codec(given).startswith(("utf-16", "utf-32")))
    if not may_hold_zeros and (cause := why_not_text(source)):
        raise LevelError(cause)
    name = _codec(given or _likeliest(source, kind))
    is_guess_for_titles = kind == "collection" and not given  # a bad byte then costs only a letter
    try:
        text = source.decode(name, "replace" if is_guess_for_titles else "strict")
    except UnicodeError as error:
        line = source.count(b"\n", 0, getattr(error, "start", 0)) + 1
        cause = f"this is not text in {encoding_label(name)}; give the file's encoding"
        raise LevelError(cause, line) from None
    return Decoded(text, None if name.startswith("utf") else name)


def _codec(encoding: str) -> str:
    """Python's own name for it."""
    try:
        "".encode(encoding)  # which refuses codecs that are not for text, such as `zip`
    except (LookupError, ValueError):
        raise LevelError(f"there is no encoding named {excerpt(encoding)}") from None
    return codecs.lookup(encoding).name


def _with_plain_line_ends(text: str, kind: TextKind) -> str:
    if "\r" not in text:
        return text
    if kind == "output":  # a program may echo a CR in the middle of a line, and `diff` skips it
        return text.replace("\r", "" if "\n" in text else "\n")
    if "\r\r\n" in text:  # each copy in Windows' text mode adds a CR
        # Any run of CRs before an LF. Only its first CR may start a match, which keeps this quick.
        text = re.sub(r"\r(?<!\r\r)\r*+\n", "\n", text)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def require_input_size(size: int, what: str = "the input") -> None:
    if size > MAX_INPUT_BYTES:
        raise LimitError(f"{what} is larger than the limit, {MAX_INPUT_BYTES // MEGABYTE} MB")


def without_controls(text: str) -> str:
    """The text without colour codes and control characters, which a terminal would obey."""
    if holds_any(text, _ASCII_CONTROLS):
        return _CONTROLS.sub("", text)
    return replace_non_ascii(_CONTROLS, "", text)


def replace_non_ascii(pattern: re.Pattern[str], replacement: str, text: str) -> str:
    """`pattern.sub` that skips each block of ASCII, which is most of any long file."""
    if text.isascii():
        return text
    blocks = _blocks(text)
    return "".join(
        [block if block.isascii() else pattern.sub(replacement, block) for block in blocks]
    )


def holds_any(text: str, symbols: Iterable[str]) -> bool:
    """Whether the text holds one of the symbols. A pattern's [set] is many times slower."""
    return any(symbol in text for symbol in symbols)


def split_lines(text: str) -> Iterator[str]:
    """The lines, blank ones too, split a block at a time to spare memory."""
    return chain.from_iterable(block.removesuffix("\n").split("\n") for block in _blocks(text))


def _blocks(text: str) -> Iterator[str]:
    """Whole lines, with their ends."""
    start = 0
    while start < len(text):
        end = line_end(text, start + _BLOCK) + 1
        yield text[start:end]
        start = end


def line_end(text: str, at: int) -> int:
    end = text.find("\n", at)
    return len(text) if end < 0 else end
