"""A stranger's first minutes: a quiet screen, a welcome, Back, and a thumb that taps twice."""

import re

import pytest
from playwright.sync_api import expect

from game import transcript
from game.levels.campaign import campaign
from tests.e2e.player import DESKTOP, PHONE, link
from tests.support import ROOT, draw

SMALL_PHONE = {**PHONE, "viewport": {"width": 390, "height": 664}}
EXAMPLE = (ROOT / "web/examples/edition-2.txt").read_text()
FIRST_BITE = "rrrrrddllll"
CONTROLS = """[...document.querySelectorAll("a, button, input, select, summary, [tabindex='0']")]
  .filter((it) => it.checkVisibility({ visibilityProperty: true })).length"""
PASTE = """(text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text", text);
  const paste = new ClipboardEvent("paste", { clipboardData, bubbles: true });
  document.activeElement.dispatchEvent(paste);
}"""


@pytest.fixture
def phone(new_player):
    return new_player(**SMALL_PHONE, likes_console=False)


@pytest.fixture
def player(new_player):
    return new_player(likes_console=False)


def is_at(player, fragment):
    expect(player.page).to_have_url(re.compile(f"index.html#{fragment}$"))


@pytest.mark.parametrize(("device", "most"), [(SMALL_PHONE, 13), (DESKTOP, 18)])
def test_play_shows_few_controls_and_the_games_name(new_player, device, most):
    player = new_player(**device, likes_console=False).visit()
    expect(player["redo"]).to_be_hidden()
    player.walk("rrrrr")
    player.press("z")
    expect(player["redo"]).to_be_visible()
    assert player.page.evaluate(CONTROLS) <= most
    expect(player.page.get_by_text("Snackoban", exact=True)).to_be_in_viewport(ratio=1)


def test_the_console_remembers_the_players_choice_and_opens_for_a_file(player):
    expect(player.visit()["side"]).to_be_hidden()
    player.page.evaluate(PASTE, EXAMPLE)
    expect(player["output"]).to_have_text(transcript(EXAMPLE))
    player.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    player.click("Copy")
    expect(player["run-status"]).to_have_text("Copied.")
    assert player.page.evaluate("navigator.clipboard.readText()") == transcript(EXAMPLE)
    player.click("Play this level")
    expect(player["side"]).to_be_visible()
    expect(player.reload()["side"]).to_be_visible()
    expect(player.visit("#plum-job")["side"]).to_be_hidden()
    player.click("Console")
    expect(player.reload()["side"]).to_be_visible()
    player.page.set_viewport_size({"width": 853, "height": 480})  # as when zoomed to 150%
    expect(player["side"]).to_be_hidden()
    expect(player["undo"]).to_be_visible()


def test_a_pasted_board_comes_into_view_and_in_the_editor_it_opens(phone):
    phone.visit().walk("r")
    for number in range(7):
        phone.page.evaluate(
            PASTE, f"{'#' * (5 + number)}\n#@{' ' * number}$.#\n{'#' * (5 + number)}"
        )
        expect(phone["cards"].locator(".card")).to_have_count(number + 1)
    expect(phone["cards"].locator(".card").last).to_be_in_viewport(ratio=1)
    phone.go("Editor")
    phone.page.evaluate(PASTE, "Title: Pasted\n" + EXAMPLE)
    expect(phone["draft-title"]).to_have_value("Pasted")


def test_levels_opens_on_the_levels_and_help_is_about_touch(phone):
    phone.visit().walk(FIRST_BITE)
    phone.visit("#corner-shop").walk("u")
    phone.go("Levels")
    expect(phone["shelf-detail"]).to_contain_text("3 of 198 stars")
    for part in phone["shelf-detail"], phone["cards"].locator(".card").first, phone["continue"]:
        expect(part).to_be_in_viewport(ratio=0.99)
    phone.visit("#top-shelf").go("Levels")
    for part in phone["to-play"], phone["shelf-detail"], phone["cards"].get_by_text("Top Shelf"):
        expect(part).to_be_in_viewport(ratio=0.99)
    phone.click("Help")
    expect(phone["help-title"]).to_be_in_viewport()
    expect(phone["help-dialog"].get_by_text("Swipe or tap")).to_be_in_viewport()
    expect(phone["help-dialog"].locator("kbd").first).to_be_hidden()


@pytest.mark.pyodide
def test_a_newcomer_is_welcomed_once_and_sees_nothing_of_another_level(phone):
    let_engine_through = phone.visit_without_engine("?fbclid=x#daily=2027-01-03).")
    expect(phone["rules"].locator("li")).to_have_count(2)
    for part in "par", "tray", "strength":
        expect(phone[part]).to_be_hidden()
    let_engine_through()
    expect(phone["rules"]).to_contain_text("weighs up to 40")
    is_at(phone, "daily=2027-01-03")
    expect(phone.reload()["welcome"]).to_be_visible()
    phone.click("Move left")
    expect(phone["welcome"]).to_be_hidden()
    expect(phone.visit("#plum-job")["level-title"]).to_have_text("Plum Job")
    expect(phone["welcome"]).to_be_hidden()
    phone.click("Share", "Link to the level")
    expect(phone["shared-text"]).to_have_value(f"{phone.url}#plum-job")


