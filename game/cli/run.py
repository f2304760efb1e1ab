"""`snackoban FILE`: print an input file's transcript."""

import os
import sys
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game import __version__
from game.cli import REFUSED
from game.cli.streams import add_encoding_option, note, note_encoding, read_bytes, write
from game.errors import LevelError
from game.formats.input_file import read_input_file
from game.formats.text import TextKind, decode
from game.play.transcripts import Run

_EPILOG = """\
other commands, each with its own --help:
  snackoban check -- PROG  test another implementation of the game
  snackoban levels FILE    list the levels of a collection
  snackoban convert FILE   turn a classic level into an input file, or back
  snackoban solve FILE     solve a level or a collection
  snackoban optimise FILE  shorten a solution
  snackoban measure FILE   say what makes each level a puzzle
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
    add_encoding_option(parser)
    parser.add_argument("--expect-encoding", metavar="NAME", help="the same, for --expect's file")
    parser.add_argument("--version", action="version", version=f"snackoban {__version__}")
    options = parser.parse_args(arguments)
    if options.file is None and sys.stdin.isatty():
        parser.print_help(sys.stderr)
        return REFUSED

    name = "-" if options.file is None else options.file
    if name == options.expect == "-":
        parser.error("FILE and --expect cannot both be standard input")
    if options.expect is not None:
        return _compare(name, options)
    if _would_overwrite(name, options.output):
        parser.error("OUT is the input file, which the transcript would overwrite")
    file = read_input_file(_read(name, options.encoding))
    write(Run(file, note), options.output)
    return 0


def _read(name: str, given_encoding: str | None, kind: TextKind = "input") -> str:
    text, encoding = decode(read_bytes(name), given_encoding, kind)
    if not given_encoding:
        note_encoding(name, encoding, "--encoding" if kind == "input" else "--expect-encoding")
    return text


def _compare(name: str, options: Namespace) -> int:
    from game.grading.compare import first_difference  # a plain transcript need not wait for it

    with _naming_in_errors(name):
        run = Run(read_input_file(_read(name, options.encoding)), note)
    with _naming_in_errors(options.expect):
        theirs = _read(options.expect, options.expect_encoding, "output")
    difference = first_difference(run, theirs)
    write([f"{difference or 'the transcript matches the expected output'}\n"])
    return 1 if difference else 0


@contextmanager
def _naming_in_errors(name: str) -> Iterator[None]:
    """Put the file's name in a refusal, since there are two files that it could be about."""
    try:
        yield
    except LevelError as error:
        raise LevelError(f"{name}: {error}") from None


def _would_overwrite(name: str, output: str | None) -> bool:
    """Whether the output is the input file, even as in `snackoban -o FILE < FILE`."""
    if output in (None, "-") or not Path(output).is_file():
        return False
    source = os.fstat(sys.stdin.fileno()) if name == "-" else Path(name).stat()
    return os.path.samestat(source, Path(output).stat())
