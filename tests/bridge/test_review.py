"""The review of a win, as the page asks for it."""

import pytest

from tests.bridge.page import Page, RefusedError
from tests.support import draw


@pytest.fixture
def page():
    """First Bite, won with two walks that are each two moves too long, and opened for review."""
    page = Page().walk("rlrrRRRddudlLLL")
    page.ask("review.open")
    return page


def costs(page):
    return [push["cost"] for push in page.ask("review.strip")["pushes"]]


def test_the_strip_prices_each_push(page):
    strip = page.ask("review.strip")
    assert strip["summary"] == "15 moves, par 11. 2 pushes cost moves."
    assert costs(page) == [2, 0, 0, 2, 0, 0]
    first, second, *_ = strip["pushes"]
    assert (first["verdict"], second["verdict"]) == ("costs 2 moves", "is on a shortest way")
    assert (first["better"]["words"], second["better"]) == (
        "The same push, by another walk.",
        None,
    )
    assert len(first["played"]["trail"]) == len(first["better"]["trail"]) + 2


def test_choosing_a_push_shows_the_position_before_it_and_stores_nothing(page):
    stored = dict(page.storage)
    page.ask("review.choose", push=3)
    assert page.status["moves"] == page.ask("review.strip")["pushes"][3]["moves"] == 7
    page.watch_to_the_end("play.redo")
    assert page.storage == stored
    page.ask("play.end_visit")
    assert (page.status["ending"], page.status["moves"]) == ("won", 15)


def test_a_review_outlasts_a_reload_and_an_undone_move(page):
    page.ask("review.choose", push=4)
    page.ask("play.undo", by="move")
    page = page.reload()
    assert page.status["visit"]["isReview"]
    assert costs(page) == [2, 0, 0, 2, 0, 0]


STRAY = [
    ("play.send", {"commands": ["MOVE S 1"]}),
    ("play.restart", {}),
    ("assist.hint", {}),
    ("assist.solve", {}),
]


def test_a_stray_key_or_tap_neither_ends_a_review_nor_stores_anything(page):
    page.ask("review.choose", push=3)
    stored, level = dict(page.storage), page.about["key"]
    taps = [
        ("play.walk", {"level": level, "to": 0}),
        ("play.destinations", {"level": level, "box": 0}),
    ]
    for name, arguments in STRAY + taps:
        with pytest.raises(RefusedError, match="Try from here"):
            page.ask(name, **arguments)
    page = page.reload()
    assert (page.status["visit"]["isReview"], page.status["moves"]) == (True, 7)
    assert page.storage == stored


def test_playing_on_counts_as_a_hint_and_leaves_the_players_game(page):
    page.ask("review.try_from", push=3, with_better=False)
    page.walk("ddlLLL")
    assert not page.status["visit"]["isReview"]
    assert "Won with hints" in page.status["victory"]["score"]
    page.ask("play.end_visit")
    assert page.status["moves"] == 15


def test_the_better_push_becomes_the_hint_only_if_it_was_asked_for(page):
    page.ask("review.try_from", push=0, with_better=True)
    page.ask("play.follow_hint")
    assert (page.moves, page.status["help"]) == ("rrR", "Hinted")
    page.ask("play.end_visit")
    page.ask("review.open")
    page.ask("review.try_from", push=0, with_better=False)
    assert page.status["hint"] is None


def test_a_review_of_the_solvers_win_earns_no_stars():
    page = Page()
    page.ask("assist.solve")
    page.watch_to_the_end().ask("review.open")
    page.ask("review.choose", push=0)
    page.ask("review.try_from", push=5, with_better=False)
    assert not any(star["isWon"] for star in page.walk("l").status["victory"]["stars"])


def test_only_a_win_is_reviewed():
    page = Page().walk("r")
    assert page.ask("review.strip") is None
    with pytest.raises(RefusedError, match="Only a win"):
        page.ask("review.open")


def test_in_a_long_win_the_costliest_push_is_tallest_and_labels_keep_apart():
    corridor = draw(" ".join(["=@" + "." * 40 + "+", "." * 43, "." * 43]), 9, [5])
    page = Page().open(corridor)
    page.ask("par.find")
    page.walk("r" * 10 + "du" * 8 + "r" + "du" * 18 + "r" * 20 + "du" + "r" * 10)
    page.ask("review.open")
    pushes = page.ask("review.strip")["pushes"]
    bars = [(it["cost"], it["height"], it["label"]) for it in pushes if it["height"]]
    assert (len(pushes), bars) == (41, [(16, 16 / 36, ""), (36, 1, "36"), (2, 2 / 36, "2")])


def test_a_snack_left_on_a_box_is_named_as_the_cause_of_the_lost_star():
    page = Page().open(draw("=a@+ .... ...."))
    page.ask("par.find")
    page.send("MOVE E 1", 'DROP "a" box1', "MOVE E 1").ask("review.open")
    summary = page.ask("review.strip")["summary"]
    assert summary.endswith("Leaving 1 snack on a box lost the star for the food.")
