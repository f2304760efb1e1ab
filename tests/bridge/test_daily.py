"""The daily puzzle: opening a day, streaks, the calendar and the shared result."""

from datetime import date

import pytest

from game import daily
from game.make.generator import Generated
from tests.bridge.page import Page, RefusedError
from tests.support import draw

TODAY = "2027-01-05"
AFTER_THE_BOOK = "2999-01-01"


def play(page, day, today=TODAY):
    page.ask("daily.play", day=day, today=today)
    return page


def win(page, day, first=()):
    return play(page, day).send(*first, *daily(date.fromisoformat(day)).solution)


@pytest.fixture
def made(monkeypatch):
    """The days for which a quick stand-in for the generator was asked."""
    days = []

    def generating(day):
        days.append(str(day))
        yield 0.5
        level = draw("=@+ ... " + "... " * len(days), title="Made")
        return Generated(level, ["MOVE E 1"], "easy", None)

    monkeypatch.setattr("game.bridge.requests.daily.generating_daily", generating)
    return days


def test_a_day_in_the_book_opens_with_no_wait(made):
    page = play(Page(), TODAY)
    assert (made, page.progress) == ([], [])
    assert page.about["title"] == daily(date(2027, 1, 5)).level.title
    assert page.about["place"] == f"Daily · {TODAY}"


def test_a_daily_that_was_opened_stays_the_players_whatever_the_book_says(monkeypatch):
    other = Generated(draw("=@+ ... ...", title="Earlier"), ["MOVE E 1"], "easy", None)
    with monkeypatch.context() as earlier_release:
        earlier_release.setattr("game.make.generator.book.look_up", lambda day: other)
        page = play(Page(), TODAY).walk("d")
    page = play(Page(page.storage), TODAY)
    assert (page.about["title"], page.moves) == ("Earlier", "d")


def test_a_link_shows_its_day_and_no_other_level_first():
    assert Page(fragment="daily=2027-01-02").openings == ["Operation Pretzel"]


def test_a_friend_who_is_a_day_behind_can_play():
    assert play(Page(), TODAY, today="2027-01-04").about["place"].endswith(TODAY)


@pytest.mark.parametrize(
    ("day", "cause"),
    [
        ("2027-01-07", "not come"),
        ("", "a date such as"),
        ("2027-02-30", "not 2027-02-30"),
        ("0001-01-01", "from 2000 on"),
        ("9999-12-31", "a date such as"),
    ],
)
def test_a_day_that_cannot_be_played_is_refused_and_the_page_still_starts(day, cause):
    page = Page(fragment=f"daily={day or 'soon'}")
    assert page.about["title"] == "First Bite"
    assert cause in page.notices[0]
    with pytest.raises(RefusedError, match=cause):
        play(page, day)


def test_outside_the_book_a_regular_players_puzzle_is_made_ahead(made):
    page = Page()
    page.ask("daily.prepare", today=AFTER_THE_BOOK)
    assert made == []
    play(page, AFTER_THE_BOOK, AFTER_THE_BOOK)
    for _ in range(2):
        page.ask("daily.prepare", today="2999-01-02")
    assert (made, page.about["place"][-10:]) == ([AFTER_THE_BOOK, "2999-01-02"], AFTER_THE_BOOK)
    play(page, "2999-01-02", "2999-01-02")
    assert (len(made), page.progress) == (2, [])


def test_streaks_count_the_days_in_a_row_that_the_player_won():
    page = Page()
    for day in "2027-01-01", "2027-01-02", "2027-01-04":
        win(page, day)
    play(page, "2027-01-03").ask("assist.solve")
    assert page.watch_to_the_end().status["victory"]["day"] == ""
    assert page.ask("daily.summary", today=TODAY) == "Tuesday: easy · 1 day in a row"
    assert not page.ask("daily.is_won", today=TODAY)
    totals = page.ask("daily.month", day=TODAY, today=TODAY)["totals"]
    assert [it["count"] for it in totals] == [3, 1, 2]
    assert win(page, TODAY).status["victory"]["day"] == TODAY
    assert page.ask("daily.summary", today="2027-01-06").endswith("2 days in a row")
    assert "in a row" not in page.ask("daily.summary", today="2027-01-07")


def test_the_calendar_has_each_days_stars_and_how_near_par_the_wins_were():
    page = win(Page(), "2027-01-02")
    win(page, "2027-01-04", first=["MOVE S 1", "MOVE N 1"] * 2)
    month = page.ask("daily.month", day="2027-01-20", today=TODAY)
    assert (month["title"], month["earlier"], month["later"]) == ("January 2027", "2026-12-31", "")
    first, second, *_ = month["weeks"]
    assert [day and day["stars"] for day in first] == [None] * 4 + [0, 3, 0]
    assert first[5]["label"] == "Saturday 2 January, 3 stars, at par"
    assert [(day["stars"], day["isToday"], day["hasCome"]) for day in second[:3]] == [
        (2, False, True),
        (0, True, True),
        (0, False, False),
    ]
    assert [it["count"] for it in month["nearness"]] == [1, 0, 1, 0, 0]
    assert page.ask("daily.month", day="2000-01-01", today=TODAY)["earlier"] == ""


def test_the_shared_result_is_the_best_win_with_its_squares():
    page = Page()
    assert page.ask("daily.result", day="2027-01-04", today=TODAY) == ""
    win(page, "2027-01-04", first=["MOVE S 1", "MOVE N 1"])
    heading, score, squares = page.ask("daily.result", day="2027-01-04", today=TODAY).split("\n")
    assert (heading, score) == (
        "Snackoban 2027-01-04 · easy",
        "★★★ 20 moves, par 18 · 1 day in a row",
    )
    assert squares == "🟡" + "🟩" * (page.status["pushes"] - 1)
    page.ask("play.restart")
    page.take_hints()
    lines = win(page, "2027-01-04").ask("daily.result", day="2027-01-04", today=TODAY)
    assert "18 moves, par 18, with hints" in lines and "🟡" not in lines
    assert page.cards("daily")[0]["record"] == ""  # so it cannot be deleted, with the streak


def test_deleting_a_dailys_win_warns_of_the_streak():
    page = Page()
    win(page, TODAY)
    assert "streak" in page.ask("kept.cost_of_deleting", solution=page.first_kept("solutions"))


def test_a_puzzle_that_came_by_its_levels_link_counts():
    link = play(Page(), TODAY).ask("share.link", with_moves=False)
    page = Page(link=link)
    assert not page.ask("daily.recognise", today="2027-01-03")
    assert page.ask("daily.recognise", today=TODAY)
    page.send(*daily(date.fromisoformat(TODAY)).solution)
    assert (page.status["victory"]["day"], page.ask("daily.is_won", today=TODAY)) == (TODAY, True)
    assert "1 day in a row" in page.ask("daily.result", day=TODAY, today=TODAY)


def test_the_shelf_and_the_arrows_go_by_date():
    page = play(play(Page(), TODAY), "2027-01-04")
    assert ["2027-01-04" in card["label"] for card in page.cards("daily")] == [True, False]
    assert page.ask("games.go", way="next")
    assert page.about["place"] == f"Daily · {TODAY}"


def test_only_a_day_of_the_streak_claims_it():
    page = win(win(Page(), TODAY), "2027-01-02")
    assert "in a row" not in page.ask("daily.result", day="2027-01-02", today=TODAY)
    assert "1 day in a row" in page.ask("daily.result", day=TODAY, today=TODAY)
