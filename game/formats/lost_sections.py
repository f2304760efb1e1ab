"""Finding a section that a slip in its first tag has left among an input file's notes."""

import re
from collections.abc import Callable, Iterator

from game.core.commands import QUOTES, SYNTAX

NAMES = ("size", "box", "target", "wall", "food", "player", "command")

# These patterns are compiled only for a heading that holds a section's name, as few do.
_NAME = rf"(?P<name>(?a:{'|'.join(NAMES)}))(?:e?s)?"
_OPEN = r"(?:[<\[{«‹〈⟨《【＜［｛]|&lt;)"  # noqa: RUF001
_CLOSE = r"(?:[>\]}»›〉⟩》】＞］｝]|&gt;)"  # noqa: RUF001
_SQUARE = r"[(（]\s*+-?\d++\s*+[,，]"  # noqa: RUF001
_ENTRY = (
    rf"(?:{_SQUARE}|\d++\s++\d|(?:[{QUOTES}][^{QUOTES}\n]{{0,200}}+[{QUOTES}]|\S{{1,200}}+)"
    rf"\s*+\d++\s*+{_SQUARE}|(?:{'|'.join(SYNTAX)})(?: \w \d| *+$))"
)
_GAP = r"[\s/\\]{0,9}+"
_SLIP = r"[^\w\s(]{0,3}?\s*+"  # a stray symbol or two
# A round bracket is too usual in a note to count without its partner.
_OPENING = (
    rf"(?:{_OPEN}{_GAP}|(?P<round>[(（]){_GAP}|(?<![^\W\d])(?=\w++{_GAP}{_CLOSE})){_NAME}"  # noqa: RUF001
    rf"{_GAP}(?(round)[)）]|{_CLOSE}?){_SLIP}(?={_ENTRY})"  # noqa: RUF001
)
_CLOSING = rf"(?:{_OPEN} ?/|/(?=\w++ ?{_CLOSE})) ?{_NAME}\b"
_ALONE = rf"^[^\S\n]*+<[ \t/]*+{_NAME}[ \t]*+>"
_ENTRIES_END = r"(?:\d\s*+[)）][,;]?|\d)\s*+\Z"  # noqa: RUF001
_CREDIT = r"(?:title|author|note):"


def lost_section(heading: str, is_present: Callable[[str], bool]) -> tuple[str, int] | None:
    """The name and the place of the first one. `is_present` tells the sections that do open."""
    lowered = heading.lower()
    if not any(name in lowered for name in NAMES):
        return None
    present = {name for name in NAMES if is_present(name)}
    found = [
        (at, name)
        for name, at, has_entries in _suspects(heading)
        # A credit may hold any text, as long as no section is missing for it.
        if name not in present or (has_entries and not _is_in_credit(heading, at))
    ]
    return (min(found)[1], min(found)[0]) if found else None


def _suspects(heading: str) -> Iterator[tuple[str, int, bool]]:
    """Each section that seems to start here: its name, its place, and whether it has entries."""
    for tag in _find(_OPENING, heading):
        yield tag["name"].lower(), tag.start(), True
    start = 0
    for tag in _find(_CLOSING, heading):
        if re.search(_ENTRIES_END, heading[max(start, tag.start() - 200) : tag.start()]):
            yield tag["name"].lower(), _first_line(heading, start, tag.start()), True
        start = tag.end()
    for tag in _find(_ALONE, heading):
        yield tag["name"].lower(), tag.start("name"), False


def _first_line(heading: str, start: int, end: int) -> int:
    """Going up from a closing tag, the first line that starts with no entry: the broken tag's."""
    entry = re.compile(rf"\s*+(?:{_ENTRY}|\Z)", re.IGNORECASE)
    while (line := heading.rfind("\n", start, end) + 1) and entry.match(heading, line, end):
        end = line - 1
    return line or start


def _is_in_credit(heading: str, at: int) -> bool:
    line = heading.rfind("\n", 0, at) + 1
    return re.compile(_CREDIT, re.IGNORECASE).match(heading, line) is not None


def _find(pattern: str, heading: str) -> Iterator[re.Match[str]]:
    return re.finditer(pattern, heading, re.IGNORECASE | re.MULTILINE)
