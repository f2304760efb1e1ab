"""Taking from an input file all that a failure does not need.

The text is edited in place, not written afresh, because its layout may be what a program fails on.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import product

from game.core.commands import tidy
from game.core.limits import MIN_SIDE
from game.core.rules import Game
from game.errors import LevelError
from game.formats.input_file import level_entries, read_input_file
from game.formats.input_writer import write_input_file
from game.formats.sections import outline

Span = tuple[int, int]
Removal = tuple[Span, ...]
"""Spans of the text that are taken away together, such as a box and its target."""

_FILLED_LINE = re.compile(r"[^\n]*\S[^\n]*")
_MOVE = re.compile(r"(?i)\s*MOVE\s+[NSEW]\s+([0-9]{1,18})\s*")
_FEW = 12  # boxes, or commands: with no more than these, pairs of them are worth a try

# `_without` puts a zero in place of each part. It then removes each line that has only zeros and
# blanks, and each other zero with a blank that follows it.
_REMOVED = "\0"
_REMOVED_TEXT = re.compile(r"^[^\S\n]*+\0(?:\0|[^\S\n])*+\n|\0 ?", re.MULTILINE)


class Shrinker:
    """Makes an input file smaller for as long as `fails` stays true of it.

    `text` is always the smallest failing file so far, even if `run` is cut short.
    """

    def __init__(self, text: str, fails: Callable[[str], bool]) -> None:
        self.text = text
        self._fails = fails
        self._tried = {hash(text)}

    def run(self, last_command: int | None = None) -> None:
        """Shrink until no command, entry, row or column can go, and no MOVE can be shorter.

        `last_command` is the number of the last command that the failure is thought to need.
        """
        if last_command is not None:
            self._try(_without(self.text, _commands(self.text)[last_command:]))
        self._try(_plain(self.text))
        before = None
        while before != self.text:
            before = self.text
            for parts in _commands, _walls_and_food, _boxes_with_targets:
                self._take_away(parts)
            for smaller in _starting_later, _with_a_pair_less, _shorter_moves, _smaller_boards:
                self._keep_trying(smaller)
            self._try(_plain(self.text))

    def _keep_trying(self, candidates: Callable[[str], Iterator[str]]) -> None:
        """Take the first candidate that still fails, and start again from it, until none does."""
        has_shrunk = True
        while has_shrunk:
            has_shrunk = any(self._try(text) for text in candidates(self.text))

    def _take_away(self, find: Callable[[str], list[Removal]]) -> None:
        """Try removing the parts: all at once, then half at a time, then a quarter, and so on.

        Each round works from the end, so that a removal leaves the earlier indexes as they were.
        """
        parts = find(self.text)
        size = len(parts)
        while size:
            for end in range(len(parts), 0, -size):
                if self._try(_without(self.text, parts[max(0, end - size) : end])):
                    parts = find(self.text)
            size = min(size // 2, len(parts))

    def _try(self, text: str) -> bool:
        """Keep this text if it is new and still fails. Returns whether it was kept."""
        if hash(text) in self._tried:
            return False
        self._tried.add(hash(text))
        with suppress(LevelError):  # an edit may put two things on one square
            read_input_file(text)
            if self._fails(text):
                self.text = text
                return True
        return False


def _plain(text: str) -> str:
    """The same file in the handouts' own layout."""
    file = read_input_file(text)
    level = replace(file.level, title="", author="", notes="", idea="")
    return write_input_file(level, map(tidy, file.commands()))


def _commands(text: str) -> list[Removal]:
    section = outline(text).sections.get("command")
    lines = _FILLED_LINE.finditer(text, section.start, section.end) if section else ()
    return [(line.span(),) for line in lines]


def _walls_and_food(text: str) -> list[Removal]:
    entries = level_entries(text)
    return [(_span(entry),) for entry in entries["wall"] + entries["food"]]


def _boxes_with_targets(text: str) -> list[Removal]:
    entries = level_entries(text)
    kinds = [map(_span, entries[name]) for name in ("box", "target") if name in entries]
    return list(zip(*kinds, strict=False))


def _with_a_pair_less(text: str) -> Iterator[str]:
    """Files without a box and any one target, or without two commands, like a DROP and PICKUP."""
    entries = level_entries(text)
    commands = _commands(text)
    if len(entries["box"]) <= _FEW:
        for box, target in product(entries["box"], entries.get("target", ())):
            yield _without(text, [(_span(box), _span(target))])
    if len(commands) <= _FEW:
        for n in range(len(commands) - 1):
            yield _without(text, commands[n : n + 2])


def _starting_later(text: str) -> Iterator[str]:
    """Files without the first commands, with the player and the boxes where those left them."""
    file = read_input_file(text)
    entries = level_entries(text)
    commands = _commands(text)
    game = Game(file.level)
    for count, line in enumerate(file.commands()[:-1], 1):
        game.play_line(line)
        squares = map(game.coord, [game.player, *game.box_squares])
        edits = []
        for entry, (row, col) in zip(entries["player"] + entries["box"], squares, strict=True):
            edits += [(entry.span("row"), row), (entry.span("col"), col)]
        yield _edited(_without(text, commands[:count]), edits)


def _shorter_moves(text: str) -> Iterator[str]:
    for [(start, end)] in _commands(text):
        if move := _MOVE.fullmatch(text[start:end]):
            units = int(move[1])
            span = start + move.start(1), start + move.end(1)
            for fewer in sorted({1, units // 2, units - 1}):
                if 0 < fewer < units:
                    yield _edited(text, [(span, fewer)])


def _smaller_boards(text: str) -> Iterator[str]:
    """Files without empty rows or columns: all of them, then half at a time, down to one."""
    entries = level_entries(text)
    if "size" not in entries:  # edition 1 has a fixed board
        return
    size = entries.pop("size")[0]
    things = [entry for section in entries.values() for entry in section]
    for size_group, axis in (1, "row"), (2, "col"):
        side = int(size[size_group])
        used = {int(entry[axis]) for entry in things}
        empty = [line for line in reversed(range(side)) if line not in used]
        count = min(len(empty), side - MIN_SIDE)
        while count:
            for first in range(0, len(empty) - count + 1, count):
                gone = empty[first : first + count]
                edits = [(entry.span(axis), _closed_up(int(entry[axis]), gone)) for entry in things]
                yield _edited(text, [(size.span(size_group), side - count), *edits])
            count //= 2


def _closed_up(number: int, gone: list[int]) -> int:
    """A row's or a column's number once these others are gone."""
    return number - sum(1 for other in gone if other < number)


def _span(entry: re.Match[str]) -> Span:
    return entry.start(), entry.start() + len(entry[0].rstrip())


def _without(text: str, parts: Iterable[Removal]) -> str:
    """The text without these parts, and without any line that they leave blank."""
    marked = _edited(text, [(span, _REMOVED) for part in parts for span in part])
    return _REMOVED_TEXT.sub("", marked)


def _edited(text: str, edits: Iterable[tuple[Span, object]]) -> str:
    """The text with each span replaced by the value that comes with it."""
    pieces = []
    at = 0
    for (start, end), new in sorted(edits, key=lambda edit: edit[0]):
        pieces += [text[at:start], str(new)]
        at = end
    return "".join([*pieces, text[at:]])
