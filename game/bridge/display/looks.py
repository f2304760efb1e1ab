"""How things look: which picture the page draws for a wall, a box or a snack."""

import re
from functools import lru_cache
from typing import Literal, get_args

from game.levels.campaign import chapter_of
from game.library.kinds import ShelfKind

Heft = Literal["plain", "light", "heavy", "immovable"]
"""How heavy a box looks. Two light ones can share a push. A plain one shows no weight or name."""

Glaze = Literal["chocolate", "strawberry", "blueberry", "caramel"]
"""The coat of the walls."""

Snack = Literal[
    "apple",
    "bagel",
    "banana",
    "brownie",
    "burger",
    "cake",
    "carrot",
    "cheese",
    "cherry",
    "cookie",
    "croissant",
    "cupcake",
    "donut",
    "dumpling",
    "grapes",
    "icecream",
    "mango",
    "melon",
    "muffin",
    "pancake",
    "peach",
    "pie",
    "pizza",
    "plum",
    "popcorn",
    "pretzel",
    "strawberry",
    "sushi",
    "sweet",
    "taco",
    "waffle",
]

_SNACK_WORDS: dict[str, Snack] = {
    **{snack: snack for snack in get_args(Snack)},
    "biscuit": "cookie",
    "cheeseburger": "burger",
    "cheesecake": "cake",
    "cherries": "cherry",
    "chocolate": "brownie",
    "doughnut": "donut",
    "gelato": "icecream",
    "grape": "grapes",
    "gyoza": "dumpling",
    "hamburger": "burger",
    "ice cream": "icecream",
    "ice-cream": "icecream",
    "strawberries": "strawberry",
    "tart": "pie",
    "watermelon": "melon",
}
_WORD = re.compile(r"ice[ -]cream|[^\W\d_]+")


def glaze(shelf: ShelfKind, number: int) -> Glaze:
    """The campaign's chapters take the glazes in turn. All other levels are chocolate."""
    if shelf is not ShelfKind.CAMPAIGN:
        return "chocolate"
    glazes: tuple[Glaze, ...] = get_args(Glaze)
    return glazes[chapter_of(number) % len(glazes)]


def heft(weight: int, strength: int) -> Heft:
    if weight > strength:
        return "immovable"
    return "heavy" if 2 * weight > strength else "light"


def strains(weight: int, strength: int) -> bool:
    """Whether a row takes most of the player's strength. A classic box, of weight 1, never does."""
    return weight > 1 and heft(weight, strength) != "light"


@lru_cache(maxsize=4096)
def snack(name: str) -> Snack:
    """The picture for a name. Its last word that has one decides, so an apple pie is a pie."""
    for word in reversed(_WORD.findall(name.casefold())):
        for singular in word, word.removesuffix("s"), word.removesuffix("es"):
            if singular in _SNACK_WORDS:
                return _SNACK_WORDS[singular]
    return "sweet"
