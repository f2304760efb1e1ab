"""The editor."""

import re

import pytest
from playwright.sync_api import expect

from game import Box, Food, read_input_file, write_input_file
from tests.e2e.player import PHONE
from tests.support import draw

BOARD = "editor-board"
TOO_SMALL = """() => [...document.querySelectorAll("a, button, .button, input, select")]
  .filter((it) => it.checkVisibility() && Math.min(it.offsetWidth, it.offsetHeight) < 44)
  .map((it) => it.id || it.textContent)"""


def set_field(player, label, value):
    field = player["editor"].get_by_label(label, exact=True)
    field.fill(value)
    field.press("Tab")


def open_small_draft(player):
    player.visit("#editor")
    expect(player["draft-rows"]).to_have_value("7")
    set_field(player, "Rows", "4")
    expect(player["draft-text"]).to_have_value(re.compile("4 8"))
    set_field(player, "Columns", "5")
    player.sees("..... ..... ..... .=...", BOARD)


def pick(player, tool):
    player.page.get_by_role("radio", name=tool).check()


def test_draw_a_level_have_it_solved_share_it_and_open_the_link(player, new_player):
    open_small_draft(player)
    player.page.mouse.move(*player.point(0, 0, BOARD))
    player.page.mouse.down()
    player.page.mouse.move(*player.point(0, 4, BOARD), steps=2)
    player.page.mouse.up()
    pick(player, "Box")
    set_field(player, "Colour", "plum")
    set_field(player, "Weight", "70")
    player.click_square(2, 2, BOARD)
    expect(player["draft-verdict"]).to_have_text("1 box but no target.")
    pick(player, "Food")
    set_field(player, "Name", "fig roll")
    for tool, square in ("Food", (1, 1)), ("Target", (2, 4)), ("Player", (2, 0)):
        pick(player, tool)
        player.click_square(*square, BOARD)
    set_field(player, "Title", "Plum job")
    set_field(player, "Player strength", "69")
    player.sees("##### .a... =.@.+ .....", BOARD)
    expect(player["draft-verdict"]).to_have_text(
        "It cannot be won: the grey 70 can never reach a target."
    )
    set_field(player, "Player strength", "70")
    expect(player["draft-verdict"]).to_have_text(
        "It can be won in 3 moves, or with every snack in 5 moves."
    )

    level = read_input_file(player.download("Download")).level
    assert (level.boxes, level.food) == (
        (Box((2, 2), "plum", 70),),
        (Food("fig roll", 10, (1, 1)),),
    )
    player.click("Copy link")
    expect(player["draft-link"]).to_be_visible()
    friend = new_player(player["draft-link"].input_value()).visit()
    expect(friend["level-title"]).to_have_text("Plum job")
    friend.walk("rrr")
    expect(friend["victory"]).to_be_visible()


def test_keyboard_painting_and_undo_of_a_resize(player):
    open_small_draft(player)
    player[BOARD].focus()
    player.press("ArrowUp", "Space", "Shift+ArrowRight", "2", "ArrowRight", "Enter")
    player.sees("..... ..... .##+. .=...", BOARD)
    expect(player["editor-said"]).to_have_text("Row 2, column 3: target.")
    set_field(player, "Columns", "3")
    player.sees("... ... .## .=.", BOARD)
    player.click("Undo")
    player.sees("..... ..... .##+. .=...", BOARD)
    player.press("z", "z", "y")
    player.sees("..... ..... .##.. .=...", BOARD)
    set_field(player, "Rows", "257")
    expect(player["draft-remark"]).to_contain_text("256×256")
    player.sees("..... ..... .##.. .=...", BOARD)


def test_a_level_is_shifted_to_make_room_above_it(phone):
    open_draft(phone, draw("=@+ ... ..#", title="Strip"))
    phone.click("Shift down", "Shift right")
    phone.sees(".... .=@+ .... ...#", BOARD)


def test_a_file_pasted_on_the_board_opens_and_every_tool_has_a_picture(player):
    open_small_draft(player)
    expect(player["tools"].locator("label:has([type=radio]):has(svg, canvas)")).to_have_count(6)
    player.page.context.grant_permissions(["clipboard-write"])
    text = write_input_file(draw("=@+ ... ..."))
    player.page.evaluate("text => navigator.clipboard.writeText(text)", text)
    player.click_square(0, 0, BOARD)
    player.press("ControlOrMeta+v")
    player.sees("=@+ ... ...", BOARD)
    expect(player["drafts"].locator("option")).to_have_count(2)


