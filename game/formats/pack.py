"""A pack is input files one after another. This finds where each starts, sound or broken."""

import re
from collections.abc import Iterator
from itertools import chain, islice, pairwise
from typing import NamedTuple

from game.core.commands import SYNTAX
from game.formats.headings import KEYS, LevelHeading, read_heading
from game.formats.lost_sections import NAMES
from game.formats.sections import find_closing_tag, opening_tags, skip_blanks

# A line of a heading, such as `Title: …`, perhaps after a comment's mark.
_KEY_LINE = re.compile(rf"^\W{{0,9}}(?:{'|'.join(KEYS)}):", re.IGNORECASE | re.MULTILINE)
_PACK_LINE = re.compile(r"^collection(?: author| note)?:.*\n", re.IGNORECASE | re.MULTILINE)
_COMMAND_LINE = re.compile(rf"^[ \t]*+(?:{'|'.join(SYNTAX)})\b.*", re.IGNORECASE | re.MULTILINE)
_ANY_CLOSING_TAG = re.compile(r"</\w+>")
_LAST_CLOSING_TAG = re.compile(r"</(?:player|command)>", re.IGNORECASE)
_MOST_TAGS_IN_A_LEVEL = 10_000  # `is_pack` looks no further, so that a refusal stays quick

_Tag = tuple[str, int]
"""A section's name, and where its opening tag is in the text."""


class PackedLevel(NamedTuple):
    """One input file of a pack, unchecked."""

    text: str
    lines_above: int  # in the pack
    heading: LevelHeading

    def scripts(self) -> Iterator[tuple[LevelHeading, str]]:
        """The text of each <command> section, with the heading that names it."""
        previous_end = None
        for start, limit in pairwise([*self._command_tags(), len(self.text)]):
            if previous_end is None:
                heading = self.heading
            else:
                heading = read_heading(self.text[previous_end:start])
            end = _section_end(self.text, ("command", start), limit)
            script_end = end - len("</command>") if end else limit
            yield heading, self.text[start + len("<command>") : script_end]
            previous_end = end or limit

    def without_pack_heading(self) -> str:
        """The text, without the lines that describe the whole pack."""
        return _PACK_LINE.sub("", self.text).strip() + "\n"

    def ignored(self) -> str:
        """Any text after the last <command> section."""
        starts = self._command_tags()
        if not starts:
            return ""
        end = _section_end(self.text, ("command", starts[-1]), len(self.text))
        return self.text[skip_blanks(self.text, end) :] if end else ""

    def _command_tags(self) -> list[int]:
        return [start for name, start in opening_tags(self.text) if name == "command"]


def split_pack(text: str) -> Iterator[PackedLevel]:
    """The levels of a text that is an input file or a pack."""
    start = lines_above = 0
    levels = _levels(text, opening_tags(text))
    for tags, following in pairwise(chain(levels, [[]])):  # no tags follow the last level
        end = len(text)
        if following:
            _, next_level_start = following[0]
            end = _level_end(text, tags[-1], next_level_start)
        # If the first section's tag is broken, that section is in the heading, but is no title.
        # So the heading stops at any line that starts with `<`.
        _, first_tag_start = tags[0]
        heading = f"\n{text[start:first_tag_start]}".partition("\n<")[0]
        yield PackedLevel(text[start:end], lines_above, read_heading(heading))
        lines_above += text.count("\n", start, end)
        start = end


def is_pack(text: str) -> bool:
    """Whether a second level follows the first."""
    levels = _levels(text, islice(opening_tags(text), _MOST_TAGS_IN_A_LEVEL))
    return len(list(islice(levels, 2))) == 2


def _levels(text: str, tags: Iterator[_Tag]) -> Iterator[list[_Tag]]:
    """Each level's tags. A run that is no level, such as a section typed twice, joins the last."""
    level: list[_Tag] = []
    names: set[str] = set()
    for run in _runs(text, tags):
        run_names = {name for name, _ in run}
        if level and (_repeats(run_names, names) or _follows_end(text, level[-1], run)):
            yield level
            level, names = [], set()
        level += run
        names |= run_names
    if level:
        yield level


def _runs(text: str, tags: Iterator[_Tag]) -> Iterator[list[_Tag]]:
    """The tags, in runs that could each be a file: none repeats, and none follows <command>."""
    run: dict[str, int] = {}
    for name, start in tags:
        if name in run or "command" in run:
            # The run ends, but its last sections may be the start of the next one.
            earlier = list(run.items())
            kept = len(earlier) if "command" in run else _own_count(text, earlier, name)
            yield earlier[:kept]
            run = dict(earlier[kept:])
            if name in run:
                yield earlier[kept:]
                run = {}
        run[name] = start
    if run:
        yield list(run.items())


def _own_count(text: str, run: list[_Tag], repeated: str) -> int:
    """How many of a run's sections are its own, when the next tag repeats one of them.

    The next file may start with sections that this one lacks. They are those after this one's
    player that stand under a heading, or that lead up to the repeated tag in the usual order.
    """
    names = [name for name, _ in run]
    if "player" not in names:
        return len(run)
    after_player = names.index("player") + 1
    for count in range(after_player, len(run)):
        _, start = run[count]
        previous_end = _section_end(text, run[count - 1], start)
        if previous_end and skip_blanks(text, previous_end) < start:  # a heading stands between
            return count
    order = [NAMES.index(name) for name in (*names[after_player:], repeated)]
    return after_player if repeated != "player" and order == sorted(order) else len(run)


def _repeats(names: set[str], names_before: set[str]) -> bool:
    """Whether these sections repeat so much of a level that they must be another."""
    board = names - {"command"}
    shared = board & names_before
    return len(shared) > 1 or ("player" in shared and len(board) > 1)


def _follows_end(text: str, last: _Tag, run: list[_Tag]) -> bool:
    """Whether a level, however broken, follows </command>. Commands alone are one more solution."""
    names = {name for name, _ in run}
    is_level = names != {"command"} and not names.isdisjoint(("size", "player", "command"))
    last_name, _ = last
    _, run_start = run[0]
    return is_level and last_name == "command" and _section_end(text, last, run_start) is not None


def _level_end(text: str, last: _Tag, limit: int) -> int:
    """Where a level ends and the next one's heading starts.

    `last` is the level's last tag, and `limit` is where the next level's first tag starts.
    """
    last_name, last_start = last
    end = _section_end(text, last, limit)
    if end and last_name == "command":
        return skip_blanks(text, end)
    # The level may go on with a section whose tag is misspelt, or may never close its last one.
    start = end or last_start
    key_line = _KEY_LINE.search(text, start, limit)
    if key_line and not end:
        return key_line.start()
    # The level ends with the last text before the next heading that looks like a part of it.
    if key_line:
        pattern = _ANY_CLOSING_TAG
        limit = key_line.start()
    elif last_name == "command":
        pattern = _COMMAND_LINE
    else:
        pattern = _LAST_CLOSING_TAG
    ends = [match.end() for match in pattern.finditer(text, start, limit)]
    return skip_blanks(text, max(ends, default=end or limit))


def _section_end(text: str, tag: _Tag, limit: int) -> int | None:
    """Just past the section's closing tag, if it has one before `limit`."""
    name, start = tag
    closing = find_closing_tag(text[start:limit], name)
    return None if closing is None else start + closing + len(f"</{name}>")
