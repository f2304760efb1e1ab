"""One game on each level is the player's. Visits and saved positions never take its place."""

from dataclasses import replace

import pytest

from game import write_input_file
from game.formats.link import write_link
from game.levels.campaign import chapters
from tests.bridge.page import Page, RefusedError
from tests.support import draw

ROOM = draw("=a@..+ ...... ......", title="Room")
FIRST, SECOND = chapters()[0].stages[:2]


def visit_solver(page):
    page.ask("assist.solve")


def visit_link(page):
    page.open(ROOM, ["MOVE E 1", "MOVE E 1"])


def visit_pasted(page):
    page.ask("kept.watch_pasted", "rr")


def visit_solution(page):
    page.ask("kept.paste", "rrrr")
    page.ask("kept.continue_from", solution=page.first_kept("solutions"))


def visit_file(page):
    page.ask("games.open_moment", write_input_file(ROOM, ["MOVE E 2"]), count=1)


FOREIGN = [visit_solver, visit_link, visit_pasted, visit_solution, visit_file]


@pytest.mark.parametrize("visit", FOREIGN)
def test_nothing_that_is_done_in_a_visit_touches_the_players_game(visit):
    page = Page().open(ROOM).walk("d")
    stored = page.storage.kinds("game")
    visit(page)
    assert page.status["visit"]["words"].endswith("A win does not count as yours.")
    assert page.saved() == []
    page.ask("play.redo")
    page.ask("play.undo")
    page.walk("d").ask("play.restart")
    page = page.reload().walk("dd")
    assert page.status["visit"]
    assert page.storage.kinds("game") == stored
    assert (page.unfinished(), page.saved()) == (["Room · 1 move"], ["Room · 2 moves"])
    assert Page(page.storage).moves == "d"
    page.ask("play.end_visit")
    assert (page.moves, page.status["visit"]) == ("d", None)


def test_opening_and_reloading_store_no_game():
    page = Page().open(ROOM).reload().open(FIRST.level, FIRST.solution[:2]).reload()
    page.ask("play.undo")
    page.ask("games.choose", shelf="campaign", index=3)
    assert page.storage.kinds("game") == page.storage.kinds("saved") == []
    assert Page(page.storage).about["index"] == 3


def test_a_level_has_one_record_however_often_it_is_played():
    page = Page().open(ROOM).walk("d").reload().walk("d").reload().walk("r")
    assert [game["moves"] for game in page.storage.kinds("game")] == [3]


def test_of_two_tabs_the_one_moved_last_has_the_game_and_the_other_is_saved():
    first = Page().open(ROOM).walk("d")
    second = Page(first.storage)
    first.walk("d")
    second.walk("rr")
    second.walk("r")
    assert (second.unfinished(), second.saved()) == (["Room · 4 moves"], ["Room · 2 moves"])
    assert first.refresh().moves == "drrr"
    assert "saved position" in first.notices[0]


def test_an_idle_tab_follows_the_game():
    first = Page().open(ROOM).walk("d")
    second = Page(first.storage).walk("r")
    assert (first.refresh().moves, first.notices, first.saved()) == ("dr", [], [])
    second.delete_game()
    assert first.refresh().moves == ""


def test_deleting_the_game_uncovers_no_other():
    first = Page().open(ROOM).walk("d")
    second = Page(first.storage)
    first.walk("d")
    second.walk("rr").delete_game()
    assert (second.moves, second.unfinished(), second.open(ROOM).moves) == ("", [], "")
    assert second.saved() == ["Room · 2 moves"]


def test_a_failed_read_costs_no_game():
    page = Page().open(ROOM).walk("ddrr")
    page.storage.is_readable = False
    waiting, moving = page.reload(), page.reload()
    assert page.refresh().moves == "ddrr"
    page.storage.is_readable = True
    assert waiting.refresh().moves == "ddrr"
    moving.walk("r")
    assert sorted(page.unfinished() + page.saved()) == ["Room · 1 move", "Room · 4 moves"]


def test_a_saved_position_stays_as_it_is_and_can_become_the_game():
    page = Page().walk("rr")
    assert page.ask("kept.keep_position") == "Kept as a saved position."
    assert page.ask("kept.keep_position") == "This position is kept already."
    position = page.first_kept("positions")
    page.ask("play.restart")
    page.walk("r").ask("kept.visit_position", position=position)
    assert page.status["visit"]["words"] == "Your saved position. A win earns stars."
    page.walk("r").ask("play.adopt_visit")
    assert (page.status["visit"], page.unfinished()) == (None, ["First Bite · 3 moves"])
    assert sorted(page.saved()) == ["First Bite · 1 move", "First Bite · 2 moves"]
    page.ask("kept.visit_position", position=position)
    assert page.send(*FIRST.solution[2:]).cards()[0]["stars"] == 3