def test_touch_painting(phone):
    open_small_draft(phone)
    phone.touch((phone.point(0, 4, BOARD), phone.point(3, 4, BOARD)))
    phone.tap_square(1, 1, BOARD)
    phone.sees("....# .#..# ....# .=..#", BOARD)
    phone.click("Undo", "Undo")  # a stroke is one step
    phone.sees("..... ..... ..... .=...", BOARD)


def test_edit_the_text_play_test_and_save(player):
    player.play(draw("=@.+ .... ....", title="Strip")).click("Edit this level")
    text = player.page.get_by_label("Level text")
    expect(text).to_have_value(re.compile("box1"))
    original = text.input_value()
    text.fill(original.replace("(0,3)", "(9,9)"))
    player.click("Apply text")
    expect(player["draft-text-remark"]).to_contain_text("off the board")
    assert "(9,9)" in text.evaluate("it => it.value.slice(it.selectionStart, it.selectionEnd)")
    player.reload()
    expect(text).to_have_value(re.compile(r"\(9,9\)"))  # typing is kept too
    text.fill(original.replace("(0,3)", "(0,2)"))
    player.click("Apply text")
    player.sees("=@+. .... ....", BOARD)
    player.click("Play-test")
    expect(player["play"]).to_be_visible()
    player.walk("r")
    player.click("Back to the editor", "Save to my levels")
    expect(player["draft-remark"]).to_contain_text("Saved")
    player.go("Levels")
    player.click("My levels")
    player.page.get_by_role("button", name="1. Strip").click()
    expect(player["play"]).to_be_visible()
    player.sees("=@+. .... ....")


def test_a_draft_survives_a_reload_and_the_start_of_another(player):
    open_small_draft(player)
    player.click_square(0, 0, BOARD)
    player.sees("#.... ..... ..... .=...", BOARD)
    player.reload().sees("#.... ..... ..... .=...", BOARD)
    player.click("New draft")
    expect(player["draft-rows"]).to_have_value("7")
    expect(player["drafts"].locator("option")).to_have_count(2)
    player.page.get_by_label("Drafts").select_option(index=1)
    player.sees("#.... ..... ..... .=...", BOARD)


@pytest.mark.pyodide  # the stand-in for the engine is ready at once
def test_text_pasted_while_the_engine_loads_is_kept(new_player, hosted_url):
    player = new_player(hosted_url)
    release_engine = player.visit_without_engine("#editor")
    player.page.get_by_label("Level text").fill(write_input_file(draw("=@+ ... ...")))
    expect(player["draft-rows"]).to_be_empty()  # no draft has opened yet
    release_engine()
    expect(player["draft-verdict"]).to_contain_text("Nothing to solve")
    player.click("Apply text")
    player.sees("=@+ ... ...", BOARD)


@pytest.mark.pyodide
@pytest.mark.thorough
def test_a_title_typed_while_the_engine_loads_is_kept(new_player, hosted_url):
    player = new_player(hosted_url)
    release_engine = player.visit_without_engine("#editor")
    player["draft-title"].fill("Early")
    expect(player["draft-rows"]).to_be_empty()
    release_engine()
    expect(player["draft-rows"]).to_have_value("7")
    player.press("Tab")
    expect(player["draft-text"]).to_have_value(re.compile("Title: Early"))


def test_a_refused_setting_goes_at_the_next_edit_and_ctrl_z_uncrops(player):
    open_small_draft(player)
    player.click_square(0, 4, BOARD)
    set_field(player, "Rows", "2")
    expect(player["draft-remark"]).to_contain_text("3×3")
    expect(player["draft-rows"]).to_have_value("2")
    set_field(player, "Title", "Kept")
    expect(player["draft-text"]).to_have_value(re.compile("Title: Kept"))
    expect(player["draft-remark"]).to_be_empty()
    expect(player["draft-rows"]).to_have_value("4")
    player["draft-cols"].fill("3")
    player.press("Enter")
    expect(player["draft-remark"]).to_contain_text("Removed 1 wall")
    player.press("Control+z")
    player.sees("....# ..... ..... .=...", BOARD)


