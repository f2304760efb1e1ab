"""The editor's drafts."""

import json
import os
import subprocess
import sys

import pytest

from game import read_input_file, write_input_file
from tests.bridge.page import Page, RefusedError
from tests.support import ROOT, draw

LEVEL = draw("=.@+ ...a #...", title="Strip")


@pytest.fixture
def page():
    page = Page()
    page.ask("editor.open_file", write_input_file(LEVEL).encode(), encoding="")
    return page


def paint(page, tool, *spots, name="", is_new=True):
    return page.ask("editor.paint", spots=spots, tool=tool, name=name, number="7", is_new=is_new)


def level(page):
    return read_input_file(page.ask("editor.file")).level


def test_a_repainted_box_keeps_its_colour(page):
    paint(page, "box", 2)
    assert level(page).boxes == (((0, 2), "box1", 7),)


@pytest.mark.parametrize("tool", ["wall", "target", "box", "food", "player", "erase"])
def test_a_stroke_redraws_only_its_squares_as_the_whole_board_has_them(page, tool):
    spots = [0, 2, 3, 8]
    patch = paint(page, tool, *spots)["patch"]
    whole = page.ask("editor.type_text", text="")["scene"]
    assert dict(patch["terrain"]) == {at: whole["terrain"][at] for at in spots}
    assert patch["boxes"] == [box for box in whole["boxes"] if box["at"] in spots]
    assert (patch["player"], patch["food"]) == (whole["player"], whole["food"])


def test_the_stroke_that_makes_a_level_classic_redraws_all_its_boxes(page):
    page.ask("editor.configure", setting="strength", value="1")
    assert [box["heft"] for box in paint(page, "erase", 7)["scene"]["boxes"]] == ["plain"]


def test_what_an_edit_erases_is_told(page):
    assert paint(page, "player", 2)["remark"].startswith("Removed the turquoise 1.")
    remark = page.ask("editor.configure", setting="cols", value="3")["remark"]
    assert remark.startswith("Removed a, 1 target.")


def test_a_size_that_is_put_back_brings_back_what_was_cropped(page):
    for value in "3", "5", "4":
        page.ask("editor.configure", setting="cols", value=value)
    assert level(page) == LEVEL


def test_a_title_is_kept_at_each_letter_and_undone_whole(page):
    for title in "Strip", "S", "So", "Soup", "Soup":
        page.ask("editor.configure", setting="title", value=title)
        assert [draft["title"] for draft in page.storage.kinds("draft")] == [title]
    undone = page.ask("editor.undo")
    assert (undone["settings"]["title"], undone["canUndo"]) == ("Strip", False)


def test_a_stroke_in_several_parts_is_one_undo(page):
    paint(page, "erase", 1)  # which changes nothing
    paint(page, "wall", 4, is_new=False)
    paint(page, "wall", 5, is_new=False)
    assert not page.ask("editor.undo")["canUndo"]
    assert level(page) == LEVEL


def test_xsb_is_taken_as_text_and_as_a_file_and_given_back(page):
    board = "#####\n#@$.#\n#####\n"
    page.ask("editor.type_text", text=board)
    page.ask("editor.apply_text")
    assert page.ask("editor.xsb") == board
    unfinished = page.ask("editor.open_file", board.replace(".", " ").encode(), encoding="")
    assert len(unfinished["scene"]["boxes"]) == 1


def test_two_tabs_on_one_draft_keep_both_versions(page):
    other = Page(page.storage)
    other.ask("editor.open", key="")
    paint(page, "wall", 4)
    paint(other, "wall", 5)
    walls = {len(json.loads(it["draft"])["walls"]) for it in page.storage.kinds("draft")}
    assert (len(page.storage.kinds("draft")), walls) == (2, {2})


def shifted(page, *ways):
    return [page.ask("editor.shift", way=way)["remark"] for way in ways][-1]


def test_a_level_is_shifted_to_grow_up_and_to_the_left(page):
    assert shifted(page, "down", "right") == ""
    assert level(page) == draw("..... .=.@+ ....a .#...")
    assert shifted(page, "up", "left") == ""
    assert level(page) == draw("=.@+. ...a. #.... .....")
    shifted(page, "down")  # into the empty row
    assert level(page).rows == 4


def test_what_a_shift_crops_is_told_and_can_be_undone(page):
    assert shifted(page, "left") == "Removed 1 wall. Undo takes this back."
    assert level(page) == draw("=@+. ..a. ....")
    assert shifted(page, "up").startswith("Removed the turquoise 1, 1 target.")
    page.ask("editor.undo")
    page.ask("editor.undo")
    assert level(page) == LEVEL


def test_a_shift_past_the_largest_board_is_refused(page):
    page.ask("editor.configure", setting="cols", value="256")
    paint(page, "wall", 255)
    with pytest.raises(RefusedError, match="256×256"):
        shifted(page, "right")
    assert level(page).player == (0, 0)


def own_titles(page):
    return [card["title"] for card in page.cards("own")]


def test_saving_new_words_or_the_same_board_again_updates_the_level(page):
    paint(page, "target", 6)
    paint(page, "box", 2, 5)
    page.ask("editor.save")
    page = page.reload()
    page.ask("editor.open", key="")
    page.ask("editor.configure", setting="title", value="Again")
    assert page.ask("editor.save") is None
    page.ask("editor.type_text", text="Note: Mind the fig.\n" + page.ask("editor.file"))
    page.ask("editor.apply_text")
    assert page.ask("editor.save") is None
    paint(page, "box", 2)  # as it was
    assert page.ask("editor.save") is None
    page.ask("games.choose", shelf="own", index=0)
    assert (own_titles(page), page.about["notes"]) == (["Again"], "Mind the fig.")


