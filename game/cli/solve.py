"""`snackoban solve FILE`: solve a level, or every level of a collection."""

import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Generator, Sequence
from contextlib import closing
from functools import partial
from time import perf_counter
from typing import NamedTuple

from game.cli.level_files import add_level_arguments, chosen_entries, only_entry
from game.cli.options import add_jobs_option
from game.cli.streams import note, write
from game.cli.workers import map_in_processes
from game.core.work import finish, yielding
from game.errors import SnackobanError
from game.formats import lurd
from game.formats.collection import Entry
from game.formats.input_writer import write_input_file
from game.solver import Progress, Result, Shortening, solving

_SECONDS_BETWEEN_NOTES = 2.0


class Answer(NamedTuple):
    """What is printed for one level."""

    number: int
    verdict: str
    lurd: str
    reason: str

    def print(self) -> None:
        note(f"level {self.number}: {self.reason}")
        write([f"{self.number}\t{self.verdict}\t{self.lurd}\n"])
        sys.stdout.flush()


def main(arguments: list[str]) -> int:
    parser = _parser()
    options = parser.parse_args(arguments)
    entries = chosen_entries(options)
    if options.input_file:
        entry = only_entry(parser, entries, "--input-file takes")
        return _write_input_file(entry, options)

    started = perf_counter()
    verdicts: Counter[str] = Counter()
    with closing(_answers(entries, options)) as answers:
        for answer in answers:
            answer.print()
            verdicts[answer.verdict] += 1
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
    add_level_arguments(parser)
    add = parser.add_argument
    add_jobs_option(parser, "levels")
    add("--keep-food", action="store_true", help="look for a win that carries all the food")
    add("--input-file", action="store_true", help="print the solution as a complete input file")
    return parser


def _answers(entries: Sequence[Entry], options: Namespace) -> Generator[Answer, None, None]:
    """The answers in the levels' order, however many jobs are at work."""
    answer = partial(_answer, options)
    jobs = min(options.jobs, len(entries))
    if jobs < 2:
        yield from map(answer, entries)
    else:
        yield from map_in_processes(answer, entries, jobs, _lost_answer)


def _lost_answer(entry: Entry, cause: str) -> Answer:
    reason = f"The solver's process died, perhaps for lack of memory: {cause}."
    return Answer(entry.number, "gave-up", "", reason)


def _answer(options: Namespace, entry: Entry) -> Answer:
    try:
        search = solving(entry.playable_level(), options.seconds, options.keep_food)
        result = watch(entry.number, search)
    except SnackobanError as error:
        return Answer(entry.number, "invalid", "", entry.fault or str(error))
    except MemoryError:
        return Answer(entry.number, "gave-up", "", "The system had no more memory for the solver.")
    return Answer(entry.number, result.verdict, result.lurd, result.reason)


def _write_input_file(entry: Entry, options: Namespace) -> int:
    level = entry.playable_level()
    result = watch(entry.number, solving(level, options.seconds, options.keep_food))
    note(f"level {entry.number}: {result.reason}")
    if result.verdict != "solved":
        return 1
    write([write_input_file(level, lurd.commands(result.directions))])
    return 0


def watch(number: int, search: Generator[Progress | Shortening, None, Result]) -> Result:
    """Run a level's search to its end, with notes on how it goes."""
    due = _SECONDS_BETWEEN_NOTES

    def report(progress: Progress | Shortening) -> None:
        nonlocal due
        if progress.seconds >= due:
            note(f"level {number}: {progress.positions:,} positions in {progress.seconds:.0f} s")
            due += _SECONDS_BETWEEN_NOTES

    return finish(yielding(search, report))
