"""Snackoban: Sokoban with weighted boxes, rows of boxes and crushable food.

`transcript` runs a whole input file, and `Session` plays one command at a time.
"""

from game.core.model import Box, Food, Level
from game.errors import CommandError, LevelError, LimitError, SnackobanError
from game.formats.input_file import InputFile, read_input_file
from game.formats.input_writer import write_input_file
from game.play.session import Session
from game.play.transcripts import Note, Run, transcript

__version__ = "1.0.0"

__all__ = [
    "Box",
    "CommandError",
    "Food",
    "InputFile",
    "Level",
    "LevelError",
    "LimitError",
    "Note",
    "Run",
    "Session",
    "SnackobanError",
    "read_input_file",
    "transcript",
    "write_input_file",
]
