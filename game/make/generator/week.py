"""The themes of the daily puzzle, one for each day of the week."""

from collections.abc import Container
from datetime import date
from typing import NamedTuple

from game.core.dice import Dice
from game.make.generator.making import Making, making
from game.make.generator.plans import Symmetry, outline
from game.make.generator.recipes import RECIPES, Load, Recipe

_EASY, _MEDIUM, _HARD = RECIPES["easy"], RECIPES["medium"], RECIPES["hard"]
# "none" stands twice, so that it is drawn twice as often.
_ANY_SHAPE: tuple[Symmetry, ...] = ("none", "none", "mirror", "half turn", "diagonal")


class Theme(NamedTuple):
    name: str
    recipe: Recipe


WEEK = (
    Theme(
        "Warm-up",
        _EASY._replace(
            waves=350_000,
            beats_greed=True,
            symmetries=_ANY_SHAPE,
            loads={None: (Load((2, 3), 4, range(15, 23)), Load((2, 3), 5, range(15, 22)))},
        ),
    ),
    Theme(
        "Rescue",
        _EASY._replace(
            waves=1_000_000,
            waves_per_search=12_000,
            snacks=range(1, 2),
            symmetries=_ANY_SHAPE,
            loads={
                "food": (
                    Load((2, 3), 4, range(17, 25)),
                    Load((1, 1), 2, range(16, 23)),
                    Load((1, 1, 1), 3, range(16, 21)),
                )
            },
        ),
    ),
    Theme(
        "Rows",
        _MEDIUM._replace(
            waves=1_000_000,
            snacks=range(1, 4),
            symmetries=_ANY_SHAPE,
            loads={"rows": (Load((1, 1, 1), 3, range(18, 27)), Load((1, 1, 1), 2, range(18, 27)))},
        ),
    ),
    Theme(
        "Heavyweights",
        _MEDIUM._replace(
            waves=1_300_000,
            boulders=range(1, 3),
            symmetries=_ANY_SHAPE,
            loads={"weights": _MEDIUM.loads["weights"]},
        ),
    ),
    Theme(
        "Mirror",
        _MEDIUM._replace(
            waves=1_300_000,
            snacks=range(2, 4),
            symmetries=("mirror",),
            is_mirrored=True,
            loads={
                None: (
                    Load((2, 2, 2), 3, range(21, 31)),
                    Load((1, 1, 1), 3, range(19, 29)),
                    Load((1, 1, 1), 2, range(19, 29)),
                )
            },
        ),
    ),
    Theme(
        "Tight squeeze",
        _HARD._replace(
            pars=range(35, 56),
            waves=1_600_000,
            symmetries=_ANY_SHAPE,
            loads={
                "rows": (
                    Load((1, 1, 1, 1), 4, range(16, 21)),
                    Load((1, 1, 1, 1), 2, range(17, 22)),
                ),
                "weights": (Load((1, 1, 1, 3), 3, range(16, 20)),),
                "food": (Load((1, 1, 1, 1), 2, range(17, 21)),),
            },
        ),
    ),
    Theme(
        "Feast",
        _HARD._replace(
            pars=range(45, 71),
            waves=2_800_000,
            sides=range(7, 10),
            longest_walk=12,
            interleaving=4,
            snacks=range(4, 6),
            boulders=range(0, 2),
            symmetries=_ANY_SHAPE,
            loads={
                None: (
                    Load((2, 2, 3), 3, range(35, 43)),
                    Load((1, 1, 1), 2, range(34, 41)),
                    Load((2, 2, 3, 3), 3, range(31, 36)),
                )
            },
        ),
    ),
)
"""From Monday to Sunday."""


def making_day(day: date, taken: Container[str] = ()) -> Making:
    """A new puzzle for the day, on a floor plan whose outline is not taken."""
    theme = WEEK[day.weekday()]
    dice = Dice(f"day {day}")
    made = yield from making(dice, theme.recipe, None, lambda plan: outline(plan) not in taken)
    return made._replace(theme=theme.name)
