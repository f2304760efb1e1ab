"""Levels drawn as pictures, for cases that a reader can take in at a glance."""

from collections.abc import Callable, Iterable
from typing import Any

from game.core.model import Box, Coord, Food, Level


def draw(picture: str, strength: int = 1, weights: Iterable[int] = (), **fields: Any) -> Level:
    """A level from rows of DISPLAY symbols, split at blanks: `draw("=@+ ... ...")`.

    Boxes are coloured box1, box2, … and take `weights` in reading order (1 by default). A letter
    is food of that name in lower case, worth 5 points; a capital lies on a target.
    """
    rows = picture.split()
    symbols = {(r, c): symbol for r, row in enumerate(rows) for c, symbol in enumerate(row)}

    def where(test: Callable[[str], bool]) -> list[Coord]:
        return [at for at, symbol in symbols.items() if test(symbol)]

    unused_weights = iter(weights)
    boxes = enumerate(where(lambda symbol: symbol in "@*"), 1)
    return Level(
        rows=len(rows),
        cols=len(rows[0]),
        player=where(lambda symbol: symbol == "=")[0],
        strength=strength,
        walls=frozenset(where(lambda symbol: symbol == "#")),
        targets=frozenset(where(lambda symbol: symbol in "+*" or symbol.isupper())),
        boxes=tuple(Box(at, f"box{n}", next(unused_weights, 1)) for n, at in boxes),
        food=tuple(Food(symbols[at].lower(), 5, at) for at in where(str.isalpha)),
        **fields,
    )
