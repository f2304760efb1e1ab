"""Checking a transcript against an expected output, as `diff -bwi` does without blank lines."""

import re
from collections.abc import Generator, Iterable, Iterator
from itertools import zip_longest
from typing import NamedTuple

from game.core.work import finish
from game.formats.text import Source, read_output, split_lines

_BLANKS = b" \t\v\f\r"
_ECHO = re.compile(r"\(([0-9]+)\) \[(.*)\]")  # a food list's lines end in "pts", so never match
_LINES_A_SLICE = 2000


class Difference(NamedTuple):
    command: int  # whose output differs; 0 if our transcript is empty
    echo: str  # that command, as its echo gives it
    ours: str | None  # None where that side has ended
    expected: str | None
    expected_line: int  # if the expected output has ended, the line after its last

    def __str__(self) -> str:
        place = f"command {self.command} [{self.echo}]" if self.command else "the start"
        return (
            f"the first difference is at {place}, line {self.expected_line} of the expected "
            f"output\n  expected: {self.expected or '(the expected output has ended)'}"
            f"\n  ours:     {self.ours or '(the transcript has ended)'}"
        )


def first_difference(entries: Iterable[str], expected: Source) -> Difference | None:
    """`entries` is our transcript in pieces of whole lines. It is read only to the difference."""
    return finish(comparing(entries, expected))


def comparing(entries: Iterable[str], expected: Source) -> Generator[int, None, Difference | None]:
    """`first_difference` in short slices. Between them it yields the command it has reached."""
    our_lines = _filled(line for entry in entries for line in entry.split("\n"))
    pairs = zip_longest(our_lines, _filled(split_lines(read_output(expected))))
    command, echo, line_number = 0, "", 0
    for count, (our_side, their_side) in enumerate(pairs, 1):
        ours = our_side and our_side[1]
        line_number, theirs = their_side or (line_number + 1, None)
        next_echo = _ECHO.fullmatch(ours or "")
        if next_echo and not (command and _is_extra_output(theirs, next_echo[1])):
            command, echo = int(next_echo[1]), next_echo[2]
        if ours != theirs and _essence(ours or "") != _essence(theirs or ""):
            return Difference(command, echo, _visible(ours), _visible(theirs), line_number)
        if count % _LINES_A_SLICE == 0:
            yield command
    return None


def _filled(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """The lines that are not blank, with their numbers."""
    blanks = _BLANKS.decode()
    return ((number, line) for number, line in enumerate(lines, 1) if line.strip(blanks))


def _visible(line: str | None) -> str | None:
    """With escapes for what cannot be seen, or two lines that differ could look the same."""
    return line and re.sub(r"[^\t -~]", lambda char: repr(char[0])[1:-1], line)


def _essence(line: str) -> bytes:
    """What `diff -bwi` compares. It works on bytes, so only ASCII has blanks and letter case."""
    return line.encode().translate(None, _BLANKS).lower()


def _is_extra_output(theirs: str | None, number: str) -> bool:
    """Whether their line, where we echo this command, still belongs to the command before."""
    if theirs is None:
        return False
    essence = _essence(theirs)
    return not essence.startswith(f"({number})".encode()) or essence.endswith(b"pts")
