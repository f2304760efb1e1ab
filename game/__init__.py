"""Snackoban: Sokoban with weighted boxes, rows of boxes and crushable food.

`Playthrough` plays a step at a time, `Session` a command at a time, and `transcript` a whole file.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from game.core.model import EAST, NORTH, SOUTH, WEST, Box, Direction, Food, Level
from game.errors import CommandError, LevelError, LimitError, MovesError, SnackobanError
from game.formats.input_file import InputFile, read_input_file
from game.formats.input_writer import write_input_file
from game.play.session import Session
from game.play.transcripts import Note, Run, transcript

__version__ = "4.0.0"

__all__ = [
    "EAST",
    "NORTH",
    "SOUTH",
    "WEST",
    "Blocked",
    "Box",
    "CommandError",
    "Direction",
    "Food",
    "InputFile",
    "Level",
    "LevelError",
    "LimitError",
    "LinkError",
    "MovesError",
    "Note",
    "Playthrough",
    "Run",
    "SavedDataError",
    "Session",
    "SnackobanError",
    "Stepped",
    "campaign",
    "daily",
    "find_par",
    "generate",
    "measure",
    "optimise",
    "read_collection",
    "read_input_file",
    "review",
    "solve",
    "transcript",
    "write_collection",
    "write_input_file",
    "write_pack",
]

# Each of these names is imported from its module at first use, by `__getattr__` below, so that
# neither a transcript nor the page's start waits for it. Type checkers get ordinary imports.
_LAZY_NAMES = {
    "Blocked": "game.play.playthrough",
    "LinkError": "game.formats.link",
    "Playthrough": "game.play.playthrough",
    "SavedDataError": "game.keeping.records",
    "Stepped": "game.play.playthrough",
    "campaign": "game.levels.campaign",
    "daily": "game.make.generator",
    "find_par": "game.solver.par",
    "generate": "game.make.generator",
    "measure": "game.make.measuring",
    "optimise": "game.solver",
    "read_collection": "game.formats.collection",
    "review": "game.solver.reviews",
    "solve": "game.solver",
    "write_collection": "game.formats.collection_writer",
    "write_pack": "game.formats.pack_writer",
}

if TYPE_CHECKING:
    from game.formats.collection import read_collection
    from game.formats.collection_writer import write_collection
    from game.formats.link import LinkError
    from game.formats.pack_writer import write_pack
    from game.keeping.records import SavedDataError
    from game.levels.campaign import campaign
    from game.make.generator import daily, generate
    from game.make.measuring import measure
    from game.play.playthrough import Blocked, Playthrough, Stepped
    from game.solver import optimise, solve
    from game.solver.par import find_par
    from game.solver.reviews import review
else:

    def __getattr__(name: str) -> object:
        if name not in _LAZY_NAMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_LAZY_NAMES[name]), name)

    def __dir__() -> list[str]:
        return [*globals(), *_LAZY_NAMES]
