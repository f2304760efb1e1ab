"""Solutions, settings and damaged records."""

from typing import NotRequired

import pytest

from game.keeping import records
from game.keeping.solutions import allowance
from game.levels.campaign import campaign, chapters
from tests.bridge.page import Page, RefusedError
from tests.support import draw

ROOM = draw("=a@..+ ...... ......", title="Room")
FIRST = chapters()[0].stages[0]


def test_a_card_says_how_its_own_score_was_made():
    page = Page().send("MOVE E 1", "MOVE W 1", *FIRST.solution)
    assert page.cards()[0]["result"] == f"✓ {FIRST.par + 2} moves"
    page.ask("play.restart")
    page.take_hints()
    assert page.send(*FIRST.solution).cards()[0]["result"] == f"✓ {FIRST.par} moves with hints"


def test_each_tab_changes_only_the_setting_that_was_touched():
    first = Page()
    first.ask("games.configure", setting="sound", is_on=False)
    first.storage.is_readable = False
    Page(first.storage).ask("games.configure", setting="warnings", is_on=False)
    first.storage.is_readable = True
    assert first.ask("games.settings") == {"warnings": False, "sound": False}


def test_a_friends_link_is_kept_as_imported_and_earns_no_star():
    page = Page().open(FIRST.level, FIRST.solution)
    assert page.cards()[0]["result"].endswith("(imported)")
    assert page.cards()[0]["stars"] == 0
    page.ask("games.choose", shelf="campaign", index=0)
    assert page.status["steps"] == 0


@pytest.mark.parametrize(
    ("detours", "stars", "is_perfect"), [(0, 3, True), (1, 3, False), (2, 2, False)]
)
def test_the_third_star_is_for_coming_close_to_par(detours, stars, is_perfect):
    page = Page().send(*["MOVE E 1", "MOVE W 1"] * detours, *FIRST.solution)
    assert allowance(FIRST.par) == FIRST.par + 2
    assert (page.cards()[0]["stars"], page.cards()[0]["isPerfect"]) == (stars, is_perfect)
    assert sum(star["isWon"] for star in page.status["victory"]["stars"]) == stars


def test_the_best_by_moves_and_by_pushes_can_be_watched_continued_and_deleted():
    page = Page().open(draw("...... =@.+.. ......"))
    for moves in "RRurrd", "RR", "duRR":
        page.ask("kept.paste", moves)
    with pytest.raises(RefusedError, match="do not win"):
        page.ask("kept.paste", "R")
    best, other = page.ask("kept.lists")["solutions"]
    assert (best["honours"], best["lurd"], other["honours"]) == (
        "Fewest moves · Fewest pushes",
        "RR",
        "",
    )
    page.ask("kept.watch", solution=other["key"])
    assert page.watch_to_the_end().moves == "duRR"
    page.ask("kept.continue_from", solution=other["key"])
    assert page.moves == "duR"
    page.ask("kept.delete_solution", solution=best["key"])
    assert page.kept("solutions") == ["4 moves, 2 pushes, imported"]


@pytest.mark.parametrize(
    "commands",
    [
        ["MOVE E 1", 'DROP "a" box1', "MOVE E 1", 'PICKUP "a"', "MOVE E 1"],
        ["MOVE E 4", "MOVE S 1", "MOVE E 2", "MOVE N 1", "MOVE W 1"],
    ],
    ids=["food on a box", "a slide across the target"],
)
def test_a_win_that_lurd_cannot_say_is_kept_whole(commands):
    page = Page().open(draw("=a@.+.. ....... .......")).send(*commands)
    played = page.ask("share.input_file")
    page.ask("kept.watch", solution=page.ask("kept.lists")["solutions"][0]["key"])
    assert page.watch_to_the_end().ask("share.input_file") == played
    assert page.status["ending"] == "won"


def test_deleting_a_solution_says_what_would_be_lost():
    page = Page().send("MOVE E 1", "MOVE W 1", *FIRST.solution)
    original = page.first_kept("solutions")
    page.ask("assist.shorten", solution=original)
    assert page.ask("kept.cost_of_deleting", solution=page.first_kept("solutions")) == ""
    cost = page.ask("kept.cost_of_deleting", solution=original)
    assert "no longer count as solved. You would lose 3 stars." in cost
    assert "shortened ones too, do not count" in cost
    page.ask("play.restart")
    page.send(*FIRST.solution)
    assert page.ask("kept.cost_of_deleting", solution=page.first_kept("solutions")) == (
        f"Your own best would become {FIRST.par + 2} moves, 6 pushes. "
        "You would lose the mark for par."
    )


def test_a_record_may_gain_a_field():
    class Annotated(records.Solution):
        remark: NotRequired[str]

    later = records.Kind("solution", Annotated, 3)
    page = Page().send(*FIRST.solution)
    key = page.first_kept("solutions")
    assert later.holds(key, page.storage[key])
    assert not later.holds(key, page.storage[key] | {"remark": 7})
    page.storage[key]["remark"] = "from a later release"
    assert page.reload().cards()[0]["stars"] == 3
    assert Page().take(page.export()).storage[key]["remark"] == "from a later release"


@pytest.mark.parametrize(
    "damage",
    [{"steps": "none"}, {"source": "<size>"}, {"cursor": 9}, {"attempts": ["?"]}],
    ids=str,
)
def test_a_damaged_game_is_set_aside_and_exported(damage):
    page = Page().walk("r")
    page.storage.kinds("game")[0].update(damage)
    again = page.reload()
    assert (again.moves, len(again.storage.kinds("aside"))) == ("", 1)
    assert "set aside" in again.notices[0]
    assert Page().take(again.export()).storage.kinds("aside") == again.storage.kinds("aside")


@pytest.mark.parametrize("bookmark", ["{", "[]", '{"visit": 3}', "game:a:b"])
def test_a_damaged_bookmark_gives_the_last_game(bookmark):
    page = Page().open(ROOM).walk("d")
    assert Page(page.storage, bookmark).moves == "d"


def test_the_best_is_the_win_that_earned_the_stars():
    stage = campaign()[6]
    page = Page().open(stage.level).send(*stage.solution)
    page.ask("play.restart")
    page.walk("rdLLLL")  # which crushes the snacks
    card = page.cards()[6]
    assert (card["stars"], card["isPerfect"], card["result"]) == (3, True, "✓ 16 moves")
    assert "Best: 16 moves." in page.status["victory"]["score"]
    assert page.ask("kept.lists")["best"].startswith("Your own best: 16 moves")
