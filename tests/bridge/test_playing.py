"""Playing, watching and stepping, as the page is told of them."""

import random

import pytest

from game import transcript
from game.levels.campaign import chapters
from tests.bridge.page import Page, RefusedError
from tests.support import draw

ROOM = draw("=a@..+ ...... ......", title="Room")
FIRST = chapters()[0].stages[0]


def test_the_pages_log_is_always_the_end_of_the_transcript():
    chance, page = random.Random(1), Page().open(ROOM, ["MOVE S 2", "MOVE N 2"] * 250)
    actions = [
        lambda: page.send(chance.choice(["MOVE S 2", "MOVE N 1", "MOVE W 1", "SHOW_FOOD"])),
        lambda: page.ask("play.undo", by=chance.choice(["step", "move"])),
        lambda: page.ask("play.redo"),
        lambda: page.ask("play.seek", cursor=chance.randrange(page.status["steps"] + 1)),
        lambda: page.ask("play.restart"),
    ]
    for action in chance.choices(actions, [8, 6, 3, 2, 1], k=300):
        action()
        entries = page.bridge.tab.session.log
        assert list(page.log.values()) == [
            entry.text for entry in entries[len(entries) - len(page.log) :]
        ]
        assert min(len(entries), 100) <= len(page.log) <= 400
        assert page.reload().bridge.tab.session.steps == page.bridge.tab.session.steps


def test_a_tap_while_watching_ends_the_playback():
    page = Page().open(ROOM)
    page.ask("assist.solve")
    page.ask("play.watch_on")
    page.ask("play.walk", level=page.about["key"], to=13)
    page.ask("play.undo")
    played = page.ask("share.input_file")
    page.ask("play.watch_on")
    assert not page.status["visit"]["canWatch"]
    assert page.ask("share.input_file") == played


def test_solve_plays_a_campaign_level_in_par():
    page = Page()
    page.ask("games.choose", shelf="campaign", index=sum(len(it.stages) for it in chapters()) - 1)
    page.ask("assist.solve")
    assert page.watch_to_the_end().status["moves"] == page.status["par"]


def test_after_quit_a_tap_gives_the_true_reason():
    page = Page().open(ROOM).send("QUIT").reload()
    assert page.status["ending"] == "quit"
    for name, arguments in ("play.walk", {"to": 6}), ("play.destinations", {"box": 0}):
        with pytest.raises(RefusedError, match="ended by QUIT"):
            page.ask(name, level=page.about["key"], **arguments)


def test_a_tap_on_a_level_that_has_been_left_does_nothing():
    page = Page().open(ROOM)
    page.ask("play.walk", level="another", to=6)
    assert page.moves == ""


def test_a_snack_on_a_far_box_stays_in_the_list():
    page = Page().open(ROOM).send("MOVE E 1", 'DROP "a" box1')
    (offer,) = page.status["inventory"][0]["actions"]
    assert (offer["label"], offer["command"], offer["box"]) == ("Pick up", 'PICKUP "a"', 0)
    (item,) = page.walk("dd").status["inventory"]
    assert (item["detail"], item["actions"]) == ("on the turquoise 1", [])


def test_a_classic_level_is_told_without_names_or_weights():
    page = Page().open(draw("=@.@++ ...... ......")).walk("r")
    said = [page.update["said"], page.walk("r").update["said"], *page.ask("listen.lines")]
    assert said[0].startswith("Pushed the box.")
    assert "only one box" in said[1]
    assert not [words for words in said for it in ("box1", "weight", "strength") if it in words]


def test_copying_no_moves_is_refused():
    with pytest.raises(RefusedError, match="no moves"):
        Page().ask("share.lurd")


def test_a_level_and_its_position_as_xsb():
    page = Page()
    page.ask("games.open_level", "######\n#@$ .#\n######\n")
    page.walk("r")
    assert "#@$ .#" in page.ask("share.xsb", position=False)
    assert "# @$.#" in page.ask("share.xsb", position=True)


def test_the_transcript_is_the_input_files():
    page = Page().open(ROOM).send("MOVE E 3", "DISPLAY")
    page.ask("play.undo", by="move")
    page.ask("share.transcript")
    assert page.output.decode() == transcript(page.ask("share.input_file"))


def test_an_undone_push_slides_back():
    page = Page().open(draw("=.@..+ ...... ......")).send("MOVE E 3")
    page.ask("play.undo")
    (back,) = page.update["motions"]
    assert (back["player"], back["boxes"], back["facing"]) == (0, [[0, 2]], [1, 0])
    page.ask("play.undo")
    assert page.update["motions"] == []
