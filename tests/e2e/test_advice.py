"""Hints, solutions and stuck warnings."""

import random

import pytest
from playwright.sync_api import expect

from game import Box, Level
from game.levels.campaign import chapters
from tests.support import draw

SNACK_IN_THE_WAY = draw("...... =@.a.+ ......")


def crowd():
    """A level that takes the solver far longer than any test waits."""
    squares = [(row, col) for row in range(2, 60, 2) for col in range(2, 60, 2)]
    random.Random(1).shuffle(squares)
    boxes = tuple(Box(at, f"box{n}") for n, at in enumerate(squares[:400]))
    targets = frozenset((row, col) for row in range(20) for col in range(20))
    return Level(rows=62, cols=62, player=(61, 61), boxes=boxes, targets=targets)


def test_a_hint_tells_the_idea_and_offers_more(phone):
    phone.play(SNACK_IN_THE_WAY).button("Hint").dblclick(delay=60)
    expect(phone["hint-words"]).to_contain_text("Fetch the a before the turquoise 1")
    expect(phone.settle()["help-mark"]).to_be_hidden()
    before = phone["board"].screenshot()
    phone.click("Next: show where")
    expect(phone["said"]).to_have_text("Hint: The turquoise 1 ends on the target.")
    expect(phone["help-mark"]).to_have_text("Hinted")
    assert phone["board"].screenshot() != before
    phone.reload().click("Next: show a push", "Follow the hint")
    expect(phone["moves"]).not_to_have_text("0")
    expect(phone["hinted"]).to_be_hidden()


def test_solve_asks_first_and_can_be_declined(player):
    player.play(SNACK_IN_THE_WAY).press("o")
    expect(player["question"]).to_contain_text("You have not won this level yet")
    player.press("Escape")
    expect(player["question"]).to_be_hidden()
    expect(player.settle()["visit"]).to_be_hidden()
    player.solve()
    expect(player["visit"]).to_contain_text("The solver’s moves")


# Cancels just as the solver's answer arrives, when it is too late to stop the search.
CANCEL_LATE = """(cancel) => {
  window.Worker = class extends Worker {
    set onmessage(hear) {
      super.onmessage = (event) => {
        if (/"startsPlayback": ?true/.test(event.data.json)) cancel();
        hear?.(event);
      };
    }
  };
}"""


@pytest.mark.parametrize(
    "cancel",
    [
        "document.body.dispatchEvent(new KeyboardEvent('keydown', {key: 'Escape', bubbles: true}))",
        "document.getElementById('search-cancel').click()",
    ],
    ids=["key", "button"],
)
def test_a_solution_that_is_cancelled_on_its_way_is_not_played(player, cancel):
    player.page.add_init_script(f"({CANCEL_LATE})(() => {cancel})")
    player.play(SNACK_IN_THE_WAY).solve()
    expect(player["visit"]).to_contain_text("The solver’s moves")
    assert player.settle()["playback-toggle"].text_content() == "Resume"
    assert player["playback"].inner_text().startswith("0 of ")


def test_following_hints_wins_with_the_food(player):
    player.play(SNACK_IN_THE_WAY).take_hints()
    for _ in range(10):
        before = player["moves"].text_content()
        player.press("h")
        expect(player["said"]).to_contain_text("Hint: Push the turquoise 1")
        player.press("Enter")
        expect(player["moves"]).not_to_have_text(before)
        if player["covered"].text_content() == "1/1":
            break
    expect(player["victory"]).to_be_visible()
    expect(player["points"]).to_have_text("5")


def test_hints_and_solutions_take_back_food_from_a_box(player):
    player.play(draw("=a@..+ ...... ......"), ["MOVE E 1", 'DROP "a" box1']).take_hints()
    expect(player["said"]).to_have_text("Hint: Pick up a from the turquoise 1.")
    player.press("Enter")
    expect(player["points"]).to_have_text("5")
    player.press("z")
    player.solve()
    expect(player["score"]).to_contain_text("4 moves, 3 pushes, 5 points")


