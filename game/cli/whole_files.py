"""Writing a file so that it is never seen, or left, half written."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from game.cli.signals import exiting_on_signals

_FOLDERS_OF_STREAMS = Path("/dev"), Path("/dev/fd"), Path("/proc/self/fd")


@contextmanager
def writing_whole(path: Path) -> Iterator[TextIO]:
    """Open a file for the `with` block to write. If the block raises, the file is left as it was.

    The text goes to a hidden file beside it, which then takes its place. A device or a pipe is
    written directly.
    """
    if _is_stream(path):
        with path.open("w", encoding="utf-8", newline="\n") as file:
            yield file
        return
    path = Path(os.path.realpath(path))  # so that a link stays a link
    exists = path.exists()
    if exists:
        path.open("ab").close()  # raises if the file is read-only, which replacing it would not
    partial = path.with_name(f".snackoban-{os.urandom(4).hex()}.part")
    with exiting_on_signals():
        try:
            with partial.open("x", encoding="utf-8", newline="\n") as file:
                if exists:
                    shutil.copymode(path, partial)
                yield file
                file.flush()
                os.fsync(file.fileno())  # some disks say that they are full only now
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)


def _is_stream(path: Path) -> bool:
    """Whether it is a device, a pipe, or a name such as `/dev/stdout` for a file that is open."""
    return path.parent in _FOLDERS_OF_STREAMS or (path.exists() and not path.is_file())
