"""The heading of an input file: the lines above its first section."""

from typing import NamedTuple

from game.core.commands import tidy
from game.core.model import Level
from game.formats.text import split_lines, without_controls


class LevelHeading(NamedTuple):
    """A heading's fields. Each is read from the lines that start with its name, as `Title:`."""

    collection: str = ""  # the title of the pack that this level starts
    collection_author: str = ""
    collection_note: str = ""
    title: str = ""
    author: str = ""
    note: str = ""
    idea: str = ""
    solution_name: str = ""  # of the commands that follow
    solution_note: str = ""


KEYS = [name.replace("_", " ") for name in LevelHeading._fields]
_KEYS_WITH_LINE_BREAKS = ("collection note", "solution note")


def read_heading(text: str) -> LevelHeading:
    """The fields of a heading's text. A line without a key, such as `Title:`, is a note.

    If there is no `Title:`, and the level's first line has no key, that line is the title.
    """
    values: dict[str, list[str]] = {}
    starts_plainly = False
    for raw in split_lines(text):
        line = tidy(without_controls(raw))
        if not line:
            continue
        key, colon, value = line.partition(":")
        if colon and key.lower() in KEYS:
            values.setdefault(key.lower(), []).append(value.strip())
        else:
            # Lines about the whole pack may stand above the level's first line.
            if all(earlier.startswith("collection") for earlier in values):
                starts_plainly = True
            values.setdefault("note", []).append(line)
    if starts_plainly and "title" not in values:
        values["title"] = [values["note"].pop(0)]
    fields = {}
    for key, lines in values.items():
        separator = "\n" if key in _KEYS_WITH_LINE_BREAKS else " "
        fields[key.replace(" ", "_")] = separator.join(lines)
    return LevelHeading(**fields)


def write_heading(heading: LevelHeading) -> str:
    lines = []
    for key, text in zip(KEYS, heading, strict=True):
        if text.strip():
            parts = text.strip().split("\n") if key in _KEYS_WITH_LINE_BREAKS else [text]
            lines += [tidy(f"{key.capitalize()}: {part}") for part in parts]
    if lines and lines[0].startswith("Idea:"):
        lines.insert(0, "Note:")  # or a release that knows no ideas would take it for the title
    return "".join(f"{line}\n" for line in lines)


def heading_of(level: Level) -> LevelHeading:
    return LevelHeading(title=level.title, author=level.author, note=level.notes, idea=level.idea)
