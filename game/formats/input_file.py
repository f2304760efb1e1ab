"""Reading an input file: its level, checked, and its commands."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from game.core.commands import QUOTED_NAME, WORD, name_key, tidy
from game.core.limits import MAX_DIGITS, MAX_SIDE, MIN_SIDE
from game.core.model import EDITION_1, EDITION_2, Box, Coord, Food, Level, require_playable
from game.errors import LevelError, excerpt
from game.formats.headings import read_heading
from game.formats.sections import fault, line_number, outline, skip_blanks
from game.formats.text import INVISIBLE, Source, line_end, read_text, split_lines

_NUMBER = r"([0-9]+)(?![^\s(])"  # only a blank or a square may follow it
# `(2,3)`, and any comma or semicolon after it. A minus is matched, to be refused as off the board.
_COORD = r"\(\s*(?P<row>-?[0-9]+)\s*,\s*(?P<col>-?[0-9]+)\s*\)[,;，；]*+"

# For each edition and section: an entry's pattern, and an example to show in a refusal.
_ENTRIES = {
    EDITION_1: {
        "box": (_COORD, "(2,3)"),
        "wall": (_COORD, "(2,3)"),
        "food": (rf"{WORD}\s+{_NUMBER}\s*{_COORD}", "pie 5 (2,3)"),
        "player": (_COORD, "(2,3)"),
    },
    EDITION_2: {
        "size": (rf"{_NUMBER}\s+{_NUMBER}", "5 7"),
        "box": (rf"{_COORD}\s*{WORD}\s+{_NUMBER}", "(2,3) red 40"),
        "target": (_COORD, "(2,3)"),
        "wall": (_COORD, "(2,3)"),
        "food": (rf"{QUOTED_NAME}\s*{_NUMBER}\s*{_COORD}", '"apple pie" 5 (2,3)'),
        "player": (rf"{_COORD}\s*{_NUMBER}", "(2,3) 100"),
    },
}
_EDITION_1_SIDE = 10
_PLAYER_TAG = re.compile("<player>", re.ASCII | re.IGNORECASE)
_IS_A_PACK = (
    "the file is a pack of levels, which `snackoban levels` and the page's Levels view open"
)


@dataclass(frozen=True)
class InputFile:
    """A level, and the commands that its file has for it."""

    level: Level
    script: str | None  # the <command> section's text, if there is one
    first_line: int  # the number of the line on which the script starts
    remark: tuple[int | None, str] | None = None  # on what follows the script, with its line

    def lines(self) -> Iterator[str]:
        """The script's lines, blank ones too."""
        return split_lines(self.script or "")

    def commands(self) -> list[str]:
        return [line for line in self.lines() if line and not line.isspace()]


def read_input_file(source: Source) -> InputFile:
    """Read a file of either edition. A broken level raises `LevelError`."""
    text = read_text(source)
    try:
        reader = _InputReader(text)
    except LevelError as error:
        if _is_pack(text):  # its second level looks like a slip in its first
            raise LevelError(
                f"{_IS_A_PACK}; as one level, {error.cause}", error.line, error.text
            ) from None
        raise
    level = reader.level()
    reader.require_equal_counts(level)
    if section := reader.sections.get("command"):
        script = text[section.start : section.end]
        return InputFile(level, script, line_number(text, section.start), reader.remark())
    return InputFile(level, None, 0)


def read_input_level(text: str, *, to_play: bool, unfinished: bool) -> Level:
    """The level alone, from decoded text.

    If it is `to_play`, one that is too large is refused before its entries are read. An
    `unfinished` one, as in the editor, may have unequal counts of boxes and targets.
    """
    reader = _InputReader(text)
    if to_play:
        require_playable(reader.rows, reader.cols)
    level = reader.level()
    if not unfinished:
        reader.require_equal_counts(level)
    return level


def level_entries(text: str) -> dict[str, list[re.Match[str]]]:
    """Each section's entries in a sound file, as matches. A square is in groups `row` and `col`."""
    reader = _InputReader(text)
    return {name: list(reader.entries(name)) for name in _ENTRIES[reader.edition]}


def _is_pack(text: str) -> bool:
    from game.formats.pack import is_pack  # a sound file of one level never waits for it

    return is_pack(text)


