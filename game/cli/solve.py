"""`snackoban solve FILE`: solve a level, or every level of a collection."""

import math
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections import Counter
from time import perf_counter

from game.cli.level_files import add_file_arguments, open_collection
from game.cli.streams import note, write
from game.core.model import Level
from game.errors import SnackobanError, excerpt
from game.formats import lurd
from game.formats.collection import Entry
from game.formats.input_writer import write_input_file
from game.solver import Result, solving

_SECONDS_BETWEEN_NOTES = 2.0


def main(arguments: list[str]) -> int:
    parser = _parser()
    options = parser.parse_args(arguments)
    collection = open_collection(options)
    entries = collection.entries if options.level is None else [collection.entry(options.level)]
    if options.input_file:
        if len(entries) > 1:
            parser.error(f"--input-file takes one level of these {len(entries)}: add --level N")
        return _write_input_file(entries[0], options)

    started = perf_counter()
    verdicts = Counter(_write_line(entry, options) for entry in entries)
    counts = ", ".join(f"{count} {verdict}" for verdict, count in verdicts.most_common())
    note(f"{counts}, in {perf_counter() - started:.1f} s")
    return 0


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="snackoban solve",
        description="Print a line for each level: its number, a tab, the verdict (solved, "
        "unsolvable, gave-up, no-goal or invalid), a tab, and the solution in LURD. "
        "Progress and a summary go to standard error.",
    )
    add_file_arguments(parser)
    add = parser.add_argument
    add("--level", type=int, metavar="N", help="only this level, counted from 1")
    add("--seconds", type=_seconds, default=10.0, metavar="S", help="for each level (default: 10)")
    add("--keep-food", action="store_true", help="look for a win that carries all the food")
    add("--input-file", action="store_true", help="print the solution as a complete input file")
    return parser


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds < math.inf:
        raise ArgumentTypeError(f"{excerpt(text)!r} is not a number of seconds above 0")
    return seconds


def _write_line(entry: Entry, options: Namespace) -> str:
    try:
        result = _solve(entry.number, entry.playable_level(), options)
        verdict, solution = str(result.verdict), result.lurd
    except SnackobanError as error:
        note(f"level {entry.number}: {entry.fault or error}")
        verdict, solution = "invalid", ""
    write([f"{entry.number}\t{verdict}\t{solution}\n"])
    sys.stdout.flush()
    return verdict


def _write_input_file(entry: Entry, options: Namespace) -> int:
    level = entry.playable_level()
    result = _solve(entry.number, level, options)
    if result.verdict != "solved":
        return 1
    write([write_input_file(level, lurd.commands(result.directions))])
    return 0


def _solve(number: int, level: Level, options: Namespace) -> Result:
    search = solving(level, options.seconds, options.keep_food)
    due = _SECONDS_BETWEEN_NOTES
    while True:
        try:
            progress = next(search)
        except StopIteration as end:
            result: Result = end.value
            note(f"level {number}: {result.reason}")
            return result
        if progress.seconds >= due:
            note(f"level {number}: {progress.positions:,} positions in {progress.seconds:.0f} s")
            due += _SECONDS_BETWEEN_NOTES
