"""Playing by mouse and by touch."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from game import Box, Level
from tests.support import draw

ROOM = draw("=..... .@.a.. ...... .....+")
HALL = Level(
    rows=200,
    cols=200,
    player=(100, 100),
    boxes=(Box((100, 102), "red"),),
    targets=frozenset({(0, 0)}),
)


def test_click_to_walk_and_to_push_around_food(player):
    player.play(ROOM).click_square(2, 0)
    player.sees("...... .@.a.. =..... .....+")
    player.click_square(1, 1)
    expect(player["said"]).to_contain_text("Choose a marked square")
    player.click_square(1, 4)
    expect(player["said"]).to_contain_text("Pushed the turquoise 1")
    assert player.picture().split()[1][4] == "@"
    expect(player["log"]).not_to_contain_text("crushed")
    player.click("Undo")  # the whole gesture
    player.sees("...... .@.a.. =..... .....+")


def test_pointing_by_keyboard(player):
    player.play(ROOM).press("Shift+ArrowDown", "Shift+ArrowRight")
    expect(player["said"]).to_have_text("Row 1, column 1: turquoise 1.")
    player.press("Enter")
    expect(player["said"]).to_contain_text("Choose a marked square")
    player.press("Shift+ArrowDown", "Enter")
    player.sees("...... .=.a.. .@.... .....+")


def test_touch_taps_swipes_and_buttons(phone):
    phone.play(ROOM)
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 390
    phone.tap_square(2, 0)
    phone.sees("...... .@.a.. =..... .....+")
    phone.touch((phone.point(3, 3), phone.point(0, 3)))  # upwards, which would scroll the page
    phone.sees("...... =@.a.. ...... .....+")
    assert phone.page.evaluate("scrollY") == 0
    phone.button("Move right").tap()
    phone.sees("...... .=@a.. ...... .....+")
    for name in "north", "south", "west", "east":
        assert phone[name].bounding_box()["width"] >= 44
    phone.tap_square(1, 2)
    phone.tap_square(3, 5)
    expect(phone["victory"]).to_be_visible()


def test_a_quick_swipe_is_a_step_wherever_it_starts(phone):
    x, y = phone.play(ROOM).point(3, 2)
    phone.touch(((x, y), (x, y + 18)))
    phone.sees("...... =@.a.. ...... .....+")
    x, y = phone.point(1, 1)
    for way, picture in (-18, "=..... .@.a.."), (18, "...... =@.a.."):  # also from a box
        phone.touch(((x, y), (x, y + way)))
        phone.sees(f"{picture} ...... .....+")
    phone.touch((phone.point(1, 1), phone.point(3, 1)))  # however far it goes
    phone.sees("...... .@.a.. =..... .....+")
    expect(phone["moves"]).to_have_text("4")


@contextmanager
def dragging(phone, start, end, ending="touchEnd"):
    """A finger that has gone from one point to the other, and stays down until the `with` ends."""
    session = phone.page.context.new_cdp_session(phone.page)

    def send(kind, *points):
        points = [{"x": x, "y": y} for x, y in points]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    send("touchStart", start)
    send("touchMove", end)
    expect(phone["said"]).to_contain_text("Choose a marked square")
    phone.settle().page.wait_for_timeout(200)  # a route counts as seen only after a glance
    yield
    send(ending)
    phone.settle()


def test_a_drag_shows_its_route_and_plays_it_when_released(phone):
    phone.play(ROOM)
    (x, y), (next_x, _) = phone.point(2, 2), phone.point(2, 3)
    on_the_way = {"x": (x + next_x) / 2 - 1, "y": y - 1, "width": 2, "height": 2}
    before = phone.page.screenshot(clip=on_the_way)
    with dragging(phone, phone.point(1, 1), phone.point(2, 4)):
        assert phone.page.screenshot(clip=on_the_way) != before
        expect(phone["moves"]).to_have_text("0")
    phone.sees("...... ...a.. ...=@. .....+")


@pytest.mark.parametrize("ending", ["touchEnd", "touchCancel"])
def test_a_drag_that_ends_off_the_board_or_is_interrupted_does_nothing(phone, ending):
    phone.play(HALL)  # whose squares go on beyond the canvas
    canvas = phone["board"].bounding_box()
    (box,) = (mark for mark in phone.texts() if mark["text"] == "@")
    x, y = canvas["x"] + box["x"] / 2, canvas["y"] + box["y"] / 2
    end = (x, canvas["y"] - 10) if ending == "touchEnd" else (x, y + 60)
    with dragging(phone, (x, y), end, ending):
        pass
    expect(phone["said"]).to_have_text("Cancelled.")
    expect(phone["moves"]).to_have_text("0")


def test_a_dragged_box_shows_where_it_would_go(player):
    mouse = player.play(ROOM).page.mouse
    start, end = player.point(1, 1), player.point(2, 2)
    mouse.move(*start)
    mouse.down()
    mouse.move(*end, steps=4)
    player.sees("=..... .@.a.. ..@... .....+")
    expect(player["moves"]).to_have_text("0")


def test_a_large_board_follows_pans_and_zooms(player):
    player.play(HALL)

    def columns():
        return list(player.rulers()[0])

    close = columns()
    assert close[0] < 100 < close[-1] < 140
    player.command("MOVE W 60")
    expect(player["moves"]).to_have_text("60")
    assert columns()[0] < 40 < columns()[-1]
    first = columns()[0]
    player.page.mouse.move(600, 400)
    player.page.mouse.down()
    player.page.mouse.move(200, 400, steps=5)
    player.page.mouse.up()
    assert columns()[0] > first
    expect(player["moves"]).to_have_text("60")
    player.press("0")
    assert columns()[0] == 0
    assert columns()[-1] >= 175


def test_a_pinch_zooms_without_moving_the_player(phone):
    phone.play(HALL)
    before = phone.rulers()[0]
    phone.touch(((170, 400), (100, 400)), ((220, 400), (290, 400)))
    after = phone.rulers()[0]
    assert max(after) - min(after) < max(before) - min(before)
    expect(phone["moves"]).to_have_text("0")


def test_a_tap_on_a_box_offers_to_drop_a_snack_and_to_pick_it_up(phone):
    phone.play(draw("=a@.+ ..... .....")).walk("r")
    for deed, picture in ("Drop a", ".=$.+"), ("Pick up a", ".=@.+"):
        phone.tap_square(0, 2)
        phone.button(deed).tap()
        phone.sees(f"{picture} ..... .....")
        expect(phone["board"]).to_be_focused()


def test_a_row_pushs_mark_shows_over_the_box_that_stands_there(player):
    player.play(draw("##### =@@++ #####", strength=2))
    (left, _), (x, y) = player.point(1, 1), player.point(1, 2)
    foot = {"x": x - 2, "y": y + (x - left) / 3, "width": 4, "height": 4}  # still on the box
    before = player.page.screenshot(clip=foot)
    player.click_square(1, 1)
    expect(player["said"]).to_contain_text("Choose a marked square")
    assert player.page.screenshot(clip=foot) != before
    player.click_square(1, 2)
    player.sees("##### .=@*+ #####")