class _InputReader:
    """Checks the sections' entries, and builds the level from them."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.heading, self.sections, self.rest = outline(text)
        self.edition = EDITION_2 if "size" in self.sections else EDITION_1
        self.rows = self.cols = _EDITION_1_SIDE
        self.occupants: dict[Coord, str] = {}  # what is on each square so far, such as "a box"
        if self.edition is EDITION_2:
            self._read_size()
        elif "target" in self.sections:
            raise self._section_fault("target", "targets need edition 2: add a <size> section")

    def level(self) -> Level:
        walls = frozenset(self._occupy(entry, "a wall") for entry in self.entries("wall"))
        targets = frozenset(map(self._target, self.entries("target")))
        boxes = self._boxes()
        food = self._food()
        player = self._only("player")
        heading = read_heading(self.heading)
        return Level(
            edition=self.edition,
            rows=self.rows,
            cols=self.cols,
            player=self._occupy(player, "the player"),
            strength=self._positive(player, "strength"),
            walls=walls,
            targets=targets,
            boxes=boxes,
            food=food,
            title=heading.title,
            author=heading.author,
            notes=heading.note,
            idea=heading.idea,
        )

    def require_equal_counts(self, level: Level) -> None:
        boxes, targets = len(level.boxes), len(level.targets)
        if self.edition is EDITION_2 and boxes != targets:
            cause = f"the counts of boxes ({boxes}) and targets ({targets}) differ"
            raise self._section_fault("target" if "target" in self.sections else "box", cause)

    def remark(self) -> tuple[int | None, str] | None:
        """What a transcript's reader should know of the text after the commands, with its line."""
        text, at = self.text, self.rest
        line = line_number(text, at) if at < len(text) else None
        has_second_player = _PLAYER_TAG.search(text, self.sections["command"].start)
        if has_second_player and _is_pack(text):
            return line, f"{_IS_A_PACK}; this is the transcript of its first level"
        if line is None:
            return None
        ignored = excerpt(text[at : line_end(text, at)])
        return line, f"everything after </command> is ignored: {ignored}"

    def _read_size(self) -> None:
        entry = self._only("size")
        self.rows, self.cols = self._number(entry, 1), self._number(entry, 2)
        if min(self.rows, self.cols) < MIN_SIDE:
            raise self._fault(entry, f"the board must be at least {MIN_SIDE}×{MIN_SIDE}")
        if max(self.rows, self.cols) > MAX_SIDE:
            raise self._fault(entry, f"the board is past the limit, {MAX_SIDE}×{MAX_SIDE}")

    def _target(self, entry: re.Match[str]) -> Coord:
        coord = self._coord(entry)
        if coord in self.occupants:
            raise self._fault(entry, "a wall and a target are on one square")
        return coord

    def _boxes(self) -> tuple[Box, ...]:
        if self.edition is EDITION_1:
            return tuple(Box(self._occupy(entry, "a box")) for entry in self.entries("box"))
        boxes: dict[str, Box] = {}
        for entry in self.entries("box"):
            _, _, colour, _ = entry.groups()
            box = Box(self._occupy(entry, "a box"), colour, self._positive(entry, "weight"))
            key = name_key(colour)
            if key in boxes:
                raise self._fault(entry, "this colour is used twice")
            boxes[key] = box
        return tuple(boxes.values())

    def _food(self) -> tuple[Food, ...]:
        food: dict[str, Food] = {}
        for entry in self.entries("food"):  # group 1 is the name, and group 2 the points
            name = tidy(entry[1])
            earlier = food.get(name_key(name))  # a repeat renames and rescores, but never moves
            at = earlier.at if earlier else self._occupy(entry, "food")
            food[name_key(name)] = Food(name, self._number(entry, 2), at)
        return tuple(food.values())

    def entries(self, name: str) -> Iterator[re.Match[str]]:
        """A match for each of the section's entries. Text that is no entry raises `LevelError`."""
        if name not in self.sections:
            return
        _, at, end = self.sections[name]
        source, example = _ENTRIES[self.edition][name]
        pattern = re.compile(rf"{source}[\s{INVISIBLE}]*+")
        at = skip_blanks(self.text, at)
        while at < end:
            entry = pattern.match(self.text, at, end)
            if entry is None:
                cause = f"this is not a <{name}> entry such as {example}"
                if self.edition is EDITION_1:
                    cause += " (with no <size> section, the file is edition 1)"
                raise fault(self.text, at, cause)
            yield entry
            at = entry.end()

    def _only(self, name: str) -> re.Match[str]:
        entries = self.entries(name)
        entry = next(entries, None)
        if entry is None:
            where = " before its commands" if "command" in self.sections else ""
            raise self._section_fault(name, f"the level has no {name}{where}")
        if extra := next(entries, None):
            raise self._fault(extra, f"the level has more than one {name}")
        return entry

    def _occupy(self, entry: re.Match[str], thing: str) -> Coord:
        """The entry's square, which must be free, and which now holds this thing."""
        coord = self._coord(entry)
        occupant = self.occupants.get(coord)
        if occupant and thing != "a wall":  # walls come first, and one listed twice counts once
            raise self._fault(entry, f"{occupant} and {thing} are on one square")
        self.occupants[coord] = thing
        return coord

    def _coord(self, entry: re.Match[str]) -> Coord:
        row, col = self._number(entry, "row"), self._number(entry, "col")
        if not (0 <= row < self.rows and 0 <= col < self.cols):
            cause = f"off the board, which runs from (0,0) to ({self.rows - 1},{self.cols - 1})"
            raise self._fault(entry, cause)
        return row, col

    def _positive(self, entry: re.Match[str], what: str) -> int:
        """The weight or strength that ends an entry; edition 1 has neither, so both are 1."""
        if self.edition is EDITION_1:
            return 1
        last_group = entry.re.groups
        number = self._number(entry, last_group)
        if number == 0:
            raise self._fault(entry, f"a {what} must be more than 0")
        return number

    def _number(self, entry: re.Match[str], group: int | str) -> int:
        digits = entry[group]
        if len(digits) > MAX_DIGITS:
            raise self._fault(entry, f"a number is past the limit, {MAX_DIGITS} digits")
        return int(digits)

    def _fault(self, entry: re.Match[str], cause: str) -> LevelError:
        return LevelError(cause, line_number(self.text, entry.start()), entry[0])

    def _section_fault(self, name: str, cause: str) -> LevelError:
        """A fault of a whole section. One that is missing is blamed on the file's last section."""
        section = self.sections.get(name) or max(self.sections.values(), key=lambda it: it.tag)
        return fault(self.text, section.tag, cause)
