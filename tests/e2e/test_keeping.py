"""Storage, the progress file, links and downloads."""

import base64
import json
import zlib

import pytest
from playwright.sync_api import expect

from game import transcript
from game.levels.campaign import chapters
from tests.bridge.test_migration import VERSION_1
from tests.e2e.player import Player, link
from tests.support import draw

ROOM = draw("=a@..+ ...... ......", title="Room")
FIRST = chapters()[0].stages[0]


def win(player, stage, detour=()):
    player.play(stage.level).press("r")  # the level may be won already
    for command in (*detour, *stage.solution):
        player.command(command)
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


@pytest.mark.thorough
def test_two_tabs_keep_each_others_results(player):
    other = Player(player.page.context.new_page()).visit()
    win(player, FIRST)
    win(other, chapters()[0].stages[1])
    win(other, FIRST, detour=["MOVE E 1", "MOVE W 1"] * 2)  # over par
    expect(other["score"]).to_contain_text(f"Best: {FIRST.par} moves")
    expect_full_stars(player, 2)


@pytest.mark.pyodide
def test_progress_exports_and_imports_without_replacing(player, new_player):
    win(player, FIRST)
    player.play(ROOM).walk("rr")
    expect(player["moves"]).to_have_text("2")
    player.go("Levels")
    exported = player.export()

    other = new_player()
    win(other, chapters()[0].stages[1])
    other.play(ROOM).walk("d")
    other.go("Levels")
    other.pick_file("Import progress", exported[:-9])
    expect(other["notices"]).to_contain_text("damaged")
    other.pick_file("Import progress", exported)
    expect_full_stars(other, 2)
    other.click("Room · 1 move", "Solutions and positions")
    other["kept-positions"].get_by_role("listitem").filter(has_text="2 moves").get_by_text(
        "Open"
    ).click()
    other.sees("..=@.+ ...... ......")


@pytest.mark.thorough
def test_a_game_without_moves_gives_way_to_an_imported_one(player, new_player):
    player.play(ROOM).walk("rr")
    player.go("Levels")
    other = new_player().play(ROOM)
    other.go("Levels")
    other.pick_file("Open a collection", player.export())
    expect(other["notices"]).to_contain_text("Imported")
    other.go("Play")
    other.sees("..=@.+ ...... ......")


@pytest.mark.thorough
def test_importing_ones_own_earlier_export_leaves_the_list_of_games_true(player):
    player.play(ROOM).walk("rr")
    player.go("Levels")
    exported = player.export()
    player.go("Play")
    player.press("z")
    player.go("Levels")
    player.pick_file("Import progress", exported)
    expect(player["notices"]).to_contain_text("Imported")
    assert player.settle()["unfinished"].text_content().split() == ["Room", "·", "1", "move×"]


def test_damaged_data_is_set_aside(player):
    player.visit().walk("r")
    (key,) = (name for name in player.storage("getAllKeys") if name.startswith("game:"))
    record = {**player.storage("get", key), "steps": "none"}
    player.storage("put", record, key)
    player.reload().walk("rr")
    expect(player["notices"]).to_contain_text("set aside")
    expect(player["moves"]).to_have_text("2")
    (aside,) = (name for name in player.storage("getAllKeys") if name.startswith("aside:"))
    assert json.loads(player.storage("get", aside)["json"]) == record


@pytest.mark.parametrize(
    "method", ["IDBFactory.prototype.open", "IDBObjectStore.prototype.put"], ids=["blocked", "full"]
)
def test_without_storage_the_game_plays_on_and_says_so(player, method):
    player.page.add_init_script(f"{method} = () => {{ throw new DOMException('refused'); }}")
    win(player, FIRST)
    expect(player["unsaved"]).to_contain_text("storage is full or blocked")
    expect_full_stars(player, 1)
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
    player.click("Back to my game")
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


@pytest.mark.pyodide
@pytest.mark.thorough
def test_keys_pressed_before_a_link_is_seen_are_not_played_into_it(player):
    release = player.visit_without_engine(link(ROOM, ["MOVE E 1"]))
    player.walk("rr")
    release()
    player.wait_for_engine().has_arrived()
    assert player.settle().picture() == ".=@..+ ...... ......"


@pytest.mark.pyodide
def test_a_damaged_or_oversized_link_gets_a_message(player):
    bomb = base64.urlsafe_b64encode(zlib.compress(b" " * 10**8)).decode()
    player.play(ROOM).walk("d")
    for fragment, message in (link(FIRST.level)[:-20], "damaged"), (f"#level=1.{bomb}", "4 MB"):
        player.visit(fragment)
        expect(player["notices"]).to_contain_text(message)
        player.sees(".a@..+ =..... ......")
    expect(player.play(FIRST.level)["notices"]).not_to_contain_text("4 MB")


def test_the_saved_input_file_gives_the_saved_transcript(player):
    player.play(ROOM).walk("rurd")
    player.press("z")
    for command in "drop “A”  BOX1", "nonsense é", "DISPLAY":
        player.command(command)
    player.click("Share")
    saved = player.download("Save transcript")
    assert b"(6) [DISPLAY]" in saved
    assert transcript(player.download("Save input file")).encode() == saved


