"""Generated levels keep their promises, by searches that share nothing with the generator."""

from datetime import date, timedelta
from itertools import product

import pytest

from game import SnackobanError
from game.bridge.looks import snack
from game.make.generator import (
    NEEDS,
    api,
    daily,
    daily_difficulty,
    generate,
    generating,
    generating_daily,
)
from game.make.generator.names import SNACKS
from game.make.generator.plans import shelf_of
from game.make.generator.recipes import RECIPES
from tests.generator.promises import check, fewest_by_solver
from tests.solver.oracle import fewest_moves

MONDAY = date(2027, 1, 4)


@pytest.mark.parametrize(
    ("seed", "difficulty", "needs"),
    [*product(range(3), ["easy"], [None, *NEEDS]), *product([3], ["medium"], NEEDS)],
)
def test_against_brute_force_through_the_rules(first_find, seed, difficulty, needs):
    made = generate(seed, difficulty, needs)
    assert (made.difficulty, made.needs) == (difficulty, needs or made.needs)
    check(made, fewest_moves)


@pytest.mark.parametrize("needs", NEEDS)
def test_hard_levels_against_the_solver(first_find, needs):
    made = generate(4, "hard", needs)
    assert (made.difficulty, made.needs) == ("hard", needs)
    check(made, fewest_by_solver)


def test_progress_rises_in_small_steps_and_the_work_is_counted():
    making, progress = generating(-(10**30), "easy"), []
    with pytest.raises(StopIteration) as end:
        while True:
            progress.append(next(making))
    assert progress == sorted(progress)
    assert (progress[0], progress[-1]) == (0, 0.99)
    assert len(progress) == RECIPES["easy"].pauses
    check(end.value.value, fewest_moves)


def test_the_week_grows_harder(first_find):
    week = [daily_difficulty(MONDAY + timedelta(n)) for n in range(8)]
    assert week == ["easy", "easy", "medium", "medium", "medium", "hard", "hard", "easy"]
    made = daily(MONDAY + timedelta(2))
    assert made.difficulty == "medium"
    check(made, fewest_by_solver)


@pytest.mark.parametrize("first", [date.min, date(2027, 7, 1), date.max - timedelta(365)])
def test_the_days_of_any_year_draw_from_different_shelves(monkeypatch, first):
    monkeypatch.setattr(api, "_making", lambda dice, difficulty, need, shelf: shelf)
    assert len({generating_daily(first + timedelta(n)) for n in range(366)}) == 366


@pytest.mark.parametrize("day", [MONDAY + timedelta(n) for n in (0, 1, 2, 182, 364)], ids=str)
def test_a_daily_keeps_the_plan_from_its_days_shelf(first_find, day):
    """With the test above, this is why no floor plan repeats in a year."""
    level = daily(day).level
    rows, cols = range(level.rows), range(level.cols)
    plan = ["".join("10"[(row, col) in level.walls] for col in cols) for row in rows]
    assert shelf_of(plan) == day.toordinal() % 366


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(["tough"], "easy, medium, hard, not tough"), (["easy", ""], "rows, weights, food, not")],
)
def test_a_wrong_choice_is_refused_before_any_work(arguments, message):
    with pytest.raises(SnackobanError, match=message):
        generating(1, *arguments)


def test_every_snack_has_a_picture_of_its_own():
    assert len(set(map(snack, SNACKS)) - {"sweet"}) == len(SNACKS)
