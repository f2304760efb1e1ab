"""Writing a level, and commands for it, as an input file."""

from collections.abc import Iterable
from itertools import groupby

from game.core.model import EDITION_2, Coord, Level
from game.formats.headings import heading_of, write_heading


def write_input_file(level: Level, commands: Iterable[object] = ()) -> str:
    """The file's text. A command is a string, or anything that prints as one, such as `Move`."""
    return write_heading(heading_of(level)) + write_board(level) + write_commands(commands)


def write_board(level: Level) -> str:
    """All the sections but the commands."""
    return "".join(_section(name, lines) for name, lines in _board_sections(level).items())


def write_commands(commands: Iterable[object]) -> str:
    return _section("command", [str(command) for command in commands])


def _section(name: str, lines: list[str]) -> str:
    return "\n  ".join([f"<{name}>", *lines]) + f"\n</{name}>\n"


def _board_sections(level: Level) -> dict[str, list[str]]:
    """Each section's lines, in the order of the edition's grammar."""
    if level.edition != EDITION_2:
        return {
            "box": [_coord(box.at) for box in level.boxes],
            "wall": _by_row(level.walls),
            "food": [f"{food.name} {food.points} {_coord(food.at)}" for food in level.food],
            "player": [_coord(level.player)],
        }
    return {
        "size": [f"{level.rows} {level.cols}"],
        "box": [f"{_coord(box.at)} {box.colour} {box.weight}" for box in level.boxes],
        "target": _by_row(level.targets),
        "wall": _by_row(level.walls),
        "food": [f'"{food.name}" {food.points} {_coord(food.at)}' for food in level.food],
        "player": [f"{_coord(level.player)} {level.strength}"],
    }


def _coord(coord: Coord) -> str:
    return f"({coord[0]},{coord[1]})"


def _by_row(coords: Iterable[Coord]) -> list[str]:
    """A line for each row of the board that has any of these squares."""
    rows = groupby(sorted(coords), key=lambda at: at[0])
    return [" ".join(map(_coord, squares)) for _, squares in rows]