def test_the_author_is_asked_before_another_board_or_another_draft_replaces_a_level(page):
    page.ask("editor.save")
    page.ask("editor.configure", setting="title", value="Again")
    paint(page, "wall", 4)
    assert page.ask("editor.save")["title"] == "Strip"
    page.ask("editor.open_file", write_input_file(draw("=.@+ ...a #...")).encode(), encoding="")
    assert page.ask("editor.save")["title"] == "Strip"
    assert own_titles(page) == ["Strip", "Again", "Untitled level"]


def test_editing_a_level_again_returns_to_its_draft(page):
    page.ask("editor.save")
    page.ask("editor.delete")
    for shelf in "campaign", "own":
        page.ask("games.choose", shelf=shelf, index=0)
        assert len({page.ask("editor.open_level_in_play")["draft"] for _ in range(2)}) == 1
    paint(page, "wall", 4)
    assert "has changed since" in page.reload().ask("editor.open_level_in_play")["remark"]
    assert len(page.storage.kinds("draft")) == 2


def test_a_play_test_outlasts_a_reload_but_not_its_draft(page):
    page.ask("editor.play_test")
    assert page.walk("r").reload().moves == "r"
    assert (page.unfinished(), b'"test:' in page.export().replace(b'{"game": "test:', b"")) == (
        [],
        False,
    )
    page.ask("editor.delete")
    assert (page.storage.kinds("test"), page.storage.kinds("draft"), page.about["draft"]) == (
        [],
        [],
        "",
    )


def test_a_faulty_draft_is_not_used(page):
    paint(page, "erase", 3)
    for name in "save", "link", "play_test", "measure":
        with pytest.raises(RefusedError, match=r"^Mend this first\. 1 box but no target\.$"):
            page.ask(f"editor.{name}")
    assert page.ask("editor.check") is None


def test_an_empty_board_has_nothing_to_solve(page):
    page.ask("editor.start")
    found = page.ask("editor.check")
    assert (found["summary"], found["isSound"]) == (
        "Nothing to solve yet: add a box and a target.",
        None,
    )


def test_the_check_tells_of_a_snack_that_must_be_crushed(page):
    page.ask("editor.open_file", write_input_file(draw("=@a+ #### ####")).encode(), encoding="")
    found = page.ask("editor.check")
    assert found["summary"] == "It can be won in 2 moves, but never with every snack."
    assert found["isSound"] is False


def test_measuring_gives_its_spare_squares_as_spots(page):
    paint(page, "erase", 7)
    assert page.ask("editor.measure")["spare"] == [4, 5, 6, 7, 9, 10, 11]


def test_only_a_new_title_leaves_the_puzzle_as_it_was(page):
    puzzles = [
        page.ask("editor.configure", setting=setting, value=value)["puzzle"]
        for setting, value in [("title", "A"), ("title", "B"), ("strength", "9"), ("rows", "4")]
    ]
    puzzles.append(paint(page, "wall", 4)["puzzle"])
    assert puzzles[0] == puzzles[1]
    assert len(set(puzzles)) == 4


@pytest.mark.parametrize("board", ["#@$. #", "#@ . #"])
def test_a_box_added_to_a_classic_draft_is_like_the_others(page, board):
    page.ask("editor.open_file", f"######\n{board}\n######".encode(), encoding="")
    page.ask("editor.paint", spots=[10], tool="box", name="", number="", is_new=True)
    scene = page.ask("editor.type_text", text="")["scene"]
    assert scene["classic"]
    assert "(1,4) box" in page.ask("editor.file")


def test_a_stroke_paints_the_squares_that_were_on_the_screen(page):
    page.ask("editor.configure", setting="cols", value="6")
    page.ask("editor.paint", spots=[5], tool="wall", name="", number="", is_new=True, width=4)
    assert level(page).walls == {(1, 1), (2, 0)}


def test_the_shortest_win_is_watched_within_a_play_test_and_earns_nothing(page):
    win = page.ask("editor.measure")["wins"][0]
    page.ask("editor.watch", moves=win["lurd"], name=win["name"])
    assert page.status["visit"]["words"].startswith("The shortest win")
    page.watch_to_the_end()
    assert (page.status["ending"], page.moves) == ("won", win["lurd"])
    assert page.storage.kinds("game") == []
    page.ask("play.end_visit")
    assert (page.status["moves"], bool(page.about["draft"])) == (0, True)


def test_editing_the_level_of_a_play_test_returns_to_its_draft(page):
    paint(page, "wall", 4)
    tested = page.ask("editor.play_test")
    drawn = page.walk("r").ask("editor.open_level_in_play")
    assert (drawn["key"], drawn["canUndo"]) == (tested["key"], True)
    assert page.reload().ask("editor.open_level_in_play")["key"] == tested["key"]
    assert len(page.storage.kinds("draft")) == 1


def test_a_play_test_whose_draft_another_tab_deleted_becomes_a_new_draft(page):
    page.ask("editor.play_test")
    other = Page(page.storage)
    other.ask("editor.open", key="")
    other.ask("editor.delete")
    assert page.ask("editor.open_level_in_play")["settings"]["title"] == "Strip"
    assert len(page.storage.kinds("draft")) == 1


def test_a_puzzle_has_the_same_name_in_every_worker():
    """The page drops its findings when that name changes, and each worker hashes text its way."""
    script = "from tests.bridge.page import Page; print(Page().ask('editor.open_level_in_play'))"
    environment = os.environ | {"PYTHONHASHSEED": "1"}
    elsewhere = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, env=environment)
    assert Page().ask("editor.open_level_in_play")["puzzle"].encode() in elsewhere
