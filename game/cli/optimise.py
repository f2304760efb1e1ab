"""`snackoban optimise FILE --moves LURD`: shorten a solution."""

from argparse import ArgumentParser

from game.cli.level_files import add_level_arguments, chosen_entries, only_entry
from game.cli.solve import Answer, watch
from game.solver import optimising


def main(arguments: list[str]) -> int:
    parser = ArgumentParser(
        prog="snackoban optimise",
        description="Shorten a solution, keeping the food that it keeps. Print a line as solve "
        "does: the level's number, a tab, solved, a tab, and the best solution found, in LURD.",
    )
    add_level_arguments(parser)
    add = parser.add_argument
    add("--moves", required=True, metavar="LURD", help="the solution to shorten")
    add("--for", dest="goal", choices=("moves", "pushes"), default="moves", help="(default: moves)")
    options = parser.parse_args(arguments)
    entry = only_entry(parser, chosen_entries(options), "the moves are for")
    search = optimising(entry.playable_level(), options.moves, options.seconds, options.goal)
    result = watch(entry.number, search)
    Answer(entry.number, result.verdict, result.lurd, result.reason).print()
    return 0
