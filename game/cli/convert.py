"""`snackoban convert FILE`: a level as an input file or as XSB, or all as a pack or a .sok."""

from argparse import ArgumentParser, Namespace

from game.cli.level_files import add_file_arguments, open_collection
from game.cli.streams import note, read_bytes, write
from game.formats import lurd
from game.formats.collection import Collection
from game.formats.collection_writer import write_collection
from game.formats.input_writer import write_input_file
from game.formats.listing import SavedGame
from game.formats.sok_writer import write_xsb


def main(arguments: list[str]) -> int:
    parser = ArgumentParser(
        prog="snackoban convert",
        description="Print one level of a collection as an input file or as XSB, "
        "or the whole collection as a pack or as .sok.",
    )
    add_file_arguments(parser)
    add = parser.add_argument
    add("--level", type=int, metavar="N", help="the level's number (default: 1)")
    add("--moves", default="", metavar="LURD", help="moves to add; - for stdin")
    add("--to", choices=("input", "xsb", "pack", "sok"), default="input", help="default: input")
    options = parser.parse_args(arguments)
    if options.file == options.moves == "-":
        parser.error("FILE and --moves cannot both be standard input")
    prints_every_level = options.to in ("pack", "sok")
    if prints_every_level and (options.level is not None or options.moves):
        parser.error(f"--to {options.to} prints every level, so it takes no --level or --moves")

    collection = open_collection(options)
    if prints_every_level:
        written = write_collection(collection, options.to)
        for part in written.left_out:
            note(f"left out {part}")
        write([written.text])
    else:
        write([_one_level(collection, options)])
    return 0


def _one_level(collection: Collection, options: Namespace) -> str:
    entry = collection.entry(1 if options.level is None else options.level)
    level = entry.level()
    moves = lurd.read(read_bytes("-") if options.moves == "-" else options.moves)
    replay = lurd.replay(level, moves)
    if options.to == "xsb":
        title = "Solution" if replay.won else "Saved game"
        text = write_xsb(level, [SavedGame(title, replay.lurd)] if moves else [])
    else:
        text = write_input_file(level, lurd.commands(replay.directions))

    if options.level is None and len(collection) > 1:
        note(f"this is level 1 of {len(collection)}; --level N chooses another")
    for remark in entry.remarks:
        note(remark)
    if replay.dropped:
        note(f"the level is won at move {replay.moves}; dropped {replay.dropped} more past the win")
    return text
