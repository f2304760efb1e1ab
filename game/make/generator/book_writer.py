"""Extend the book of daily puzzles up to a date.

    python -m game.make.generator.book_writer 2029-12-31

Each day takes a few seconds, and is written at once, so the command can be stopped and run again.
"""

from argparse import ArgumentParser
from datetime import date, timedelta
from hashlib import sha256
from pathlib import Path

from game.core.commands import Move
from game.core.model import DIRECTIONS, Coord
from game.core.work import finish
from game.make.generator import book
from game.make.generator.making import Generated
from game.make.generator.plans import outline
from game.make.generator.week import making_day

BOOK = Path(__file__).with_name("book.txt")
_LETTERS = {str(Move(direction)): direction.lurd for direction in DIRECTIONS}


def write_line(day: date, made: Generated) -> str:
    """The day's line, which `book.read_line` reads."""
    level = made.level
    marks = dict.fromkeys(level.walls, "#") | dict.fromkeys(level.targets, "+")
    rows = (
        "".join(marks.get((row, col), ".") for col in range(level.cols))
        for row in range(level.rows)
    )
    fields = (
        day.isoformat(),
        made.theme,
        made.needs or "",
        level.title,
        "/".join(rows),
        _write_thing(level.player, level.strength, ""),
        ",".join(_write_thing(box.at, box.weight, box.colour) for box in level.boxes),
        ",".join(_write_thing(item.at, item.points, item.name) for item in level.food),
        "".join(_LETTERS[command] for command in made.solution),
    )
    return "|".join(fields)


def _write_thing(at: Coord, number: int, name: str) -> str:
    row, col = at
    return f"{row}{col} {number} {name}".rstrip()


def extend(file: Path, last_day: date) -> None:
    """Add the days after the file's last, each on a floor plan that the file lacks."""
    lines = file.read_text(encoding="utf-8").splitlines()
    taken = {outline(book.read_line(line).level) for line in lines}
    day = date.fromisoformat(lines[-1].partition("|")[0])
    while day < last_day:
        day += timedelta(days=1)
        made = finish(making_day(day, taken))
        taken.add(outline(made.level))
        with file.open("a", encoding="utf-8", newline="\n") as out:
            print(write_line(day, made), file=out)
        print(f"{day}: {made.theme}, par {made.par}", flush=True)


def seal(lines: list[str]) -> str:
    """A digest of these days' levels, titles and solutions, however a line spells them."""
    digest = sha256()
    for line in lines:
        made = book.read_line(line)
        level = made.level
        board = (level.rows, level.cols, sorted(level.walls), sorted(level.targets))
        things = (level.player, level.strength, *map(tuple, level.boxes), *map(tuple, level.food))
        digest.update(repr((line[:10], level.title, board, things, made.solution)).encode())
    return digest.hexdigest()[:32]


def main() -> None:
    parser = ArgumentParser(description="Extend the book of daily puzzles up to a date.")
    parser.add_argument("last_day", type=date.fromisoformat, metavar="YYYY-MM-DD")
    extend(BOOK, parser.parse_args().last_day)
    lines = BOOK.read_text(encoding="utf-8").splitlines()
    print("To publish the new days, add this to SEALS in tests/generator/test_book.py:")
    print(f'    "{lines[-1][:10]}": "{seal(lines)}",')


if __name__ == "__main__":
    main()
