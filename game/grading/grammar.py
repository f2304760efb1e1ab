"""Notes for a program that follows a handout's prose where the handout's grammar says otherwise."""

import re
from typing import NamedTuple

from game.grading.compare import Difference, essence


class _Conflict(NamedTuple):
    """A line on which prose and grammar disagree, with a pattern for each one's version of it.

    The patterns are matched at the start of a line, in lower case and without blanks.
    """

    edition: int | None  # None for both
    correct: bytes
    by_the_prose: bytes
    note: str


# What a program prints in place of a command's last line if it leaves that out.
_NEXT_ECHO_OR_NOTHING = rb"\(\d+\)\[|$"

_CONFLICTS = [
    _Conflict(
        None,
        rb"\(\d+\)\[.*\]\d+pts",
        rb"\(\d+\)\[.*\]$",
        "The handout's prose lists each item of SHOW_FOOD without its points, but its grammar "
        "has them.",
    ),
    _Conflict(
        2,
        rb"playeriscurrentlyat",
        _NEXT_ECHO_OR_NOTHING,
        'The handout\'s prose for a successful MOVE leaves out "Player is currently at", but its '
        "grammar has that line.",
    ),
    _Conflict(
        2,
        rb"theboxholds|\[.*\]boxhasnofood",
        rb"theplayerhas|playerisnotcarrying",
        "The handout's prose says that BOX_INFO lists food as SHOW_FOOD does, but its revised "
        "grammar has other words for a box.",
    ),
    _Conflict(
        2,
        rb"the\[.*\]boxweighs",
        _NEXT_ECHO_OR_NOTHING,
        "The handout's prose for BOX_INFO leaves out the weight, but its grammar has it.",
    ),
    _Conflict(
        2,
        rb"boxesontarget|emptytargetsquares",
        rb"[^(]*\d[^)]*$",  # a number that is no part of a square
        "The handout's prose says that TARGET_INFO tells how many boxes are on targets, but its "
        "grammar has no such count.",
    ),
]


def grammar_note(edition: int, difference: Difference) -> str | None:
    """The note for this difference, if following the prose would explain it."""
    correct = essence(difference.correct.text or "")
    yours = essence(difference.yours.text or "")
    for conflict in _CONFLICTS:
        is_shown = re.match(conflict.correct, correct) and re.match(conflict.by_the_prose, yours)
        if is_shown and conflict.edition in (None, edition):
            return f"{conflict.note} Where the two differ, the grammar decides."
    return None
