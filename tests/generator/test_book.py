"""The book of days: what is published stays, and keeps its promises."""

from datetime import date, timedelta

import pytest

from game import Session
from game.make.generator import book, daily, week
from game.make.generator.book_writer import BOOK, extend, seal, write_line
from tests.generator.promises import (
    check,
    check_theme,
    fewest_by_solver,
    floor_plan,
    without_boulders,
)

FIRST_DAY = date(2027, 1, 1)
FIRST_THEMED_DAY = date(2027, 1, 6)
LINES = list(book.lines().values())

# The seal of all the days up to each date. Players have these puzzles: add a seal, but change none.
SEALS = {
    "2027-01-05": "b471b9676fc40d2813667d9d349a7a25",  # as version 2.0.0 made them
    "2028-12-31": "3607844a98a7115ea79dcebe54cd091e",
}


@pytest.mark.parametrize("last_day", SEALS)
def test_a_published_day_never_changes(last_day):
    assert seal(line for line in LINES if line[:10] <= last_day) == SEALS[last_day]


def test_the_book_has_every_day_up_to_its_last_seal():
    days = [str(FIRST_DAY + timedelta(n)) for n in range(len(LINES))]
    assert [line[:10] for line in BOOK.read_text(encoding="utf-8").splitlines()] == days
    assert days[-1] == max(SEALS)


def test_two_years_take_150_kb_at_most():
    assert len("\n".join(LINES[:731]).encode()) <= 150_000


def test_every_day_is_won_at_par_with_all_its_food_and_has_its_weekdays_theme():
    for line in LINES:
        day = date.fromisoformat(line[:10])
        made = daily(day)
        assert write_line(day, made) == line
        session = Session(made.level)
        session.send(*made.solution)
        game = session.game
        assert (game.won, game.moves, len(game.carried)) == (True, made.par, len(made.level.food))
        if day >= FIRST_THEMED_DAY:
            assert made.theme == week.WEEK[day.weekday()].name
            check_theme(made)


def test_no_floor_plan_repeats():
    plans = {floor_plan(without_boulders(book.read_line(line).level)) for line in LINES}
    assert len(plans) == len(LINES)


@pytest.mark.parametrize("line", LINES[::50], ids=lambda line: line[:10])
def test_a_sample_of_days_keeps_every_promise(line):
    """The benchmark checks them all."""
    check(book.read_line(line), fewest_by_solver)


def test_extending_adds_days_and_changes_none(tmp_path, monkeypatch):
    hasty = [theme._replace(recipe=theme.recipe._replace(waves=1)) for theme in week.WEEK]
    monkeypatch.setattr(week, "WEEK", hasty)
    file = tmp_path / "book.txt"
    file.write_text(f"{LINES[2]}\n", encoding="utf-8")
    for last_day in 5, 1, 5:
        extend(file, date(2027, 1, last_day))
    first, *added = file.read_text(encoding="utf-8").splitlines()
    assert first == LINES[2]
    assert [line.split("|")[:2] for line in added] == [
        ["2027-01-04", "Warm-up"],
        ["2027-01-05", "Rescue"],
    ]
