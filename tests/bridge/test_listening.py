"""What a player who cannot see the board is told."""

import re

import pytest

from game import write_input_file
from tests.bridge.page import Page, RefusedError
from tests.support import draw


def said(page):
    return page.update["said"]


def test_the_first_board_is_told_in_38_words():
    assert Page().ask("listen.board") == (
        "5 rows, 7 columns. Strength 100. You are at row 1, column 0. Red 30 at 1, 3. "
        "Teal 60 at 3, 3. Targets at 1, 6 and 3, 0. Cherry at 1, 2. Donut at 3, 4."
    )


def test_the_board_is_told_as_it_now_stands():
    assert Page().walk("rrrrr").ask("listen.board").split(". ")[2:] == [
        "You are at row 1, column 5",
        "Red 30 on a target at 1, 6",
        "Teal 60 at 3, 3",
        "Target at 3, 0",
        "Donut at 3, 4.",
    ]


def test_a_crowded_board_is_told_in_part():
    page = Page().open(draw(f"={'@' * 30} .{'+' * 30} .{'.' * 30}"))
    words = page.ask("listen.board")
    assert "Boxes at 0, 1 and 0, 2 and" in words
    assert words.count("And 10 more.") == 2


def test_a_row_and_the_squares_around_the_player():
    page = Page()
    assert page.ask("listen.row", at=15) == "Row 2: floor 0 to 1, wall 2 to 4, floor 5 to 6."
    assert page.ask("listen.row", at=7) == (
        "Row 1: you at 0, floor at 1, cherry at 2, red 30 at 3, floor 4 to 5, target at 6."
    )
    assert page.walk("rr").ask("listen.beside") == (
        "Up: floor, then wall. Down: wall. Left: 2 floor, then wall. Right: red 30, then 2 floor."
    )
    assert page.ask("listen.progress") == (
        "2 moves, par 11. 0 of 2 targets covered. 1 of 2 snacks carried. "
        "You are at row 1, column 2."
    )


def test_stepping_from_box_to_box_goes_round_both_ways():
    page = Page()

    def find(start, sought="box", is_backward=False):
        return page.ask("listen.find", sought=sought, start=start, is_backward=is_backward)

    assert find(None) == {"at": 10, "said": "Row 1, column 3: red 30. 3 right from you."}
    assert find(10) == {"at": 24, "said": "Row 3, column 3: teal 60. 2 down and 3 right from you."}
    assert [find(24)["at"], find(10, is_backward=True)["at"]] == [10, 24]
    assert [find(10, "target")["at"], find(10, "snack")["at"]] == [13, 25]
    page.open(draw("=@+ ... ..."))
    with pytest.raises(RefusedError, match="No snack"):
        find(None, "snack")


@pytest.mark.parametrize(
    ("row", "weights", "words"),
    [
        ("=@@.++", [6, 5], r"the \w+ 6 and the \w+ 5 weigh 11, more than your strength, 9\."),
        ("=@...+", [12], r"the grey 12 weighs more than your strength, 9\."),
        ("=@@@@@@.", [2] * 6, r"(the \w+ 2, ){3}the \w+ 2 and 2 more weigh 12, more than"),
        ("=@@#++", [1, 2], r"a wall is behind the \w+ 2\."),
    ],
)
def test_a_push_that_fails_names_its_boxes(row, weights, words):
    spare = "+" * (len(weights) - row.count("+"))
    level = draw(f"{row} {spare:.<{len(row)}} {'.' * len(row)}", weights=weights, strength=9)
    assert re.match(f"Blocked: {words}", said(Page().open(level).walk("r")))


def test_a_listener_hears_a_solution_push_by_push():
    page = Page()
    page.ask("listen.board")
    page.ask("assist.solve")
    assert not page.update["startsPlayback"]
    assert "Enter plays the next push" in page.update["byEar"]
    page.ask("play.watch_push")
    assert said(page).startswith("Right 5. Pushed the red 30 onto a target. Picked up cherry.")
    page.ask("play.watch_push")
    assert said(page).startswith("Down 2, left 4. Pushed the teal 60 onto a target.")
    assert page.status["victory"]


def test_moves_that_play_by_themselves_are_not_spoken_and_can_be_heard_afterwards():
    page = Page()
    page.ask("assist.solve")
    assert page.update["startsPlayback"]
    page.ask("play.watch_on")
    assert (page.status["moves"], said(page)) == (1, "")
    page.watch_to_the_end().ask("play.watch_again")
    assert (page.status["moves"], page.update["startsPlayback"]) == (0, False)
    page.ask("play.watch_push")
    assert page.status["moves"] == 5


def test_a_run_says_what_ran():
    page = Page()
    level = draw("=@+ ... ...")
    report = page.ask("transcript.run", write_input_file(level, ["DISPLAY", "MOVE E 1", "QUIT"]))
    assert report["summary"] == (
        f"Ran 2 commands of edition 2: {len(page.output)} bytes of output, and 1 note."
    )


def test_the_greeting_gives_the_rules_where_a_level_has_no_note():
    assert Page().about["greeting"] == (
        "Snackoban, a box-pushing puzzle. First Bite. Pushing, 1 of 6. "
        "Push each box onto a target. Grab the snacks. "
        "Arrow keys move, B reads the board, and question mark gives help."
    )
    assert "Push a box onto every target." in Page().open(draw("=@+ ... ...")).about["greeting"]


def test_a_win_says_its_stars_moves_and_par_and_what_enter_does():
    assert Page().walk("rrrrrddllll").status["victory"]["byEar"] == (
        "3 of 3 stars. Won in 11 moves, par 11. Enter: Next level."
    )


def test_a_hint_says_where_to_stand_and_how_to_follow_it():
    page = Page().walk("d")
    for _ in range(3):
        page.ask("assist.hint")
    assert said(page) == "Hint: Push the red 30 right."
    assert page.update["byEar"] == (
        "Stand at row 1, column 2: go up 1, right 2. Enter follows the hint."
    )
    for words in "Cancelled.", "":
        page.ask("play.cancel", has_stopped=False)
        assert said(page) == words


def test_a_lost_game_says_the_way_out():
    page = Page().open(draw("=@. ... ..+")).walk("r")
    assert page.ask("assist.stuck")["byEar"].endswith(
        "can never reach a target. Z undoes a move, and Shift R goes back to safety."
    )
