"""The review of a win, on the page."""

import re

from playwright.sync_api import expect

TWO_SLIPS = "rlrrRRRddudlLLL"  # on First Bite, before the first push and before the fourth


def reviewing(player):
    player.visit().walk(TWO_SLIPS)
    player.click("Review")
    expect(player["review-summary"]).to_have_text("15 moves, par 11. 2 pushes cost moves.")
    expect(player["review-verdict"]).to_have_text("Push 1 of 6 costs 2 moves.")
    return player


def test_a_review_reads_by_keyboard_and_in_words(player):
    slider = reviewing(player).page.get_by_role("slider", name="Push")
    expect(slider).to_be_focused()
    expect(player["review-bars"].locator("i")).to_have_text(["2", "", "", "2", "", ""])
    player.press("ArrowRight")
    words = re.compile(r"Push .* right\. Push 2 of 6 is on a shortest way\.")
    expect(slider).to_have_attribute("aria-valuetext", words)
    expect(player["moves"]).to_have_text("5")
    player.press("y")
    expect(slider).to_have_value("3")
    player.reload()
    expect(player["review-verdict"]).to_have_text("Push 3 of 6 is on a shortest way.")
    player.press("g")
    expect(player["victory"]).to_be_visible()
    expect(player["review"]).to_be_hidden()


def test_the_better_push_is_shown_on_request_and_can_be_tried(phone):
    reviewing(phone)["review-bars"].tap()  # in the middle, which is the fourth push
    expect(phone["review-verdict"]).to_have_text("Push 4 of 6 costs 2 moves.")
    expect(phone["review-advice"]).to_be_empty()
    phone.click("Show a better push")
    expect(phone["review-advice"]).to_contain_text("Better: The same push")
    phone.click("Next costly push")
    expect(phone["review-advice"]).to_be_empty()
    phone.click("Show a better push", "Try from here", "Follow the hint")
    expect(phone["moves"]).to_have_text("3")
    expect(phone["help-mark"]).to_have_text("Hinted")
    expect(phone["review"]).to_be_hidden()


def test_a_stray_tap_or_arrow_leaves_the_review_open_and_saves_nothing(player):
    reviewing(player).click_square(0, 0)
    expect(player["said"]).to_contain_text("Try from here")
    player["board"].focus()
    player.press("ArrowDown")
    assert [key for key in player.storage("getAllKeys") if key.startswith("saved:")] == []
    expect(player["review-verdict"]).to_have_text("Push 1 of 6 costs 2 moves.")
