"""Dressing a bare level: its title, note, colours, snacks and round weights."""

from dataclasses import replace

from game.core.model import Level
from game.make.generator.dice import Dice
from game.make.generator.proofs import Need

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
_NOTES: dict[Need | None, str] = {
    None: "Cover every target, and take the snacks along.",
    "rows": "Some boxes must move together, as a row.",
    "weights": "Some boxes are too heavy to share a push.",
    "food": "The quickest win crushes a snack. Find one that saves it.",
}
_COLOURS = ("tomato", "gold", "teal", "orchid", "skyblue", "yellowgreen")
_UNITS_OF_WEIGHT = (10, 15, 20, 25, 30)
_POINTS = (5, 10, 15, 20, 25)


def dressed(dice: Dice, level: Level, need: Need | None) -> Level:
    unit = dice.one_of(_UNITS_OF_WEIGHT)
    boxes = zip(level.boxes, dice.shuffled(_COLOURS), strict=False)
    names = dice.shuffled(SNACKS)
    food = zip(level.food, names, strict=False)
    return replace(
        level,
        title=dice.one_of(_TITLES).format(names[0].title()),
        notes=_NOTES[need],
        strength=level.strength * unit,
        boxes=tuple(box._replace(colour=name, weight=box.weight * unit) for box, name in boxes),
        food=tuple(item._replace(name=name, points=dice.one_of(_POINTS)) for item, name in food),
    )
