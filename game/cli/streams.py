"""The command line's input, output and notes."""

import io
import os
import sys
from argparse import ArgumentParser
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from game.core.limits import MEGABYTE
from game.formats.text import encoding_label, require_input_size


def prepare_streams() -> None:
    """Print the same bytes whatever the locale and the platform's line ends."""
    for name, mode in ("stdin", "r"), ("stdout", "w"), ("stderr", "w"):
        if getattr(sys, name) is None:  # the shell closed it, as `2>&-` does
            setattr(sys, name, Path(os.devnull).open(mode))  # noqa: SIM115
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")


def settle_output() -> None:
    """Flush the output streams, and send any that fails to the null device.

    Otherwise Python would try again as it exits, and print an error of its own.
    """
    for stream in sys.stdout, sys.stderr:
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def read_bytes(name: str) -> bytes:
    """A file's content, or standard input's for `-`. Never reads far past the limit."""
    blocks: list[bytes] = []
    size = 0
    with _naming(name, "input"), _opened(name) as file:
        while block := file.read(MEGABYTE):
            blocks.append(block)
            size += len(block)
            require_input_size(size)
            if len(block) < MEGABYTE:  # one more read would wait for a second Ctrl-D at a terminal
                break
    return b"".join(blocks)


def _opened(name: str) -> BinaryIO:
    return sys.stdin.buffer if name == "-" else Path(name).open("rb")


def add_encoding_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--encoding",
        metavar="NAME",
        help="FILE's encoding, such as cp1251, gbk or shift_jis (default: the likeliest)",
    )


def note_encoding(name: str, encoding: str | None, option: str = "--encoding") -> None:
    if encoding:
        file = "the input" if name == "-" else name
        note(f"{file} was read as {encoding_label(encoding)}; {option} NAME chooses another")


def write(chunks: Iterable[str], name: str | None = None) -> None:
    """Stream text to the named file, or to standard output."""
    with _naming(name or "-", "output"):
        if name in (None, "-"):
            sys.stdout.writelines(chunks)
        else:
            from game.cli.whole_files import writing_whole  # standard output need not wait for it

            with writing_whole(Path(name)) as file:
                file.writelines(chunks)


def flush() -> None:
    with _naming("-", "output"):
        sys.stdout.flush()


def note(message: object) -> None:
    """Write a remark on standard error. If that fails, the result and the status are the same."""
    with suppress(OSError):
        sys.stderr.write(f"snackoban: {message}\n")


@contextmanager
def _naming(name: str, stream: str) -> Iterator[None]:
    """Put the file's name in any `OSError`. One from reading or writing has no name by itself."""
    try:
        yield
    except OSError as error:
        error.filename = f"standard {stream}" if name == "-" else name
        raise