@pytest.mark.thorough
def test_version_1_records_open(player):
    """Spelled out in the documented form, so that a change of format fails here."""
    level = """Title: Old
        <size> 3 3 </size> <box> (0,1) red 1 </box>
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


def test_two_tabs_show_one_game(player):
    player.play(ROOM).settle()
    other = Player(player.page.context.new_page()).visit().settle()
    player.walk("rr")
    other.sees("..=@.+ ...... ......")
    other.walk("d")
    player.sees("...@.+ ..=... ......")
    other.go("Levels")
    player.walk("r")
    other.click("Room · 4 moves")  # which the other tab's move has brought up to date
    other.sees("...@.+ ...=.. ......")
    assert len([key for key in player.storage("getAllKeys") if key.startswith("game:")]) == 1


def test_what_cannot_be_written_is_shown_as_unsaved_and_tried_again(player):
    player.play(ROOM).click("Edit this level")
    player.settle().page.evaluate("""() => {
      window.put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = () => { throw new DOMException("full"); };
    }""")
    player.click("Save to my levels")
    expect(player["draft-remark"]).to_contain_text("not saved yet")
    expect(player["unsaved"]).to_be_visible()
    assert not player.page.evaluate("dispatchEvent(new Event('beforeunload', {cancelable: true}))")
    player.page.evaluate("IDBObjectStore.prototype.put = put; 0")
    expect(player["unsaved"]).to_be_hidden()
    expect(player["draft-remark"]).to_be_empty()
    player.reload().go("Levels")
    player.click("My levels")
    expect(player["shelf"]).to_contain_text("1. Room")


@pytest.mark.pyodide
@pytest.mark.thorough
def test_version_1s_database_opens_and_is_left_as_it_was(player):
    fill = """async (records) => {
      const request = indexedDB.open("snackoban");
      await new Promise((resolve) => (request.onsuccess = resolve));
      const store = request.result.transaction("records", "readwrite").objectStore("records");
      for (const [key, record] of Object.entries(records)) {
        if (record.bytes) record.bytes = new Uint8Array(record.bytes.Uint8Array);
        store.put(record, key);
      }
      const count = store.count();
      await new Promise((resolve) => (store.transaction.oncomplete = resolve));
      return count.result;
    }"""
    player.visit().storage("clear")
    player.page.evaluate(fill, VERSION_1)
    again = Player(player.page.context.new_page()).visit()
    expect(again["level-title"]).to_have_text("Amber Tin")
    again.go("Levels")
    expect(again.page.get_by_role("button", name="1. Amber Jar")).to_contain_text("✓ 3 moves")
    assert again.page.evaluate(fill, {}) == len(VERSION_1)


def test_safari_is_told_that_it_erases_data(player):
    player.page.add_init_script("Object.defineProperty(navigator, 'vendor', {value: 'Apple'})")
    win(player, FIRST)
    expect(player["notices"]).to_contain_text("seven days")
    player["notices"].get_by_role("button", name="Keep my progress").click()
    expect(player["install-dialog"].locator("h3")).to_have_text(
        ["1. Export", "2. Install", "3. Import"]
    )
    assert b'"solution:' in player.download("Export my progress")


def test_an_installed_game_offers_import_while_it_is_empty(player, new_player):
    player.visit().walk("rr")
    player.go("Levels")
    exported = {"name": "progress.json", "mimeType": "text/plain", "buffer": player.export()}
    installed = new_player()
    installed.page.add_init_script(
        """const real = matchMedia;
        window.matchMedia = (query) => real(query.includes("standalone") ? "all" : query);"""
    )
    with installed.visit().page.expect_file_chooser() as chooser:
        installed.click("Import")
    chooser.value.set_files(exported)
    expect(installed["moves"]).to_have_text("2")
    assert installed.reload().settle()["notices"].inner_text() == ""


@pytest.mark.thorough
def test_a_failed_write_never_lowers_a_result(player):
    win(player, FIRST)
    player.page.evaluate("window.put = IDBObjectStore.prototype.put; 0")
    for put in "() => { throw new DOMException('full'); }", "window.put":
        player.page.evaluate(f"IDBObjectStore.prototype.put = {put}; 0")
        win(player, FIRST, detour=["MOVE E 1", "MOVE W 1"] * 2)
    expect_full_stars(player.reload(), 1)


def move_into_slow_storage(player):
    """Two moves are on the screen, and storage takes neither until `isHeld` is cleared."""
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
    expect(player["moves"]).to_have_text("2")


def test_a_move_on_the_screen_survives_a_reload_at_once(player):
    move_into_slow_storage(player)
    player.page.reload()
    assert player.wait_for_engine().settle()["moves"].inner_text() == "2"
    player.walk("d")
    assert player.reload().picture() == "...@.+ ..=... ......"
    assert len([key for key in player.storage("getAllKeys") if key.startswith("game:")]) == 1


def test_a_game_reopens_with_the_moves_that_slow_storage_has_yet_to_take(player):
    move_into_slow_storage(player)
    player.page.goto(player.url + link(ROOM))
    player.page.evaluate("isHeld = false")
    player.has_arrived()
    assert player.picture() == "..=@.+ ...... ......"
