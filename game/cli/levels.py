"""`snackoban levels FILE`: list a collection's levels."""

from argparse import ArgumentParser

from game.cli.streams import note, read_bytes, write
from game.formats.collection import read_collection


def main(arguments: list[str]) -> int:
    parser = ArgumentParser(
        prog="snackoban levels",
        description="Print a line for each level: its number, a tab, its title. "
        "A bad level keeps its line, and its fault goes to standard error.",
    )
    parser.add_argument("file", metavar="FILE", help="XSB, .sok, SLC or an input file; - for stdin")
    options = parser.parse_args(arguments)

    for entry in read_collection(read_bytes(options.file)).entries:
        write([f"{entry.number}\t{entry.title}\n"])
        for remark in [entry.fault] if entry.fault else entry.remarks:
            note(f"level {entry.number}: {remark}")
    return 0
