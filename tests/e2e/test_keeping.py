"""Storage, the progress file, links and downloads."""

import base64
import json
import zlib
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from game import transcript
from game.formats.saved import level_key
from game.levels.campaign import chapters
from tests.e2e.player import Player, link
from tests.support import draw

ROOM = draw("=a@..+ ...... ......", title="Room")
FIRST = chapters()[0].stages[0]


def win(player, stage, detour=()):
    player.play(stage.level, [*detour, *stage.solution[:-1]]).command(stage.solution[-1])
    expect(player["victory"]).to_be_visible()


def expect_full_stars(player, levels):
    player.go("Levels")
    expect(player.page.get_by_role("img", name="3 of 3 stars")).to_have_count(levels)


def test_the_game_and_its_whole_history_survive_a_reload(anywhere):
    anywhere.play(ROOM).walk("rr")
    anywhere.press("r", "ArrowDown", "ArrowRight", "z")
    anywhere.sees(".a@..+ =..... ......")
    anywhere.reload().press("y")
    anywhere.sees(".a@..+ .=.... ......")
    anywhere.press(*"zzz")
    anywhere.sees("..=@.+ ...... ......")


def test_two_tabs_keep_each_others_results(player):
    other = Player(player.page.context.new_page()).visit()
    win(player, FIRST)
    win(other, chapters()[0].stages[1])
    win(other, FIRST, detour=["MOVE E 1", "MOVE W 1"])  # over par
    expect(other["score"]).to_contain_text(f"Best: {FIRST.par} moves")
    expect_full_stars(player, 2)


def test_progress_exports_and_imports_without_replacing(player, new_player):
    win(player, FIRST)
    player.play(ROOM).walk("rr")
    expect(player["moves"]).to_have_text("2")
    player.go("Levels")
    exported = player.download("Export progress")

    other = new_player()
    win(other, chapters()[0].stages[1])
    other.play(ROOM).walk("d")
    other.go("Levels")
    other.pick_file("Import progress", exported[:-9])
    expect(other["notices"]).to_contain_text("damaged")
    other.pick_file("Import progress", exported)
    expect_full_stars(other, 2)
    expect(other.button("Room · 1 move")).to_be_visible()
    other.click("Room · 2 moves")
    other.sees("..=@.+ ...... ......")


def test_a_game_without_moves_gives_way_to_an_imported_one(player, new_player):
    player.play(ROOM).walk("rr")
    player.go("Levels")
    other = new_player().play(ROOM)
    other.go("Levels")
    other.pick_file("Import progress", player.download("Export progress"))
    expect(other["notices"]).to_contain_text("Imported")
    other.go("Play")
    other.sees("..=@.+ ...... ......")


def test_importing_ones_own_earlier_export_leaves_the_list_of_games_true(player):
    player.play(ROOM).walk("rr")
    player.go("Levels")
    exported = player.download("Export progress")
    player.go("Play")
    player.press("z")
    player.go("Levels")
    player.pick_file("Import progress", exported)
    expect(player["notices"]).to_contain_text("Imported")
    assert player.settle()["unfinished"].text_content() == "Room · 1 move"


@pytest.mark.parametrize(
    "damage",
    [{"version": 2}, {"steps": "none"}, {"level": "<size>"}, {"cursor": 9}],
    ids=lambda damage: next(iter(damage)),
)
def test_damaged_or_newer_data_is_set_aside(player, damage):
    key = f"game:{level_key(FIRST.level)}"
    player.visit().walk("r")
    expect(player["moves"]).to_have_text("1")
    record = {**player.storage("get", key), **damage}
    player.storage("put", record, key)
    player.reload().walk("rr")
    expect(player["notices"]).to_contain_text("set aside")
    expect(player["moves"]).to_have_text("2")
    (aside,) = (name for name in player.storage("getAllKeys") if name.startswith("aside:"))
    assert player.storage("get", aside) == record


@pytest.mark.parametrize(
    "method", ["IDBFactory.prototype.open", "IDBObjectStore.prototype.put"], ids=["blocked", "full"]
)
def test_without_storage_the_game_plays_on_and_says_so(player, method):
    player.page.add_init_script(f"{method} = () => {{ throw new DOMException('refused'); }}")
    win(player, FIRST)
    expect(player["notices"]).to_contain_text("Storage is full or blocked")
    expect_full_stars(player, 1)
    player.click("Dismiss")
    player.pick_file("Open a collection", b"; Tiny\n#####\n#@$.#\n#####\n")
    player.page.get_by_role("button", name="Tiny").last.click()
    player.sees("##### #=@+# #####")


def test_links_with_and_without_moves(player, new_player):
    player.play(ROOM).walk("rr")
    player.click("Share")
    for name, picture in [
        ("Link with my moves", "..=@.+ ...... ......"),
        ("Link to the level", "=a@..+ ...... ......"),
    ]:
        before = player["shared-text"].input_value()
        player.click(name)
        expect(player["shared-text"]).not_to_have_value(before)
        friend = new_player(player["shared-text"].input_value()).visit()
        expect(friend["level-title"]).to_have_text("Room")
        friend.sees(picture)


