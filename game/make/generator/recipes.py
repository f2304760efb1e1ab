"""What each difficulty asks for, and what it is made from."""

from typing import Literal, NamedTuple, get_args

from game.make.generator.plans import Symmetry
from game.make.needs import Need

Difficulty = Literal["easy", "medium", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)


class Load(NamedTuple):
    """The boxes and the player's strength, in small units, and the floor that suits them."""

    weights: tuple[int, ...]
    strength: int
    areas: range  # in squares of floor


class Recipe(NamedTuple):
    """What one kind of level must be. A range holds the values that are allowed."""

    difficulty: Difficulty
    pars: range
    waves: int  # the work to spend on a level, in waves of the backward search
    waves_per_search: int  # the most to spend on one room
    longest_walk: int  # between two pushes
    beats_greed: bool  # whether the greedy player must fail
    interleaving: int  # any more than this adds no merit
    loads: dict[Need | None, tuple[Load, ...]]  # for each thing that the level may need
    sides: range = range(4, 10)  # the rows and the columns
    snacks: range = range(1, 3)
    symmetries: tuple[Symmetry, ...] = ("none",)  # of the walls
    is_mirrored: bool = False  # whether the targets and the boxes match left and right
    boulders: range = range(0, 1)  # how many boxes are too heavy to move


RECIPES: dict[Difficulty, Recipe] = {
    "easy": Recipe(
        difficulty="easy",
        pars=range(12, 26),
        waves=200_000,
        waves_per_search=6_000,
        interleaving=2,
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
        difficulty="medium",
        pars=range(22, 46),
        waves=700_000,
        waves_per_search=20_000,
        interleaving=4,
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
        difficulty="hard",
        pars=range(35, 71),
        waves=2_200_000,
        waves_per_search=50_000,
        interleaving=6,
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
