"""Short addresses, and links as sites and sentences pass them on."""

import pytest

from game import write_input_file
from game.formats.link import write_link
from game.levels.campaign import campaign
from tests.bridge.page import TODAY, Page
from tests.support import draw

APPENDED = ["", ".", ")", ").", "&fbclid=x", "?utm_source=x", "%22", "_", "/"]


def test_each_shipped_level_has_an_address_of_its_own():
    names = [stage.name for stage in campaign()]
    assert len({*names, "play", "levels", "editor", "transcript", "daily"}) == len(names) + 5
    for stage in campaign():
        page = Page(fragment=stage.name)
        assert (page.openings, page.about["fragment"]) == ([stage.level.title], stage.name)
    assert Page(fragment="daily").about["fragment"] == f"daily={TODAY}"


@pytest.mark.parametrize("appended", APPENDED)
def test_a_link_survives_what_is_appended(appended):
    assert Page(fragment=f"Plum-Job{appended}").openings == ["Plum Job"]
    assert Page(fragment=f"daily{appended}").about["place"] == f"Daily · {TODAY}"
    assert Page(fragment=f"daily%3D2027-01-03{appended}").about["place"] == "Daily · 2027-01-03"
    for title in "A", "Ab", "Abc", "Abcd":  # each length of base64's last group
        link = write_link(write_input_file(draw("=@+ ... ...", title=title)))
        assert Page(fragment=f"level={link}{appended}").openings == [title]


def test_an_address_that_names_nothing_says_so_and_leaves_a_game_to_play():
    page = Page(fragment="plum-jo")
    assert (page.openings, page.notices) == (["First Bite"], ["This link names no level: plum-jo"])
    assert Page(fragment="_=_").notices == []


@pytest.mark.parametrize("fragment", ["corner-shop", "daily=2027-01-03"])
def test_a_reload_at_the_levels_address_stays_in_a_visit(fragment):
    page = Page(fragment=fragment)
    page.ask("assist.solve")
    assert Page(page.storage, page.bookmark, fragment=fragment).status["visit"]
    assert Page(page.storage, page.bookmark, fragment="plum-job").openings == ["Plum Job"]


def test_going_back_finds_the_players_game_as_it_is_now_even_off_any_shelf():
    page = Page().open(draw("=@..+ ..... .....", title="Stray"))
    bookmark = page.bookmark
    page.walk("r").ask("games.follow", fragment="plum-job", today=TODAY)
    page.ask("games.go_back", bookmark=bookmark)
    assert (page.about["title"], page.status["moves"]) == ("Stray", 1)
