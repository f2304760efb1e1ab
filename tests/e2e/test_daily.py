"""The daily puzzle and endless play, on the page."""

import re
from datetime import date

import pytest
from playwright.sync_api import expect

from game import daily
from game.formats import lurd
from game.play.session import Session
from tests.e2e.player import PHONE
from tests.support import runs

MONDAY = daily(date(2027, 1, 4))
NOON = "2027-01-04T12:00:00Z"
SHARE_SHEET = "navigator.share = async (data) => { window.shared = data.text; }"


def steps_of(made):
    session = Session(made.level)
    session.send(*made.solution)
    return lurd.write(entry.outcome for entry in session.log)


def at(new_player, time=NOON, timezone_id="UTC", **options):
    player = new_player(timezone_id=timezone_id, **options)
    player.page.clock.set_fixed_time(time)
    return player


def win_monday(player):
    player.visit("#daily").walk(steps_of(MONDAY))
    expect(player["victory"]).to_be_visible()
    return player


@pytest.mark.pyodide
def test_todays_puzzle_goes_by_the_players_date_and_its_result_links_to_it(new_player, hosted_url):
    player = at(new_player, "2027-01-03T20:00:00Z", "Pacific/Auckland", url=hosted_url)  # Monday
    player.page.add_init_script(SHARE_SHEET)
    player.visit().page.get_by_role("link", name="Daily puzzle").click()
    expect(player["level-title"]).to_have_text(MONDAY.level.title)
    player.settle().walk("du" + steps_of(MONDAY))
    expect(player["habit"]).to_have_text("Next puzzle in 15 h 0 min.")
    player.click("Share result")
    heading, score, squares, address = player.page.evaluate("shared").split("\n")
    assert heading == "Snackoban 2027-01-04 · easy"
    assert score == "★★★ 20 moves, par 18 · 1 day in a row"
    assert re.fullmatch("🟡🟩+", squares)
    assert address == f"{hosted_url}#daily=2027-01-04"


def test_a_link_opens_its_day_for_a_friend_who_is_a_day_behind_and_no_level_before_it(new_player):
    friend = at(new_player, "2027-01-04T02:00:00Z", "America/Los_Angeles")
    friend.page.add_init_script(
        """window.titles = new Set();
        new MutationObserver(() => titles.add(document.title))
          .observe(document, { childList: true, characterData: true, subtree: true });"""
    )
    friend.visit("#daily=2027-01-04").has_arrived()
    titles = set(friend.page.evaluate("[...titles]")) - {"", "Snackoban"}
    assert titles == {f"{MONDAY.level.title} · Snackoban"}


@pytest.mark.parametrize(("day", "cause"), [("2027-01-06", "not come"), ("soon", "not soon")])
def test_a_link_to_no_puzzle_says_so_and_leaves_a_game_to_play(new_player, day, cause):
    player = at(new_player).visit(f"#daily={day}")
    expect(player["notices"]).to_contain_text(cause)
    expect(player["level-title"]).to_have_text("First Bite")


def test_without_a_share_sheet_the_result_is_copied(new_player):
    player = win_monday(at(new_player))
    player.go("Levels")
    player.click("Share result")
    expect(player["today-text"]).to_contain_text("★★★ 18 moves, par 18")
    expect(player["today-text"]).to_be_in_viewport(ratio=1)
    expect(player["today-remark"]).to_contain_text("Cop")


def test_the_day_turns_at_midnight_in_a_tab_that_is_left_open(new_player):
    player = new_player(timezone_id="UTC")
    player.page.clock.install(time="2027-01-04T23:00:00Z")
    win_monday(player).go("Levels")
    expect(player["today-words"]).to_contain_text("Monday: easy · ★★★")
    expect(player["to-daily"]).to_have_accessible_name("Daily puzzle, won today")
    player.page.clock.fast_forward("09:00:00")
    expect(player["today-words"]).to_have_text("Tuesday: easy · 1 day in a row")
    expect(player["to-daily"]).to_have_accessible_name("Daily puzzle")
    expect(player["share-today"]).to_be_hidden()
    player.go("Play")
    player.page.get_by_role("link", name="Today's puzzle").click()
    expect(player["level-place"]).to_have_text("Daily · 2027-01-05")


def test_the_calendar_shows_the_stars_and_opens_a_past_day(new_player):
    player = win_monday(at(new_player, **PHONE))
    player.go("Levels")
    player.click("Calendar")
    expect(player.button("Monday 4 January, 3 stars, at par")).to_contain_text("★★★")
    expect(player["daily-totals"].locator("dd")).to_have_text(["1", "1", "1"])
    expect(player["weeks"].get_by_role("button")).to_have_count(4)
    player.click("Earlier month")
    expect(player["month-title"]).to_have_text("December 2026")
    player.click("Later month", "Saturday 2 January")
    expect(player["level-place"]).to_have_text("Daily · 2027-01-02")
    expect(player["calendar-dialog"]).to_be_hidden()


@pytest.mark.parametrize(
    "size", [(320, 568), (667, 375), (1280, 800), (390, 844), (844, 390)][: runs(2, None)]
)
def test_the_card_of_a_dailys_win_fits_with_its_title_whole(new_player, size):
    width, height = size
    options = {} if width > 1000 else PHONE
    player = at(new_player, **{**options, "viewport": {"width": width, "height": height}})
    expect(win_monday(player)["win-text"]).to_contain_text("par 18")
    lines = player["victory-title"].evaluate(
        "it => it.offsetHeight / parseFloat(getComputedStyle(it).lineHeight)"
    )
    assert lines < 1.5
    assert player.page.evaluate("document.documentElement.scrollHeight") <= height
    assert player.page.evaluate("document.documentElement.scrollWidth") <= width


def test_endless_play_starts_at_once_and_the_making_of_a_level_can_be_cancelled(player):
    player.visit("#levels").page.get_by_label("Difficulty").select_option("Hard")
    player.click("Play endless")
    expect(player["level-place"]).to_have_text("Endless · 1 · hard")
    player.press("n")
    player["making"].get_by_role("button", name="Cancel").click()
    expect(player["making"]).to_be_hidden()
    player.go("Levels")
    player.page.get_by_label("Difficulty").select_option("Easy")
    player.click("Play endless")
    expect(player["level-place"]).to_have_text("Endless · 2 · easy")
    player.solve()
    player.page.get_by_label("Speed").select_option("Fast")
    player.click("Next level")
    expect(player["level-place"]).to_have_text("Endless · 3 · easy")


def test_todays_puzzle_counts_when_it_comes_by_its_levels_link(new_player):
    player = at(new_player).play(MONDAY.level)
    expect(player["level-place"]).to_contain_text("Daily")
    player.walk(steps_of(MONDAY))
    expect(player["win-text"]).to_contain_text("1 day in a row")
