"""A level for a seed, or for a day."""

from collections.abc import Generator
from datetime import date
from typing import NamedTuple

from game.core.model import Level
from game.core.rules import Game
from game.core.work import finish
from game.errors import SnackobanError, excerpt
from game.formats.input_writer import write_input_file
from game.make.generator.dice import Dice
from game.make.generator.hunt import Hunt
from game.make.generator.names import dressed
from game.make.generator.plans import SHELVES
from game.make.generator.proofs import NEEDS, Need
from game.make.generator.recipes import DIFFICULTIES, RECIPES, Difficulty

_WEEK: tuple[Difficulty, ...] = ("easy", "easy", "medium", "medium", "medium", "hard", "hard")
_NEARLY_DONE = 0.99


class Generated(NamedTuple):
    level: Level
    solution: list[str]  # the commands of a shortest win that carries all the food
    difficulty: Difficulty
    needs: Need | None  # what it was made to need; it may need more

    @property
    def par(self) -> int:
        return len(self.solution)

    def input_file(self) -> str:
        return write_input_file(self.level, self.solution)


Making = Generator[float, None, Generated]
"""Pauses every millisecond or so, with its progress from 0 to 1. Closing it cancels it."""


def generate(seed: int, difficulty: Difficulty = "medium", needs: Need | None = None) -> Generated:
    return finish(generating(seed, difficulty, needs))


def generating(seed: int, difficulty: Difficulty = "medium", needs: Need | None = None) -> Making:
    """Without `needs`, the seed decides what the level needs."""
    _require(difficulty, DIFFICULTIES, "a difficulty")
    if needs is not None:
        _require(needs, NEEDS, "a level's need")
    return _making(Dice(f"{seed} {difficulty}"), difficulty, needs, seed % SHELVES)


def daily(day: date) -> Generated:
    return finish(generating_daily(day))


def generating_daily(day: date) -> Making:
    number = day.toordinal()
    return _making(Dice(f"day {number}"), daily_difficulty(day), None, number % SHELVES)


def daily_difficulty(day: date) -> Difficulty:
    """The week starts on Monday."""
    return _WEEK[day.weekday()]


def _require(given: str, choices: tuple[str, ...], what: str) -> None:
    if given not in choices:
        raise SnackobanError(f"{what} is one of {', '.join(choices)}, not {excerpt(str(given))}")


def _making(dice: Dice, difficulty: Difficulty, need: Need | None, shelf: int) -> Making:
    recipe = RECIPES[difficulty]
    drawn = dice.one_of(list(recipe.loads))
    need = need or drawn
    hunt = Hunt(dice, recipe, need, shelf)
    for pauses, _ in enumerate(hunt.run()):
        if hunt.best and pauses >= recipe.pauses:
            break
        yield min(pauses / recipe.pauses, _NEARLY_DONE)
    assert hunt.best
    level = dressed(dice, hunt.best.level, need)
    game = Game(level)  # the rules have the last word
    for move in hunt.best.solution:
        if game.won or not game.move(move).steps:
            raise AssertionError("the generator's solution breaks the rules")
    if not game.won or len(game.carried) < len(level.food):
        raise AssertionError("the generator's solution does not win with all the food")
    return Generated(level, list(map(str, hunt.best.solution)), difficulty, need)
