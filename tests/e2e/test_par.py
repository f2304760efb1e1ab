"""The par of a level that comes with none, on the page."""

import pytest
from playwright.sync_api import expect

from tests.bridge.test_par import FOUR, SEALED


def test_a_snack_that_cannot_be_saved_costs_no_star_and_is_not_gone_back_for(phone):
    expect(phone.play(SEALED)["par"]).to_have_text("1")
    phone.walk("r")
    expect(phone["victory-title"]).to_contain_text("Perfect!")
    expect(phone["stars"].locator(".won")).to_have_count(3)
    expect(phone["score"]).to_contain_text("No win carries all the food")
    expect(phone["back-for-food"]).to_be_hidden()
    phone.click("Review")
    expect(phone["review-summary"]).to_have_text("1 move, par 1. No move was wasted.")


@pytest.mark.pyodide
def test_play_goes_on_while_a_par_is_found(player):
    player.play(FOUR).walk("lr")
    expect(player["moves"]).to_have_text("2")
    assert player["par-counter"].is_hidden()
    expect(player["par"]).to_have_text("37")
    expect(player["moves"]).to_have_text("2")
