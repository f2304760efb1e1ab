"""Shelves, their cards, and moving along them."""

import pytest

from game.formats.collection import read_collection
from game.levels.shelves import label
from tests.bridge.page import Page, RefusedError


def corridor(length, title, solution=""):
    wall = "#" * (length + 4)
    board = f"{title}\n\n{wall}\n#@${' ' * (length - 1)}.#\n{wall}\n\n"
    return board + (f"Solution\n{solution}\n\n" if solution else "")


PANTRY = "Collection: Pantry\nAuthor: A model\n\n" + "".join(
    corridor(n, title, moves)
    for n, title, moves in [(1, "Jar", "R"), (2, "Tin", "Ru"), (3, "3", ""), (4, "Jam jar", "RRRR")]
)


def labels(cards):
    return [card["label"] for card in cards]


@pytest.mark.parametrize(
    ("title", "number", "shown"),
    [
        *[(title, 150, "Level 150") for title in ("150", "Level 150", "#150", "0150", "150.", "")],
        ("150. Pie", 150, "150. Pie"),
        ("1500 pies", 150, "150. 1500 pies"),
        ("Level 7", 1, "1. Level 7"),
    ],
)
def test_a_number_is_said_once(title, number, shown):
    assert label(title, number) == shown


def test_a_files_valid_solutions_are_kept_counted_and_filtered():
    page = Page()
    shelf = page.add(PANTRY)
    assert page.shelf(shelf)["detail"] == "4 levels by A model · 2 solved"
    assert labels(page.cards(shelf, only_unsolved=True)) == ["2. Tin", "Level 3"]
    assert labels(page.cards(shelf, search="JAR")) == ["1. Jar", "4. Jam jar"]
    assert labels(page.cards(shelf, search="2")) == ["2. Tin"]


def test_previous_next_and_next_unsolved():
    page = Page()
    page.ask("games.choose", shelf=page.add(PANTRY), index=2)
    assert (page.about["title"], page.about["place"]) == (
        "Pantry 3",
        "Pantry · 3 of 4 · by A model",
    )
    page = page.reload()
    assert page.ask("games.go", way="unsolved") and page.about["title"] == "Tin"
    assert page.ask("games.go", way="previous") and not page.ask("games.go", way="previous")
    assert [page.ask("games.go", way="next") for _ in range(4)] == [True, True, True, False]
    assert "the last" in page.about["place"]
    victory = page.walk("rrrr").status["victory"]
    assert victory["score"].endswith("That was the last level.")
    assert victory["next"] == "Choose a level"


def test_cards_mark_the_level_in_play_and_unfinished_ones():
    page = Page()
    shelf = page.add(PANTRY)
    page.ask("games.choose", shelf=shelf, index=1)
    page.walk("r").ask("games.go", way="next")
    assert [card["state"] for card in page.cards(shelf)] == ["", "Unfinished", "In play", ""]


def test_the_page_that_holds_a_level_is_the_one_shown():
    page = Page()
    shown = page.shelf(page.add("".join(corridor(n + 1, f"n{n}") for n in range(100))), index=50)
    assert [it["label"] for it in shown["pages"]] == ["1–48", "49–96", "97–100"]
    assert (shown["page"], shown["sections"][0]["cards"][0]["label"]) == (1, "49. n48")


def test_a_collection_is_renamed_and_removed_and_its_games_wait_for_it():
    page = Page()
    shelf = page.add(PANTRY)
    page.ask("library.rename", shelf=shelf, title=" Larder ")
    assert page.shelf(page.add(PANTRY))["title"] == "Larder"
    page.ask("games.choose", shelf=shelf, index=1)
    page.walk("r").ask("library.remove", shelf=shelf)
    assert (page.unfinished(), page.shelf(shelf)["shelf"]) == ([], "campaign")
    page.add(PANTRY)
    assert page.unfinished() == ["Tin · 1 move"]


def test_pasted_single_levels_gather_on_one_shelf():
    page = Page()
    shelves = {page.add(corridor(n, f"P{n}", "R" * n), name="") for n in (1, 2, 2)}
    assert shelves == {"pasted"}
    assert page.shelf("pasted")["detail"] == "2 levels · 2 solved"
    with pytest.raises(RefusedError, match="players"):
        page.add("######\n#@$.@#\n######", name="")


def test_a_shelf_is_saved_as_sok_with_its_solutions():
    page = Page()
    shelf = page.add(PANTRY)
    page.ask("games.choose", shelf=shelf, index=1)
    page.walk("rr")
    saved = read_collection(page.ask("library.sok", shelf=shelf)["text"])
    assert (saved.title, [entry.title for entry in saved.entries]) == (
        "Pantry",
        ["Jar", "Tin", "3", "Jam jar"],
    )
    assert [[it.moves for it in entry.solutions] for entry in saved.entries] == [
        ["R"],
        ["RR"],
        [],
        ["RRRR"],
    ]


def test_the_encoding_is_named_and_another_can_be_given():
    page, data = Page(), corridor(1, "Утро вечера мудренее").encode("koi8-r")
    shelf = page.ask("library.add", data, name="a", encoding="cp1251")["shelf"]
    assert "Windows-1251" in page.shelf(shelf)["detail"]
    page.ask("library.add", data, name="a", encoding="koi8-r")
    assert labels(page.reload().cards(shelf)) == ["1. Утро вечера мудренее"]
