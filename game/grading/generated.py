"""Random levels and commands from a seed, which make the random cases of `snackoban check`."""

from dataclasses import replace
from string import ascii_lowercase

from game.core.commands import Drop, PickUp, parse, tidy
from game.core.dice import Dice
from game.core.model import EDITION_1, EDITION_2, Box, Food, Level
from game.core.rules import Game
from game.formats.input_writer import write_input_file
from game.grading.rulings import command_rulings, level_rulings

# How often each command occurs, in each edition.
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
# How often a MOVE has each number.
UNITS = {"0": 116, "1": 514, "2": 289, "3": 134, "5": 114, "12": 122, "03": 4, "-1": 6}
INVALID = ("JUMP 3", "UNDO", "MOVE NORTH 1", "DISPLAY now", "BOX_INFO mauve", "DROP pie box1")
WORDS = ("apple", "Bagel", "chip", "donut", "FIG", "ham", "ice", "jam", "pie", "tea")

_COMMANDS_IN_A_CASE = 320
_CHANCE_OF_A_SURE_HAND_OVER = 0.7  # that a DROP or PICKUP is swapped for one that will succeed
_CHANCE_OF_QUIT = 0.3  # in edition 2; a file of edition 1 always ends with it


def played_file(seed: int, edition: int, rulings: bool) -> str:
    """A short file that is played as it is made, so that many a DROP and PICKUP succeeds.

    Without `rulings`, whatever the handouts leave open is left out.
    """
    dice = Dice(f"{edition} {rulings} {seed}")
    level = small_level(dice, edition) if rulings else _settled_level(dice, edition)
    game = Game(level)
    lines: list[str] = []
    for line in mixed_commands(dice, level, _COMMANDS_IN_A_CASE):
        command = parse(tidy(line), level.edition)
        if isinstance(command, Drop | PickUp) and dice.fraction() < _CHANCE_OF_A_SURE_HAND_OVER:
            line = dice.one_of(_hand_overs(game) or [line])
        if rulings or not command_rulings(game, line):
            lines.append(line)
            game.play_line(line)
    if edition == 1 or dice.fraction() < _CHANCE_OF_QUIT:
        lines.append("QUIT")
    return write_input_file(level, lines)


def _hand_overs(game: Game) -> list[str]:
    """Each DROP and PICKUP that would succeed."""
    food, boxes = game.level.food, game.level.boxes
    near = list(filter(game.within_reach, range(len(boxes))))
    drops = [Drop(food[item].name, boxes[box].colour) for box in near for item in game.carried]
    pick_ups = [PickUp(food[item].name) for box in near for item in game.box_food.get(box, ())]
    return [*map(str, drops), *map(str, pick_ups)]


def small_level(dice: Dice, edition: int) -> Level:
    """A random level of any small size. Half have a single box, so that some games are won."""
    rows, cols = (10, 10) if edition == 1 else (dice.between(3, 8), dice.between(3, 13))
    room = rows * cols // 3
    boxes = dice.one_of([1, dice.between(0, room)])
    return random_level(dice, rows, cols, boxes, dice.between(0, room), edition)


def _settled_level(dice: Dice, edition: int) -> Level:
    """A level that needs no ruling. Each name has its own initial, so their order is plain."""
    while True:
        level = small_level(dice, edition)
        initials = dice.shuffled(ascii_lowercase)
        food = [
            item._replace(name=dice.one_of([initial, initial.upper()]) + item.name)
            for item, initial in zip(level.food, initials, strict=False)
        ]
        level = replace(level, food=tuple(food))
        if not level_rulings(Game(level)):
            return level


def random_level(
    dice: Dice, rows: int, cols: int, boxes: int, food: int, edition: int = 2
) -> Level:
    """A level with its things on random squares. A twelfth of the squares are walls."""
    squares = dice.shuffled((row, col) for row in range(rows) for col in range(cols))
    walls = frozenset(squares.pop() for _ in range(rows * cols // 12))
    is_edition_2 = edition == 2
    targets = frozenset(dice.shuffled(squares)[:boxes] if is_edition_2 else ())

    def box(n: int) -> Box:
        at = squares.pop()
        return Box(at, f"box{n}", 10 * dice.between(1, 9)) if is_edition_2 else Box(at)

    def item(n: int) -> Food:
        name = " ".join(dice.shuffled(WORDS)[: dice.between(1, 3) if is_edition_2 else 1])
        return Food(f"{name}{n}", dice.below(100), squares.pop())

    return Level(
        edition=EDITION_2 if is_edition_2 else EDITION_1,
        rows=rows,
        cols=cols,
        player=squares.pop(),
        strength=10 * dice.between(5, 24) if is_edition_2 else 1,
        walls=walls,
        targets=targets,
        boxes=tuple(map(box, range(boxes))),
        food=tuple(map(item, range(food))),
    )


def mixed_commands(dice: Dice, level: Level, count: int) -> list[str]:
    """Commands as people type them: some in lower case, some with extra blanks."""
    names = [f'"{food.name}"' for food in level.food] or ['"nothing"']
    colours = [box.colour for box in level.boxes] or ["none"]

    def arguments(verb: str) -> list[str]:
        if verb == "MOVE":
            return [dice.one_of("NSEW"), dice.weighted(UNITS)]
        chosen = []
        if verb in ("DROP", "PICKUP", "ITEM_INFO"):
            chosen.append(dice.one_of(names))
        if verb in ("DROP", "BOX_INFO", "BOX_INFO_SORTED"):
            chosen.append(dice.one_of(colours))
        return chosen

    def command(verb: str) -> str:
        line = dice.one_of(INVALID) if verb == "invalid" else " ".join([verb, *arguments(verb)])
        return dice.one_of([line, line, line, line.lower(), line.lower(), line.replace(" ", "   ")])

    mix = MIX[level.edition.number]
    return [command(dice.weighted(mix)) for _ in range(count)]
