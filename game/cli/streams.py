"""The command line's input, output and notes."""

import io
import os
import sys
from collections.abc import Iterable
from pathlib import Path

from game.core.limits import MAX_INPUT_BYTES
from game.formats.text import require_input_size


def prepare_streams() -> None:
    """Print the same bytes whatever the locale and the platform's line ends."""
    for name, mode in ("stdin", "r"), ("stdout", "w"), ("stderr", "w"):
        if getattr(sys, name) is None:  # the shell closed it, as `2>&-` does
            setattr(sys, name, Path(os.devnull).open(mode))  # noqa: SIM115
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")


def settle_output() -> None:
    """Flush what can be flushed. Python tries again as it exits, and there it fails aloud."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def read_bytes(name: str) -> bytes:
    """A file's content, or standard input's for `-`. Never reads far past the limit."""
    with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
        data: bytes = file.read(MAX_INPUT_BYTES + 1)
    require_input_size(len(data))
    return data


def write(chunks: Iterable[str], name: str | None = None) -> None:
    """Stream text to the named file, or to standard output."""
    if name in (None, "-"):
        sys.stdout.writelines(chunks)
    else:
        with Path(name).open("w", encoding="utf-8", newline="\n") as file:
            file.writelines(chunks)


def note(message: object) -> None:
    sys.stderr.write(f"snackoban: {message}\n")
