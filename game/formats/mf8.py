"""Boards as the Chinese forum MF8 writes them: between `[soko]` tags, or in a link.

The symbols are XSB's, but for `H` (a wall), `a` (the player) and `x` (the player on a target).
"""

import re
from urllib.parse import unquote

from game.errors import LevelError

_TO_XSB = str.maketrans("HaxX", "#@++")
_TAGGED = re.compile(r"\[soko(?:=[0-9, ]*+)?\]([^][]*+)(?:\[/soko\]|\Z)", re.IGNORECASE)
_LINK = re.compile(
    r"\bw=([1-9][0-9]{0,3})&(?:amp;)?h=([1-9][0-9]{0,3})&(?:amp;)?"
    r"lvl=((?:[-_HaxX$*.|]|%[0-9A-Fa-f]{2})++)"
)
_LINE_WITH_LINK = re.compile(r"^.*lvl=.*", re.MULTILINE)
_ADDRESS = re.compile(r"(?<![!-~])[!-~]*lvl=[!-~]*+")  # with any markup that touches it


def with_xsb_boards(text: str) -> str:
    """The text with each such board in XSB, on lines of its own."""
    text = _TAGGED.sub(lambda tagged: _board(tagged[1].split("\n")) + "\n", text)
    return _LINE_WITH_LINK.sub(_linked_boards, text)


def _linked_boards(line: re.Match[str]) -> str:
    """The boards that a line links to. Its other words are no title, so they become a comment."""
    links = dict.fromkeys(_LINK.findall(line[0]))  # markup may give one link twice
    if not links:
        return line[0]
    boards = "".join(
        _board(_rows(int(width), int(height), unquote(squares))) for width, height, squares in links
    )
    words = _ADDRESS.sub("", line[0]).strip("> ")
    return f"{boards}Comment: {words}\n" if words else boards


def _rows(width: int, height: int, squares: str) -> list[str]:
    """Bars end the rows. Without them, the width tells where each ends."""
    if "|" in squares:
        rows = squares.split("|")
    else:
        rows = [squares[at : at + width] for at in range(0, len(squares), width)]
    if len(rows) < height:
        raise LevelError(f"the link is cut short: it has {len(rows)} of its {height} rows")
    return [*rows[: height - 1], rows[height - 1][:width]]  # a sentence's full stop is no target


def _board(rows: list[str]) -> str:
    return "\n" + "".join(f"{row.translate(_TO_XSB)}\n" for row in rows if row.strip())
