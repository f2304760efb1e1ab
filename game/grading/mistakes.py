"""Every kind of mistake in an output, each with the topic that it belongs to."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import Literal, NamedTuple

from game.grading.compare import (
    ECHO,
    Difference,
    Excuse,
    NumberedLine,
    alike,
    essence,
    filled_lines,
    visible,
)
from game.grading.topics import Topic, line_topic, wording_topic

_MOST_LINES_TO_ALIGN = 500  # aligning takes more than quadratic time
_VALUE = re.compile(rb"[0-9]+|\[.*?\]")  # a number, or a name in brackets

_Edit = Literal["paired", "missing", "extra"]


class Mistake(NamedTuple):
    topic: Topic  # of the line that is wrong or missing, or of the line before an extra one
    is_wording: bool  # the numbers and names that it has are right
    difference: Difference


class _CorrectLine(NamedTuple):
    line: NumberedLine
    topic: Topic
    command: int
    echo: str


def find_mistakes(transcript: str, output: str, excuse: Excuse | None) -> list[Mistake] | None:
    """The first mistake of each kind. None if the output cannot be lined up with the transcript."""
    correct = list(_correct_lines(transcript))
    our_lines = [entry.line for entry in correct]
    their_lines = [NumberedLine(*line) for line in filled_lines(output.split("\n"))]
    ours = [essence(line.text or "") for line in our_lines]
    theirs = [essence(line.text or "") for line in their_lines]
    is_too_long = len(ours) != len(theirs) and max(len(ours), len(theirs)) > _MOST_LINES_TO_ALIGN
    if is_too_long or not ours:
        return None
    mistakes: dict[tuple[Topic, bool], Mistake] = {}
    for our_index, their_index, edit in _edits(ours, theirs):
        our_line = b"" if edit == "extra" else ours[our_index]
        their_line = b"" if edit == "missing" else theirs[their_index]
        if alike(our_line, their_line, excuse):
            continue
        blamed_index = max(0, our_index - 1) if edit == "extra" else our_index
        line, topic, command, echo = correct[blamed_index]
        is_wording = _has_right_values(our_line, their_line)
        if is_wording:
            topic = wording_topic(topic, line.text or "")
        if (topic, is_wording) not in mistakes:
            difference = Difference(
                command,
                echo,
                yours=_line_at(their_lines, their_index),
                correct=_line_at(our_lines, our_index),
            )
            mistakes[topic, is_wording] = Mistake(topic, is_wording, difference)
    return list(mistakes.values())


def _has_right_values(ours: bytes, theirs: bytes) -> bool:
    """Whether their line has our numbers and names, in order. It may lack the last ones."""
    our_values, their_values = _VALUE.findall(ours), _VALUE.findall(theirs)
    if not their_values:
        return not our_values
    return their_values == our_values[: len(their_values)]


def _correct_lines(transcript: str) -> Iterator[_CorrectLine]:
    command, echo = 0, ""
    for number, text in filled_lines(transcript.split("\n")):
        if match := ECHO.fullmatch(text):
            command, echo = int(match[1]), match[2]
            topic = Topic.COMMANDS
        else:
            topic = line_topic(echo, text)
        yield _CorrectLine(NumberedLine(number, text), topic, command, echo)


def _edits(ours: list[bytes], theirs: list[bytes]) -> Iterator[tuple[int, int, _Edit]]:
    """Line up two texts. Each step has our line's index, theirs, and how the two are related."""
    parts = [(0, len(ours), 0, len(theirs))]
    if len(ours) != len(theirs):
        matcher = SequenceMatcher(None, ours, theirs, autojunk=False)
        parts = [opcode[1:] for opcode in matcher.get_opcodes()]
    for our_start, our_end, their_start, their_end in parts:
        pairs = min(our_end - our_start, their_end - their_start)
        for n in range(pairs):
            yield our_start + n, their_start + n, "paired"
        for index in range(our_start + pairs, our_end):
            yield index, their_end, "missing"
        for index in range(their_start + pairs, their_end):
            yield our_end, index, "extra"


def _line_at(lines: list[NumberedLine], index: int) -> NumberedLine:
    if index < len(lines):
        return NumberedLine(lines[index].number, visible(lines[index].text))
    return NumberedLine(lines[-1].number + 1 if lines else 1, None)
