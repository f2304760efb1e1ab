"""The page shows what is true: nothing on it outlives its cause."""

from playwright.sync_api import expect

from game.levels.campaign import campaign
from tests.e2e.player import link
from tests.support import draw

ROOM = draw("=a@..+ ...... ......", title="Room")
FIRST = campaign()[0]


def test_a_visit_says_whose_moves_it_shows_through_a_stray_key_and_a_reload(player):
    player.visit().walk("r")
    player.solve()
    expect(player["visit"]).to_contain_text("The solver’s moves. A win earns no stars.")
    player.press("p", "ArrowLeft")
    expect(player["playback"]).to_be_hidden()
    expect(player.reload()["visit"]).to_contain_text("The solver’s moves")
    player.press("g")
    expect(player["visit"]).to_be_hidden()
    expect(player["moves"]).to_have_text("1")
    player.go("Levels")
    expect(player["saved"].get_by_role("listitem")).to_have_count(1)


def test_play_again_after_a_watched_solution_restarts_the_players_game(player):
    player.play(ROOM).walk("r")
    player.solve().click("Play again")
    expect(player["said"]).to_contain_text("Undo brings back")
    expect(player["visit"]).to_be_hidden()
    player.sees("=a@..+ ...... ......")
    player.press("z")
    player.sees(".=@..+ ...... ......")


def test_a_link_shows_no_other_level_first(player):
    player.visit().walk("r")
    player.settle().page.goto("about:blank")
    player.page.add_init_script(
        """window.titles = new Set();
        new MutationObserver(() => titles.add(document.getElementById("level-title")?.textContent))
          .observe(document, { subtree: true, childList: true, characterData: true });"""
    )
    expect(player.visit(link(ROOM, ["MOVE S 1"]))["level-title"]).to_have_text("Room")
    assert "First Bite" not in player.page.evaluate("[...titles]")
    player.click("Back to it")
    expect(player["level-title"]).to_have_text("First Bite")


def test_a_proof_from_hint_goes_with_its_position(player):
    player.play(draw("..... .@=.+ .....")).switch_warnings()
    player["board"].focus()
    player.walk("l")
    player.press("h")
    expect(player["stuck"]).to_be_visible()
    player.press("z")
    expect(player["stuck"]).to_be_hidden()


def test_a_hints_mark_shows_before_the_win(player):
    player.play(ROOM).take_hints()
    expect(player["help-mark"]).to_have_text("Hinted")
    player.press("Enter", "z")
    expect(player["help-mark"]).to_be_hidden()


def test_a_won_level_says_so_once_its_card_is_closed(player):
    player.play(ROOM).walk("rrrr")
    player.click("Close the result")
    expect(player["won"]).to_contain_text("Solved in 4 moves.")
    player.click("Show the result")
    expect(player["victory"]).to_be_visible()


def test_enter_does_not_press_the_button_that_was_last_used(player):
    player.play(ROOM).walk("r")
    player.click("Restart")
    player.walk("dd")
    player.press("Enter")
    player["restart"].focus()
    player.walk("r")
    player.press("Enter")
    assert player.settle()["moves"].text_content() == "3"


def test_deleting_a_solution_asks_about_its_stars(player):
    player.visit().walk("rrrrrddllll")
    player.click("Solutions and positions", "Delete")
    expect(player["question"]).to_contain_text("You would lose 3 stars.")


def test_a_level_that_is_being_made_does_not_pull_the_player_from_the_editor(player):
    player.visit("#levels").page.get_by_label("Difficulty").select_option("Hard")
    player.click("Play endless")
    expect(player["level-place"]).to_contain_text("Endless")
    player.press("n")  # the first level ships with the game, and the second must be made
    expect(player["making"]).to_be_visible()
    player.go("Editor")
    expect(player["making"]).to_be_hidden()
    expect(player["editor"]).to_be_visible()


def test_on_a_phone_the_console_gives_way_to_a_win_and_to_quit(phone):
    phone.play(ROOM)
    for command, button in ("QUIT", "restart"), ("MOVE E 4", "play-again"):
        phone.click("Console")
        phone.command(command)
        expect(phone["side"]).to_be_hidden()
        expect(phone[button]).to_be_in_viewport(ratio=0.99)
        phone.click(phone[button].inner_text())


def test_the_card_of_a_win_fits_a_phone_on_its_side(phone):
    phone.page.set_viewport_size({"width": 667, "height": 375})
    phone.play(FIRST.level, FIRST.solution).settle()
    for part in "victory", "visit", "board", "to-levels":
        expect(phone[part]).to_be_in_viewport(ratio=0.99)
