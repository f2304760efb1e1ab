"""An author makes a pack and passes it on, and a friend plays it."""

import json
from dataclasses import replace

import pytest

from game import campaign, read_collection, write_input_file
from game.formats.link import read_link
from tests.bridge.page import Page, RefusedError
from tests.bridge.test_library import PANTRY, corridor, labels
from tests.support import draw

SOUP = draw("=a@+ .... ....", title="Soup")
STEW = draw("=a.@+ ..... .....", title="Stew")
TART = draw("=a..@+ ...... ......", title="Tart")
WINS = {"Soup": "rr", "Stew": "rrr", "Tart": "rrrr"}


def save_own(page, level):
    page.ask("editor.open_file", write_input_file(level).encode(), encoding="")
    return page.ask("editor.save")


@pytest.fixture
def author():
    page = Page()
    for level in SOUP, STEW, TART:
        save_own(page, level)
        page.open(level).walk(WINS[level.title])
    return page


def move(page, title, to):
    [record] = [it["record"] for it in page.ask("packs.own")["levels"] if it["title"] == title]
    page.ask("packs.move", record=record, to=to)


def play(page, lurd):
    """As the page does: it asks for the par when a level opens, and again after a win."""
    page.ask("par.find")
    page.walk(lurd).ask("par.find")
    return [star["isWon"] for star in page.status["victory"]["stars"]]


def test_my_levels_are_put_in_order_and_stay_so(author):
    move(author, "Tart", 0)
    move(author, "Soup", 99)
    assert labels(author.reload().cards("own")) == ["1. Tart", "2. Stew", "3. Soup"]
    assert labels(Page().take(author.export()).cards("own")) == ["1. Tart", "2. Stew", "3. Soup"]

    save_own(author, TART)
    save_own(author, replace(SOUP, title="Broth", rows=4))
    earlier = save_own(author, replace(STEW, rows=4))
    author.ask("library.delete_level", record=earlier["record"])
    assert labels(author.cards("own")) == ["1. Tart", "2. Stew", "3. Soup", "4. Broth"]


@pytest.mark.parametrize("way", ["link", "file"])
def test_a_friend_plays_a_pack_in_order_with_stars_and_no_spoilers(author, way):
    move(author, "Tart", 0)
    for detail, text in {"title": "Supper", "author": "Ann", "description": "For\nyou"}.items():
        author.ask("packs.describe", detail=detail, text=text)
    friend = Page()
    if way == "link":
        link = author.ask("packs.link", shelf="own")["link"]
        shelf = friend.ask("games.open_link", link)["shelf"]
        friend.ask("library.index", shelf=shelf)
        assert friend.overview()["continuation"]["title"] == "Tart"
    else:
        shelf = friend.add(author.ask("packs.file", shelf="own")["text"])
        friend.ask("games.choose", shelf=shelf, index=0)

    shown = friend.shelf(shelf)
    assert (shown["title"], shown["description"]) == ("Supper", "For\nyou")
    assert shown["detail"] == "3 levels by Ann · 0 solved · 0 of 9 stars"
    assert (friend.status["steps"], friend.kept("solutions")) == (0, [])
    assert friend.ask("share.filed_moves") == [{"title": "Solution 4/1", "moves": "rrrR"}]

    assert play(friend, "rrrr") == [True, True, True]
    friend.ask("games.go", way="next")
    assert (friend.about["title"], play(friend, "durr")) == ("Soup", [True, True, False])
    assert [card["stars"] for card in friend.reload().cards(shelf)] == [3, 2, 0]


def test_a_pack_s_link_opens_as_the_first_thing_and_again_adds_nothing(author):
    link = author.ask("packs.link", shelf="own")["link"]
    friend = Page(link=link)
    assert friend.openings == ["Soup"]
    friend.walk("rr").ask("games.open_link", link)
    assert friend.about["title"] == "Stew"
    assert [it["label"] for it in friend.shelf()["shelves"]][2:] == ["A pack of levels"]


def test_a_par_is_proved_wherever_a_level_is_opened_without_opening_it_anew():
    page = Page().open(STEW).walk("r")
    openings = list(page.openings)
    page.ask("par.find")
    assert (page.status["par"], page.status["isAuthorsPar"], page.openings) == (3, False, openings)
    assert page.reload().status["par"] == 3


def test_a_classic_level_has_no_par():
    page = Page()
    page.ask("games.choose", shelf=page.add(PANTRY), index=1)
    assert (page.about["seeksPar"], page.status["par"]) == (False, 0)