def test_the_moves_of_others_cannot_become_the_game():
    page = Page().open(ROOM, ["MOVE S 1"]).walk("d")
    assert not page.status["visit"]["canAdopt"]
    with pytest.raises(RefusedError, match="your own"):
        page.ask("kept.adopt_position", position=page.first_kept("positions"))


@pytest.mark.parametrize("undone", [1, 3])
def test_the_solvers_mark_outlasts_undo(undone):
    page = Page().open(ROOM)
    page.ask("assist.solve")
    page.watch_to_the_end()
    for _ in range(undone):
        page.ask("play.undo")
    assert page.walk("r" * undone).kept("solutions") == ["4 moves, 3 pushes, by the solver"]
    assert "Win it yourself" in page.reload().status["victory"]["score"]


def test_from_the_start_of_a_visit_own_moves_count_and_redone_ones_do_not():
    page = Page()
    page.ask("assist.solve")
    page.watch_to_the_end().ask("play.seek", cursor=0)
    assert page.status["visit"]["words"].endswith("A win of your own from here earns stars.")
    page.ask("play.redo")
    assert page.status["visit"]["words"] == "The solver’s moves. A win earns no stars."
    page.ask("play.undo")
    page = page.reload().send(*FIRST.solution[:1])
    assert page.status["visit"]["words"].startswith("Your own moves")
    assert page.send(*FIRST.solution[1:]).cards()[0]["stars"] == 3


def test_a_hint_marks_the_game_until_it_is_back_at_its_start():
    page = Page().open(ROOM)
    page.take_hints()
    page = page.reload()
    assert (page.status["help"], bool(page.status["hint"])) == ("Hinted", True)
    page.walk("rr").ask("play.undo")
    assert page.status["help"] == "Hinted"
    page.ask("play.undo")
    assert page.reload().status["help"] == ""
    page.ask("play.redo")
    assert page.walk("rrr").kept("solutions") == ["4 moves, 3 pushes, made with hints"]
    page.ask("play.restart")
    assert page.walk("durrrr").kept("solutions")[1] == "6 moves, 3 pushes, made alone"
    page.ask("play.seek", cursor=3)
    assert "6 moves, 3 pushes, made with hints" in page.walk("dur").kept("solutions")


@pytest.mark.parametrize("request_", ["assist.hint", "assist.solve"])
def test_a_restart_ends_help_even_at_the_start(request_):
    page = Page().open(ROOM)
    for _ in range(2):  # since the first step of a hint is no help
        page.ask(request_)
    page.ask("play.restart")
    assert page.status["cursor"] == page.status["steps"]  # none of its moves waits to be redone
    assert page.walk("rrrr").kept("solutions") == ["4 moves, 3 pushes, made alone"]


def test_watching_a_solution_leaves_it_as_it_was():
    page = Page().send(*FIRST.solution)
    before = page.ask("kept.lists")
    page.ask("kept.watch", solution=page.first_kept("solutions"))
    assert page.watch_to_the_end().ask("kept.lists") == before


def test_a_new_link_brings_a_level_s_new_title_and_note_to_the_game_on_it():
    page = Page().open(ROOM).walk("r").open(replace(ROOM, title="Hall", notes="Go on."))
    page.open(replace(ROOM, title=""))
    for tab in page, page.reload(), Page(page.storage):
        assert (tab.about["title"], tab.about["notes"], tab.moves) == ("Hall", "Go on.", "r")
    assert page.unfinished() == ["Hall · 1 move"]


def test_a_tab_that_starts_on_a_link_shows_nothing_else():
    storage = Page().walk("r").storage
    page = Page(storage, link=write_link(write_input_file(ROOM, ["MOVE S 1"])))
    assert (page.openings, page.moves) == (["Room"], "d")
    page = Page(storage, link="1.damaged")
    assert page.openings == ["First Bite"]
    assert "damaged" in page.notices[0]


