"""Classic collections and LURD on the page."""

import pytest
from playwright.sync_api import expect

from tests.support import PUBLIC_LEVELS, needs_public_levels

COLLECTION = """\
Collection: Pantry
Author: A model

Shelf

######
#@$ .#
######

Solution
RR

Twins

######
#@$.@#
######

Cellar

#####
#.$@#
#####
"""


def open_pantry(player):
    player.visit("#levels").pick_file("Open a collection", COLLECTION.encode())
    expect(player["shelf"]).to_contain_text("3 levels by A model")


def test_browse_play_and_find_it_again_after_a_reload(player):
    open_pantry(player)
    expect(player["shelf"].locator("canvas")).to_have_count(2)
    expect(player.page.locator(".faulty")).to_contain_text("2. Twins")
    expect(player.page.locator(".faulty")).to_contain_text("players")
    player.page.get_by_role("button", name="1. Shelf").click()
    expect(player["level-title"]).to_have_text("Shelf")
    player.reload().walk("rr")
    player.click("Next level")  # past the bad one
    expect(player["level-title"]).to_have_text("Cellar")
    player.go("Levels")
    expect(player.page.get_by_role("button", name="1. Shelf")).to_contain_text("✓ 2 moves")
    player.click("Rename")
    player["answer"].fill("Larder")
    player.press("Enter")
    player.click("Larder", "Remove")
    player.agree("Remove")
    expect(player.button("Larder")).to_be_hidden()


@pytest.mark.thorough
def test_levels_returns_to_the_card_that_was_left_also_after_a_reload(player):
    many = "".join(f"; n{n}\n{n + 5}#|#@${n}-.#|{n + 5}#\n\n" for n in range(1, 100))
    player.visit("#levels").pick_file("Open a collection", many.encode())
    expect(player["shelf"]).to_contain_text("99 levels")
    player.page.get_by_label("Search this shelf").fill("n90")
    player.page.get_by_role("button", name="90. n90").click()
    player.click("Skip to the next level")
    expect(player["level-place"]).to_contain_text("91 of 99")
    player.reload().press("l")
    expect(player.page.get_by_role("button", name="91. n91")).to_be_in_viewport()


@pytest.mark.pyodide
def test_a_file_that_is_not_unicode_names_its_encoding_and_takes_another(player):
    text = COLLECTION.replace("Shelf", "Первая полка в кладовой")
    player.visit("#levels").pick_file("Open a collection", text.encode("cp1251"))
    expect(player["shelf"]).to_contain_text("1. Первая полка")
    expect(player["notices"]).to_contain_text("read as Cyrillic (Windows-1251)")
    player.page.get_by_label("Encoding").select_option("koi8-r")
    expect(player["shelf"]).to_contain_text("read as Cyrillic (KOI8-R)")


def test_a_link_to_a_level_leaves_it_in_its_collection(player):
    open_pantry(player)
    player.page.get_by_role("button", name="1. Shelf").click()
    player.click("Share", "Link to the level")
    expect(player["shared-text"]).not_to_have_value("")
    link = player["shared-text"].input_value()
    player.click("Close")
    player.page.goto(link)
    player.has_arrived()
    player.walk("rr")
    player.click("Next level")
    expect(player["level-title"]).to_have_text("Cellar")


def test_a_numbered_level_is_played_under_its_collections_name(player):
    numbered = COLLECTION.replace("Shelf", "Level 7")
    player.visit("#levels").pick_file("Open a collection", numbered.encode())
    player.page.get_by_role("button", name="1. Level 7").click()
    expect(player["level-title"]).to_have_text("Pantry 7")


def test_a_link_of_another_sokoban_is_pasted_and_renamed(player):
    player.visit("#levels").open_files_panel()
    link = "https://example.org/?w=6&h=3&lvl=HHHHHH|Ha_$.H|HHHHHH"
    player.page.get_by_label("Pasted levels").fill(link)
    player.click("Open these levels")
    player.go("Levels")
    player.page.get_by_role("button", name="Rename Untitled").click()
    player["answer"].fill("Hall")
    player.press("Enter")
    player.page.get_by_role("button", name="1. Hall").click()
    expect(player["level-title"]).to_have_text("Hall")


def test_drop_or_paste_a_collection(player):
    player.visit().drop_file("board", COLLECTION.encode("utf-16"))
    expect(player["shelf"]).to_contain_text("3. Cellar")
    player.open_files_panel()
    player.page.get_by_label("Pasted levels").fill("no board here")
    player.click("Open these levels")
    expect(player["notices"]).to_contain_text("holds no level")
    player.open_files_panel().page.get_by_label("Pasted levels").fill(
        "".join(f"; n{n}\n5#|#@$.#|5#\n\n" for n in range(100))
    )
    player.click("Open these levels")
    expect(player["notices"]).to_be_empty()
    player.page.get_by_label("Levels shown").select_option("97–100")
    expect(player["shelf"].locator(".card strong")).to_have_text(
        [f"{n + 1}. n{n}" for n in range(96, 100)]
    )


def test_watch_and_copy_lurd(player):
    open_pantry(player)
    player.page.get_by_role("button", name="1. Shelf").click()
    player.click("Share")
    expect(player.button("Watch: Solution")).to_be_visible()  # which moves the buttons as it comes
    for moves, refusal in ("ru", "move 2"), ("999999999r", "1,000,000"):
        player.page.get_by_label("Watch a solution in LURD").fill(moves)
        player.click("Watch")
        expect(player["share-remark"]).to_contain_text(refusal, ignore_case=True)
    player.page.get_by_label("Watch a solution in LURD").fill("rl2r")
    player.click("Watch")
    expect(player["victory"]).to_be_visible()
    player.click("Share", "My moves as LURD")
    expect(player["shared-text"]).to_have_value("RlrR")
    player.click("Watch: Solution")
    expect(player["score"]).to_contain_text("2 moves, 2 pushes")


@needs_public_levels
@pytest.mark.parametrize(
    ("name", "count"), [("Aeternus.slc", "1 level"), ("Soloban.slc", "8 levels")]
)
def test_public_files_play(player, name, count):
    player.visit("#levels").pick_file("Open a collection", (PUBLIC_LEVELS / name).read_bytes())
    expect(player["shelf"]).to_contain_text(count)
    player.page.locator(".card").first.click()
    expect(player["play"]).to_be_visible()
    player.walk("udlr")
    expect(player["log"]).to_contain_text("(4) [MOVE E 1]")
    assert "=" in [mark["text"] for mark in player.texts()]
