"""What each difficulty asks for, and what it is made from."""

from typing import Literal, NamedTuple, get_args

from game.make.generator.proofs import Need

Difficulty = Literal["easy", "medium", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)


class Load(NamedTuple):
    """The boxes and the player's strength, in small units, and the floor that suits them."""

    weights: tuple[int, ...]
    strength: int
    areas: range


class Recipe(NamedTuple):
    pars: range
    pauses: int  # the work to spend on a level
    pauses_a_search: int
    longest_walk: int
    beats_greed: bool
    loads: dict[Need | None, tuple[Load, ...]]  # for each thing that the level may need


RECIPES: dict[Difficulty, Recipe] = {
    "easy": Recipe(
        pars=range(12, 26),
        pauses=1300,
        pauses_a_search=20,
        longest_walk=7,
        beats_greed=False,
        loads={
            None: (Load((2, 3), 4, range(16, 22)),),
            "rows": (Load((2, 3), 5, range(15, 21)), Load((1, 1, 1), 3, range(15, 19))),
            "weights": (Load((2, 3), 4, range(15, 20)), Load((1, 1, 2), 2, range(15, 19))),
            "food": (Load((2, 3), 4, range(16, 21)), Load((1, 1), 2, range(15, 20))),
        },
    ),
    "medium": Recipe(
        pars=range(22, 46),
        pauses=3400,
        pauses_a_search=60,
        longest_walk=9,
        beats_greed=True,
        loads={
            "rows": (
                Load((1, 1, 1), 3, range(17, 24)),
                Load((1, 1, 1), 2, range(17, 24)),
                Load((1, 2, 3), 4, range(17, 22)),
            ),
            "weights": (
                Load((1, 1, 2), 2, range(17, 24)),
                Load((1, 2, 2), 3, range(17, 24)),
                Load((1, 2, 3), 4, range(17, 22)),
            ),
            "food": (
                Load((2, 2, 3), 3, range(19, 26)),
                Load((1, 1, 1), 3, range(17, 23)),
                Load((1, 1, 1), 2, range(18, 24)),
            ),
        },
    ),
    "hard": Recipe(
        pars=range(35, 71),
        pauses=10000,
        pauses_a_search=160,
        longest_walk=10,
        beats_greed=True,
        loads={
            "rows": (
                Load((1, 1, 1, 1), 4, range(18, 24)),
                Load((1, 1, 1, 1), 2, range(18, 25)),
                Load((1, 1, 1, 2), 3, range(18, 23)),
            ),
            "weights": (
                Load((1, 1, 2, 2), 3, range(18, 23)),
                Load((1, 1, 1, 3), 3, range(18, 23)),
                Load((1, 1, 2, 2), 2, range(19, 24)),
            ),
            "food": (
                Load((1, 1, 1, 1), 2, range(18, 24)),
                Load((1, 1, 1, 1), 3, range(18, 23)),
                Load((2, 2, 2, 3), 3, range(21, 27)),
            ),
        },
    ),
}