def test_a_link_never_destroys_the_game_in_progress(player):
    player.play(ROOM).walk("dr")
    player.play(ROOM, ["MOVE E 2"]).sees("..=@.+ ...... ......")
    player.click("Back to it")
    player.sees(".a@..+ .=.... ......")


def test_a_friends_win_is_not_my_result(player):
    player.play(FIRST.level, FIRST.solution)
    expect(player["victory"]).to_be_visible()
    player.press("z")
    expect(player["victory"]).to_be_hidden()
    player.press("y")
    expect(player["score"]).to_contain_text("Win it yourself")
    player.go("Levels")
    expect(player["shelf"]).to_contain_text("First Bite")
    expect(player.page.get_by_role("img", name="3 of 3 stars")).to_have_count(0)


def test_keys_pressed_while_a_link_loads_reach_its_level(player):
    player.page.goto(player.url + link(ROOM))
    player.walk("rr")
    player.wait_for_engine().sees("..=@.+ ...... ......")


def test_a_damaged_or_oversized_link_gets_a_message(player):
    bomb = base64.urlsafe_b64encode(zlib.compress(b" " * 10**8)).decode()
    player.play(ROOM).walk("d")
    for fragment, message in (link(FIRST.level)[:-20], "damaged"), (f"#level=1.{bomb}", "4 MB"):
        player.visit(fragment)
        expect(player["notices"]).to_contain_text(message)
        player.sees(".a@..+ =..... ......")


def test_the_saved_input_file_gives_the_saved_transcript(player):
    player.play(ROOM).walk("rurd")
    player.press("z")
    for command in "drop “A”  BOX1", "nonsense é", "DISPLAY":
        player.command(command)
    player.click("Share")
    saved = player.download("Save transcript")
    assert b"(6) [DISPLAY]" in saved
    assert transcript(player.download("Save input file")).encode() == saved


def test_version_1_records_open(player):
    """Spelled out in the documented form, so that a change of format fails here."""
    level = """<size> 3 3 </size> <box> (0,1) red 1 </box>
        <target> (0,2) </target> <player> (0,0) 1 </player>"""
    steps = ["DISPLAY", "MOVE S 1", "</command>", "MOVE S 2\nSHOW_FOOD", "MOVE E 1"]
    records = {
        "game:old": {"id": "old", "level": level, "steps": steps, "cursor": 3, "origin": None},
        "recent:old": {"id": "old", "title": "Old", "moves": 2, "playing": True, "time": 1},
    }
    records = {key: {**record, "version": 1} for key, record in records.items()}
    progress = {"format": "snackoban progress", "version": 1, "records": records}
    player.visit("#levels").pick_file("Import progress", json.dumps(progress).encode())
    player.click("Old · 2 moves")
    player.sees(".@+ ... =..")
    player.press("y")
    player.sees(".@+ ... .=.")
    player.press(*"zzz")
    player.sees(".@+ =.. ...")


def test_two_tabs_on_one_game_keep_both_histories(player):
    player.play(ROOM).settle()
    other = Player(player.page.context.new_page()).visit().settle()
    player.walk("rr")
    expect(player["moves"]).to_have_text("2")
    other.press("z")  # nothing to undo, so nothing to store
    expect(other["said"]).to_contain_text("Nothing to undo")
    player.reload().sees("..=@.+ ...... ......")
    other.walk("d")
    other.reload().sees(".a@..+ =..... ......")
    other.go("Levels")
    other.click("Room · 2 moves")
    other.sees("..=@.+ ...... ......")


def test_a_failed_write_never_lowers_a_result(player):
    win(player, FIRST)
    player.page.evaluate("window.put = IDBObjectStore.prototype.put; 0")
    for put in "() => { throw new DOMException('full'); }", "window.put":
        player.page.evaluate(f"IDBObjectStore.prototype.put = {put}; 0")
        win(player, FIRST, detour=["MOVE E 1", "MOVE W 1"])
    expect_full_stars(player.reload(), 1)


def test_a_level_opens_under_its_present_title(player):
    player.play(ROOM).walk("r")
    player.play(replace(ROOM, title="Renamed"))
    expect(player["level-title"]).to_have_text("Renamed")
    player.sees(".=@..+ ...... ......")


def test_a_game_reopens_with_the_moves_that_slow_storage_has_yet_to_take(player):
    hold_the_next_save = """() => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (record, key) {
        const hold = () => window.isHeld && (this.count().onsuccess = hold);
        if (key === "current") window.isHeld ??= true;
        hold();
        return put.call(this, record, key);
      };
    }"""
    player.play(ROOM).settle().page.evaluate(hold_the_next_save)
    player.walk("r")
    player.page.wait_for_function("window.isHeld")
    player.walk("r")
    player.visit(link(replace(ROOM, title="Reopened")))
    player.page.wait_for_function("[...work].every((it) => it instanceof IDBTransaction)")
    player.page.evaluate("isHeld = false")
    expect(player["level-title"]).to_have_text("Reopened")
    assert player.picture() == "..=@.+ ...... ......"
