"""Picking the cause of a crash out of all that a program wrote on its standard error."""

import re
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
    """A known report from its cause onwards, or else the text's first and last lines."""
    lines = [line.expandtabs(4) for line in text.splitlines() if line.strip()]
    for number, line in enumerate(lines):
        if _CAUSE.search(line):
            trace = [later for later in lines[number + 1 :] if not _LIBRARY_FRAME.match(later)]
            deeper = [later for later in trace[_TRACE_LINES:] if _DEEPER_CAUSE.match(later)]
            cause = _PROCESS_ID_OR_ADDRESS.sub("", line)
            return ErrorExcerpt(cause, (line, *trace[:_TRACE_LINES], *deeper[-1:]))
    # Python names the cause last.
    cause = lines[-1] if "Traceback (most recent call last):" in lines else ""
    if len(lines) > _FIRST_LINES + _LAST_LINES + 1:
        lines[_FIRST_LINES:-_LAST_LINES] = ["…"]
    return ErrorExcerpt(cause, tuple(lines))
