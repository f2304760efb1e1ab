"""Generated levels on the page."""

from datetime import date

import pytest
from playwright.sync_api import expect

from game.make.generator import daily


@pytest.mark.pyodide
def test_todays_puzzle_goes_by_the_players_date_and_is_the_command_lines(new_player):
    player = new_player(timezone_id="Pacific/Auckland")
    player.page.clock.set_fixed_time("2027-01-03T20:00:00Z")  # Monday morning there
    made = daily(date(2027, 1, 4))
    player.visit("#levels").click("Play today's")
    expect(player["level-title"]).to_have_text(made.level.title)
    for command in made.solution:
        player.command(command)
    player.click("Copy result")
    line = f"Snackoban 2027-01-04 (easy) · ★★★ {made.par} moves, par {made.par} · 1 day in a row"
    expect(player["win-text"]).to_have_value(line)


def test_making_can_be_cancelled_and_endless_play_goes_on(player):
    player.visit("#levels").page.get_by_label("Difficulty").select_option("Hard")
    player.click("Play endless")
    player["making"].get_by_role("button", name="Cancel").click()
    expect(player["making"]).to_be_hidden()
    player.page.get_by_label("Difficulty").select_option("Easy")
    player.click("Play endless")
    expect(player["level-place"]).to_have_text("Endless · 1")
    player.click("Solve")
    player.page.get_by_label("Speed").select_option("Fast")
    player.click("Next level")
    expect(player["level-place"]).to_have_text("Endless · 2")
    player.press("n")
    expect(player["level-place"]).to_have_text("Endless · 3")
