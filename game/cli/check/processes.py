"""Starting a program so that it, and whatever it starts, can be ended at one stroke."""

import os
import signal
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from subprocess import PIPE, Popen
from typing import IO

if sys.platform == "win32":
    import ctypes
    from ctypes.wintypes import HANDLE

    _SET_QUOTA_AND_TERMINATE = 0x0101
    _kernel = ctypes.WinDLL("kernel32")
    _kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = HANDLE

    @contextmanager
    def process_tree(command: Sequence[str], stdin: IO[bytes]) -> Iterator[Popen[bytes]]:
        """Run the command for the `with` block, and then kill it with all that it started.

        A job object holds those processes. They have a group of their own, so only we get Ctrl-C.
        """
        flags = subprocess.CREATE_NEW_PROCESS_GROUP
        process = Popen(
            command, bufsize=0, stdin=stdin, stdout=PIPE, stderr=PIPE, creationflags=flags
        )
        job = HANDLE(_kernel.CreateJobObjectW(None, None))
        handle = HANDLE(_kernel.OpenProcess(_SET_QUOTA_AND_TERMINATE, False, process.pid))
        try:
            _kernel.AssignProcessToJobObject(job, handle)
            yield process
        finally:
            _kernel.TerminateJobObject(job, 1)
            _kernel.CloseHandle(handle)
            _kernel.CloseHandle(job)
            process.kill()
            process.wait()

else:

    @contextmanager
    def process_tree(command: Sequence[str], stdin: IO[bytes]) -> Iterator[Popen[bytes]]:
        """Run the command for the `with` block, and then kill it with all that it started.

        A new session holds those processes. It has no terminal, so only we get Ctrl-C.
        """
        process = subprocess.Popen(
            command, bufsize=0, stdin=stdin, stdout=PIPE, stderr=PIPE, start_new_session=True
        )
        try:
            yield process
        finally:
            for group in process.pid, *_groups(process.pid):
                with suppress(ProcessLookupError, PermissionError):  # macOS, if it has ended
                    os.killpg(group, signal.SIGKILL)
            process.wait()

    def _groups(session: int) -> set[int]:
        """The session's process groups, if `/proc` lists them. Tools like `timeout` start some."""
        groups = set()
        for pid in (int(entry.name) for entry in Path("/proc").glob("[0-9]*")):
            with suppress(ProcessLookupError, PermissionError):
                if os.getsid(pid) == session:
                    groups.add(os.getpgid(pid))
        return groups
