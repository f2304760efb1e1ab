"""Collections in plain text (.xsb, .txt, .sok): telling the boards from the text around them.

One search, `_ROWS`, finds each block of lines that could be rows. `_boards` then takes out the
titles and the rules (lines such as `-----`) that only look like rows. `sok_notes` reads the rest.

In these patterns `#W` are walls, `-_` and the blank are floor, `.$*@+pPbB` are the pieces, and
digits, brackets and `|` are run lengths. `*+` and `++` never backtrack, which keeps a search quick.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from game.formats.listing import Listing, require_level_count
from game.formats.pasted import COMMENT_BLOCK, unwrapped
from game.formats.sok_gaps import FOLD
from game.formats.sok_notes import annotate
from game.formats.text import holds_any
from game.formats.xsb import is_closed

# Patterns start with the line break before their line: it is much quicker to search for than `^`.
_READERS_COMMENT = re.compile(r"\n *+::.*")  # the .sok format's mark for a line to skip

# Lines that may be rows. The walled kind is loose on purpose: a row with a stray symbol must stay
# in its board and be reported, and not cut the board in two.
_USUAL_ROW = r"[-_ ]*+#(?! ?[0-9]).*+"  # floor, then a wall that no number follows
_WALLED_ROW = r"[-_ 0-9(|.$*@+pPbB]*+(?:#.*+|W[-_ 0-9()|.$*@+pPbBW#]*+)"  # a wall after anything
_BARE_ROW = r" *+(?:[-_.$*@+][-_ .$*@+|]*+|(?:[0-9]*+[-_$*|])++ *+)"  # no wall at all
_BOXED_ROW = r"[-_ 0-9(]*+[*B][-_ 0-9()|.$*@+pPbB]+[*B][-_ )|]*+"  # boxes on targets for walls
# `#2` above a line of walls is the next board's title, even with no blank line to set it off.
_NUMBERED_TITLE = r" *+# ?[0-9]++(?:[ .:][^#|$@*+\n]*+)?\n[-_ ]*+#[-_ #]*+\n"
_ROW = rf"(?:{_USUAL_ROW}|(?!{_NUMBERED_TITLE})(?:{_WALLED_ROW}|{_BARE_ROW}|{_BOXED_ROW})(?=\n))"
# A stray symbol before a row's first wall. Only beside other rows, and `C#` is too short for one.
_SPOILT_ROW = r"(?=...)[-_ .$*@+]*+[^\s;][-_ .$*@+]*+#[-_ .$*@+#]*+(?=\n)"
_ROWS = re.compile(rf"\n(?:{_ROW}|{_SPOILT_ROW}\n{_ROW})(?:\n(?:{_ROW}|{_SPOILT_ROW}))*+")

# Among such lines: titles (`#50 (3)`, `### Easy ###`) and rules (`-----`).
_ONLY_WALLS = r"[-_ ]*+#++$"
_HAS_A_WORD = r"(?!.*#\|).*[^\W\d_pPbBW]{2}.*"  # two letters that are no symbols; no run-length row
_ONLY_FLOOR = r"[-_ ]*+"
_OPENS_BUT_NEVER_CLOSES = r" *+(?:#++|W)[-_ .$*@+pPbB|]*+[^#W]++"  # walls, then other text
_NO_ROW = re.compile(rf"(?!{_ONLY_WALLS})(?:{_HAS_A_WORD}|{_ONLY_FLOOR}|{_OPENS_BUT_NEVER_CLOSES})")
_LONGEST_TITLE = 1000
# A line of one symbol or one pair of symbols, repeated: `-----` or `* * *`.
_RULE = re.compile(r"\n *+([-_*+.][-_*+. ]?)\1*+[-_*+.]? *+(?=\n)")
# A line of walls between a board's last row of walls and the next one's first.
_RULE_OF_WALLS = re.compile(r"\n(?<=###\n)#{3,}+(?=\n[-_ ]*+##[-_ #]*+\n)")
_PLAIN_RULE = 3  # symbols; beside such rules, a shorter one is an empty row
# A row that has a letter for a piece, and nothing that a board could not have.
_LETTER_PIECE = re.compile(r"^[-_ 0-9()|.#W]*+[pPbB][-_ 0-9()|.#WpPbB]*+$", re.MULTILINE)
# Letters can stand for pieces and walls, so a title such as `B-B` or `W2W` passes for a row.
_LETTERS = "pPbBW"
_LETTERED_LINE = re.compile(rf"\n[^#@$*+\n{_LETTERS}]*+[{_LETTERS}][^#@$*+\n]*+(?=\n)")


def read_sok(text: str) -> Listing:
    """The boards of a text, with the titles, notes and saved games that stand around them."""
    text = _READERS_COMMENT.sub("\n", unwrapped(text))
    text = COMMENT_BLOCK.sub(_folded, text)
    pictures: list[str] = []
    gaps: list[str] = []  # the text before each board, and after the last
    gap_start = 1  # past the line break that `unwrapped` put first
    for block in _ROWS.finditer(text):
        # A match has the line break before its lines, but a board has the one after them.
        for start, end in _boards(text, block.start() + 1, block.end() + 1):
            gaps.append(text[gap_start:start])
            pictures.append(text[start:end])
            gap_start = end
            require_level_count(len(pictures))
    return annotate(pictures, [*gaps, text[gap_start:]])


def _folded(comment: re.Match[str]) -> str:
    """A comment block on one line, so that nothing in it is taken for a board, a key or moves."""
    return f"\nComment:{FOLD}" + comment[1].replace("\n", FOLD)


def _boards(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """Where each board starts and ends, among lines that may all be rows."""
    for between_titles in _parted_by_titles(text, *_trimmed(text, start, end)):
        for first, last in _parted_by_rules(text, *between_titles):
            if _is_board(text[first:last]):
                yield first, last


def _trimmed(text: str, start: int, end: int) -> tuple[int, int]:
    """Where the first real row of these lines starts and the last one ends."""
    while start < end:
        first_line_end = text.index("\n", start)
        if not _is_no_row(text, start, first_line_end):
            break
        start = first_line_end + 1
    while start < end:
        last_line_start = text.rindex("\n", 0, end - 1) + 1
        if not _is_no_row(text, last_line_start, end - 1):
            break
        end = last_line_start
    return start, end


def _is_no_row(text: str, start: int, end: int) -> bool:
    return end - start <= _LONGEST_TITLE and _NO_ROW.fullmatch(text, start, end) is not None


def _parted_by_titles(text: str, start: int, end: int) -> list[tuple[int, int]]:
    """These lines as one stretch, or as several if titles such as `B-B` stand among them.

    Such a line is a title if the boards beside it are closed, and are drawn without letters.
    """
    if holds_any(text[start:end], _LETTERS):
        parts = _without(text, start, end, _LETTERED_LINE.finditer(text, start - 1, end))
        pictures = [text[first:last] for first, last in parts if first < last]
        if pictures and all(map(_is_closed_without_letters, pictures)):
            return parts
    return [(start, end)]


def _is_closed_without_letters(picture: str) -> bool:
    return holds_any(picture, "@+") and not holds_any(picture, _LETTERS) and is_closed(picture)


def _parted_by_rules(text: str, start: int, end: int) -> list[tuple[int, int]]:
    """These lines as one stretch, or as several if rules stand among them.

    A rule looks like an empty row. So rules part boards only if that gives at least two closed
    ones with players.
    """
    rules = list(_RULE.finditer(text, start, end))
    if not rules and text.count("@", start, end) + text.count("+", start, end) > 1:  # players
        rules = list(_RULE_OF_WALLS.finditer(text, start, end))
    if not rules:
        return [(start, end)]
    length = min(_PLAIN_RULE, max(len(rule[0].strip()) for rule in rules))
    parts = _without(text, start, end, [rule for rule in rules if len(rule[0].strip()) >= length])
    pictures = (text[first:last] for first, last in parts)
    with_players = [picture for picture in pictures if holds_any(picture, "@+pP")]
    closed = islice(filter(is_closed, with_players), 2)
    return parts if len(with_players) > 1 and len(list(closed)) == 2 else [(start, end)]


def _without(
    text: str, start: int, end: int, lines: Iterable[re.Match[str]]
) -> list[tuple[int, int]]:
    """The stretches of rows between these lines, each matched with the line break before it."""
    parts = []
    for line in lines:
        parts.append(_trimmed(text, start, line.start() + 1))
        start = line.end() + 1
    return [*parts, _trimmed(text, start, end)]


def _is_board(picture: str) -> bool:
    """Whether the rows are a level. Walls alone are an ornament, as is a line or two of stars."""
    if "#" not in picture and "W" not in picture:
        is_tall = picture.count("\n") + picture.count("|") > 2
        return is_tall and holds_any(picture, "@pP") and holds_any(picture, "*B")
    if holds_any(picture, "@+$*"):
        return True
    return holds_any(picture, "pPbB") and _LETTER_PIECE.search(picture) is not None