def test_a_solution_can_be_paused_stepped_and_undone(player):
    corridor = draw(f"=@{'.' * 150}+ {'.' * 153} {'.' * 153}")  # time enough to press Pause
    player.play(corridor).solve().click("Pause")
    expect(player.button("Resume")).to_be_visible()
    moves = int(player.settle()["moves"].text_content())
    for action, change in ("Step", 1), ("Step", 2), ("Undo", 1), ("Back", 0):
        player.click(action)
        expect(player["moves"]).to_have_text(str(moves + change))
    player.click("Resume")
    player.press("l")
    expect(player["playback-toggle"]).to_have_text("Resume")  # it does not play on unseen
    player.go("Play")
    player.page.get_by_label("Speed").select_option("Fast")
    player.click("Resume")
    expect(player["victory"]).to_be_visible()
    expect(player["moves"]).to_have_text("151")
    expect(player["score"]).to_contain_text("Win it yourself")
    player.click("Back to my game")
    expect(player["moves"]).to_have_text("0")


def test_a_tap_ends_a_paused_playback(player):
    player.page.clock.install()
    player.play(draw(f"=@{'.' * 12}+ {'.' * 15} {'.' * 15}"))
    player.page.evaluate("document.getElementById('playback-speed').value = '400'")
    player.solve().click("Pause")
    player.click_square(2, 0)
    expect(player["playback"]).to_be_hidden()
    logged = player.settle()["log"].text_content()
    player.press("p")
    player.settle().page.clock.run_for(5000)
    assert player.settle()["log"].text_content() == logged


def test_a_quiet_search_warns_and_the_way_back_can_be_won(player):
    (stage,) = (it for _, stages in chapters() for it in stages if "Pairing" in it.level.title)
    player.play(stage.level).walk("llll")
    player.click("Go back to safety")
    expect(player["said"]).to_contain_text("latest position that can be won")
    expect(player["stuck"]).to_be_hidden()
    player.press("h")
    expect(player["hinted"]).to_be_visible()
    player.press("Escape")
    expect(player["hinted"]).to_be_hidden()


@pytest.mark.pyodide
def test_a_kept_solution_is_shortened_and_kept_beside_it(player):
    player.play(draw("=@.+ .... ....")).walk("durr")
    player.click("Solutions and positions", "Shorten")
    expect(player["kept-remark"]).to_contain_text("Shortened from 4 moves")
    expect(player["kept-solutions"].locator("li")).to_contain_text(["by the solver", "made alone"])
    player["kept-solutions"].get_by_role("button", name="Delete").first.click()
    player.agree("Delete")
    expect(player["kept-solutions"].locator("li")).to_have_count(1)
    player.press("z")  # the button that had the focus is gone, but the dialog is still open
    assert player.settle()["moves"].text_content() == "4"
    player.click("Watch")
    expect(player["playback"]).to_be_visible()


@pytest.mark.pyodide
def test_a_search_shows_progress_cancels_and_is_dropped_by_a_move(player):
    player.play(crowd()).click("Hint")
    expect(player["search"]).to_contain_text("Searching")
    player.click("Cancel")
    expect(player["search"]).to_be_hidden()
    player.solve()
    expect(player["search"]).to_be_visible()
    player.walk("u")
    expect(player["search"]).to_be_hidden()
    player.page.wait_for_function("work.size === 0")  # so no search is left to end later
    expect(player["moves"]).to_have_text("1")
    expect(player["playback"]).to_be_hidden()


def test_a_lost_box_is_marked_with_a_way_back(player):
    player.play(draw("..... .@=.+ .....")).walk("dul")
    expect(player["stuck"]).to_contain_text("can never reach a target")
    assert "×" in [mark["text"] for mark in player.texts()]
    player.walk("dr")
    player.press("h")
    expect(player["said"]).to_contain_text("No sequence of moves wins")
    player.click("Go back to safety")
    player.sees("..... .@=.+ .....")
    expect(player["moves"]).to_have_text("2")
    expect(player["stuck"]).to_be_hidden()

    player.walk("l")
    expect(player["stuck"]).to_be_visible()
    player.switch_warnings()
    expect(player["stuck"]).to_be_hidden()
    player.reload()
    expect(player.page.get_by_label("Warn when stuck")).not_to_be_checked()
    expect(player["stuck"]).to_be_hidden()


def test_a_hint_is_not_followed_from_another_position(player):
    player.play(SNACK_IN_THE_WAY).take_hints()
    player["board"].evaluate(
        """board => ["ArrowDown", "Enter"].forEach((key) =>
          board.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true })))"""
    )
    player.command("SHOW_FOOD")
    expect(player["log"]).to_contain_text("(2) [SHOW_FOOD]")
