"""Shelves, their cards, and moving along them."""

import pytest

from game.formats.collection import read_collection
from game.library.titles import label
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
    assert labels(page.cards(shelf, search="Level 3")) == ["Level 3"]
    assert page.shelf(shelf, search="pie")["groups"][0]["title"] == "No level matches"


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
    assert victory["next"] == {"to": "levels", "label": "Choose a level"}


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
    assert (shown["page"], shown["groups"][0]["cards"][0]["label"]) == (1, "49. n48")


def test_a_collection_is_renamed_and_removed_and_its_games_stay():
    page = Page()
    shelf = page.add(PANTRY)
    page.ask("library.rename", shelf=shelf, title=" Larder ")
    assert page.shelf(page.add(PANTRY))["title"] == "Larder"
    page.ask("games.choose", shelf=shelf, index=1)
    page.walk("r").ask("library.remove", shelf=shelf)
    assert (page.unfinished(), page.shelf(shelf)["shelf"]) == (["Tin · 1 move"], "campaign")
    assert page.walk("r").status["victory"]["next"]["to"] == "levels"
    page.add(PANTRY)
    assert page.reload().status["victory"]["next"]["to"] == "following level"


def test_a_search_finds_a_level_by_its_name_in_play():
    page = Page()
    assert labels(page.cards(page.add(PANTRY), search="pantry 3")) == ["Level 3"]
    assert labels(page.cards("campaign", search="corner sh")) == ["2. Corner Shop"]


def test_levels_reads_no_more_records_for_many_games_than_for_few():
    def records_read(count):
        page = Page()
        shelf = page.add("".join(corridor(n + 2, f"n{n}", "R" * (n + 2)) for n in range(count)))
        for index in range(count):
            page.ask("games.choose", shelf=shelf, index=index)
            page.walk("r")
        page.storage.records_read = 0
        page.ask("unfinished.overview", count=8, today="2027-01-04")
        assert page.shelf(shelf)["detail"].endswith(f"{count} solved")
        return page.storage.records_read

    assert records_read(50) == records_read(100)


@pytest.mark.parametrize("is_readable", [True, False])
def test_a_collections_name_outlasts_an_import_and_the_file_opened_again(is_readable):
    page, other = Page(), Page()
    shelf = page.add(PANTRY)
    page.ask("library.rename", shelf=shelf, title="Larder")
    other.add(PANTRY)
    page.storage.is_readable = is_readable
    page.take(other.export()).add(PANTRY)
    page.storage.is_readable = True
    assert page.shelf(shelf)["title"] == other.take(page.export()).shelf(shelf)["title"] == "Larder"


def test_the_level_in_play_follows_changes_to_its_shelf():
    page = Page()
    shelf = page.add(PANTRY)
    page.ask("games.choose", shelf=shelf, index=1)
    page.ask("library.rename", shelf=shelf, title="Larder")
    assert page.about["place"].startswith("Larder · 2 of 4")
    page.ask("library.remove", shelf=shelf)
    assert (page.about["place"], page.about["shelf"]) == ("by A model", "")

    for length in 5, 6, 7:
        page.add(corridor(length, f"P{length}"), name="")
    page.ask("games.choose", shelf="pasted", index=1)
    page.ask("library.delete_level", record=page.cards("pasted")[0]["record"])
    assert [card["state"] for card in page.cards("pasted")] == ["In play", ""]


def test_the_solvers_win_is_still_the_solvers_in_a_sok_file():
    page = Page()
    shelf = page.add(corridor(3, "Long") + corridor(4, "Longer"))
    page.ask("games.choose", shelf=shelf, index=0)
    page.ask("assist.solve")
    other = Page()
    again = other.add(page.watch_to_the_end().ask("packs.save", shelf=shelf)["text"])
    assert [card["result"] for card in other.cards(again)] == ["Shown by the solver", ""]


