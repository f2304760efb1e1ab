"""Saved positions: a kept one never changes, and a visit leaves at most one of its own."""

import pytest

from tests.bridge.page import Page
from tests.support import draw

ROOM = draw("=a@..+ ...... ......", title="Room")


def visiting():
    """A link with one move, and one more of the player's."""
    return Page().open(ROOM, ["MOVE S 1"]).walk("r")


def lengths(page):
    return sorted(position["moves"] for position in page.storage.kinds("saved"))


@pytest.mark.parametrize("interruption", [lambda page: page, Page.reload])
def test_a_position_that_is_kept_in_a_visit_stays_as_the_visit_goes_on(interruption):
    page = visiting()
    page.ask("kept.keep_position")
    (kept,) = page.storage.kinds("saved")
    interruption(page).walk("r")
    assert lengths(page) == [2, 3]
    assert kept in page.storage.kinds("saved")


def test_a_duplicated_tab_cannot_replace_a_kept_position():
    page = visiting()
    duplicate = page.reload()
    page.ask("kept.keep_position")
    (kept,) = page.storage.kinds("saved")
    duplicate.ask("play.undo")
    duplicate.walk("dr")
    assert lengths(page) == [2, 3]
    assert kept in page.storage.kinds("saved")


def test_playing_on_over_several_sittings_leaves_one_position():
    page = visiting()
    for _ in range(3):
        page = Page(page.storage).open(ROOM)
        page.ask("kept.visit_position", position=page.first_kept("positions"))
        page.walk("r")
    assert lengths(page) == [5]


@pytest.mark.parametrize("way_back", ["play.undo", "play.restart"])
def test_a_visit_that_is_back_at_its_start_leaves_no_position(way_back):
    page = visiting().reload()
    page.ask(way_back)
    assert lengths(page) == []


def test_a_replaced_game_stays_the_players_though_a_link_had_its_moves():
    page = Page().open(ROOM).walk("dd")
    page.ask("kept.keep_position")
    first = page.first_kept("positions")
    page.delete_game()
    page.walk("dr").open(ROOM, ["MOVE S 1", "MOVE E 1"]).ask("kept.keep_position")
    page.ask("kept.adopt_position", position=first)
    assert page.moves == "dd"
    assert sorted(page.kept("positions")) == [
        "2 moves, unfinished, imported",
        *["2 moves, unfinished, made alone"] * 2,
    ]


def test_an_imported_game_stays_the_players_though_a_link_had_its_moves():
    elsewhere = Page().open(ROOM).walk("dr")
    page = Page().open(ROOM).walk("r").open(ROOM, ["MOVE S 1", "MOVE E 1"])
    page.ask("kept.keep_position")
    assert sorted(page.take(elsewhere.export()).kept("positions")) == [
        "2 moves, unfinished, imported",
        "2 moves, unfinished, made alone",
    ]
