"""Finding a section that a slip in its first tag has left among an input file's notes.

The heading runs to the first sound tag. So `[wall] (0,1) [/wall]` at the top of a file would be
read as a note, and the level would lose its walls without a word.
"""

# ruff: noqa: RUF001 (look-alike brackets are what this module looks for)

import re
from collections.abc import Callable, Iterator

from game.core.commands import QUOTES, SYNTAX
from game.formats.headings import KEYS
from game.formats.text import holds_any

NAMES = ("size", "box", "target", "wall", "food", "player", "command")

# These patterns are compiled only for a heading that holds a section's name, as few do.
_NAME = rf"(?P<name>(?a:{'|'.join(NAMES)}))(?:e?s)?"  # perhaps in the plural
_OPEN = r"(?:[<\[{«‹〈⟨《【「『〔＜［｛]|&lt;)"
_CLOSE = r"(?:[>\]}»›〉⟩》】」』〕＞］｝]|&gt;)"

# The start of any section's entry: a square, a size, a name with its points, or a command.
_SQUARE = r"[(（\[]\s*+-?\d++\s*+[,，]"  # `(2,`
_SIZE = r"\d++\s++\d"
_FOOD = rf"(?:[{QUOTES}][^{QUOTES}\n]{{0,200}}+[{QUOTES}]|\S{{1,200}}+)\s*+\d++\s*+{_SQUARE}"
_COMMAND = rf"(?:{'|'.join(SYNTAX)})(?: \w \d| *+$)"
_ENTRY = rf"(?:{_SQUARE}|{_SIZE}|{_FOOD}|{_COMMAND})"

_GAP = r"[\s/\\]{0,9}+"  # between a bracket and the name
_SLIP = r"[^\w\s(\[]{0,3}?\s*+"  # a stray symbol or two
# A broken opening tag starts in one of three ways: `[wall`, `(wall` or, with no bracket, `wall>`.
_WORD_BEFORE_CLOSE = rf"(?<![^\W\d])(?=\w{{3,9}}+{_GAP}{_CLOSE})"
_TAG_START = rf"(?:{_OPEN}{_GAP}|(?P<round>[(（]){_GAP}|{_WORD_BEFORE_CLOSE})"
# A round bracket is too usual in a note to count without its partner. Any other may lack one.
_TAG_END = rf"(?(round)[)）]|{_CLOSE}?)"
_OPENING = rf"{_TAG_START}{_NAME}{_GAP}{_TAG_END}{_SLIP}(?={_ENTRY})"
# `[/wall` or `/wall>`, with any word for the name.
_CLOSING = rf"(?:{_OPEN} ?/|/(?=[a-z]{{3,9}}+ ?{_CLOSE})) ?(?P<name>(?a:[a-z]{{3,9}}+))\b"
_ALONE = rf"^[^\S\n]*+<[ \t/]*+{_NAME}[ \t]*+>"  # `< wall >` or `</wall>`
_SQUARE_END = r"\d\s*+[)）\]][,;]?\Z"  # `3)`
_CREDIT = rf"(?:{'|'.join(KEYS)}):"

# How far back to look, in characters, so that a huge heading cannot make a refusal slow.
_LONGEST_CREDIT = 10_000
_MOST_BLANKS_BEFORE_A_TAG = 200
_LONGEST_SQUARE_END = 20


def lost_section(heading: str, is_present: Callable[[str], bool]) -> tuple[str, int] | None:
    """The name and the place of the first lost section. `is_present` tells those that do open."""
    lowered = heading.lower()
    if not holds_any(lowered, (*NAMES, "</", "[/")):
        return None
    missing = {name for name in NAMES if not is_present(name)}

    def is_lost(name: str, at: int) -> bool:
        """A title, an author or a note may hold any text, unless that section is missing."""
        return name in missing or not _is_in_credit(heading, at)

    firsts = [
        next((tag for tag in _opened(heading) if is_lost(*tag)), None),
        next((tag for tag in _closed(heading) if is_lost(*tag)), None),
        next((tag for tag in _alone(heading) if tag[0] in missing), None),
    ]
    return min(filter(None, firsts), key=lambda tag: tag[1], default=None)


def _opened(heading: str) -> Iterator[tuple[str, int]]:
    """Each name in brackets, whole or broken, with an entry after it."""
    return ((tag["name"].lower(), tag.start()) for tag in _find(_OPENING, heading))


def _closed(heading: str) -> Iterator[tuple[str, int]]:
    """Each closing tag with an entry before it. After a square, even a misspelt name counts."""
    start = 0
    for tag in _find(_CLOSING, heading):
        name = tag["name"].lower()
        before = heading[max(start, tag.start() - _MOST_BLANKS_BEFORE_A_TAG) : tag.start()]
        last = before.rstrip()[-_LONGEST_SQUARE_END:]
        if re.search(_SQUARE_END, last) or (name in NAMES and last[-1:].isdigit()):
            yield name, _first_line(heading, start, tag.start())
        start = tag.end()


def _alone(heading: str) -> Iterator[tuple[str, int]]:
    """Each tag that starts a line, but has blanks or a slash in it."""
    return ((tag["name"].lower(), tag.start("name")) for tag in _find(_ALONE, heading))


def _first_line(heading: str, start: int, end: int) -> int:
    """Where the broken tag's line starts: going up from `end`, the first with no entry on it."""
    entry = re.compile(rf"\s*+(?:{_ENTRY}|\Z)", re.IGNORECASE)
    while True:
        line_break = heading.rfind("\n", start, end)
        if line_break < 0:
            return start
        if not entry.match(heading, line_break + 1, end):
            return line_break + 1
        end = line_break


def _is_in_credit(heading: str, at: int) -> bool:
    """Whether this place is on a line that starts with a key, such as `Title:`."""
    line = heading.rfind("\n", max(0, at - _LONGEST_CREDIT), at) + 1
    starts_with_key = re.compile(_CREDIT, re.IGNORECASE).match(heading, line) is not None
    return at - line < _LONGEST_CREDIT and starts_with_key


def _find(pattern: str, heading: str) -> Iterator[re.Match[str]]:
    return re.finditer(pattern, heading, re.IGNORECASE | re.MULTILINE)
