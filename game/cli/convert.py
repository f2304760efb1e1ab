"""`snackoban convert FILE`: a classic level as an input file, or the other way."""

from argparse import ArgumentParser

from game.cli.level_files import add_file_arguments, open_collection
from game.cli.streams import note, read_bytes, write
from game.formats import lurd
from game.formats.input_writer import write_input_file
from game.formats.listing import SavedGame
from game.formats.sok_writer import write_xsb


def main(arguments: list[str]) -> int:
    parser = ArgumentParser(
        prog="snackoban convert",
        description="Print a level of a collection as an input file, or a level as XSB.",
    )
    add_file_arguments(parser)
    parser.add_argument("--level", type=int, metavar="N", help="the level's number (default: 1)")
    parser.add_argument("--moves", default="", metavar="LURD", help="moves to add; - for stdin")
    parser.add_argument("--to", choices=("input", "xsb"), default="input", help="default: input")
    options = parser.parse_args(arguments)
    if options.file == options.moves == "-":
        parser.error("FILE and --moves cannot both be standard input")

    collection = open_collection(options)
    entry = collection.entry(1 if options.level is None else options.level)
    level = entry.level()
    moves = lurd.read(read_bytes("-") if options.moves == "-" else options.moves)
    replay = lurd.replay(level, moves)
    if options.to == "xsb":
        title = "Solution" if replay.won else "Saved game"
        text = write_xsb(level, [SavedGame(title, replay.lurd)] if moves else [])
    else:
        text = write_input_file(level, lurd.commands(replay.directions))

    if options.level is None and len(collection.entries) > 1:
        note(f"this is level 1 of {len(collection.entries)}; --level N chooses another")
    for remark in entry.remarks:
        note(remark)
    if replay.dropped:
        note(f"the level is won at move {replay.moves}; dropped {replay.dropped} more past the win")
    write([text])
    return 0
