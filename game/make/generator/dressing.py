"""Dressing a bare level: its title, note, colours, snacks' names, round weights and boulders."""

from dataclasses import replace

from game.core.dice import Dice
from game.core.model import Box, Level
from game.make.generator.rooms import neighbours
from game.make.measures import floor_of

# Each has a picture on the page, and reads well in a title.
SNACKS = (
    *("apple", "bagel", "banana", "brownie", "burger", "cake", "carrot", "cheese", "cherry"),
    *("cookie", "croissant", "cupcake", "donut", "dumpling", "grape", "ice cream", "mango"),
    *("melon", "muffin", "pancake", "peach", "pie", "pizza", "plum", "popcorn", "pretzel"),
    *("strawberry", "sushi", "taco", "waffle"),
)
_TITLES = (
    *("{} Alley", "{} Break", "{} Caper", "{} Cellar", "{} Corner", "{} Crossing", "{} Dash"),
    *("{} Delivery", "{} Express", "{} Junction", "{} Lane", "{} Market", "{} Muddle"),
    *("{} Parade", "{} Party", "{} Picnic", "{} Shuffle", "{} Surprise", "{} Tango", "{} Twist"),
    *("{} for Two", "{} to Go", "Midnight {}", "Operation {}", "One More {}", "Pass the {}"),
    *("The Great {} Hunt", "The Last {}", "The Runaway {}", "The Secret {}"),
)
_BOULDER_NOTE = "A grey box is too heavy to move."
_COLOURS = ("tomato", "gold", "teal", "orchid", "skyblue", "yellowgreen")
_BOULDER_COLOURS = ("slategray", "gray")
_UNITS_OF_WEIGHT = (10, 15, 20, 25, 30)
_POINTS = (5, 10, 15, 20, 25)


def dressed(dice: Dice, level: Level, boulders: int) -> Level:
    """The level as a player gets it. It is the same puzzle, with the same shortest wins."""
    unit = dice.one_of(_UNITS_OF_WEIGHT)
    boxes = zip(level.boxes, dice.shuffled(_COLOURS), strict=False)
    names = dice.shuffled(SNACKS)
    food = zip(level.food, names, strict=False)
    level = replace(
        level,
        title=dice.one_of(_TITLES).format(names[0].title()),
        strength=level.strength * unit,
        boxes=tuple(box._replace(colour=name, weight=box.weight * unit) for box, name in boxes),
        food=tuple(item._replace(name=name, points=dice.one_of(_POINTS)) for item, name in food),
    )
    return with_note(_with_boulders(dice, level, boulders, level.strength + unit))


def with_note(level: Level) -> Level:
    """A note is for a rule that a player may not have met. It never gives the puzzle away."""
    has_boulder = any(box.weight > level.strength for box in level.boxes)
    return replace(level, notes=_BOULDER_NOTE if has_boulder else "")


def _with_boulders(dice: Dice, level: Level, count: int, weight: int) -> Level:
    """The walls that stand most in the open become boxes too heavy to move, each on a target."""
    floor = set(floor_of(level))
    walls = dice.shuffled(sorted(level.walls))
    walls.sort(key=lambda at: len(neighbours(at) & floor), reverse=True)
    squares = walls[:count]
    boulders = (Box(at, name, weight) for at, name in zip(squares, _BOULDER_COLOURS, strict=False))
    return replace(
        level,
        walls=level.walls.difference(squares),
        targets=level.targets.union(squares),
        boxes=(*level.boxes, *boulders),
    )
