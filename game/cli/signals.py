"""How processes end: this one on a signal, and another by its exit status."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_ENDING_SIGNALS = [
    getattr(signal, name) for name in ("SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)
]
_SIGNAL_STATUS_BASE = 128  # a shell's status for a signal is this plus the signal's number
_FIRST_WINDOWS_FAULT = 0xC0000000  # the statuses from here up are known by their hex digits


@contextmanager
def exiting_on_signals() -> Iterator[None]:
    """Make SIGTERM and its like raise `SystemExit`. By default they leave no chance to clear up."""
    caught = [number for number in _ENDING_SIGNALS if signal.getsignal(number) == signal.SIG_DFL]
    for number in caught:
        signal.signal(number, lambda number, _: sys.exit(_SIGNAL_STATUS_BASE + number))
    try:
        yield
    finally:
        for number in caught:
            signal.signal(number, signal.SIG_DFL)


def exit_description(status: int) -> str:
    """Words for another process's exit status, in which Python gives a signal as negative."""
    if status < 0:
        return f"ended by signal {-status} ({signal.strsignal(-status)})"
    return f"exit status {status:#x}" if status >= _FIRST_WINDOWS_FAULT else f"exit status {status}"
