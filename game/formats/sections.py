"""The outline of an input file: a heading, then tagged sections, the commands last."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from game.core.commands import QUOTES
from game.core.limits import MEGABYTE
from game.errors import LevelError
from game.formats.lost_sections import NAMES, lost_section
from game.formats.text import INVISIBLE, holds_any, line_end

_NAME = "|".join(NAMES)
_ANY_TAG = re.compile(r"<(\w+)>")
_SECTION_TAG = re.compile(rf"<(?ai:({_NAME}))>")  # `(?ai:` ignores the case of ASCII letters only
_CLOSING_TAGS = {name: re.compile(f"</(?ai:{name})>") for name in NAMES}
_ENDS_IN_CLOSING_TAG = re.compile(r"</\w+>\Z")
_BLANKS = re.compile(rf"[\s\x1a{INVISIBLE}]*+")  # DOS ends a file with 1A
_INDENT = re.compile(rf"(?:[^\S\n]|[\x1a{INVISIBLE}])*+")  # the same, within one line
_LONGEST_INDENT = 1000
# SLC, a row of walls, run lengths, or MF8's tag or link.
_CLASSIC = r"<SokobanLevels|###|[0-9]#[^\n]{0,200}\||\[soko=|&lvl="


class Section(NamedTuple):
    """Where a section's opening tag is in the text, and where its content starts and ends."""

    tag: int
    start: int
    end: int


class Outline(NamedTuple):
    heading: str
    sections: dict[str, Section]
    rest: int  # where the text after the commands starts, blanks aside


def is_input_file(text: str) -> bool:
    """Whether the text is meant as an input file, sound or not, rather than as classic levels."""
    return _first_on_a_line(_SECTION_TAG, text) is not None


def opening_tags(text: str) -> Iterator[tuple[str, int]]:
    """The name and the place of each section's tag that starts a line or follows a closing tag."""
    previous = 0
    for tag in _SECTION_TAG.finditer(text):
        start = tag.start()
        if _may_open(text, previous, start):
            yield tag[1].lower(), start
        previous = start


def _may_open(text: str, earliest: int, at: int) -> bool:
    """Whether only blanks part this place from its line's start, or from a closing tag."""
    end = _before_blanks(text, earliest, at)
    if end == 0 or text[end - 1] == "\n":
        return True
    return _ENDS_IN_CLOSING_TAG.search(text, max(0, end - len("</commands>")), end) is not None


def outline(text: str) -> Outline:
    """The parts of one input file. A section that is out of place raises `LevelError`."""
    first = _first_on_a_line(_ANY_TAG, text)
    heading = text[: first.start()] if first else text[:MEGABYTE]
    if not is_input_file(text) and (board := re.search(_CLASSIC, text[:MEGABYTE])):
        raise fault(
            text,
            text.rfind("\n", 0, board.start()) + 1,
            "this is a classic Sokoban board, not an input file; "
            "`snackoban convert` and the page's Levels view open it",
        )
    require_no_lost_section(text, heading)
    if first is None:
        cause = "no line starts with a section's tag, such as <player>"
        raise fault(text, 0, cause) if text.strip() else LevelError("the file is empty", 1)

    sections: dict[str, Section] = {}
    at = first.start()
    while at < len(text) and "command" not in sections:
        tag = _ANY_TAG.match(text, at)
        if tag is None:
            raise fault(text, at, "this text stands outside any section")
        name = tag[1].lower()
        if name not in NAMES:
            raise fault(text, at, f"unknown section (there are {', '.join(NAMES)})")
        if name in sections:
            raise fault(text, at, f"the <{name}> section is repeated")
        end = find_closing_tag(text, name, tag.end())
        if end is None and name != "command":
            cause = f"the <{name}> section is not closed by </{name}>"
            raise fault(text, _broken_closing_tag(text, name, tag.end()) or at, cause)
        end = len(text) if end is None else end
        sections[name] = Section(at, tag.end(), _before_blanks(text, tag.end(), end))
        at = skip_blanks(text, end + len(f"</{name}>"))
    return Outline(heading, sections, at)


def require_no_lost_section(text: str, heading: str) -> None:
    """Refuse a file in which a slip in a tag has left a whole section in the heading."""
    lost = lost_section(heading, is_present=lambda name: _opening_tag(text, name) is not None)
    if lost:
        name, at = lost
        cause = f"this section must start with <{name}>, typed so, at the start of a line"
        raise fault(text, text.rfind("\n", 0, at) + 1, cause)


def _first_on_a_line(tag: re.Pattern[str], text: str) -> re.Match[str] | None:
    """The first such tag with only blanks before it. Finding `<` is far quicker than `^`."""
    at = 0
    while found := tag.search(text, at):
        if _INDENT.fullmatch(text, text.rfind("\n", 0, found.start()) + 1, found.start()):
            return found
        at = line_end(text, found.end())
    return None


def _opening_tag(text: str, name: str) -> re.Match[str] | None:
    return _first_on_a_line(re.compile(f"<(?ai:{name})>"), text)


def _broken_closing_tag(text: str, name: str, start: int) -> int | None:
    """Where the remains of a tag stand between here and the next section, if any do."""
    following = _SECTION_TAG.search(text, start)
    if following and following[0].lower() == f"<{name}>":  # it lacks its slash
        return following.start()
    end = following.start() if following else len(text)
    # A quoted name is matched too, but outside the group, so that a `<` in it is passed over.
    name_or_remains = re.compile(f"[{QUOTES}][^{QUOTES}\n]*[{QUOTES}]|([</>])")
    for match in name_or_remains.finditer(text, start, end):
        if match[1]:
            return text.rfind("\n", 0, match.start()) + 1
    return None


def find_closing_tag(text: str, name: str, start: int = 0) -> int | None:
    """Where the section's closing tag first stands outside a quoted name."""
    closing = _CLOSING_TAGS[name]
    while candidate := closing.search(text, start):
        line_start = max(start, text.rfind("\n", start, candidate.start()))
        start = line_end(text, candidate.end())
        if not holds_any(text[line_start : candidate.start()], QUOTES):
            return candidate.start()
        # A quoted name is matched too, but outside the group, so that a tag in it is passed over.
        name_or_tag = re.compile(f"[{QUOTES}][^{QUOTES}]*[{QUOTES}]|({closing.pattern})")
        for match in name_or_tag.finditer(text, line_start, start):
            if match[1]:
                return match.start()
    return None


def skip_blanks(text: str, at: int) -> int:
    blanks = _BLANKS.match(text, min(at, len(text)))
    return blanks.end() if blanks else at


def _before_blanks(text: str, start: int, end: int) -> int:
    """Where the text ends without the blanks, seen or unseen, that stand last on its line."""
    backwards = text[max(start, end - _LONGEST_INDENT) : end][::-1]
    blanks = _INDENT.match(backwards)
    return end - blanks.end() if blanks else end


def line_number(text: str, at: int) -> int:
    return text.count("\n", 0, at) + 1


def fault(text: str, at: int, cause: str) -> LevelError:
    """A refusal that quotes the text from `at` to the end of its line."""
    at = skip_blanks(text, at)
    return LevelError(cause, line_number(text, at), text[at : line_end(text, at)])
