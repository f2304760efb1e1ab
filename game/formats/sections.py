"""The outline of an input file: a heading, then tagged sections, the commands last."""

import re
from typing import NamedTuple

from game.core.commands import QUOTES
from game.core.limits import MEGABYTE
from game.errors import LevelError
from game.formats.text import line_end

NAMES = ("size", "box", "target", "wall", "food", "player", "command")

_FIRST_TAG = re.compile(r"^[^\S\n]*<\w+>", re.MULTILINE)
_TAG = re.compile(r"<(\w+)>")
_LOOSE_TAG = re.compile(
    rf"^[^\S\n]*<[ \t/]*({'|'.join(NAMES)})[ \t]*>", re.MULTILINE | re.IGNORECASE | re.ASCII
)
_BLANKS = re.compile(r"\s*")
_CLASSIC = re.compile(r"<SokobanLevels|###|[0-9]#[^\n]{0,200}\|")


class Section(NamedTuple):
    tag: int  # where each of these is in the text
    start: int
    end: int


class Outline(NamedTuple):
    heading: str
    sections: dict[str, Section]


def is_input_file(text: str) -> bool:
    """Whether the text is meant as an input file, sound or not, rather than as classic levels."""
    names = "|".join(NAMES)
    return bool(re.search(rf"^[^\S\n]*<(?:{names})>", text, re.MULTILINE | re.IGNORECASE))


def outline(text: str) -> Outline:
    first = _FIRST_TAG.search(text)
    if not is_input_file(text) and (board := _CLASSIC.search(text, 0, MEGABYTE)):
        raise fault(
            text,
            text.rfind("\n", 0, board.start()) + 1,
            "this is a classic Sokoban board, not an input file; "
            "`snackoban convert` and the page's Levels view open it",
        )
    if first is None:
        cause = "no line starts with a section's tag, such as <player>"
        raise fault(text, 0, cause) if text.strip() else LevelError("the file is empty", 1)

    sections: dict[str, Section] = {}
    at = first.start()
    while (at := skip_blanks(text, at)) < len(text) and "command" not in sections:
        tag = _TAG.match(text, at)
        if tag is None:
            raise fault(text, at, "this text stands outside any section")
        name = tag[1].lower()
        if name not in NAMES:
            raise fault(text, at, f"unknown section (there are {', '.join(NAMES)})")
        if name in sections:
            raise fault(text, at, f"the <{name}> section is repeated")
        end = find_closing_tag(text, name, tag.end())
        if end is None and name != "command":
            raise fault(text, at, f"the <{name}> section is not closed by </{name}>")
        sections[name] = Section(at, tag.end(), len(text) if end is None else end)
        at = sections[name].end + len(f"</{name}>")
    # Or a section whose first tag is mistyped would pass for notes, and be lost in silence.
    for loose in _LOOSE_TAG.finditer(text, 0, first.start()):
        if (name := loose[1].lower()) not in sections:
            raise fault(text, loose.start(), f"this section must start with <{name}>, typed so")
    return Outline(text[: first.start()], sections)


def find_closing_tag(text: str, name: str, start: int = 0) -> int | None:
    """Where the section's closing tag first stands outside a quoted name."""
    closing = re.compile(f"</{name}>", re.IGNORECASE | re.ASCII)
    token = re.compile(f"[{QUOTES}][^{QUOTES}]*[{QUOTES}]|({closing.pattern})", closing.flags)
    while candidate := closing.search(text, start):
        line_start = max(start, text.rfind("\n", start, candidate.start()))
        start = line_end(text, candidate.end())
        for match in token.finditer(text, line_start, start):
            if match[1]:
                return match.start()
    return None


def late_section(text: str, commands: Section) -> int | None:
    """The line of a section that follows the commands, and so is no part of the level."""
    tag = _LOOSE_TAG.search(text, commands.end + len("</command>"))
    return tag and line_number(text, tag.start())


def skip_blanks(text: str, at: int) -> int:
    blanks = _BLANKS.match(text, min(at, len(text)))
    return blanks.end() if blanks else at


def line_number(text: str, at: int) -> int:
    return text.count("\n", 0, at) + 1


def fault(text: str, at: int, cause: str) -> LevelError:
    """A refusal that quotes the text from `at` to the end of its line."""
    at = skip_blanks(text, at)
    return LevelError(cause, line_number(text, at), text[at : line_end(text, at)])
