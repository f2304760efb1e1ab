"""One run of another program on an input file, within limits of time and output."""

import errno
from collections.abc import Sequence
from concurrent.futures import CancelledError
from contextlib import ExitStack, suppress
from pathlib import Path
from subprocess import TimeoutExpired
from tempfile import TemporaryFile
from threading import Event, Thread
from time import monotonic
from typing import IO, Literal, NamedTuple

from game.cli.check.processes import process_tree
from game.cli.signals import exit_description
from game.core.limits import MEGABYTE
from game.errors import SnackobanError

_SECONDS_BETWEEN_POLLS = 0.01  # for whether a run is cancelled, or past a limit
_SECONDS_FOR_LAST_READS = 1.0
_BYTES_IN_A_READ = 65_536
_KEPT_ERRORS = MEGABYTE  # Java names a stack overflow and then lists a thousand calls

Trouble = Literal["crashed", "hung", "flooded", "not run"]


class ProgramRun(NamedTuple):
    """What a program printed, and how it ended."""

    output: bytes
    errors: str = ""  # the end of its standard error
    trouble: Trouble | None = None
    description: str = ""  # of the trouble


class Program:
    """A command, run with no shell. Threads can share one."""

    def __init__(self, command: Sequence[str]) -> None:
        self.command = command
        self.cancelled = Event()  # ends the runs that are under way

    def __call__(self, content: bytes, seconds: float, most_output: int) -> ProgramRun:
        """Run it with `content` as standard input, until it ends or passes one of the limits."""
        with TemporaryFile() as stdin, ExitStack() as running:
            stdin.write(content)
            stdin.seek(0)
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
            return ProgramRun(stdout, stderr, "hung", f"hangs: stopped after {seconds:g} s")
        if status != 0:
            return ProgramRun(stdout, stderr, "crashed", f"crashes: {exit_description(status)}")
        return ProgramRun(stdout, stderr)

    def _cannot_start(self, error: OSError) -> str:
        name = self.command[0]
        message = f"{name} cannot be started: {error.strerror}"
        if error.errno == errno.ENOENT and name == Path(name).name and Path(name).is_file():
            return f"{message}; for the one in this folder, write ./{name}"
        if error.errno == errno.ENOENT and " " in name:
            return f"{message}; no shell is used, so give each argument as a word of its own"
        if Path(name).is_file():
            return f"{message}; if it is a script, put its interpreter before it"
        return message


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
