"""Judging one run of a program against the transcript."""

from typing import NamedTuple

from game.cli.check.programs import ProgramRun, Trouble
from game.cli.check.standard_error import ErrorExcerpt, error_excerpt
from game.errors import LevelError
from game.formats.input_file import read_input_file
from game.formats.text import read_output, require_input_size
from game.grading.compare import Difference, Excuse, essence, first_difference
from game.grading.mistakes import Mistake, find_mistakes
from game.play.transcripts import Run


class Failure(NamedTuple):
    """What was wrong with one run: its output, the way that it ended, or both."""

    trouble: Trouble | None  # None if the program ended well, and only its output is wrong
    description: str = ""  # of the trouble
    errors: ErrorExcerpt = ErrorExcerpt()
    difference: Difference | None = None
    is_cut_short: bool = False  # the output is right as far as it goes, and the trouble ended it
    mistakes: list[Mistake] | None = None  # None if they are not known
    never_read_input: bool = False  # so the failure says nothing about its game

    @property
    def has_right_transcript(self) -> bool:
        is_wrong = self.difference or self.is_cut_short or self.never_read_input
        return self.trouble in ("crashed", "hung") and not is_wrong

    @property
    def summary(self) -> str:
        if self.difference and not (self.trouble or self.never_read_input):
            return f"differs at {self.difference.place}"
        summary = self.description
        if self.has_right_transcript:
            summary = f"prints the right transcript, then {summary}"
        return f"{summary} ({self.errors.cause})" if self.errors.cause else summary


def judge(run: ProgramRun, correct: str, excuse: Excuse | None) -> Failure | None:
    """The run's failure, or None if it ended well and printed the `correct` transcript."""
    output = _text(run.output)
    difference = None if output == correct else first_difference([correct], output, excuse)
    if not (difference or run.trouble):
        return None
    failure = Failure(run.trouble, run.description, error_excerpt(run.errors), difference)
    # Not every system shows every read, but only the input can tell a program the first line.
    if not run.has_read_input and _has_no_right_start(correct, output):
        failure = _unread_failure(run, output, difference)
    if difference and run.trouble in ("crashed", "hung"):
        # Whatever the program had not flushed is lost, so the point at which its output stops,
        # even within a line, says nothing about the command that is at fault.
        whole_lines = output[: output.rfind("\n") + 1]
        earlier = first_difference([correct], whole_lines, excuse)
        if earlier and earlier.yours.text is None:
            return failure._replace(difference=None, is_cut_short=True)
    if run.trouble in (None, "crashed"):
        mistakes = find_mistakes(correct, output, excuse) if difference else []
        return failure._replace(mistakes=mistakes)
    return failure


def _has_no_right_start(correct: str, output: str) -> bool:
    first_line = output.lstrip().partition("\n")[0]
    return not first_line or essence(first_line) != essence(correct.partition("\n")[0])


def _unread_failure(run: ProgramRun, output: str, difference: Difference | None) -> Failure:
    """The failure of a program that never read its input. Its message may be on either stream."""
    message = error_excerpt(run.errors.strip() or output)
    if message.lines and not message.cause:
        message = message._replace(cause=message.lines[0])
    description = f"never read its input; it {run.description or 'ends with exit status 0'}"
    return Failure(run.trouble, description, message, difference, never_read_input=True)


def bounded_transcript(content: bytes) -> str:
    """An input file's transcript, refused if it is longer than an output may be."""
    chunks = []
    size = 0
    for chunk in Run(read_input_file(content)):
        chunks.append(chunk)
        size += len(chunk)
        require_input_size(size, "the transcript")
    return "".join(chunks)


def _text(output: bytes) -> str:
    """A program's output as text. Bytes that cannot be decoded will show as a difference."""
    try:
        return read_output(output)
    except LevelError:
        return output.decode(errors="replace")
