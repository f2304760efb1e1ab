"""Collections in plain text (.xsb, .txt, .sok): telling the boards from the text around them."""

import re

from game.formats.listing import Listing, require_level_count
from game.formats.sok_notes import annotate

# Each starts with the line break before its line, which is much quicker to search for than `^`.
_QUOTE = re.compile(r"\n(?:[^\S\n]*+>)++")
_READERS_COMMENT = re.compile(r"\n *+::.*")
_COMMENT_BLOCK = re.compile(
    r"\n *+comment *+:.*+(?:\n(?! *+comment(?: *+:|[-_ ]end)).*+)*+\n *+comment[-_ ]end.*",
    re.IGNORECASE,
)

# Lines that may be rows. The first kind is loose on purpose: a row with a stray symbol must stay
# in its board and be reported, and not cut the board in two.
_WALLED_ROW = r"[-_ 0-9(|.$*@+pPbB]*+(?:#.*+|W[-_ 0-9()|.$*@+pPbBW#]*+)"
_BARE_ROW = r" *+(?:[-_.$*@+][-_ .$*@+|]*+|(?:[0-9]*+[-_$*|])++ *+)"
# `#2` above a line of walls is the next board's title, even with no blank line to set it off.
_NUMBERED_TITLE = r" *+# ?[0-9]++(?:[ .:][^#|$@*+\n]*+)?\n[-_ ]*+#[-_ #]*+\n"
_ROW = rf"^(?!{_NUMBERED_TITLE})(?:{_WALLED_ROW}|{_BARE_ROW})\n"
# A stray symbol before a row's first wall. Only beside other rows, and `C#` is too short for one.
_SPOILT_ROW = rf"(?!{_ROW})^(?=...)[-_ .$*@+]*+[^\s;][-_ .$*@+]*+#[-_ .$*@+#]*+\n"
_ROWS = re.compile(rf"(?:{_SPOILT_ROW})?(?:{_ROW})(?:{_ROW}|{_SPOILT_ROW})*+", re.MULTILINE)

# Among such lines: titles (`#50 (3)`, `### Easy ###`) and rules (`-----`).
_NO_ROW = re.compile(r"(?!.*#\|).*[^\W\d_pPbBW]{2}.*|[-_ ]*+| *+(?:#++|W)[-_ .$*@+pPbB|]*+[^#W]++")
_WALL = re.compile(r"[#W]")
_PIECE = re.compile(r"[@+$*]|^[-_ 0-9()|.#W]*+[pPbB][-_ 0-9()|.#WpPbB]*+$", re.MULTILINE)


def read_sok(text: str) -> Listing:
    text = _without_markup(text)
    pictures: list[str] = []
    gaps: list[str] = []  # the text before each board, and after the last
    gap_start = 0
    for block in _ROWS.finditer(text):
        start, end = _trimmed(block)
        picture = text[start:end]
        if _WALL.search(picture) and _PIECE.search(picture):  # walls alone are an ornament
            gaps.append(text[gap_start:start])
            pictures.append(picture)
            gap_start = end
            require_level_count(len(pictures))
    return annotate(pictures, [*gaps, text[gap_start:]])


def _without_markup(text: str) -> str:
    """Whole lines, with plain blanks, and without e-mail quoting and comments to be skipped."""
    text = _QUOTE.sub("\n", f"\n{text}\n".replace("\xa0", " ")).expandtabs()
    return _COMMENT_BLOCK.sub("\nComment:", _READERS_COMMENT.sub("\n", text))[1:]


def _trimmed(block: re.Match[str]) -> tuple[int, int]:
    """Where the block's first real row starts and its last one ends."""
    lines = block[0].split("\n")[:-1]
    start, end = block.span()
    for line in lines:
        if not _NO_ROW.fullmatch(line):
            break
        start += len(line) + 1
    for line in reversed(lines):
        if not _NO_ROW.fullmatch(line):
            break
        end -= len(line) + 1
    return start, end
