"""Picking the cause of a crash out of all that a program wrote on its standard error."""

import re
from itertools import groupby
from typing import NamedTuple

_FIRST_LINES = 3
_LAST_LINES = 5
_TRACE_LINES = 8

# How sanitizers, Valgrind, and the runtimes of C, C++, Java, C#, Rust and Go start their reports.
_CAUSE = re.compile(
    r"ERROR: \w+Sanitizer|: runtime error: |== Invalid (read|write|free)"
    r"|^terminate called|Assertion .* failed|^\*\*\* .* detected|double free|^(free|malloc)\(\): "
    r"|Exception in thread|^java\.[\w.]+(Exception|Error)|^Unhandled exception|panicked at|^panic: "
)
# In any language, the line of an error has such a word, or a place in the source and a message.
# The lines of a stack trace, which have them too, are indented.
_ANY_ERROR = re.compile(
    r"(?=\S).*?(?:Error\b|Exception\b|(?i:\b(?:error|fatal|exception):)|\w:\d+: | line \d+[.:])"
)
# A line of a stack trace that is inside the system's libraries, and so of no help to the author.
_LIBRARY_FRAME = re.compile(
    r"\s*(#\d+|at) .*(/usr/include/|\((/usr)?/lib/|libsanitizer|java\.base/)"
)
_DEEPER_CAUSE = re.compile(r"Caused by: ")  # Java's, for an exception that another one wraps
_PROCESS_ID_OR_ADDRESS = re.compile(r"^==\d+==\s*(ERROR: )?| on (unknown )?address .*")


class ErrorExcerpt(NamedTuple):
    cause: str = ""  # one line, if the text has one that is known to name a cause
    lines: tuple[str, ...] = ()


def error_excerpt(text: str) -> ErrorExcerpt:
    """A known report from its cause onwards. Of other text: its ends, and any line of an error."""
    lines = [line.expandtabs(4) for line in text.splitlines() if line.strip()]
    for number, line in enumerate(lines):
        if _CAUSE.search(line):
            return _known_report(line, lines[number + 1 :])
    shown = {*range(_FIRST_LINES), *range(len(lines) - _LAST_LINES, len(lines))}
    cause = ""
    if (at := _last_error(lines)) is not None:
        cause = lines[at]
        shown |= {at, at + 1}
    excerpt: list[str] = []
    for is_shown, group in groupby(enumerate(lines), lambda numbered: numbered[0] in shown):
        excerpt += [line for _, line in group] if is_shown else ["…"]
    return ErrorExcerpt(cause, tuple(excerpt))


def _known_report(first_line: str, rest: list[str]) -> ErrorExcerpt:
    trace = [line for line in rest if not _LIBRARY_FRAME.match(line)]
    deeper = [line for line in trace[_TRACE_LINES:] if _DEEPER_CAUSE.match(line)]
    cause = _PROCESS_ID_OR_ADDRESS.sub("", first_line)
    if cause.endswith(":") and trace:  # Rust gives the place, and on the next line the message
        cause = f"{cause} {trace[0].strip()}"
    return ErrorExcerpt(cause, (first_line, *trace[:_TRACE_LINES], *deeper[-1:]))


def _last_error(lines: list[str]) -> int | None:
    """The index of the last line that states an error. An earlier one may only be debugging."""
    if "Traceback (most recent call last):" in lines:
        return len(lines) - 1  # Python names the cause last, even one such as `StopIteration`
    for at in reversed(range(len(lines))):
        if _ANY_ERROR.match(lines[at]) and not _DEEPER_CAUSE.match(lines[at]):
            return at
    return None
