"""`snackoban check -- PROGRAM`: test another implementation, and show its smallest failure."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from game.cli.check.case_files import read_cases, write_cases
from game.cli.check.checking import MOST_HANGS, Checker, Failure, Smallest
from game.cli.check.programs import Program
from game.cli.options import add_jobs_option, seconds
from game.cli.streams import flush, write
from game.cli.whole_files import exiting_on_signals, writing_whole
from game.formats.text import read_text, without_controls
from game.grading.rulings import rulings_behind
from game.grading.suite import Case, suite
from game.play.transcripts import transcript

_SHOWN_LINES = 60  # of the smallest file
_SHOWN_ERRORS = 5  # lines
_WIDEST = 200  # characters of a line


def main(arguments: list[str]) -> int:
    options, command = _parse(arguments)
    if options.files:
        cases = read_cases(options.files, options.edition, options.smallest)
    else:
        cases = suite(options.edition or 2, options.rulings)
    if options.write_suite:
        write_cases(cases, Path(options.write_suite))
        write([f"Wrote {len(cases)} cases to {options.write_suite}, each as .in and .out.\n"])
    if not command:
        return 0
    with _checker(command, options) as checker:
        failures = _report_cases(checker, cases)
        if not failures:
            return 0
        runs = count(1)
        smallest = checker.shrink(*failures[0], lambda: _progress(f"shrinking: run {next(runs)}"))
    _say("", *_shown(failures[0][0], smallest))
    if options.smallest:
        with writing_whole(Path(options.smallest)) as file:
            file.buffer.write(smallest.content)
        _say("", f"The file is saved as {options.smallest}.")
    return 1


def _parse(arguments: list[str]) -> tuple[Namespace, list[str]]:
    parser = ArgumentParser(
        prog="snackoban check",
        usage="%(prog)s [FILE ...] [options] -- PROGRAM [ARG ...]",
        description="Run PROGRAM on each input file, given on its standard input, and compare "
        "what it prints with the transcript, as --expect does. Shrink the first failure. "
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
    add("--smallest", metavar="OUT", help="write the smallest failing file here")
    add("--write-suite", metavar="DIR", help="write the suite here; PROGRAM is then optional")
    split = arguments.index("--") if "--" in arguments else len(arguments)
    options, command = parser.parse_intermixed_args(arguments[:split]), arguments[split + 1 :]
    if not (command or options.write_suite):
        parser.error("give the program after --, as in: snackoban check -- ./p2")
    if options.files and options.write_suite:
        parser.error("--write-suite is for the built-in suite, and takes no FILE")
    if options.smallest:
        out = Path(options.smallest)
        if options.smallest == "-" or out.is_dir() or not out.parent.is_dir():
            parser.error(f"--smallest needs a file in a folder that exists: {options.smallest}")
    return options, command


@contextmanager
def _checker(command: list[str], options: Namespace) -> Iterator[Checker]:
    """However the block ends, no run outlives it."""
    program, pool = Program(command), ThreadPoolExecutor(options.jobs)
    with exiting_on_signals():
        try:
            yield Checker(program, pool, options.seconds, bool(options.files) or options.rulings)
        finally:
            program.cancelled.set()
            pool.shutdown(cancel_futures=True)
            _progress("")


def _report_cases(checker: Checker, cases: list[Case]) -> list[tuple[Case, Failure]]:
    failures, done = [], 0
    _progress(f"0 of {len(cases)} cases")
    for done, (case, failure) in enumerate(checker.check(cases), 1):
        if failure:
            failures.append((case, failure))
            _say(f"{case.name}: {failure.summary}")
        _progress(f"{done} of {len(cases)} cases, {len(failures)} failing")
    if failures:
        _say(f"{len(failures)} of {done} {'case' if done == 1 else 'cases'} failed.")
    else:
        _say("The one case agrees." if done == 1 else f"All {done} cases agree.")
    if done < len(cases):
        _say(f"The program hung {MOST_HANGS} times, so {len(cases) - done} more were not run.")
    return failures


def _shown(case: Case, smallest: Smallest) -> Iterator[str]:
    text, (conduct, difference) = read_text(smallest.content), smallest.failure
    lines = text.splitlines()
    yield f"{case.name} fails. {smallest.remark}" if smallest.remark else f"{case.name}, shrunk:"
    yield ""
    yield from (f"    {line}" for line in lines[:_SHOWN_LINES])
    if len(lines) > _SHOWN_LINES:
        yield f"    … and {len(lines) - _SHOWN_LINES:,} more lines"
    yield ""
    if conduct.mishap:
        yield f"The program {conduct.account}."
    if difference:
        yield from str(difference).split("\n")
    elif conduct.mishap != "flooded" and transcript(text):
        yield "What it printed until then was the whole transcript, and right."
    if errors := conduct.errors.decode(errors="replace").strip().splitlines():
        yield "Its standard error ends:"
        yield from (f"    {line}" for line in errors[-_SHOWN_ERRORS:])
    if rulings := rulings_behind(text, difference):
        yield f"This file asks what only our rulings settle: {'; '.join(sorted(rulings))}."


def _say(*lines: str) -> None:
    """A program's bytes must not steer the terminal, or fill it."""
    _progress("")
    shown = (without_controls(line[:_WIDEST]) + "…" * (len(line) > _WIDEST) for line in lines)
    write(f"{line}\n" for line in shown)
    flush()


def _progress(text: str) -> None:
    """Blanks wipe the last line, since an old Windows console knows no escapes."""
    if sys.stderr.isatty():
        with suppress(OSError):
            print(f"\r{text:40}\r", end="", file=sys.stderr, flush=True)