def test_a_level_won_before_it_had_a_par_gets_its_stars(author):
    assert [card["awaitsPar"] for card in author.cards("own")] == [True] * 3
    author.ask("par.find_on_shelf", shelf="own", indexes=[0, 1, 2])
    assert [(it["stars"], it["awaitsPar"]) for it in author.cards("own")] == [(3, False)] * 3


def test_a_link_to_a_level_with_a_proved_par_holds_no_solution(author):
    author.ask("par.find")
    assert read_link(author.ask("share.link", with_moves=False)) == write_input_file(TART)


@pytest.mark.parametrize("value", ["", "[]", json.dumps({"moves": "3"})])
def test_a_damaged_par_is_found_again(value):
    page = Page().open(STEW)
    page.storage[f"preference:par-{page.about['key']}:0"] = {"value": value, "time": 1}
    page = page.reload()
    page.ask("par.find")
    assert page.status["par"] == 3


def test_every_shelf_is_saved_in_a_format_that_holds_it(author):
    author.open(SOUP).ask("play.restart")
    author.send("MOVE E 1", 'DROP "a" box1', "MOVE E 1")
    saved = author.ask("packs.save", shelf="own")
    soup = read_collection(saved["text"]).entry(1)
    assert (saved["ending"], saved["remark"], soup.level()) == (".txt", "", SOUP)
    assert sorted(len(game.commands) for game in soup.solutions) == [1, 3]

    whole = read_collection(author.ask("packs.save", shelf="campaign")["text"])
    assert [(it.level(), it.notes, len(it.solutions[0].moves)) for it in whole] == [
        (stage.level, stage.level.notes, stage.par) for stage in campaign()
    ]
    assert author.ask("packs.save", shelf=author.add(corridor(2, "A"), name=""))["ending"] == ".sok"
    with pytest.raises(RefusedError, match="no levels yet"):
        author.ask("packs.save", shelf="endless")


@pytest.mark.parametrize("is_indexed", [False, True])
def test_a_saved_sok_is_whole_even_while_its_file_is_being_read(is_indexed):
    text = f"Free to copy.\n{PANTRY}".replace("Solution\nRRRR", "Quickest\nRRRRl\nSolver: Bo")
    page = Page()
    shelf = page.ask("library.add", text.encode(), name="a", encoding="")["shelf"]
    if is_indexed:
        page.ask("library.index", shelf=shelf)
    saved = read_collection(page.ask("packs.save", shelf=shelf)["text"])
    games = [(*game, game.notes) for entry in saved for game in entry.solutions]
    assert saved.description == "Free to copy."
    assert games == [
        ("Solution", "R", ""),
        ("Solution", "Ru", ""),
        ("Quickest", "RRRRl", "Solver: Bo"),
    ]


def test_an_untitled_pasted_level_has_one_name_and_keeps_its_place():
    page = Page()
    for text in corridor(2, ""), corridor(3, "Other"), corridor(2, ""):
        page.add(text, name="")
    page.ask("games.choose", shelf="pasted", index=0)
    page.walk("r")
    assert labels(page.cards("pasted")) == ["1. Untitled level", "2. Other"]
    assert page.cards("pasted")[0]["title"] == page.about["title"] == "Untitled level"
    assert page.unfinished() == ["Untitled level · 1 move"]


def test_shelves_with_one_title_are_told_apart_for_good():
    page, long = Page(), "A very long name for a few levels"
    titles = ["Pantry", "Pantry", "my levels", f"{long} A", f"{long} B"]
    files = [f"Collection: {title}\n\n{corridor(n, 'x')}" for n, title in enumerate(titles, 1)]
    shelves = []
    for time, file in enumerate(files):
        shelves.append(page.add(file))
        page.storage[f"collection:{shelves[-1]}"]["added"] = time  # the clock is too coarse
    page.add(files[0])
    shown = {it["key"]: it["label"] for it in page.shelf()["shelves"]}
    short = "A very long name for a…"
    assert list(map(shown.get, shelves)) == [
        *("Pantry", "Pantry (2)", "my levels (2)", short, f"{short} (2)")
    ]
    page.ask("games.choose", shelf=shelves[1], index=0)
    assert page.about["place"].startswith("Pantry (2) · 1 of 1")


def test_importing_levels_as_progress_says_what_to_do():
    with pytest.raises(RefusedError, match=r"not a progress file\. For levels, use"):
        Page().take(PANTRY.encode())