def test_an_unfinished_draft_takes_its_own_text_and_its_own_file(player):
    open_small_draft(player)
    pick(player, "Box")
    player.click_square(1, 1, BOARD)
    text = player.page.get_by_label("Level text")
    expect(text).to_have_value(re.compile("tomato"))
    text.fill(text.input_value().replace("(1,1)", "(1,2)"))
    player.click("Apply text")
    player.sees("..... ..@.. ..... .=...", BOARD)
    expect(player["draft-verdict"]).to_have_text("1 box but no target.")
    file = player.download("Download")
    player.click("New draft")
    expect(player["draft-rows"]).to_have_value("7")
    player.drop_file(BOARD, file)
    player.sees("..... ..@.. ..... .=...", BOARD)
    expect(player["drafts"].locator("option")).to_have_count(2)


def test_the_board_waits_for_typed_text(player):
    open_small_draft(player)
    player.page.get_by_label("Level text").fill(write_input_file(draw("=@+ ... ...")))
    player.settle().click_square(0, 0, BOARD)
    expect(player["editor-remark"]).to_contain_text("Apply or discard")
    assert player.picture(BOARD) == "..... ..... ..... .=..."
    player.click("Apply text")
    player.sees("=@+ ... ...", BOARD)
    player.click_square(2, 2, BOARD)
    player.sees("=@+ ... ..#", BOARD)


def test_a_refused_brush_or_setting_is_told_until_it_is_mended(player):
    open_small_draft(player)
    pick(player, "Box")
    set_field(player, "Colour", "light blue")
    player.click_square(1, 1, BOARD)
    expect(player["editor-remark"]).to_contain_text("A colour is one word")
    set_field(player, "Colour", "blue")
    expect(player["editor-remark"]).to_be_empty()
    player.page.get_by_label("Player strength").fill("1,000")
    player.click("Save to my levels")
    expect(player["draft-remark"]).to_contain_text("Mend this first. The strength must be")
    player.page.get_by_label("Player strength").fill("1000")
    player.click("Save to my levels")
    expect(player["draft-remark"]).to_contain_text("Saved")


@pytest.mark.parametrize(("answer", "kept"), [("Replace", 1), ("Cancel", 2)])
def test_saving_again_replaces_a_level_only_by_consent(player, answer, kept):
    open_small_draft(player)
    for col in 0, 1:
        player.click_square(0, col, BOARD)
        expect(player["draft-remark"]).to_be_empty()
        player.click("Save to my levels")
        if col:
            player.agree(answer)
        expect(player["draft-remark"]).to_contain_text("Saved")
    player.go("Levels")
    player.click("My levels")
    expect(player["shelf"].locator(".card")).to_have_count(kept)
    player["shelf"].locator(".card").last.click()
    player.sees("##... ..... ..... .=...")


def open_draft(player, level):
    player.visit("#editor").drop_file(BOARD, write_input_file(level).encode())
    expect(player["draft-title"]).to_have_value(level.title)


@pytest.mark.parametrize("button", ["Apply text", "Discard my typing"])
def test_settings_refused_for_typed_text_go_with_that_text(player, button):
    level = draw("=@+ ... ...", title="Strip")
    open_draft(player, level)
    player.page.get_by_label("Level text").fill(write_input_file(level) + "\n")
    for label, value in ("Title", "Other"), ("Rows", "5"):
        set_field(player, label, value)
        expect(player["draft-remark"]).to_contain_text("Apply or discard")
    player.click(button)
    expect(player["draft-title"]).to_have_value("Strip")
    expect(player["draft-rows"]).to_have_value("3")
    player.click("Save to my levels")
    expect(player["draft-remark"]).to_contain_text("Saved")


def test_a_field_or_a_text_that_was_typed_in_follows_the_draft_again(player):
    open_small_draft(player)
    player["draft-cols"].press("End")
    player.press("1", "Backspace")
    player.page.get_by_label("Level text").fill("")
    player.click("Undo")
    expect(player["draft-cols"]).to_have_value("8")
    expect(player["draft-text"]).to_have_value(re.compile("4 8"))
    expect(player["unapplied"]).to_be_hidden()


