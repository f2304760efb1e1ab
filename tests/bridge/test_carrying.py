"""A tab goes on in a new worker as it would have in the old one."""

from game.bridge.carrying import pack, unpack
from tests.bridge.page import Page
from tests.support import draw

ROOM = draw("=a@..+ ...... ......")
BRUSH = {"tool": "wall", "name": "", "number": "1", "is_new": True}


def test_moving_between_any_two_requests_changes_nothing_that_the_page_sees():
    staying, moving = Page().open(ROOM), Page().open(ROOM)
    for name, arguments in [
        ("play.send", {"commands": ["MOVE E 1", "SHOW_FOOD", "DISPLAY"]}),
        *3 * [("assist.hint", {})],
        ("play.follow_hint", {}),
        ("play.undo", {}),
        ("play.send", {"commands": ["MOVE S 1", "DISPLAY"]}),
        ("assist.solve", {}),
        ("play.watch_on", {}),
        ("play.end_visit", {}),
    ]:
        moving.bridge = unpack(pack(moving.bridge))
        assert moving.ask(name, **arguments) == staying.ask(name, **arguments)
        assert (moving.scene, moving.log) == (staying.scene, staying.log)
        assert moving.update["said"] == staying.update["said"]
        assert bool(moving.update["opening"]) == bool(staying.update["opening"])


def test_the_editors_history_moves_too():
    page = Page().open(ROOM)
    before = page.ask("editor.open_level_in_play")["scene"]
    page.ask("editor.paint", spots=[8], **BRUSH)
    page.bridge = unpack(pack(page.bridge))
    assert page.ask("editor.undo")["scene"] == before


def test_a_state_that_would_take_long_to_carry_stays():
    assert pack(Page().open(ROOM, ["MOVE S 1", "MOVE N 1"] * 15_000).bridge) == b""
