"""`snackoban levels FILE`: list a collection's levels."""

from argparse import ArgumentParser

from game.cli.level_files import add_file_arguments, open_collection
from game.cli.streams import note, write


def main(arguments: list[str]) -> int:
    parser = ArgumentParser(
        prog="snackoban levels",
        description="Print a line for each level: its number, a tab, its title. "
        "A bad level keeps its line, and its fault goes to standard error.",
    )
    add_file_arguments(parser)
    options = parser.parse_args(arguments)

    for entry in open_collection(options):
        write([f"{entry.number}\t{entry.title}\n"])
        remarks = [entry.fault] if entry.fault else entry.remarks
        for remark in remarks:
            note(f"level {entry.number}: {remark}")
    return 0
