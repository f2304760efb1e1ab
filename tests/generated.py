"""Seeded input files of mixed commands, for benchmarks and for comparing implementations."""

import random

from game import Box, Food, Level, write_input_file
from game.core.model import EDITION_1, EDITION_2

# How often each command occurs in the conformance files of each edition.
MIX = {
    1: {"MOVE": 289, "DISPLAY": 99, "DISPLAY_BACKWARD": 78, "SHOW_FOOD": 79, "invalid": 4},
    2: {
        "MOVE": 1014,
        "DROP": 232,
        "ITEM_INFO": 137,
        "PICKUP": 97,
        "DISPLAY": 76,
        "SHOW_FOOD": 67,
        "BOX_INFO_SORTED": 67,
        "BOX_INFO": 66,
        "DISPLAY_BACKWARD": 63,
        "TARGET_INFO": 50,
        "invalid": 5,
    },
}
UNITS = {"0": 116, "1": 514, "2": 289, "3": 134, "5": 114, "12": 122, "03": 4, "-1": 6}
INVALID = ("JUMP 3", "UNDO", "MOVE NORTH 1", "DISPLAY now", "BOX_INFO mauve", "DROP pie box1")
WORDS = ("apple", "Bagel", "chip", "donut", "FIG", "ham", "ice", "jam", "pie", "tea")


def mixed_file(seed, commands, *, rows=10, cols=10, boxes=10, food=10, edition=2):
    """An input file's text. It has no QUIT; with several boxes, a win is very unlikely."""
    rng = random.Random(seed)
    level = random_level(rng, rows, cols, boxes, food, edition)
    return write_input_file(level, mixed_commands(rng, level, commands))


def small_file(seed):
    """A short file on a board of any small size. Some are won, and some end in QUIT."""
    rng = random.Random(seed)
    edition = 1 if rng.random() < 0.25 else 2
    rows, cols = (10, 10) if edition == 1 else (rng.randint(3, 8), rng.randint(3, 13))
    room = rows * cols // 3
    boxes = rng.choice([1, rng.randint(0, room)])
    level = random_level(rng, rows, cols, boxes, rng.randint(0, room), edition)
    commands = mixed_commands(rng, level, 100)
    if rng.random() < 0.3:
        commands.insert(rng.randint(50, 100), "QUIT")
    return write_input_file(level, commands)


def random_level(rng, rows, cols, boxes, food, edition=2):
    """A twelfth of the squares are walls."""
    squares = [(row, col) for row in range(rows) for col in range(cols)]
    rng.shuffle(squares)
    walls = frozenset(squares.pop() for _ in range(rows * cols // 12))
    second = edition == 2
    targets = frozenset(rng.sample(squares, boxes if second else 0))

    def box(n):
        at = squares.pop()
        return Box(at, f"box{n}", rng.randrange(10, 100, 10)) if second else Box(at)

    def item(n):
        name = " ".join(rng.sample(WORDS, rng.randint(1, 3) if second else 1))
        return Food(f"{name}{n}", rng.randrange(100), squares.pop())

    return Level(
        edition=EDITION_2 if second else EDITION_1,
        rows=rows,
        cols=cols,
        player=squares.pop(),
        strength=rng.randrange(50, 250, 10) if second else 1,
        walls=walls,
        targets=targets,
        boxes=tuple(map(box, range(boxes))),
        food=tuple(map(item, range(food))),
    )


def mixed_commands(rng, level, count):
    """Commands as people type them: some in lower case, some with extra blanks."""
    names = [f'"{food.name}"' for food in level.food] or ['"nothing"']
    colours = [box.colour for box in level.boxes] or ["none"]

    def arguments(verb):
        if verb == "MOVE":
            return [rng.choice("NSEW"), *rng.choices(list(UNITS), list(UNITS.values()))]
        name = [rng.choice(names)] if verb in ("DROP", "PICKUP", "ITEM_INFO") else []
        return name + ([rng.choice(colours)] if verb == "DROP" or "BOX" in verb else [])

    def command(verb):
        line = rng.choice(INVALID) if verb == "invalid" else " ".join([verb, *arguments(verb)])
        return rng.choice([line, line, line, line.lower(), line.lower(), line.replace(" ", "   ")])

    mix = MIX[level.edition.number]
    return [command(verb) for verb in rng.choices(list(mix), list(mix.values()), k=count)]
