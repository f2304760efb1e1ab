"""The three steps of a hint, the question before a solution, and the lesson on DROP."""

from dataclasses import replace

import pytest

from game.levels.campaign import campaign
from tests.bridge.page import Page
from tests.support import draw

ROOM = draw("...... =@.a.+ ......", strength=100, weights=[70])
WIN = "urrrdullldrrrr"


def step_of(page):
    view = page.status["hintView"]
    if page.status["hint"]:
        return "push"
    if view["goals"]:
        return "goals"
    return "idea" if view["words"] else None


def press(page):
    page.ask("assist.hint")
    return step_of(page)


def test_three_presses_give_the_idea_the_goals_and_a_push_through_reloads():
    page = Page().open(ROOM)
    seen = []
    for _ in range(4):
        page.ask("assist.hint")
        said, status = page.update["said"], page.status
        page = page.reload()
        assert page.status == status
        seen.append((said, status["help"], status["hintView"]["more"]))
    assert seen == [
        ("Hint: Fetch the a before the turquoise 70 comes that way.", "", "Next: show where"),
        ("Hint: The turquoise 70 ends on the target.", "Hinted", "Next: show a push"),
        ("Hint: Push the turquoise 70 right.", "Hinted", ""),
        ("Hint: Push the turquoise 70 right.", "Hinted", ""),
    ]


def test_a_win_after_the_idea_is_made_alone():
    page = Page().open(ROOM)
    press(page)
    page.ask("play.follow_hint")  # which has nothing to follow
    assert page.walk(WIN).kept("solutions") == ["14 moves, 4 pushes, made alone"]


def test_an_idea_outlasts_a_walk_but_not_a_snack_or_a_push():
    page = Page().open(ROOM)
    press(page)
    assert step_of(page.walk("urrr")) == "idea"
    assert step_of(page.walk("d")) is None
    assert (press(page), page.status["help"]) == ("idea", "")
    assert "needs no detour" in page.update["said"]
    assert step_of(page.walk("ullldr")) is None


def test_the_goals_stay_while_the_player_pushes_and_then_each_press_gives_a_push():
    page = Page().open(ROOM)
    press(page), press(page)
    assert page.walk("r").reload().status["hintView"]["goals"] == [[0, 11]]
    assert press(page) == "push"
    page.ask("play.follow_hint")
    assert step_of(page) is None
    assert press(Page(page.storage)) == "push"


@pytest.mark.parametrize("going_back", ["play.restart", "play.undo"])
def test_the_steps_start_again_where_the_mark_is_cleared(going_back):
    page = Page().open(ROOM)
    press(page), press(page)
    page.walk("u").ask(going_back)
    assert (step_of(page), page.status["help"]) == (None, "")
    assert press(page) == "idea"


def test_among_moves_from_elsewhere_the_steps_are_the_same():
    page = Page().open(ROOM, ["MOVE N 1"])
    assert [press(page), press(page), press(page)] == ["idea", "goals", "push"]
    page.ask("play.follow_hint")
    assert press(page) == "push"


def test_the_authors_idea_comes_first_until_a_box_has_moved():
    page = Page().open(replace(ROOM, idea="Eat first."))
    press(page)
    assert page.update["said"] == "Hint: Eat first."
    press(page.walk("r"))
    assert "Eat first" not in page.update["said"] and step_of(page) == "idea"


def test_a_lost_position_gets_no_idea_and_no_mark():
    page = Page().open(replace(ROOM, idea="Eat first.")).walk("urd")
    assert page.ask("assist.hint")["said"] == "Stuck: the turquoise 70 can never reach a target."
    assert (step_of(page), page.status["help"]) == (None, "")


@pytest.mark.parametrize("number", [3, 27, 65])
def test_following_the_hints_of_a_campaign_level_wins_in_par(number):
    stage = campaign()[number]
    page = Page().open(stage.level)
    press(page), press(page)
    goals = sorted(page.status["hintView"]["goals"])
    while not page.status["ending"]:
        assert press(page) == "push"
        page.ask("play.follow_hint")
    assert page.status["moves"] == stage.par
    assert goals == [[n, box["at"]] for n, box in enumerate(page.scene["boxes"])]


def test_solve_asks_until_the_player_has_won_the_level():
    page = Page().open(ROOM)
    assert "not won" in page.ask("assist.question_before_solving")["words"]
    page.ask("assist.solve")
    assert page.ask("assist.question_before_solving") is None  # the solution is in view
    page.watch_to_the_end().ask("play.end_visit")
    assert page.ask("assist.question_before_solving")
    page.walk(WIN).ask("play.restart")
    assert page.ask("assist.question_before_solving") is None


def test_a_dropped_snack_brings_a_reminder_and_doing_as_it_says_keeps_every_star():
    stage = next(it for it in campaign() if "DROP" in it.level.notes)
    page = Page().open(stage.level)
    reminders = {command[:4]: page.send(command).status["reminder"] for command in stage.solution}
    assert reminders["DROP"] == "Pick the cookie up from the teal 60 before you win."
    assert reminders["PICK"] == ""
    assert page.cards()[campaign().index(stage)]["stars"] == 3


def test_going_back_for_a_snack_that_was_left_on_a_box_keeps_every_star():
    stage = next(it for it in campaign() if "DROP" in it.level.notes)
    pick_up = stage.solution.index('PICKUP "cookie"')
    page = Page().open(stage.level).send(*stage.solution[:pick_up], *stage.solution[pick_up + 1 :])
    assert page.status["victory"]["main"] == "food"
    page.ask("food.go_back")
    page.send(stage.solution[pick_up], stage.solution[pick_up - 1], *stage.solution[pick_up + 1 :])
    assert page.status["victory"]["title"] == "Perfect!"
