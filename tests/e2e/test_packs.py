"""An author passes a pack on, and a friend plays it."""

import gzip

import pytest
from playwright.sync_api import expect

from game import read_collection, write_input_file, write_pack
from tests.e2e.player import PHONE
from tests.support import draw

SOUP = draw("=a@+ .... ....", title="Soup")
STEW = draw("=a.@+ ..... .....", title="Stew")
TITLE = "Supper for <b>two</b>"


def test_my_levels_reach_a_friend_s_phone_in_one_link(new_player):
    author = new_player().visit("#editor")
    for level in SOUP, STEW:
        author.drop_file("editor-board", write_input_file(level).encode())
        expect(author["draft-title"]).to_have_value(level.title)
        author.click("Save to my levels")
        expect(author["editor"]).to_contain_text("Saved under My levels")
    author.go("Levels")
    author.click("My levels", "Order and share")
    author.page.get_by_label("Name of the pack").fill(TITLE)
    author.page.get_by_label("Description").fill("Two courses.")
    author.page.get_by_label("Author", exact=True).fill("Ann")
    author.click("Move Soup down")
    expect(author["pack-levels"].locator("span")).to_have_text(["Stew", "Soup"])
    expect(author.button("Move Soup down")).to_be_focused()
    for place, order in ("1", ["Soup", "Stew"]), ("2", ["Stew", "Soup"]):
        author.page.get_by_label("Place of Soup").fill(place)
        author.page.get_by_label("Place of Stew").click()
        expect(author["pack-levels"].locator("span")).to_have_text(order)
        expect(author.page.get_by_label("Place of Stew")).to_be_focused()
    saved = read_collection(author.download("Save the pack"))
    assert (saved.title, [entry.level() for entry in saved]) == (TITLE, [STEW, SOUP])
    author.click("Copy a link")
    expect(author["pack-link-text"]).not_to_have_value("")

    friend = new_player(**PHONE)
    friend.page.goto(author["pack-link-text"].input_value())
    expect(friend["shelf-title"]).to_have_text(TITLE)
    first = friend.page.get_by_role("button", name="1. Stew")
    expect(first).to_be_in_viewport(ratio=1)
    first.click()
    expect(friend["par"]).to_be_visible()
    friend.walk("rrr")
    expect(friend["victory"]).to_contain_text("Perfect!")
    friend.click("Next level")
    expect(friend["level-title"]).to_have_text("Soup")
    friend.reload().go("Levels")
    expect(friend["shelf-detail"]).to_contain_text("1 solved · 3 of 6 stars")


@pytest.mark.pyodide
def test_a_gzipped_pack_opens_and_is_saved_again(player):
    pack = write_pack("Supper", "Ann", [(SOUP, []), (STEW, [])], "Free to copy.")
    player.visit("#levels").pick_file("Open a collection", gzip.compress(pack.encode()))
    expect(player["shelf"]).to_contain_text("2 levels by Ann")
    player.page.get_by_text("About these levels").click()
    expect(player.page.get_by_text("Free to copy.")).to_be_visible()
    saved = read_collection(player.download("Save as a file"))
    assert (player.last_file_name, saved.description) == ("Supper.txt", "Free to copy.")
    player.page.get_by_role("button", name="2. Stew").click()
    expect(player["par"]).to_have_text("3")


def test_levels_are_not_imported_as_progress(player):
    player.visit("#levels").pick_file("Import progress", write_input_file(SOUP).encode())
    expect(player["notices"]).to_contain_text("not a progress file")
    expect(player["shelf-title"]).to_have_text("Campaign")


def test_an_author_is_warned_wherever_a_level_with_no_win_is_shared(player):
    warning = "“Stuck” cannot be won."
    stuck = draw("@=+ ... ...", title="Stuck")
    player.visit("#editor").drop_file("editor-board", write_input_file(stuck).encode())
    expect(player["draft-title"]).to_have_value("Stuck")
    player.click("Save to my levels", "Copy link")
    expect(player["question-dialog"]).to_contain_text(warning)
    player.agree("Cancel")
    expect(player.settle()["draft-link"]).to_be_hidden()
    player.click("Copy link")
    player.agree("Share")
    expect(player["draft-link"]).to_be_visible()
    player.go("Levels")
    player.click("My levels", "Order and share")
    expect(player["pack-warnings"]).to_have_text(warning)
    player.press("Escape")
    player.page.get_by_role("button", name="1. Stuck").click()
    expect(player["play"]).to_be_visible()
    player.click("Share")
    expect(player["share-warning"]).to_have_text(warning)
