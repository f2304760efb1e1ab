"""Options that several subcommands take."""

import math
import os
from argparse import ArgumentParser, ArgumentTypeError

from game.errors import excerpt


def add_jobs_option(parser: ArgumentParser, what: str) -> None:
    parser.add_argument(
        "--jobs", type=_jobs, default=_cores(), metavar="N", help=f"{what} at once (default: cores)"
    )


def _cores() -> int:
    """Those that this process may use: more jobs than these would eat each other's seconds."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _jobs(text: str) -> int:
    if not (text.isdecimal() and int(text) > 0):
        raise ArgumentTypeError(f"{excerpt(text)!r} is not a whole number above 0")
    return int(text)


def seconds(text: str) -> float:
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    if not 0 < number < math.inf:
        raise ArgumentTypeError(f"{excerpt(text)!r} is not a number of seconds above 0")
    return number
