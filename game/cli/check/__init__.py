"""`snackoban check -- PROGRAM`: test another implementation, and show its smallest failure."""

import json
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from game.cli.check import report
from game.cli.check.case_files import read_cases, write_cases
from game.cli.check.checking import Checker
from game.cli.check.judging import Failure
from game.cli.check.programs import Program
from game.cli.check.scoring import GradedCase, failure_to_run, grade, is_mostly_right, score
from game.cli.options import add_jobs_option, seconds
from game.cli.signals import exiting_on_signals
from game.cli.streams import flush, write
from game.cli.whole_files import writing_whole
from game.formats.text import without_controls
from game.grading.cases import Case
from game.grading.suite import small_cases, suite

_LONGEST_LINE = 200  # characters; the report cuts off the rest


def main(arguments: list[str]) -> int:
    options, command = _parse(arguments)
    if options.files:
        outputs = [name for name in (options.smallest, options.json) if name]
        cases = read_cases(options.files, options.edition, outputs)
    else:
        options.edition = options.edition or 2
        cases = suite(options.edition, options.rulings)
    if options.write_suite:
        write_cases(cases, Path(options.write_suite))
        write([f"Wrote {len(cases)} cases to {options.write_suite}, each as .in and .out.\n"])
    if not command:
        return 0
    with _checker(command, options) as checker:
        return _check(checker, cases, options)


def _check(checker: Checker, cases: list[Case], options: Namespace) -> int:
    grades = _grades(checker, cases)
    other_edition = None
    if not_running := failure_to_run(grades):
        _say(*report.not_running_lines(not_running))
    elif options.files:
        _say(*report.failure_lines(grades), *report.closing_lines(grades))
    else:
        if not is_mostly_right(score(grades)):
            other_edition = _recognise_edition(checker, 1 if options.edition == 2 else 2)
        _say(*report.score_lines(grades), *report.closing_lines(grades))
    if options.json:
        record = report.gradebook_record(grades, options.edition, other_edition)
        write([json.dumps(record, indent=2), "\n"], options.json)
    failures = [(case, failure) for case, failure, _ in grades if failure]
    fails_on_anything = other_edition or not_running  # so a smallest file would show nothing
    if failures and (options.smallest or not fails_on_anything):
        case, failure = failures[0]
        _show_smallest(checker, case, failure, options.smallest)
    return 1 if failures else 0


def _grades(checker: Checker, cases: list[Case]) -> list[GradedCase]:
    results = []
    _progress(f"0 of {len(cases)} cases")
    for case, failure in checker.check(cases):
        results.append((case, failure))
        _progress(f"{len(results)} of {len(cases)} cases")
    return grade(results)


def _recognise_edition(checker: Checker, edition: int) -> int | None:
    """If the program was written for this edition, say so and return it."""
    its_score = score(_grades(checker, small_cases(edition)))
    if not is_mostly_right(its_score):
        return None
    _say(report.other_edition_line(edition, its_score), "")
    return edition


def _show_smallest(checker: Checker, case: Case, failure: Failure, out: str | None) -> None:
    runs = count(1)
    smallest = checker.shrink(case, failure, lambda: _progress(f"shrinking: run {next(runs)}"))
    _say("", *report.smallest_lines(case, smallest))
    if out:
        with writing_whole(Path(out)) as file:
            file.buffer.write(smallest.content)
        _say("", f"The file is saved as {out}.")


def _parse(arguments: list[str]) -> tuple[Namespace, list[str]]:
    """Our own options, and the program's command line, which follows `--`."""
    parser = ArgumentParser(
        prog="snackoban check",
        usage="%(prog)s [FILE ...] [options] -- PROGRAM [ARG ...]",
        description="Run PROGRAM on each input file, given on its standard input, and compare "
        "what it prints with the transcript, as --expect does. Give a score by topic, and "
        "shrink the first failure. "
        "Exit 0 if all agree, 1 if any does not, and 2 for wrong use.",
    )
    add = parser.add_argument
    add(
        "files",
        nargs="*",
        metavar="FILE",
        help="an input file, or a folder of them (default: the built-in suite)",
    )
    add(
        "--edition",
        type=int,
        choices=(1, 2),
        help="the suite's (default: 2), or the one to pick from the FILEs",
    )
    add("--rulings", action="store_true", help="add what the handouts leave open to the suite")
    add("--seconds", type=seconds, default=5.0, metavar="S", help="for each run (default: 5)")
    add_jobs_option(parser, "runs")
    add("--smallest", type=_output_file, metavar="OUT", help="write the smallest failing file here")
    add("--json", type=_output_file, metavar="OUT", help="write each case's topic and result here")
    add("--write-suite", metavar="DIR", help="write the suite here; PROGRAM is then optional")
    split = arguments.index("--") if "--" in arguments else len(arguments)
    options = parser.parse_intermixed_args(arguments[:split])
    command = arguments[split + 1 :]
    if not (command or options.write_suite):
        parser.error("give the program after --, as in: snackoban check -- ./p2")
    if options.files and options.write_suite:
        parser.error("--write-suite is for the built-in suite, and takes no FILE")
    if options.json and options.json == options.smallest:
        parser.error("--json and --smallest need a file each")
    return options, command


def _output_file(name: str) -> str:
    """Checked before the run, so that its result is not lost at the end."""
    if name == "-" or Path(name).is_dir() or not Path(name).parent.is_dir():
        raise ArgumentTypeError(f"it needs a file in a folder that exists: {name}")
    return name


@contextmanager
def _checker(command: list[str], options: Namespace) -> Iterator[Checker]:
    """A checker for the block. However that ends, no run of the program outlives it."""
    program = Program(command)
    pool = ThreadPoolExecutor(options.jobs)
    exact = bool(options.files) or options.rulings
    with exiting_on_signals():
        try:
            yield Checker(program, pool, options.seconds, exact)
        finally:
            program.cancelled.set()
            pool.shutdown(cancel_futures=True)
            _progress("")


def _say(*lines: str) -> None:
    """Print lines of the report. A program's bytes must not steer the terminal, or fill it."""
    _progress("")
    for line in lines:
        shown = line if len(line) <= _LONGEST_LINE else f"{line[:_LONGEST_LINE]}…"
        write([f"{without_controls(shown)}\n"])
    flush()


def _progress(text: str) -> None:
    """Show progress at a terminal. Blanks wipe the line, as old Windows consoles need."""
    if sys.stderr.isatty():
        with suppress(OSError):
            print(f"\r{text:40}\r", end="", file=sys.stderr, flush=True)
