"""Writing a level, and commands for it, as an input file."""

from collections.abc import Iterable
from itertools import groupby

from game.core.commands import tidy
from game.core.model import EDITION_2, Coord, Level


def write_input_file(level: Level, commands: Iterable[object] = ()) -> str:
    """The file's text. A command is a string, or anything that prints as one, such as `Move`."""
    credits = {"Title": level.title, "Author": level.author, "Note": level.notes}
    heading = "".join(f"{key}: {tidy(text)}\n" for key, text in credits.items() if tidy(text))
    sections = {**level_sections(level), "command": [str(command) for command in commands]}
    return heading + "".join(write_section(name, lines) for name, lines in sections.items())


def write_section(name: str, lines: list[str]) -> str:
    return "\n  ".join([f"<{name}>", *lines]) + f"\n</{name}>\n"


def level_sections(level: Level) -> dict[str, list[str]]:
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
    return [" ".join(map(_coord, row)) for _, row in groupby(sorted(coords), lambda at: at[0])]
