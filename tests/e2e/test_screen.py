"""How the game looks and sounds, above all on small screens."""

import base64

import pytest
from playwright.sync_api import expect

from game.levels.campaign import chapters
from tests.e2e.player import PHONE
from tests.support import ROOT, draw

COUNT_NOTES = """() => {
  window.notes = 0;
  OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => (notes += 0.5);
}"""
LINES_OF_LABELS = """(buttons) => buttons.map((button) => {
  const range = new Range();
  range.selectNode(button.lastChild);
  return range.getClientRects().length;
})"""
# The mean difference of two pictures' bytes.
DIFFERENCE = """async (urls) => {
  const [one, other] = await Promise.all(urls.map(async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const context = new OffscreenCanvas(192, 192).getContext("2d");
    context.drawImage(image, 0, 0, 192, 192);
    return context.getImageData(0, 0, 192, 192).data;
  }));
  return one.reduce((sum, byte, n) => sum + Math.abs(byte - other[n]), 0) / one.length;
}"""


def phone_of(new_player, width, height):
    return new_player(**{**PHONE, "viewport": {"width": width, "height": height}})


def test_the_board_comes_first_and_no_answer_is_hidden(new_player):
    phone = phone_of(new_player, 390, 664).visit()
    phone.walk("r")
    expect(phone["level-notes"]).to_be_in_viewport(ratio=1)
    assert phone["board"].bounding_box()["height"] >= 0.6 * 664
    phone.play(draw("..... .@=.+ .....")).walk("l")
    phone.click("Hint")
    expect(phone["said"]).to_contain_text("No sequence of moves wins")
    for part in "said", "rescue", "east":
        expect(phone[part]).to_be_in_viewport(ratio=1)
    assert phone["said"].bounding_box()["width"] > 100
    phone.click("Edit this level")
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


@pytest.mark.parametrize(("width", "height"), [(320, 568), (844, 390)])
def test_each_part_of_a_game_is_in_sight_and_leaves_the_board_clear(new_player, width, height):
    stage = chapters()[0].stages[0]
    phone = phone_of(new_player, width, height).play(stage.level, stage.solution[:-1])

    def in_sight(*parts):
        for part in parts:
            expect(phone[part]).to_be_in_viewport(ratio=0.99)
            board, box = phone["board"].bounding_box(), phone[part].bounding_box()
            assert any(
                box[at] >= board[at] + board[length] - 1 or box[at] + box[length] <= board[at] + 1
                for at, length in (("x", "width"), ("y", "height"))
            ), part

    in_sight("level-title", "tray", "welcome", "undo", "menu", "north", "east")
    phone.click("Move right", "Undo")
    in_sight("level-notes")
    expect(phone["tray"].get_by_role("img", name="cherry: carried")).to_be_visible()
    phone.click("Console")
    in_sight("command", "console-close")
    expect(phone["console-close"]).to_be_focused()
    phone.click("Close the console", "Hint")
    in_sight("more-hint", "hint-words")
    phone.click("Next: show where", "Next: show a push")
    in_sight("follow-hint", "hint-words")
    phone.press("Escape")
    expect(phone["follow-hint"]).to_be_hidden()
    phone.click("Move left")
    in_sight("victory", "next-level")
    expect(phone["score"]).to_contain_text("came from elsewhere")
    expect(phone["restart"]).to_be_hidden()  # where a second tap could land on it
    phone.click("Close the result")
    in_sight("restart")


@pytest.mark.parametrize(("width", "height"), [(320, 568), (932, 430), (1280, 800)])
def test_the_controls_stay_in_sight_under_a_taller_header(new_player, width, height):
    page = phone_of(new_player, width, height).visit().page
    page.evaluate("document.querySelector('header').style.minHeight = '5rem'")
    assert page.evaluate("document.documentElement.scrollHeight") == height


@pytest.mark.parametrize("width", [320, 390])
def test_a_wide_system_font_breaks_no_row_and_no_word(new_player, width):
    page = phone_of(new_player, width, 568).visit().page
    page.evaluate("document.body.style.fontFamily = 'DejaVu Sans, Verdana, sans-serif'")
    assert len({link.bounding_box()["y"] for link in page.locator("header a:visible").all()}) == 1
    assert page.locator(".controls .toolbar button").evaluate_all(LINES_OF_LABELS) == [1] * 4


def test_on_a_wide_screen_a_display_fits_and_no_brush_moves_the_board(player):
    levels = [stage.level for chapter in chapters() for stage in chapter.stages]
    player.play(max(levels, key=lambda level: level.rows + len(level.food)), ["DISPLAY"])
    expect(player["log"]).to_contain_text("Legend")
    expect(player["log"]).to_be_in_viewport(ratio=0.99)
    player.go("Editor")
    before = player["editor-board"].bounding_box()
    player.page.get_by_role("radio", name="Box").check()
    expect(player["box-brush"]).to_be_visible()
    assert player["editor-board"].bounding_box() == before


def test_small_boxes_show_their_weights_and_their_symbols(phone):
    phone.play(draw(" ".join(["=@" + "." * 17 + "+"] + ["." * 20] * 2), weights=[17], strength=50))
    columns, _ = phone.rulers()
    assert columns[1] - columns[0] < 2 * 25
    assert {"17", "@"} <= {mark["text"] for mark in phone.texts()}


def test_moves_sound_unless_muted(player):
    player.play(draw("=.a@.+ ...... ......")).page.evaluate(COUNT_NOTES)

    def notes_of(lurd):
        player.page.evaluate("notes = 0")
        player.walk(lurd)
        return player.settle().page.evaluate("notes")

    step, snack = notes_of("r"), notes_of("r")
    player.press("m")
    assert notes_of("r") == 0
    player.press("m")
    assert 0 < step < snack < notes_of("r")


def test_the_installed_icons_are_the_drawn_one(player):
    def url(name, kind):
        content = (ROOT / "web" / name).read_bytes()
        return f"data:image/{kind};base64,{base64.b64encode(content).decode()}"

    for size in 192, 512:
        urls = [url("icon.svg", "svg+xml"), url(f"app/icon-{size}.png", "png")]
        assert player.page.evaluate(DIFFERENCE, urls) < 1.5, "run `python -m web.build.pictures`"
