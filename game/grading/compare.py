"""Checking a transcript against an expected output, as `diff -bwi` does without blank lines."""

import re
from collections.abc import Callable, Generator, Iterable, Iterator
from itertools import islice, zip_longest
from typing import NamedTuple

from game.core.work import finish
from game.formats.text import Source, read_output, split_lines

_BLANKS = b" \t\v\f\r"
# `(3) [MOVE E 1]`. The lines of a food list start alike, but end in "pts", so they never match.
ECHO = re.compile(r"\(([0-9]+)\) \[(.*)\]")
_NOT_PLAIN_ASCII = re.compile(r"[^\t -~]")
_LINES_A_SLICE = 2000
_LINES_TO_LOOK_AHEAD = 10_000  # for an echo that extra output has pushed down

Excuse = Callable[[bytes, bytes], bool]
"""Whether to let two lines pass that differ: ours, then theirs, in lower case without blanks."""


class NumberedLine(NamedTuple):
    number: int  # in its own text; if that has ended, the number after its last
    text: str | None  # None if it has ended


class Difference(NamedTuple):
    command: int  # whose echo or output differs; 0 if the transcript is empty
    echo: str  # that command, as its echo gives it
    yours: NumberedLine  # of the output that is being checked
    correct: NumberedLine  # of the transcript

    @property
    def place(self) -> str:
        return f"command {self.command} [{self.echo}]" if self.command else "the start"

    @property
    def heading(self) -> str:
        return f"The first difference is at {self.place}."

    @property
    def sides(self) -> list[tuple[str, str]]:
        """A label and a text for each line: theirs, then the right one."""
        lines = ("Your output", self.yours), ("Correct transcript", self.correct)
        return [
            (f"{whose}, line {line.number}:", line.text or "(nothing more)")
            for whose, line in lines
        ]

    def __str__(self) -> str:
        width = max(len(label) for label, _ in self.sides)
        return self.heading + "".join(f"\n  {label:{width}} {text}" for label, text in self.sides)


def first_difference(
    entries: Iterable[str], expected: Source, excuse: Excuse | None = None
) -> Difference | None:
    """Where an output first differs from our transcript, if anywhere.

    `entries` is the transcript in pieces of whole lines. It is read only as far as the difference.
    """
    return finish(comparing(entries, expected, excuse))


def comparing(
    entries: Iterable[str], expected: Source, excuse: Excuse | None = None
) -> Generator[int, None, Difference | None]:
    """`first_difference` in short slices. Between them it yields the command it has reached."""
    our_lines = filled_lines(line for entry in entries for line in entry.split("\n")[:-1])
    their_lines = filled_lines(split_lines(read_output(expected)))
    command, echo = 0, ""
    our_number = their_number = 0
    for count, (our_side, their_side) in enumerate(zip_longest(our_lines, their_lines), 1):
        our_number, ours = our_side or (our_number + 1, None)
        their_number, theirs = their_side or (their_number + 1, None)
        differs = ours != theirs and not alike(essence(ours or ""), essence(theirs or ""), excuse)
        if next_echo := ECHO.fullmatch(ours or ""):
            # If they give this echo further down, their line is the last command's extra output.
            is_extra = differs and command > 0 and _comes_soon(next_echo[0], their_lines)
            if not is_extra:
                command, echo = int(next_echo[1]), next_echo[2]
        if differs:
            yours = NumberedLine(their_number, visible(theirs))
            correct = NumberedLine(our_number, visible(ours))
            return Difference(command, echo, yours, correct)
        if count % _LINES_A_SLICE == 0:
            yield command
    return None


def filled_lines(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """The lines that are not blank, with their numbers."""
    blanks = _BLANKS.decode()
    return ((number, line) for number, line in enumerate(lines, 1) if line.strip(blanks))


def visible(line: str | None) -> str | None:
    """The line with escapes for what cannot be seen, so that different lines never look alike."""
    if line is None:
        return None
    # `repr` keeps a printable character as it is, and escapes any other. Its quotes are cut off.
    return _NOT_PLAIN_ASCII.sub(lambda char: repr(char[0])[1:-1], line)


def essence(line: str) -> bytes:
    """What `diff -bwi` compares. It works on bytes, so only ASCII has blanks and letter case."""
    return line.encode().translate(None, _BLANKS).lower()


def alike(ours: bytes, theirs: bytes, excuse: Excuse | None) -> bool:
    return ours == theirs or bool(excuse and excuse(ours, theirs))


def _comes_soon(echo: str, lines: Iterator[tuple[int, str]]) -> bool:
    """Whether the echo is among the next lines. This uses them up."""
    return essence(echo) in (essence(line) for _, line in islice(lines, _LINES_TO_LOOK_AHEAD))
