"""One run of another program on an input file, within limits of time and output."""

import errno
import os
import shutil
from collections.abc import Sequence
from concurrent.futures import CancelledError
from contextlib import ExitStack, suppress
from pathlib import Path
from subprocess import TimeoutExpired
from tempfile import TemporaryFile
from threading import Event, Thread
from time import monotonic, time
from typing import IO, Literal, NamedTuple

from game.cli.check.processes import process_tree
from game.cli.signals import exit_description
from game.core.limits import MEGABYTE
from game.errors import SnackobanError

_SECONDS_BETWEEN_POLLS = 0.01  # for whether a run is cancelled, or past a limit
_SECONDS_FOR_LAST_READS = 1.0
_BYTES_IN_A_READ = 65_536
_NOT_FOUND = 127  # the exit status of `env` or a shell that finds no such command
_LONGEST_FIRST_LINE = 1000
_KEPT_ERRORS = MEGABYTE  # Java names a stack overflow and then lists a thousand calls

Trouble = Literal["crashed", "hung", "flooded", "not run"]


class ProgramRun(NamedTuple):
    """What a program printed, and how it ended."""

    output: bytes
    errors: str = ""  # the end of its standard error
    trouble: Trouble | None = None
    description: str = ""  # of the trouble
    has_read_input: bool = True


class Program:
    """A command, run with no shell. Threads can share one."""

    def __init__(self, command: Sequence[str]) -> None:
        self.command = command
        self.cancelled = Event()  # ends the runs that are under way

    def __call__(self, content: bytes, seconds: float, most_output: int) -> ProgramRun:
        """Run it with `content` as standard input, until it ends or passes one of the limits."""
        with TemporaryFile() as stdin:
            stdin.write(content)
            stdin.seek(0)
            if os.utime in os.supports_fd:
                os.utime(stdin.fileno(), (0, time()))
            run = self._run(stdin, seconds, most_output)
            # A program that opens /dev/stdin may get a position of its own in the file.
            # Its reading then shows only in the time of access.
            has_moved = os.lseek(stdin.fileno(), 0, os.SEEK_CUR) > 0
            was_accessed = os.utime in os.supports_fd and os.fstat(stdin.fileno()).st_atime > 0
        return run._replace(has_read_input=has_moved or was_accessed)

    def _run(self, stdin: IO[bytes], seconds: float, most_output: int) -> ProgramRun:
        with ExitStack() as running:
            try:
                process = running.enter_context(process_tree(self.command, stdin))
            except OSError as error:
                raise SnackobanError(self._cannot_start(error)) from None
            assert process.stdout and process.stderr
            output = _PipeReader(process.stdout, most_output, keeps_the_start=True)
            errors = _PipeReader(process.stderr, _KEPT_ERRORS, keeps_the_start=False)
            deadline = monotonic() + seconds
            status = None
            while status is None and monotonic() < deadline and not output.overflowed:
                if self.cancelled.is_set():
                    raise CancelledError
                with suppress(TimeoutExpired):
                    status = process.wait(_SECONDS_BETWEEN_POLLS)
        stdout = output.finish()[:most_output]
        stderr = errors.finish().decode(errors="replace")
        if output.overflowed:
            description = f"prints without end: stopped after {most_output:,} bytes"
            return ProgramRun(stdout, stderr, "flooded", description)
        if status is None:
            description = f"hangs, or is only slow: stopped after {seconds:g} s"
            return ProgramRun(stdout, stderr, "hung", description)
        if status == _NOT_FOUND and not stdout and (cause := self._windows_line_end()):
            raise SnackobanError(cause)
        if status != 0:
            return ProgramRun(stdout, stderr, "crashed", f"crashes: {exit_description(status)}")
        return ProgramRun(stdout, stderr)

    def _cannot_start(self, error: OSError) -> str:
        if error.errno == errno.ENOENT and (cause := self._windows_line_end()):
            return cause
        name = self.command[0]
        message = f"{name} cannot be started: {error.strerror}"
        if error.errno == errno.ENOENT and name == Path(name).name and Path(name).is_file():
            return f"{message}; for the one in this folder, write ./{name}"
        if error.errno == errno.ENOENT and " " in name:
            return f"{message}; no shell is used, so give each argument as a word of its own"
        if Path(name).is_file():
            return f"{message}; if it is a script, put its interpreter before it"
        return message

    def _windows_line_end(self) -> str | None:
        """What to say of a script whose `#!` line ends in a CR, which spoils its last word."""
        for name in self.command:  # the script may follow its interpreter
            path = Path(shutil.which(name) or name)
            with suppress(OSError):
                if path.is_file() and _is_windows_script(path):
                    return (
                        f"{name} cannot be started: its first line has a Windows line end; "
                        "save it with LF line ends"
                    )
        return None


def _is_windows_script(path: Path) -> bool:
    with path.open("rb") as script:
        line = script.readline(_LONGEST_FIRST_LINE)
    return line.startswith(b"#!") and line.endswith(b"\r\n")


class _PipeReader(Thread):
    """Empties a pipe, and keeps about `room` bytes from the start or from the end of what came.

    A thread does it, because Windows cannot wait on several pipes at once.
    """

    def __init__(self, pipe: IO[bytes], room: int, keeps_the_start: bool) -> None:
        super().__init__(daemon=True)
        self._pipe = pipe
        self._room = room
        self._keeps_the_start = keeps_the_start
        self._kept = bytearray()
        self.overflowed = False
        self.start()

    def run(self) -> None:
        # It reads on when full: closing the pipe would give the program an error of our making.
        with self._pipe:
            while block := self._pipe.read(_BYTES_IN_A_READ):
                if not self.overflowed:
                    self._kept += block
                if self._keeps_the_start:
                    self.overflowed = len(self._kept) > self._room
                else:
                    del self._kept[: -self._room]

    def finish(self) -> bytes:
        """What was kept. The wait is short, since a daemon may hold the pipe open for ever."""
        self.join(_SECONDS_FOR_LAST_READS)
        return bytes(self._kept)