def test_pasted_single_levels_gather_on_one_shelf():
    page = Page()
    shelves = {page.add(corridor(n, f"P{n}", "R" * n), name="") for n in (1, 2, 2)}
    assert shelves == {"pasted"}
    assert page.shelf("pasted")["detail"] == "2 levels · 2 solved"
    with pytest.raises(RefusedError, match="players"):
        page.add("######\n#@$.@#\n######", name="")


def test_a_link_of_the_forum_mf8_opens_wherever_a_level_can_be_pasted():
    link, board = "https://example.org/?w=5&h=3&lvl=HHHHH|Ha$.H|HHHHH", "#####\n#@$.#\n#####\n"
    levels, transcript, editor = Page(), Page(), Page()
    levels.ask("games.choose", shelf=levels.add(link, name=""), index=0)
    transcript.ask("games.open_level", link)
    editor.ask("editor.open", key="")
    editor.ask("editor.type_text", text=link)
    editor.ask("editor.apply_text")
    assert levels.ask("share.xsb", position=False) == board
    assert transcript.ask("share.xsb", position=False) == board
    assert editor.ask("editor.xsb") == board


def test_a_pasted_level_is_renamed_wherever_it_shows():
    page = Page()
    for length in 3, 4, 5:
        page.add(corridor(length, f"P{length}"), name="")
    first, second, _ = page.cards("pasted")
    page.ask("games.choose", shelf="pasted", index=1)
    page.walk("r").ask("games.choose", shelf="pasted", index=2)
    page.ask("library.rename_level", record=second["record"], title=" Long  hall ")
    page.ask("library.delete_level", record=first["record"])
    assert page.unfinished() == ["Long hall · 1 move"]
    assert "Title: Long hall" in page.ask("packs.save", shelf="pasted")["text"]
    assert labels(Page().take(page.export()).cards("pasted")) == ["1. Long hall", "2. P5"]
    page.ask("games.choose", shelf="pasted", index=0)
    page.ask("library.rename_level", record=second["record"], title="Hall")
    assert page.about["title"] == page.reload().about["title"] == "Hall"


def test_a_shelf_is_saved_as_sok_with_its_solutions():
    page = Page()
    shelf = page.add(PANTRY)
    page.ask("games.choose", shelf=shelf, index=1)
    page.walk("rr")
    saved = read_collection(page.ask("packs.save", shelf=shelf)["text"])
    assert (saved.title, [entry.title for entry in saved.entries]) == (
        "Pantry",
        ["Jar", "Tin", "3", "Jam jar"],
    )
    assert [[it.moves for it in entry.solutions] for entry in saved.entries] == [
        ["R"],
        ["Ru", "RR"],
        [],
        ["RRRR"],
    ]


def test_the_encoding_is_named_and_another_can_be_given():
    page, data = Page(), corridor(1, "Утро вечера мудренее").encode("koi8-r")
    shelf = page.ask("library.add", data, name="a", encoding="cp1251")["shelf"]
    assert "Windows-1251" in page.shelf(shelf)["detail"]
    page.ask("library.add", data, name="a", encoding="koi8-r")
    assert labels(page.reload().cards(shelf)) == ["1. Утро вечера мудренее"]


def test_an_unfinished_game_takes_its_collections_new_name():
    page = Page()
    shelf = page.add(PANTRY)
    page.ask("games.choose", shelf=shelf, index=2)
    other = Page(page.walk("r").storage)
    page.ask("library.rename", shelf=shelf, title="Larder")
    assert page.about["title"] == other.refresh().about["title"] == "Larder 3"
    assert Page(page.storage).overview()["continuation"]["title"] == "Larder 3"
    assert page.unfinished() == ["Larder 3 · 1 move"]


def test_a_search_works_in_a_tab_whose_collection_has_been_removed():
    page = Page()
    shelf = page.add(PANTRY)
    Page(page.storage).ask("library.remove", shelf=shelf)
    assert labels(page.cards(shelf, search="first bite")) == ["1. First Bite"]
