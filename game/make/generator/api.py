"""A level for a seed, or for a day."""

from datetime import date

from game.core.dice import Dice
from game.core.work import finish
from game.errors import SnackobanError, excerpt
from game.make.generator import book
from game.make.generator.making import Generated, Making, making
from game.make.generator.plans import PLAN_CLASSES, plan_class
from game.make.generator.recipes import DIFFICULTIES, RECIPES, Difficulty
from game.make.generator.week import WEEK, making_day
from game.make.needs import NEEDS, Need


def generate(seed: int, difficulty: Difficulty = "medium", needs: Need | None = None) -> Generated:
    return finish(generating(seed, difficulty, needs))


def generating(seed: int, difficulty: Difficulty = "medium", needs: Need | None = None) -> Making:
    """`generate`, as work that pauses. Without `needs`, the seed decides what the level needs."""
    _require(difficulty, DIFFICULTIES, "a difficulty")
    if needs is not None:
        _require(needs, NEEDS, "a level's need")
    dice = Dice(f"{seed} {difficulty}")
    # Each seed has its own class of floor plans, so that seeds in a row never share a plan.
    own_class = seed % PLAN_CLASSES
    return making(dice, RECIPES[difficulty], needs, lambda plan: plan_class(plan) == own_class)


def daily(day: date) -> Generated:
    return finish(generating_daily(day))


def generating_daily(day: date) -> Making:
    """The day's puzzle from the book, or a new one for a day outside it."""
    yield 0.0
    return book.look_up(day) or (yield from making_day(day))


def daily_difficulty(day: date) -> Difficulty:
    return WEEK[day.weekday()].recipe.difficulty


def _require(given: str, choices: tuple[str, ...], what: str) -> None:
    if given not in choices:
        raise SnackobanError(f"{what} is one of {', '.join(choices)}, not {excerpt(str(given))}")
