"""Options that several subcommands take."""

import math
import os
from argparse import ArgumentParser, ArgumentTypeError

from game.errors import excerpt

MOST_JOBS_ON_WINDOWS = 61  # it cannot wait for more processes than these at once


def add_jobs_option(parser: ArgumentParser, what: str) -> None:
    default = min(_cores(), MOST_JOBS_ON_WINDOWS)
    parser.add_argument(
        "--jobs", type=_jobs, default=default, metavar="N", help=f"{what} at once (default: cores)"
    )


def _cores() -> int:
    """The cores that this process may use. More jobs than these would slow each other down."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _jobs(text: str) -> int:
    if not (text.isdecimal() and int(text) > 0):
        raise ArgumentTypeError(f"{excerpt(text)!r} is not a whole number above 0")
    return int(text)


def seconds(text: str) -> float:
    try:
        number = float(text)
    except ValueError:
        number = math.nan  # which fails the test below
    if not 0 < number < math.inf:
        raise ArgumentTypeError(f"{excerpt(text)!r} is not a number of seconds above 0")
    return number
