"""What the tests share: paths, the command line, and levels drawn as pictures."""

import gc
import io
import os
import subprocess
import sys
from pathlib import Path
from unittest.mock import patch

import pytest

from game import Run, cli, read_input_file
from game.grading.pictures import draw as draw

ROOT = Path(__file__).parent.parent

# Other people's level files are no part of this project, so a setting says where they are.
_folder = os.environ.get("SNACKOBAN_PUBLIC_LEVELS")
PUBLIC_LEVELS = Path(_folder).resolve() if _folder else None

needs_public_levels = pytest.mark.skipif(
    PUBLIC_LEVELS is None,
    reason="SNACKOBAN_PUBLIC_LEVELS names no folder of public collections (docs/architecture.md)",
)


def runs(quick, thorough):
    """How many cases to try, or which: the second with `--thorough`."""
    return thorough if os.environ.get("SNACKOBAN_THOROUGH") else quick


def snackoban(*arguments, stdin=b""):
    """Call the command line in this process, which is far quicker. Its output is bytes."""
    argv = ["snackoban", *map(str, arguments)]
    given, out, err = (io.TextIOWrapper(io.BytesIO(data)) for data in (stdin, b"", b""))
    with patch.multiple(sys, argv=argv, stdin=given, stdout=out, stderr=err):
        try:
            status = cli.main()
        except SystemExit as end:
            status = end.code
        finally:
            gc.unfreeze()
    return subprocess.CompletedProcess(argv, status, out.buffer.getvalue(), err.buffer.getvalue())


def notes(source):
    """The remarks that stand outside an input file's transcript."""
    found = []
    list(Run(read_input_file(source), found.append))
    return [str(note) for note in found]


def state(game):
    """A snapshot of all that play can change."""
    return {
        "cells": bytes(game.cells),
        "position": game.position(),
        "boxes": dict(game.box_at),
        "ground": list(game.ground_food().items()),
        "carried": list(game.carried),
        "on boxes": {box: list(items) for box, items in game.box_food.items()},
        "places": list(game.places),
        "tally": (game.moves, game.pushes, game.covered, game.ending),
    }
