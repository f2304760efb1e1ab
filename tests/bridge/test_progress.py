"""Export and import, and all that version 1 stored."""

import copy
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import write_input_file
from game.play.keeping.games import distinct
from game.play.keeping.records import by_subject
from tests.bridge.page import Page, RefusedError, Storage
from tests.bridge.test_library import PANTRY, corridor
from tests.strategies import seeded
from tests.support import draw

ROOM = draw("=a@.+ ..... .....", title="Room")
RELEASED = Path(__file__).parent / "version-1"
DATABASE = json.loads((RELEASED / "indexeddb.json").read_bytes())


def rename(page):
    page.ask("library.rename", shelf=page.add(PANTRY), title=f"Pantry {len(page.storage)}")


def draft(page):
    page.ask("editor.open", key="")
    page.ask("editor.configure", setting="title", value=f"Draft {len(page.storage)}")
    page.ask("editor.save")


DEEDS = [
    *[lambda page, way=way: page.status["ending"] or page.walk(way) for way in "rrrdl"],
    *[lambda page, name=name: page.ask(name) for name in ("play.undo", "play.restart")],
    lambda page: page.open(ROOM),
    lambda page: page.open(ROOM, ["MOVE E 1"]),
    lambda page: page.add(corridor(2, "Pasted"), name=""),
    lambda page: page.ask("games.configure", setting="warnings", is_on=False),
    rename,
    draft,
]
LIVES = st.lists(st.sampled_from([*DEEDS, "reload"]), max_size=12)


def live(deeds, page=None):
    page = page or Page().open(ROOM)
    for deed in deeds:
        page = page.reload() if deed == "reload" else page
        if deed != "reload":
            deed(page)
    return page


def holdings(page):
    """What the player can reach, whatever its keys."""
    games = by_subject({key: it for key, it in page.storage.items() if key.startswith("game:")})
    kinds = "solution", "level", "collection", "file", "index"
    return {
        *(
            json.dumps(it["steps"])
            for level in games.values()
            for it in distinct(level).values()
            if any(it["steps"])
        ),
        *(key for key in page.storage if key.startswith(kinds)),
        *(it["draft"] for it in page.storage.kinds("draft")),
    }


@settings(seeded, max_examples=60)
@given(LIVES, LIVES, LIVES)
def test_merging_loses_nothing_and_a_second_time_changes_nothing(shared, here, there):
    ours = live(shared)
    theirs = live(there, Page().take(ours.export()))
    ours = live(here, ours)
    before = holdings(ours) | holdings(theirs)
    exported = theirs.export()

    merged = holdings(ours.take(exported))
    assert merged <= before
    for lost in before - merged:  # only a game that another continues
        script = "\n".join(filter(None, json.loads(lost)))
        assert any(
            "\n".join(filter(None, json.loads(it))).startswith(script)
            for it in merged
            if it[0] == "["
        )

    once = copy.deepcopy(ours.storage)
    assert ours.take(exported).storage == once
    assert holdings(theirs.take(ours.export())) == merged
    assert holdings(ours.take(theirs.export())) == merged


def test_an_export_carries_everything():
    page = (
        live([rename, draft, DEEDS[-3], DEEDS[-4]])
        .walk("rrr")
        .open(draw("=@.+ .... ....", title="Last"))
    )
    other = Page().take(page.walk("r").export())
    assert (other.about["title"], other.moves) == ("Last", "R")
    assert other.ask("games.settings") == {"warnings": False, "sound": True}
    for shelf in page.shelf()["shelves"]:
        assert other.shelf(shelf["key"]) == page.shelf(shelf["key"]) | {
            "unfinished": other.shelf()["unfinished"]
        }
    assert (
        other.ask("editor.open", key="")["settings"] == page.ask("editor.open", key="")["settings"]
    )


def test_a_game_that_was_won_elsewhere_is_no_longer_unfinished():
    page = Page().open(ROOM).walk("r")
    page.take(Page().take(page.export()).walk("rr").export())
    assert (page.status["ending"], page.unfinished()) == ("won", [])


def test_an_earlier_export_leaves_the_present_game_in_front():
    page = Page().open(ROOM).walk("rr")
    exported = page.export()
    page.ask("play.undo")
    assert (page.take(exported).moves, page.unfinished()) == ("r", ["Room · 1 move"])


