"""The FILE of the subcommands that take a collection."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence

from game.cli.options import seconds
from game.cli.streams import add_encoding_option, note_encoding, read_bytes
from game.formats.collection import Collection, Entry, read_collection


def add_file_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file",
        metavar="FILE",
        help="XSB, .sok, SLC, an input file, a pack, or a zip or gzip of those; - for stdin",
    )
    add_encoding_option(parser)


def open_collection(options: Namespace) -> Collection:
    collection = read_collection(read_bytes(options.file), options.encoding)
    if not options.encoding:
        note_encoding(options.file, collection.encoding)
    return collection


def add_level_arguments(parser: ArgumentParser) -> None:
    """The arguments of a subcommand that searches some of a file's levels."""
    add_file_arguments(parser)
    parser.add_argument("--level", type=int, metavar="N", help="only this level, counted from 1")
    parser.add_argument(
        "--seconds", type=seconds, default=10.0, metavar="S", help="for each level (default: 10)"
    )


def chosen_entries(options: Namespace) -> Sequence[Entry]:
    """The level that `--level` names, or else all the file's levels."""
    collection = open_collection(options)
    return collection.entries if options.level is None else [collection.entry(options.level)]


def only_entry(parser: ArgumentParser, entries: Sequence[Entry], why: str) -> Entry:
    """The one chosen level. If there are more, the error starts with `why`."""
    if len(entries) > 1:
        parser.error(f"{why} one level of these {len(entries)}: add --level N")
    return entries[0]
