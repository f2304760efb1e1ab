"""The layout on small screens."""

import pytest
from playwright.sync_api import expect

from tests.e2e.player import PHONE
from tests.support import draw


def phone_of(new_player, width, height):
    return new_player(**{**PHONE, "viewport": {"width": width, "height": height}})


def test_the_board_comes_first_and_no_answer_is_hidden(new_player):
    phone = phone_of(new_player, 390, 664).visit()
    expect(phone["level-notes"]).to_be_in_viewport(ratio=1)
    assert phone["board"].bounding_box()["height"] >= 0.6 * 664
    phone.play(draw("..... .@=.+ .....")).walk("l")
    phone.click("Hint")
    expect(phone["said"]).to_contain_text("No sequence of moves wins")
    for part in "said", "rescue", "east":
        expect(phone[part]).to_be_in_viewport(ratio=1)
    assert phone["said"].bounding_box()["width"] > 100
    phone.click("Console", "Edit this level")
    phone.page.get_by_role("radio", name="Erase").check()
    phone.tap_square(1, 4, "editor-board")
    phone.click("Play-test")
    expect(phone["editor-remark"]).to_contain_text("Mend this first")
    expect(phone["editor-remark"]).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(("width", "height"), [(320, 568), (844, 390)])
def test_nothing_spills_sideways_even_with_large_text(new_player, width, height):
    phone = phone_of(new_player, width, height).visit("#transcript")
    assert phone.page.evaluate("scrollY") == 0
    for size in "100%", "200%":
        phone.page.evaluate(f"document.documentElement.style.fontSize = '{size}'")
        for view in "Play", "Levels", "Editor", "Transcript":
            phone.go(view)
            assert phone.page.evaluate("document.documentElement.scrollWidth") == width, (
                view,
                size,
            )