def test_each_tab_has_its_own_play_test_and_comes_back_to_it():
    first = Page().open(ROOM).walk("d")
    first.ask("editor.open_level_in_play")
    first.ask("editor.play_test")
    second = Page(first.storage)
    second.ask("editor.open", key="")
    second.ask("editor.play_test")
    first.walk("r").ask("assist.solve")
    second.walk("dd")
    first = first.reload()
    first.ask("play.end_visit")
    assert (first.moves, second.reload().moves) == ("r", "dd")
    assert first.about["draft"] == second.about["draft"] != ""
    assert first.unfinished() == ["Room · 1 move"]


def test_continue_offers_the_players_game_or_after_a_win_the_next_level():
    page = Page().walk("r").open(ROOM, ["MOVE S 1"])
    offer = page.overview()["continuation"]
    assert (offer["verb"], offer["title"]) == ("Continue", "First Bite")
    page.ask("games.go_on")
    offer = page.send(*FIRST.solution[1:]).overview()["continuation"]
    assert (offer["verb"], offer["title"]) == ("Play", SECOND.level.title)
    page.ask("games.go_on")
    assert page.about["index"] == 1


def test_the_strip_names_the_moves_that_are_in_view():
    page = Page().open(ROOM, ["MOVE E 1"])
    assert page.status["visit"]["wayBack"] == "Play it myself"
    page.ask("play.restart")
    assert page.walk("d").status["visit"]["words"].startswith("Your own moves")
    page.ask("play.seek", cursor=1)
    assert page.reload().status["visit"]["words"].startswith("Moves from a link.")
    page.ask("play.seek", cursor=3)
    page.ask("kept.visit_position", position=page.first_kept("positions"))
    page.ask("play.seek", cursor=1)
    assert page.status["visit"]["words"].startswith("Moves from elsewhere.")


def test_a_visit_becomes_the_game_without_the_moves_of_others():
    page = Page().open(ROOM)
    page.ask("assist.solve")
    page.watch_to_the_end().ask("play.restart")
    page.walk("dr").ask("play.adopt_visit")
    assert (page.moves, page.status["steps"], page.status["help"]) == ("dr", 2, "")


def test_visits_leave_no_position_twice_and_none_for_a_win():
    page = Page().open(ROOM).walk("d")
    for _ in range(3):
        page.ask("assist.solve")
        page.walk("d").ask("play.end_visit")
    page.open(ROOM, ["MOVE E 1"]).walk("rrr")
    assert page.saved() == ["Room · 2 moves · the solver’s"]


def test_a_game_that_has_gone_on_since_it_was_listed_is_not_deleted():
    page = Page().open(ROOM).walk("d")
    (listed,) = page.overview()["unfinished"]["games"]
    Page(page.storage).walk("rr")
    with pytest.raises(RefusedError, match="gone on"):
        page.ask("kept.delete_game", game=listed["key"])
    assert page.unfinished() == ["Room · 3 moves"]


def test_a_win_whose_solution_is_deleted_shows_no_star():
    page = Page().send(*FIRST.solution)
    page.ask("kept.delete_solution", solution=page.first_kept("solutions"))
    assert [star["isWon"] for star in page.status["victory"]["stars"]] == [False] * 3
    assert "no longer counts" in page.reload().status["victory"]["score"]


def test_continue_moves_on_after_a_win_in_a_visit():
    page = Page().walk("r")
    page.ask("assist.solve")
    page.ask("play.restart")
    assert page.send(*FIRST.solution).overview()["continuation"]["title"] == SECOND.level.title


@pytest.mark.parametrize("visit", [visit_solver, visit_solution])
def test_play_again_after_a_watched_win_is_the_players_own_game(visit):
    page = Page().open(ROOM).walk("dd")
    visit(page)
    page.watch_to_the_end("play.redo").ask("play.again")
    assert (page.status["visit"], page.moves) == (None, "")
    assert (page.walk("r").unfinished(), page.saved()) == (["Room · 1 move"], [])
    page.ask("play.seek", cursor=2)
    assert Page(page.storage).moves == "dd"


def test_opening_a_game_that_has_a_rival_changes_neither():
    first = Page().open(ROOM).walk("d")
    second = Page(first.storage)
    first.walk("d")
    second.walk("rr")
    stored = dict(first.storage)
    assert (Page(first.storage).moves, first.storage) == ("drr", stored)


def test_a_link_with_too_many_moves_is_refused_before_any_is_played():
    page = Page().walk("r")
    with pytest.raises(RefusedError, match=r"at most 50,000 commands.*300,000"):
        page.open(ROOM, ["MOVE S 1", "MOVE N 1"] * 150_000)
    assert (page.about["title"], page.moves) == ("First Bite", "r")
