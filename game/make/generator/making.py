"""Making one level from a recipe."""

from collections.abc import Callable, Generator
from typing import NamedTuple

from game.core.dice import Dice
from game.core.model import Level
from game.core.rules import Game
from game.formats import lurd
from game.formats.input_writer import write_input_file
from game.make.generator.dressing import dressed
from game.make.generator.hunt import Hunt
from game.make.generator.recipes import Difficulty, Recipe
from game.make.needs import Need

_NEARLY_DONE = 0.99


class Generated(NamedTuple):
    """A finished level, with its solution."""

    level: Level
    solution: list[str]  # the commands of a shortest win that carries all the food
    difficulty: Difficulty
    needs: Need | None  # what it was made to need; it may need more
    theme: str = ""  # of a daily puzzle

    @property
    def par(self) -> int:
        return len(self.solution)

    def input_file(self) -> str:
        return write_input_file(self.level, self.solution)


Making = Generator[float, None, Generated]
"""The work of making a level. About every millisecond it yields its progress, from 0 to 1."""


def making(
    dice: Dice, recipe: Recipe, need: Need | None, is_allowed: Callable[[Level], bool]
) -> Making:
    """Make a level by the recipe, on a floor plan that `is_allowed` accepts."""
    # This is drawn even if a need is given, so that asking for the same need gives the same level.
    drawn = dice.one_of(list(recipe.loads))
    need = need or drawn
    hunt = Hunt(dice, recipe, need, is_allowed)
    for _ in hunt.run():
        yield min(hunt.waves_spread / recipe.waves, _NEARLY_DONE)
    assert hunt.best
    solution = hunt.best.solution
    level = dressed(dice, hunt.best.level, dice.one_of(recipe.boulders))
    game = Game(level)  # the search has only a copy of the rules
    replay = lurd.replay_in(game, [move.direction for move in solution])
    if not replay.won or replay.dropped or not game.carries_all_food:
        raise AssertionError("the generator's solution does not win with all the food")
    return Generated(level, list(map(str, solution)), recipe.difficulty, need)
