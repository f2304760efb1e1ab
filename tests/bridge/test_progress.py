"""Export and import."""

import copy
import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import write_pack
from game.keeping.games import script
from tests.bridge.page import Page, RefusedError
from tests.bridge.test_library import PANTRY, corridor
from tests.strategies import seeded
from tests.support import draw

ROOM = draw("=a@.+ ..... .....", title="Room")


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
    games = page.storage.kinds("game") + page.storage.kinds("saved")
    kinds = "solution", "level", "collection", "file", "index"
    return {
        *(json.dumps(game["steps"]) for game in games if any(game["steps"])),
        *(key for key in page.storage if key.startswith(kinds)),
        *(it["draft"] for it in page.storage.kinds("draft")),
    }


def longest(held):
    """The holdings, without any game that another one continues."""
    scripts = {script(json.loads(it)) for it in held if it[0] == "["}
    continued = {it for it in scripts if any(other.startswith(it) for other in scripts - {it})}
    return {it for it in held if it[0] != "["} | (scripts - continued)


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
    assert longest(merged) == longest(before)

    once = copy.deepcopy(ours.storage)
    assert ours.take(exported).storage == once
    assert longest(holdings(theirs.take(ours.export()))) == longest(merged)
    assert longest(holdings(ours.take(theirs.export()))) == longest(merged)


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
        assert other.shelf(shelf["key"]) == page.shelf(shelf["key"])
    assert other.overview()["continuation"] == page.overview()["continuation"]
    assert other.unfinished() == page.unfinished()
    assert (
        other.ask("editor.open", key="")["settings"] == page.ask("editor.open", key="")["settings"]
    )


def test_a_game_that_was_won_elsewhere_is_no_longer_unfinished():
    page = Page().open(ROOM).walk("r")
    exported = Page().take(page.export()).walk("rr").export()
    assert "Brought 1 game of yours up to date" in page.ask("progress.take", exported)
    assert (page.status["ending"], page.unfinished()) == ("won", [])


def test_an_earlier_export_leaves_the_present_game_in_front():
    page = Page().open(ROOM).walk("rr")
    exported = page.export()
    page.ask("play.undo")
    assert (page.take(exported).moves, page.unfinished()) == ("r", ["Room · 1 move"])


def test_a_game_that_went_another_way_elsewhere_becomes_a_saved_position():
    page = Page().open(ROOM).walk("d")
    exported = Page().take(page.export()).walk("rrr").export()
    assert "1 game that went another way" in page.walk("d").ask("progress.take", exported)
    assert (page.moves, page.saved()) == ("dd", ["Room · 4 moves"])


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


@pytest.mark.parametrize(
    "title", ['"snackoban progress"', '{"format": "snackoban progress"}', '"records": {']
)
def test_a_level_s_title_does_not_make_a_pack_a_progress_file(title):
    pack = write_pack("", "", [(replace(ROOM, title=title), []), (ROOM, [])]).encode()
    assert not Page().ask("progress.recognise", pack[:200])


def test_a_game_that_claims_a_place_in_the_campaign_still_opens():
    progress = json.loads(Page().open(ROOM).walk("r").export())
    games = [record for key, record in progress["records"].items() if key.startswith("game:")]
    for game in games:
        game |= {"shelf": "campaign", "index": 999}
    progress["records"]["current"] |= {"shelf": "campaign", "index": 999}
    page = Page().take(json.dumps(progress).encode())
    assert (page.about["title"], page.about["shelf"], page.moves) == ("Room", "", "r")