def test_an_import_leaves_a_level_that_was_just_opened():
    page = Page().open(ROOM).walk("r")
    exported = page.export()
    page.ask("games.choose", shelf="campaign", index=5)
    assert page.take(exported).about["index"] == 5


def test_damaged_records_are_counted_and_a_cut_file_is_refused():
    progress = json.loads(Page().export())
    progress["records"] |= {"game:a:b": {}, "game": 1, "nonsense": {}}
    assert "Skipped 3 damaged records" in Page().ask("progress.take", json.dumps(progress).encode())
    with pytest.raises(RefusedError, match="damaged"):
        Page().take(Page().export()[:-9])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_progress_file_is_known_after_another_program_has_saved_it(encoding):
    progress = json.loads(Page().open(ROOM).walk("r").export())
    saved = json.dumps(dict(reversed(progress.items())), indent=2).encode(encoding)
    assert Page().ask("progress.recognise", saved[:200])
    assert Page().take(saved).unfinished() == ["Room · 1 move"]


def assert_has_the_released_progress(page):
    assert page.unfinished() == ["Amber Tin · 2 moves", "Corner Shop · 2 moves"]
    assert (page.cards()[0]["stars"], page.cards()[0]["isPerfect"]) == (3, True)
    assert [card["label"] for card in page.cards("own")] == ["1. Amber Own"]
    assert page.ask("editor.open", key="")["settings"]["strength"] == "77"
    assert sorted((it["moves"], it["made"]) for it in page.storage.kinds("solution")) == [
        (3, "alone"),
        (11, "alone"),
    ]
    assert page.storage.kinds("aside") == []


def test_version_1s_database_opens_whole():
    page = Page(Storage(DATABASE))
    assert (page.about["title"], page.status["moves"], page.status["steps"]) == ("Amber Tin", 2, 3)
    assert "BOX_INFO" in page.ask("share.input_file")
    assert_has_the_released_progress(page)
    assert page.shelf(page.about["shelf"])["title"] == "Amber Pantry"
    assert [card["result"] for card in page.cards(page.about["shelf"])] == ["✓ 3 moves", ""]
    page.ask("play.redo")
    assert page.status["moves"] == 3
    assert page.storage.old == DATABASE


def test_version_1s_progress_file_opens_whole():
    page = Page().take((RELEASED / "progress.json").read_bytes())
    assert_has_the_released_progress(page)


def test_version_1s_link_opens():
    page = Page()
    page.ask("games.open_link", (RELEASED / "link.txt").read_text().strip().partition("=")[2])
    assert page.status["moves"] > 0


def test_version_1_is_taken_in_once_and_then_only_what_an_open_tab_adds():
    page = Page(Storage(DATABASE))
    page.ask("library.delete_level", record=page.cards("own")[0]["record"])
    steps = ["", "MOVE E 3", "</command>", "MOVE S 1"]
    game = {
        "level": write_input_file(ROOM),
        "steps": steps,
        "cursor": 3,
        "origin": None,
        "version": 1,
    }
    page.storage.old |= {"game:new": game, "aside:1:result:x": {"version": 7}}
    page = page.reload()
    assert page.cards("own") == []
    assert (page.open(ROOM).moves, page.kept("solutions")) == ("d", ["3 moves, 2 pushes, imported"])
    assert page.storage.kinds("aside") == [{"key": "aside:1:result:x", "json": '{"version": 7}'}]


def test_a_migration_that_cannot_read_is_tried_again():
    storage = Storage(DATABASE)
    storage.is_readable = False
    Page(storage)
    storage.is_readable = True
    assert_has_the_released_progress(Page(storage))


def test_a_game_that_claims_a_place_in_the_campaign_still_opens():
    progress = json.loads(Page().open(ROOM).walk("r").export())
    games = [record for key, record in progress["records"].items() if key.startswith("game:")]
    for game in games:
        game |= {"shelf": "campaign", "index": 999}
    page = Page().take(json.dumps(progress).encode())
    assert (page.about["title"], page.about["shelf"], page.moves) == ("Room", "", "r")
