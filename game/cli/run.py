"""`snackoban FILE`: print an input file's transcript."""

import sys
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from pathlib import Path

from game import __version__
from game.cli.streams import note, read_bytes, write
from game.formats.input_file import read_input_file
from game.transcripts import Run

_EPILOG = """\
other commands, each with its own --help:
  snackoban levels FILE    list the levels of a collection
  snackoban convert FILE   turn a classic level into an input file, or back
  snackoban solve FILE     solve a level or a collection
"""


def main(arguments: list[str]) -> int:
    parser = ArgumentParser(
        prog="snackoban",
        description="Print the transcript of a Snackoban input file.",
        epilog=_EPILOG,
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("file", nargs="?", metavar="FILE", help="default: standard input")
    parser.add_argument("-o", "--output", metavar="OUT", help="write the transcript to this file")
    parser.add_argument("--version", action="version", version=f"snackoban {__version__}")
    options = parser.parse_args(arguments)
    if options.file is None and sys.stdin.isatty():
        parser.print_help(sys.stderr)
        return 2

    file = read_input_file(read_bytes(options.file or "-"))
    if _is_same_file(options.file, options.output):
        parser.error("OUT is the input file, which the transcript would overwrite")
    write(Run(file, note), options.output)
    return 0


def _is_same_file(first: str | None, second: str | None) -> bool:
    if first is None or second is None:
        return False
    return Path(first).exists() and Path(second).exists() and Path(first).samefile(second)
