"""All that the earlier releases stored opens whole."""

import json
from pathlib import Path

import pytest

from game import write_input_file
from game.keeping.records import digest
from tests.bridge.page import Page, Storage
from tests.support import draw

ROOM = draw("=a@.+ ..... .....", title="Room")
RELEASED = Path(__file__).parent / "released"
VERSION_1 = json.loads((RELEASED / "version-1/indexeddb.json").read_bytes())
VERSION_2 = json.loads((RELEASED / "version-2/indexeddb.json").read_bytes())
VERSION_3 = json.loads((RELEASED / "version-3/indexeddb.json").read_bytes())


def assert_has_version_1s_progress(page):
    assert page.unfinished() == ["Amber Tin · 2 moves", "Corner Shop · 2 moves"]
    assert (page.cards()[0]["stars"], page.cards()[0]["isPerfect"]) == (3, True)
    assert [card["label"] for card in page.cards("own")] == ["1. Amber Own"]
    assert page.ask("editor.open", key="")["settings"]["strength"] == "77"
    assert sorted((it["moves"], it["assistance"]) for it in page.storage.kinds("solution")) == [
        (3, "alone"),
        (11, "alone"),
    ]
    assert page.storage.kinds("aside") == []


def test_version_1s_database_opens_whole():
    page = Page(Storage({1: VERSION_1}))
    assert (page.about["title"], page.status["moves"], page.status["steps"]) == ("Amber Tin", 2, 3)
    assert "BOX_INFO" in page.ask("share.input_file")
    assert_has_version_1s_progress(page)
    assert page.shelf(page.about["shelf"])["title"] == "Amber Pantry"
    assert [card["result"] for card in page.cards(page.about["shelf"])] == ["✓ 3 moves", ""]
    page.ask("play.redo")
    assert page.status["moves"] == 3
    assert page.storage.old == {1: VERSION_1}


def test_version_1s_progress_file_opens_whole():
    page = Page().take((RELEASED / "version-1/progress.json").read_bytes())
    assert_has_version_1s_progress(page)


def test_version_1s_link_opens():
    page = Page()
    page.ask(
        "games.open_link", (RELEASED / "version-1/link.txt").read_text().strip().partition("=")[2]
    )
    assert page.status["moves"] > 0


def test_version_1_is_taken_in_once_and_then_only_what_an_open_tab_adds():
    page = Page(Storage({1: VERSION_1}))
    page.ask("library.delete_level", record=page.cards("own")[0]["record"])
    steps = ["", "MOVE E 3", "</command>", "MOVE S 1"]
    game = {
        "level": write_input_file(ROOM),
        "steps": steps,
        "cursor": 3,
        "origin": None,
        "version": 1,
    }
    page.storage.old[1] = VERSION_1 | {"game:new": game, "aside:1:result:x": {"version": 7}}
    page = page.reload()
    assert page.cards("own") == []
    assert (page.open(ROOM).moves, page.kept("solutions")) == ("d", ["3 moves, 2 pushes, imported"])
    assert page.storage.kinds("aside") == [{"key": "aside:1:result:x", "json": '{"version": 7}'}]


def test_a_migration_that_cannot_read_is_tried_again():
    storage = Storage({1: VERSION_1})
    storage.is_readable = False
    Page(storage)
    storage.is_readable = True
    assert_has_version_1s_progress(Page(storage))


def assert_has_version_2s_progress(page):
    assert (page.about["title"], page.status["moves"], page.status["steps"]) == ("Amber Tin", 2, 3)
    assert page.unfinished() == ["Amber Tin · 2 moves", "Corner Shop · 2 moves"]
    assert (page.cards()[0]["stars"], page.cards()[0]["isPerfect"]) == (3, True)
    assert [card["result"] for card in page.cards(page.about["shelf"])] == ["✓ 3 moves", ""]
    assert [card["label"] for card in page.cards("own")] == ["1. Amber Own"]
    assert [card["stars"] for card in page.cards("daily") + page.cards("endless")] == [3, 0]
    assert page.ask("editor.open", key="")["settings"]["title"] == "Amber Own"
    page.ask("games.choose", shelf="campaign", index=1)
    assert page.moves == "ud"
    assert page.kept("positions") == [
        "6 moves, unfinished, imported",
        "3 moves, unfinished, made alone",
    ]
    assert page.storage.kinds("aside") == []


def test_version_2s_database_opens_whole():
    page = Page(Storage({2: VERSION_2}))
    assert page.progress
    assert_has_version_2s_progress(page)
    assert "Amber Own · 1 move" in page.saved()  # the play-test


