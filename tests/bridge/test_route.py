"""The route that is shown before a box is pushed."""

from tests.bridge.page import Page
from tests.support import draw


def test_a_preview_is_the_route_that_would_be_played_and_changes_nothing():
    page = Page().open(draw("=... .@.. ...+"))
    wish = {"level": page.about["key"], "box": 0, "to": 7}
    assert page.ask("play.preview", **wish) == {"player": [0, 4, 5, 6], "box": [5, 6, 7]}
    assert page.moves == ""
    page.ask("play.push", **wish)
    assert page.moves == "dRR"


def test_there_is_no_preview_without_a_route_or_on_another_level():
    page = Page().open(draw("=.#. .@#. ..#+"))
    for level, to in (page.about["key"], 7), ("another", 4):
        assert page.ask("play.preview", level=level, box=0, to=to) == {"player": [], "box": []}