def test_a_click_after_typing_a_width_paints_the_square_that_was_clicked(player):
    open_small_draft(player)
    x, y = player.point(1, 4, BOARD)
    player["draft-cols"].fill("9")
    player.page.mouse.click(x, y, delay=300)
    player.sees("......... ....#.... ......... .=.......", BOARD)


def test_an_encoding_notice_goes_once_its_draft_is_edited(player):
    file = write_input_file(draw("=@+ ... ...", title="Crème")).encode("cp1252")
    player.visit("#editor").drop_file(BOARD, b"no level")
    expect(player["notices"]).to_contain_text("holds no level")
    player.drop_file(BOARD, file)
    expect(player["notices"].locator(".notice")).to_have_text([re.compile("not Unicode")])
    player.click_square(2, 2, BOARD)
    expect(player["notices"]).to_be_empty()


def test_the_check_waits_while_the_editor_is_out_of_sight(player):
    def hide_tab(is_hidden):
        player.page.evaluate(
            """value => {
              Object.defineProperty(document, "hidden", { value, configurable: true });
              document.dispatchEvent(new Event("visibilitychange"));
            }""",
            is_hidden,
        )

    player.page.clock.install()
    player.visit("#editor")
    expect(player["draft-verdict"]).to_contain_text("Nothing to solve")
    hide_tab(True)
    player.drop_file(BOARD, write_input_file(draw("=@+ ... ...")).encode())
    expect(player["draft-verdict"]).to_have_text("Checking…")
    player.settle().page.clock.run_for(5000)
    player.go("Levels")
    hide_tab(False)
    player.page.clock.run_for(5000)
    assert player.settle()["draft-verdict"].text_content() == "Checking…"
    player.go("Editor")
    expect(player["draft-verdict"]).to_have_text("It can be won in 1 move.")


def test_measures_show_beside_the_board_until_the_puzzle_changes(phone):
    open_draft(phone, draw("=@@++ ##### .####", 100, [40, 60], title="Pair"))
    phone.click("Measure")
    expect(phone["finding-list"]).to_contain_text("Rows matter")
    expect(phone["finding-list"]).to_contain_text("the 1 square that no shortest win uses")
    expect(phone["findings"]).to_be_in_viewport(ratio=0.99)
    expect(phone[BOARD]).to_be_in_viewport(ratio=0.7)
    set_field(phone, "Title", "Twins")
    expect(phone["draft-text"]).to_have_value(re.compile("Twins"))
    expect(phone["findings"]).to_be_visible()
    set_field(phone, "Player strength", "99")
    expect(phone["findings"]).to_be_hidden()
    expect(phone["draft-verdict"]).to_contain_text("It cannot be won")


@pytest.mark.parametrize(("width", "height"), [(390, 844), (390, 664), (844, 390)])
def test_on_a_phone_the_zoom_buttons_cover_nothing_and_all_is_large(new_player, width, height):
    phone = new_player(**{**PHONE, "viewport": {"width": width, "height": height}})
    open_draft(phone, draw(" ".join(["=" + "." * 13] + ["." * 14] * 11), title="Wide"))
    pick(phone, "Box")
    zoom = phone["editor"].locator(".zoom")
    expect(zoom).to_be_visible()
    board, buttons = phone[BOARD].bounding_box(), zoom.bounding_box()
    is_below = buttons["y"] >= board["y"] + board["height"]
    assert is_below or buttons["x"] >= board["x"] + board["width"]
    assert phone.page.evaluate(TOO_SMALL) == []
    phone.go("Transcript")
    phone.click("Edition 2 example", "Step through")
    expect(phone["stepper"]).to_be_visible()
    assert phone.page.evaluate(TOO_SMALL) == []


def test_the_shortest_win_plays_by_itself_and_leads_back_to_the_draft(player):
    open_draft(player, draw("=.@+ .... ....", title="Strip"))
    player.click("Measure", "Watch the shortest win")
    expect(player["visit-words"]).to_contain_text("The shortest win")
    player.sees("..=* .... ....")
    player.click("Edit this level")
    expect(player["finding-list"]).to_contain_text("won in 2 moves")
    expect(player["drafts"].locator("option")).to_have_count(1)
