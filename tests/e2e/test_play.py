"""Playing by keyboard and by typed commands."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from game import Food, Level, read_input_file, transcript, write_input_file
from game.core.commands import Move, parse
from game.core.model import EDITION_1
from game.levels.campaign import chapters
from tests.support import draw

ROOM = draw("=a@b.+ ...... ......", strength=100, weights=[40], title="Room")


@pytest.mark.pyodide
def test_play_to_a_win_by_keyboard(anywhere):
    player = anywhere.play(ROOM)
    player.sees("=a@b.+ ...... ......")
    player.press("ArrowRight", "d")
    player.sees("..=@.+ ...... ......")
    player.press("s", "w", "d", "ArrowRight")
    player.sees("....=* ...... ......")
    expect(player.page.get_by_role("heading", name="Solved!")).to_be_visible()
    commands = [f"MOVE {way} 1" for way in "EESNEE"]
    assert player.page.get_by_role("log").text_content() == transcript(
        write_input_file(ROOM, commands)
    )
    for counter, value in {"moves": 6, "pushes": 3, "points": 5, "strength": 100}.items():
        expect(player[counter]).to_have_text(str(value))


def test_every_symbol_is_drawn_sharply(new_player):
    player = new_player(device_scale_factor=2)
    player.play(draw("=ab*# ..@C+ .@*.."), ["MOVE E 2", 'DROP "a" box1', 'DROP "b" box2'])
    player.sees("..=!# ..$A+ .@*..")
    assert player["board"].evaluate("canvas => canvas.width / canvas.clientWidth") == 2
    words = {mark["text"] for mark in player.texts() if not mark["ruler"]}
    assert "1" in words and "box1" not in words
    player.press("Shift+ArrowRight")  # a name shows on pointing
    assert {"Turquoise 1 (box1)", "Weight 1 · a"} <= {mark["text"] for mark in player.texts()}
    player.play(read_input_file("<box> (0,1) </box> <player> (0,0) </player>").level)
    assert player.picture().startswith("P@........ ")
    expect(player["legend"]).to_contain_text("PYou")
    expect(player.button("Hint")).to_be_hidden()


def test_undo_redo_and_restart_restore_everything(player):
    player.play(ROOM).walk("r")
    player.command('DROP "a" box1')
    player.command("MOVE E 3")
    player.sees("....=! ...... ......")
    player.click("Undo")
    player.sees(".=$a.+ ...... ......")
    expect(player["victory"]).to_be_hidden()
    player.command("QUIT")
    player.command("MOVE S 1")
    expect(player["command-remark"]).to_contain_text("ended by QUIT")
    expect(player["ended"]).to_be_visible()
    player.click("Undo", "Undo")
    expect(player["command-remark"]).to_be_empty()
    expect(player["ended"]).to_be_hidden()
    expect(player["points"]).to_have_text("5")
    player.click("Restart")
    player.sees("=a@b.+ ...... ......")
    expect(player["log"]).to_be_empty()
    player.press("z")
    player.sees(".=@a.+ ...... ......")
    expect(player["log"]).to_contain_text("Player picks up [a]")
    player.click("Redo")
    player.sees("=a@b.+ ...... ......")


def test_a_bump_or_a_query_is_logged_but_costs_no_undo(player):
    player.play(ROOM).walk("dl")
    player.command("SHOW_FOOD")
    expect(player["log"]).to_contain_text("(3) [SHOW_FOOD]")
    player.click("Undo")
    expect(player["log"]).to_be_empty()
    expect(player.button("Undo")).to_have_attribute("aria-disabled", "true")


def test_a_blocked_push_says_why_on_the_board(player):
    player.play(draw("=@@++ ..... .....", strength=100, weights=[50, 70])).walk("r")
    expect(player["said"]).to_contain_text("weigh 120, more than your strength")
    assert {"50 + 70 = 120", "Your strength is 100"} <= {mark["text"] for mark in player.texts()}
    player.walk("d")
    assert "Your strength is 100" not in {mark["text"] for mark in player.settle().texts()}


def test_the_command_box(player):
    player.play(ROOM).press("/")
    box = player.page.get_by_label("Command", exact=True)
    for typed, completed in [("ite", "ITEM_INFO "), ("b", 'ITEM_INFO "b"')]:
        player.page.keyboard.type(typed)
        expect(player["completions"].get_by_role("button")).to_have_text([completed.strip()])
        player.press("Tab")
        expect(box).to_have_value(completed)
    player.press("Enter")
    player.page.keyboard.type("wasd rz")  # game keys, all
    player.press("Enter")
    expect(player["log"]).to_contain_text("[b] is at (0,3)")
    expect(player["log"]).to_contain_text("(2) [wasd rz]")
    expect(player["command-remark"]).to_contain_text("there is no command wasd")
    expect(player["moves"]).to_have_text("0")
    player.press("ArrowUp", "ArrowUp")
    expect(box).to_have_value('ITEM_INFO "b"')
    player.command("</command>")
    expect(player["command-remark"]).to_contain_text("cannot be a command")
    expect(box).to_have_value("</command>")


def test_every_command_without_typing(player):
    player.play(ROOM).walk("r")
    player.button("Drop on the turquoise 40: a").dblclick(delay=60)
    player.sees(".=$a.+ ...... ......")
    player.click("Pick up: a")
    player.page.get_by_text("Inspect", exact=True).click()
    player.page.get_by_label("Item to inspect").select_option("b")
    player.click("Box info", "Sorted", "Item info", "Targets", "Show food", "Display")
    player.click("Display backward", "Quit", "Share")
    assert read_input_file(player.download("Save input file")).commands() == [
        f"  {command}"
        for command in (
            *("MOVE E 1", 'DROP "a" box1', 'PICKUP "a"', "BOX_INFO box1", "BOX_INFO_SORTED box1"),
            *('ITEM_INFO "b"', "TARGET_INFO", "SHOW_FOOD", "DISPLAY", "DISPLAY_BACKWARD", "QUIT"),
        )
    ]


def test_users_text_stays_text(player):
    markup = "<img src=x>"
    box = ROOM.boxes[0]._replace(colour="<img/src=x>")
    title = f"../{markup}"
    player.play(
        replace(ROOM, food=(Food(markup, 1, (0, 1)),), boxes=(box,), title=title, notes=markup)
    )
    player.walk("r")
    for place in "level-title", "level-notes", "inventory", "log", "said":
        expect(player[place]).to_contain_text(markup)
    player.click("Share")
    player.download("Save input file")
    assert player.last_file_name == "img-src-x.txt"
    player.click("Close", "Edit this level", "Save to my levels")
    expect(player["draft-remark"]).to_contain_text("Saved")
    player.go("Levels")
    player.click("My levels")
    expect(player["shelf"]).to_contain_text(title)
    expect(player["unfinished"]).to_contain_text(title)
    expect(player.page.locator("img")).to_have_count(0)


@pytest.mark.thorough
def test_a_long_game_keeps_the_end_of_its_log_in_sight(player):
    player.play(ROOM, ["MOVE S 1", "MOVE N 1"] * 5000)
    expect(player["log-cut"]).to_be_attached()
    player.hold("z", 250)
    expect(player["moves"]).to_have_text("9750")
    expect(player["log"].locator("div").last).to_contain_text("(9750) [MOVE N 1]")
    assert 100 <= player["log"].locator("div").count() <= 400


def test_animation_respects_reduced_motion(new_player):
    # Time stands still until the first frame, however long a busy machine takes to draw it.
    first_frame = """() => new Promise((resolve) => {
      const soon = performance.now() + 1000;
      performance.now = () => soon;
      new MutationObserver(() => {
        delete performance.now;
        resolve(board.texts.find(({ text }) => text === "=").x);
      }).observe(moves, { characterData: true, subtree: true });
    })"""
    for motion, is_at_once in ("no-preference", False), ("reduce", True):
        player = new_player(reduced_motion=motion).play(ROOM)
        player.page.evaluate(f"window.firstFrame = ({first_frame})(); 0")
        player.command("MOVE E 2")
        first = player.page.evaluate("firstFrame")
        (last,) = (mark["x"] for mark in player.texts() if mark["text"] == "=")
        assert (first == last) is is_at_once


def test_the_first_chapter_from_a_first_visit_to_its_stars(player):
    player.visit()
    stages = chapters()[0].stages
    for stage in stages:
        expect(player["level-title"]).to_have_text(stage.level.title)
        expect(player["level-notes"]).to_have_text(stage.level.notes)
        for line in stage.solution:
            if isinstance(command := parse(line, stage.level.edition), Move):
                player.walk(command.direction.lurd)
            else:
                player.press("/")
                player.page.keyboard.insert_text(line)
                player.press("Enter", "Escape")
        expect(player["victory"]).to_be_visible()
        expect(player["stars"].get_by_role("img", name="Star won")).to_have_count(3)
        expect(player["next-level"]).to_be_enabled()
        player.press("Enter")
    expect(player["ending-summary"]).to_have_text("18 of 18 stars · 12 of 12 snacks saved")
    expect(player["ending-onward"]).to_be_focused()
    player.press("Enter")
    following = chapters()[1].stages[0].level.title
    expect(player["level-title"]).to_have_text(following)
    player.reload()
    expect(player["level-title"]).to_have_text(following)
    player.press("l")
    expect(player.page.get_by_role("img", name="3 of 3 stars")).to_have_count(len(stages))
    player.page.locator(".card").last.click()  # no level is locked
    expect(player["level-title"]).to_have_text(chapters()[-1].stages[-1].level.title)


def test_letter_keys_keep_their_places_on_a_cyrillic_layout(player):
    player.play(draw("=@.+ .... ...."))
    for key, code, moves in ("\u0432", "KeyD", "1"), ("\u044f", "KeyZ", "0"):
        player["board"].dispatch_event("keydown", {"key": key, "code": code, "bubbles": True})
        expect(player["moves"]).to_have_text(moves)


def test_movement_keys_go_by_position_on_azerty(player):
    player.play(draw("..... =@..+ ....."))
    for key, code, picture in [
        ("z", "KeyW", "=.... .@..+ ....."),
        ("w", "KeyZ", "..... =@..+ ....."),
    ]:
        player["board"].dispatch_event("keydown", {"key": key, "code": code, "bubbles": True})
        player.sees(picture)


def test_history_by_slider_by_move_and_by_holding(player):
    player.play(draw("=.@.....+ ......... ........."), ["MOVE E 4", "MOVE S 2"] + ["MOVE E 1"] * 4)
    player.page.get_by_label("History").fill("2")
    expect(player["moves"]).to_have_text("6")
    for key, moves in ("y", "7"), ("z", "6"):  # the slider has the focus
        player.press(key)
        expect(player["moves"]).to_have_text(moves)
    for name, moves in ("Undo a move", "5"), ("Undo a push", "3"):
        player.click(name)
        expect(player["moves"]).to_have_text(moves)
    player.button("Redo").hover()
    player.page.mouse.down()
    expect(player["moves"]).to_have_text("10")


def test_a_win_is_not_skipped_by_a_second_or_a_held_enter(player):
    stage = chapters()[0].stages[0]
    player.page.clock.install()
    player.play(stage.level, stage.solution[:-1]).page.clock.pause_at(4e9)
    player.walk(parse(stage.solution[-1], stage.level.edition).direction.lurd)
    expect(player["victory"]).to_be_visible()
    player.press("Enter")
    player.page.clock.resume()
    expect(player["next-level"]).to_be_enabled()
    player["next-level"].dispatch_event("keydown", {"key": "n", "repeat": True, "bubbles": True})
    assert player.settle()["level-title"].text_content() == stage.level.title
    player.click("Close the result")
    expect(player["victory"]).to_be_hidden()


def test_typing_help_opens_it_and_the_mute_is_remembered(player):
    player.visit().click("Sound", "Close")
    player.command("Help")
    expect(player["help-dialog"]).to_contain_text("PICKUP")
    expect(player.reload()["sound"]).to_have_attribute("aria-pressed", "false")
    expect(player["log"]).to_be_empty()


def test_edition_1_shows_nothing_of_strength_or_targets(player):
    player.play(Level(edition=EDITION_1, rows=10, cols=10, player=(0, 0)))
    player.page.get_by_text("Legend", exact=True).click()
    for hidden in player["strength"], player["covered"], player["legend"].get_by_text("Target"):
        expect(hidden.first).to_be_hidden()
    expect(player["legend"].get_by_text("Wall")).to_be_visible()