def test_each_step_of_back_closes_a_sheet_or_returns(phone):
    page = phone.page
    phone.visit().walk("r")
    is_at(phone, "first-bite")
    phone.click("Skip to the next level")
    is_at(phone, "corner-shop")
    phone.click("Help", "Close")
    phone.visit(link(draw("=@.+ .... ....", title="Stray"))).has_arrived()
    phone.go("Levels")
    phone["to-levels"].click()
    phone.click("Play: Stray")
    phone.click("Console")
    expect(phone["side"]).to_be_visible()

    page.go_back()
    expect(phone["side"]).to_be_hidden()
    phone.click("Console")
    phone.press("Escape")
    expect(phone["side"]).to_be_hidden()
    page.go_back()
    expect(phone["levels"]).to_be_visible()
    for title in "Stray", "Corner Shop", "First Bite":
        phone.settle().page.go_back()
        expect(phone["play"]).to_be_visible()
        expect(phone["level-title"]).to_have_text(title)
    expect(phone["moves"]).to_have_text("1")
    phone.settle().page.go_forward()
    is_at(phone, "corner-shop")
    expect(phone.reload()["level-title"]).to_have_text("Corner Shop")


def tap_twice(phone, control, between):
    """The taps are 250 ms apart by their own times, however busy the machine is."""
    box = control.bounding_box()
    point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    session = phone.page.context.new_cdp_session(phone.page)
    now = phone.page.evaluate("Date.now() / 1000")
    for start in now, now + 0.25:
        for kind, points, time in ("touchStart", [point], start), ("touchEnd", [], start + 0.03):
            event = {"type": kind, "touchPoints": points, "timestamp": time}
            session.send("Input.dispatchTouchEvent", event)
        between()
        phone.settle()


def test_a_second_tap_never_lands_on_what_the_first_one_brought(phone):
    phone.visit().walk(FIRST_BITE[:-1])
    tap_twice(phone, phone["west"], lambda: expect(phone["victory"]).to_be_visible())
    expect(phone["visit"]).to_be_hidden()
    expect(phone["next-level"]).to_be_enabled()
    tap_twice(phone, phone["next-level"], lambda: expect(phone["south"]).to_be_visible())
    assert (phone["level-title"].inner_text(), phone["moves"].inner_text()) == ("Corner Shop", "0")
    phone.visit("#first-bite").settle().press("r")
    tap_twice(phone, phone["east"], lambda: None)
    expect(phone["moves"]).to_have_text("2")


def test_a_held_arrow_walks_and_so_does_the_number_pad(phone):
    phone.play(draw("=....... ........ .@.....+"))
    phone["east"].hover()
    phone.page.mouse.down()
    expect(phone["moves"]).to_have_text("7")
    phone.page.mouse.up()
    for code in "Numpad2", "Numpad4":
        phone["board"].dispatch_event("keydown", {"key": code[-1], "code": code, "bubbles": True})
    phone.sees("........ ......=. .@.....+")


def test_a_clicked_slider_leaves_the_keys_to_the_game(player):
    player.play(draw("=.... ..... .@..+")).walk("rr")
    player.click("Console")
    slider = player["history"]
    slider.click(position={"x": slider.bounding_box()["width"] - 4, "y": 5})
    player.walk("d")
    expect(player["moves"]).to_have_text("3")


def test_the_board_is_drawn_again_for_another_pixel_ratio(player):
    width = player.visit()["board"].evaluate("canvas => canvas.clientWidth")
    metrics = {**DESKTOP["viewport"], "deviceScaleFactor": 2, "mobile": False}
    tools = player.page.context.new_cdp_session(player.page)
    tools.send("Emulation.setDeviceMetricsOverride", metrics)
    player.page.emulate_media(media="screen")  # or an emulated ratio reaches no media query
    expect(player["board"]).to_have_attribute("width", str(2 * width))


def test_every_offer_for_a_box_fits_on_a_phone(phone):
    phone.play(draw("=abc@.+ ....... .......")).walk("rrr")
    phone.page.evaluate("document.getElementById('command').value = 'DROP \"a\" box1'")
    phone["send"].dispatch_event("click")
    phone.settle().tap_square(0, 4)
    expect(phone["offers"].get_by_role("button")).to_have_count(3)
    for offer in phone["offers"].get_by_role("button").all():
        expect(offer).to_be_in_viewport(ratio=0.99)


def test_the_finale_fits_a_phone_and_leads_to_the_daily(phone):
    last = campaign()[-1]
    phone.visit(f"#{last.name}")
    phone.walk(
        "".join(it.split()[1] for it in last.solution).translate(str.maketrans("NSEW", "udrl"))
    )
    phone.click("The finale")
    expect(phone["ending-title"]).to_be_in_viewport(ratio=1)
    expect(phone["ending-daily"]).to_be_in_viewport(ratio=1)
    phone["copy-finale"].click()
    expect(phone["finale-text"]).to_contain_text("1 of 66 levels won")
    phone["ending-daily"].click()
    expect(phone["level-place"]).to_contain_text("Daily")
