"""The `snackoban` command. Each subcommand is a module here with a `main(arguments)`."""

import gc
import sys
from importlib import import_module

from game.cli.streams import flush, note, prepare_streams, settle_output
from game.errors import SnackobanError

SUBCOMMANDS = ("check", "levels", "convert", "solve", "optimise", "measure", "generate")

REFUSED = 2
INTERRUPTED = 130  # the shell's codes for SIGINT and SIGPIPE
PIPE_CLOSED = 141


def main() -> int:
    arguments = sys.argv[1:]
    name = "run"
    if arguments and arguments[0] in SUBCOMMANDS:
        name = arguments.pop(0)
    prepare_streams()
    try:
        # Imported on demand, so that a transcript never waits for the solver to load.
        subcommand = import_module(f"game.cli.{name}")
        gc.freeze()  # the modules stay to the end, so the garbage collector can skip them
        status: int = subcommand.main(arguments)
        flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        return PIPE_CLOSED
    except SnackobanError as error:
        note(error)
        return REFUSED
    except OSError as error:
        note(f"{error.filename}: {error.strerror}" if error.filename else error)
        return REFUSED
    except MemoryError:
        note("there is not enough memory for this input")
        return REFUSED
    finally:
        settle_output()
    return status
