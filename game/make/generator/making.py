"""Making one level from a recipe."""

from collections.abc import Callable, Generator
from typing import NamedTuple

from game.core.commands import Move
from game.core.dice import Dice
from game.core.model import Level
from game.core.rules import Game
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
    _require_a_full_win(level, solution)
    return Generated(level, list(map(str, solution)), recipe.difficulty, need)


def _require_a_full_win(level: Level, solution: list[Move]) -> None:
    """Replay the solution through the rules, since the search has only a copy of them."""
    game = Game(level)
    for move in solution:
        if game.won or not game.move(move).steps:
            raise AssertionError("the generator's solution breaks the rules")
    if not game.won or len(game.carried) < len(level.food):
        raise AssertionError("the generator's solution does not win with all the food")