def test_version_2s_progress_file_opens_whole():
    assert_has_version_2s_progress(Page().take((RELEASED / "version-2/progress.json").read_bytes()))


def test_a_later_start_reads_no_old_game_but_the_last():
    page = Page(Storage({2: VERSION_2}))
    page.storage.records_read = 0
    assert page.reload().progress == []
    assert page.storage.records_read < 10


def test_a_tab_of_version_2_may_stay_open():
    page = Page(Storage({2: VERSION_2}))
    page.delete_game(page.overview()["unfinished"]["games"][1]["level"])
    page.walk("l")
    key = VERSION_2["current"]["game"]
    played_on = VERSION_2[key] | {"cursor": 3, "moves": 3, "time": 2**52}
    page.storage.old[2] = VERSION_2 | {key: played_on}
    page = page.reload()
    assert (page.moves, page.unfinished()) == ("rrR", ["Amber Tin · 3 moves"])
    assert page.kept("positions") == ["3 moves, unfinished, made alone"]


def test_what_version_2_took_from_version_1_is_not_taken_again():
    """The player may have deleted it since."""
    marks = {f"migrated:{digest([key, it])}": {"time": 1} for key, it in VERSION_1.items()}
    page = Page(Storage({1: VERSION_1, 2: marks}))
    assert (page.unfinished(), page.cards("own")) == ([], [])


def test_a_damaged_record_of_version_2_is_set_aside():
    damaged = {"game:a:b": {"steps": 1}, "solution:a:b": 7, "current": {"game": []}, "game": {}}
    page = Page(Storage({2: VERSION_2 | damaged}))
    assert sorted(it["key"] for it in page.storage.kinds("aside")) == sorted(damaged)
    assert page.about["title"] == "Amber Tin"


def version_3s_database():
    storage = Storage()
    storage.update(VERSION_3)
    return Page(storage)


def version_3s_progress_file():
    return Page().take((RELEASED / "version-3/progress.json").read_bytes())


@pytest.mark.parametrize("opening", [version_3s_database, version_3s_progress_file])
def test_version_3_opens_whole(opening):
    page = opening()
    assert (page.about["title"], page.status["moves"], page.status["steps"]) == ("Amber Tin", 2, 3)
    assert page.unfinished() == ["Amber Tin · 2 moves", "Corner Shop · 2 moves"]
    assert page.saved() == ["Corner Shop · 6 moves · from elsewhere", "Corner Shop · 3 moves"]
    assert [(card["stars"], card["result"]) for card in page.cards() if card["result"]] == [
        (3, "✓ 11 moves"),
        (3, "✓ 23 moves with hints"),
        (2, "✓ 6 moves"),
    ]
    assert [card["result"] for card in page.cards(page.about["shelf"])] == ["✓ 3 moves", ""]
    assert [(card["label"], card["stars"]) for card in page.cards("own")] == [("1. Amber Own", 3)]
    assert [card["stars"] for card in page.cards("daily") + page.cards("endless")] == [3, 0, 0]
    assert page.ask("daily.summary", today="2027-01-04").endswith("1 day in a row")
    assert page.ask("editor.open", key="")["settings"]["title"] == "Amber Own"
    assert [key for key, record in VERSION_3.items() if record not in page.storage.values()] == []


def test_a_released_saved_position_counts_as_kept():
    page = version_3s_database()
    released = {key: it for key, it in VERSION_3.items() if key.startswith("saved:")}
    for key in released:
        page.ask("kept.visit_position", position=key)
        page.ask("play.undo")
        page = page.walk("u").reload().walk("d")
    assert {key: page.storage.get(key) for key in released} == released
    assert len(page.saved()) == 4


def test_version_2s_link_opens():
    link = (RELEASED / "version-3/link.txt").read_text().strip().partition("=")[2]
    page = Page(link=link)
    assert (page.about["title"], page.shelf(page.about["shelf"])["title"]) == (
        "Amber Own",
        "Amber Pack",
    )


def test_a_file_written_without_the_engine_brings_back_nothing_that_was_deleted():
    page = Page(Storage({1: VERSION_1, 2: VERSION_2}))
    for card in page.cards("own"):
        page.ask("library.delete_level", record=card["record"])
    databases = {"records": page.storage, "earlier": page.storage.old}
    file = json.dumps({"format": "snackoban progress", "version": 3, **databases}).encode()
    elsewhere = Page()
    assert "damaged" not in elsewhere.ask("progress.take", file)
    assert elsewhere.cards("own") == []
    assert elsewhere.unfinished() == page.unfinished()
