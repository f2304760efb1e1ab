"""The book of days: daily puzzles that were made ahead, one to a line of `book.txt`.

A line's fields are divided by `|`. They are the date, the theme, the need, the title, the board,
the player, the boxes, the snacks and the solution in LURD. The board has `#` for a wall, `+` for a
target and `/` between its rows. Each of the player, the boxes and the snacks is a square (its row
and column, as two digits), a number (its strength, weight or points) and any name. So the box
`23 40 teal` stands in row 2 and column 3, and weighs 40. `book_writer.py` writes the lines.

`starters.txt` has the first level of endless play for each difficulty, so that it too opens at
once. Its lines have the difficulty in place of the date.
"""

from datetime import date
from functools import cache
from importlib.resources import files

from game.core.model import Box, Coord, Food, Level
from game.formats import lurd
from game.make.generator.dressing import with_note
from game.make.generator.making import Generated
from game.make.generator.recipes import Difficulty
from game.make.generator.week import WEEK
from game.make.needs import NEEDS


@cache
def lines() -> dict[str, str]:
    """Every line of the book, by its date."""
    return _lines_of("book.txt")


def look_up(day: date) -> Generated | None:
    line = lines().get(day.isoformat())
    return read_line(line) if line else None


def starter(difficulty: Difficulty) -> Generated:
    return _read_fields(_lines_of("starters.txt")[difficulty], difficulty)


def read_line(line: str) -> Generated:
    day = date.fromisoformat(line.partition("|")[0])
    return _read_fields(line, WEEK[day.weekday()].recipe.difficulty)


def _lines_of(name: str) -> dict[str, str]:
    text = files("game.make.generator").joinpath(name).read_text(encoding="utf-8")
    return {line.partition("|")[0]: line for line in text.splitlines()}


def _read_fields(line: str, difficulty: Difficulty) -> Generated:
    _, theme, need, title, board, player, boxes, food, solution = line.split("|")
    rows = board.split("/")
    marks = {(row, col): mark for row, text in enumerate(rows) for col, mark in enumerate(text)}
    [(start, strength, _)] = _read_things(player)
    level = Level(
        title=title,
        rows=len(rows),
        cols=len(rows[0]),
        walls=frozenset(at for at, mark in marks.items() if mark == "#"),
        targets=frozenset(at for at, mark in marks.items() if mark == "+"),
        player=start,
        strength=strength,
        boxes=tuple(Box(at, colour, weight) for at, weight, colour in _read_things(boxes)),
        food=tuple(Food(name, points, at) for at, points, name in _read_things(food)),
    )
    return Generated(
        with_note(level),
        solution=lurd.step_commands(lurd.read(solution)),
        difficulty=difficulty,
        needs=next((it for it in NEEDS if it == need), None),
        theme=theme,
    )


def _read_things(field: str) -> list[tuple[Coord, int, str]]:
    things = []
    for thing in field.split(","):
        square, number, *name = thing.split()
        row, col = map(int, square)
        things.append(((row, col), int(number), " ".join(name)))
    return things
