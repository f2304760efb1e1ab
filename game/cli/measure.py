"""`snackoban measure FILE`: say what the editor says of a level, for each level of a file."""

from argparse import ArgumentParser

from game.cli.level_files import add_level_arguments, chosen_entries, only_entry
from game.cli.streams import flush, note, write
from game.errors import SnackobanError
from game.formats import lurd
from game.formats.collection import Entry
from game.formats.input_writer import write_input_file
from game.make import measurement_words as words
from game.make.measuring import Measurement, measure
from game.play.words import sentence


def main(arguments: list[str]) -> int:
    parser = _parser()
    options = parser.parse_args(arguments)
    entries = chosen_entries(options)
    if options.input_file:
        entry = only_entry(parser, entries, "--input-file takes")
        return _write_input_file(_measure(entry, options.seconds))

    for entry in entries:
        try:
            lines = _report(_measure(entry, options.seconds))
        except SnackobanError as error:
            lines = [f"It cannot be measured: {entry.fault or error}"]
        heading = f"Level {entry.number}: {entry.title}" if entry.title else f"Level {entry.number}"
        write([f"{heading}\n", *(f"  {line}\n" for line in lines)])
        flush()
    return 0


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="snackoban measure",
        description="Say of each level whether it can be won, in how few moves, whether rows, "
        "weights and food matter, and which squares no shortest win uses.",
    )
    add_level_arguments(parser)
    parser.add_argument(
        "--input-file",
        action="store_true",
        help="print the level as an input file, with a shortest win that carries all the food",
    )
    return parser


def _measure(entry: Entry, seconds: float) -> Measurement:
    return measure(entry.playable_level(), seconds, saved_games=entry.solutions)


def _report(found: Measurement) -> list[str]:
    lines = [words.summary(found), *words.details(found)]
    if unsettled := words.unsettled(found):
        lines.append(unsettled)
    lines += [f"{sentence(name)}: {moves}" for name, moves in words.wins(found).items()]
    if found.spare_squares:
        lines += words.marked_board(found)
    return lines


def _write_input_file(found: Measurement) -> int:
    win = found.win_with_food
    if not win.is_shortest:
        note(f"no shortest win with all the food was found. {words.summary(found)}")
        return 1
    write([write_input_file(found.level, lurd.step_commands(lurd.read(win.lurd)))])
    return 0
