"""`snackoban FILE`: print an input file's transcript."""

import os
import sys
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game import __version__
from game.cli.streams import note, read_bytes, write
from game.errors import LevelError
from game.formats.input_file import read_input_file
from game.grading.compare import first_difference
from game.play.transcripts import Run

_EPILOG = """\
other commands, each with its own --help:
  snackoban levels FILE    list the levels of a collection
  snackoban convert FILE   turn a classic level into an input file, or back
  snackoban solve FILE     solve a level or a collection
  snackoban generate       make a new level
"""


def main(arguments: list[str]) -> int:
    parser = ArgumentParser(
        prog="snackoban",
        description="Print the transcript of a Snackoban input file.",
        epilog=_EPILOG,
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("file", nargs="?", metavar="FILE", help="default: standard input")
    result = parser.add_mutually_exclusive_group()
    result.add_argument("-o", "--output", metavar="OUT", help="write the transcript to this file")
    result.add_argument(
        "--expect",
        metavar="OUT",
        help="compare the transcript with this file, as diff -bwi does without blank lines; "
        "exit 0 on a match and 1 on a difference",
    )
    parser.add_argument("--version", action="version", version=f"snackoban {__version__}")
    options = parser.parse_args(arguments)
    if options.file is None and sys.stdin.isatty():
        parser.print_help(sys.stderr)
        return 2

    name = "-" if options.file is None else options.file
    if name == options.expect == "-":
        parser.error("FILE and --expect cannot both be standard input")
    if options.expect is not None:
        return _check(name, options.expect)
    if _would_overwrite(name, options.output):
        parser.error("OUT is the input file, which the transcript would overwrite")
    write(Run(read_input_file(read_bytes(name)), note), options.output)
    return 0


def _check(input_name: str, expected_name: str) -> int:
    with _blaming(input_name):
        run = Run(read_input_file(read_bytes(input_name)), note)
    with _blaming(expected_name):
        difference = first_difference(run, read_bytes(expected_name))
    write([f"{difference or 'the transcript matches the expected output'}\n"])
    return 1 if difference else 0


@contextmanager
def _blaming(name: str) -> Iterator[None]:
    """With two files, a refusal must say which."""
    try:
        yield
    except LevelError as error:
        raise LevelError(f"{name}: {error}") from None


def _would_overwrite(name: str, output: str | None) -> bool:
    """Standard input counts too, as in `snackoban -o FILE < FILE`."""
    if output in (None, "-") or not Path(output).is_file():
        return False
    source = os.fstat(sys.stdin.fileno()) if name == "-" else Path(name).stat()
    return os.path.samestat(source, Path(output).stat())
