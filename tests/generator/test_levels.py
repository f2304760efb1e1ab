"""Generated levels keep their promises, by searches that share nothing with the generator."""

from datetime import date, timedelta
from itertools import pairwise, product

import pytest

from game import SnackobanError
from game.bridge.display.looks import snack
from game.make.generator import (
    NEEDS,
    daily,
    daily_difficulty,
    generate,
    generating,
    week,
)
from game.make.generator.dressing import SNACKS
from game.make.generator.plans import plan_class
from tests.generator.promises import check, check_theme, fewest_by_solver
from tests.solver.oracle import fewest_moves
from tests.support import runs

MONDAY = date(2027, 1, 4)


@pytest.mark.parametrize(
    ("seed", "difficulty", "needs"),
    [
        *product(range(runs(1, 3)), ["easy"], [None, *NEEDS]),
        *product([3], ["medium"], NEEDS[: runs(1, None)]),
    ],
)
def test_against_brute_force_through_the_rules(first_find, seed, difficulty, needs):
    made = generate(seed, difficulty, needs)
    assert (made.difficulty, made.needs) == (difficulty, needs or made.needs)
    check(made, fewest_moves)


@pytest.mark.parametrize("needs", NEEDS)
@pytest.mark.thorough
def test_hard_levels_against_the_solver(first_find, needs):
    made = generate(4, "hard", needs)
    assert (made.difficulty, made.needs) == ("hard", needs)
    check(made, fewest_by_solver)


def test_progress_rises_in_small_steps():
    making, progress = generating(-(10**30), "easy"), []
    with pytest.raises(StopIteration) as end:
        while True:
            progress.append(next(making))
    assert progress == sorted(progress)
    assert progress[0] == 0 and 0.9 < progress[-1] <= 0.99
    assert max(later - earlier for earlier, later in pairwise(progress)) < 0.1
    check(end.value.value, fewest_moves)


def test_the_week_grows_harder():
    week = [daily_difficulty(MONDAY + timedelta(n)) for n in range(8)]
    assert week == ["easy", "easy", "medium", "medium", "medium", "hard", "hard", "easy"]


@pytest.mark.parametrize(
    "day", [date.min + timedelta(n) for n in range(runs(2, 7))], ids="{:%A}".format
)
def test_a_day_outside_the_book_is_made_with_its_theme(monkeypatch, day):
    hasty = [theme._replace(recipe=theme.recipe._replace(waves=1)) for theme in week.WEEK]
    monkeypatch.setattr(week, "WEEK", hasty)
    made = daily(day)
    assert (made.theme, made.difficulty) == (hasty[day.weekday()].name, daily_difficulty(day))
    check(made, fewest_by_solver)
    check_theme(made)


@pytest.mark.parametrize("seed", [0, 1, 365, 366, -1])
def test_a_seed_keeps_to_its_own_class_of_floor_plans(first_find, seed):
    """This is why no floor plan repeats in 366 seeds."""
    assert plan_class(generate(seed, "easy").level) == seed % 366


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(["tough"], "easy, medium, hard, not tough"), (["easy", ""], "rows, weights, food, not")],
)
def test_a_wrong_choice_is_refused_before_any_work(arguments, message):
    with pytest.raises(SnackobanError, match=message):
        generating(1, *arguments)


def test_every_snack_has_a_picture_of_its_own():
    assert len(set(map(snack, SNACKS)) - {"sweet"}) == len(SNACKS)
