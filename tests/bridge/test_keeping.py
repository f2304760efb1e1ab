"""Games and solutions: nothing that a player has done is lost, or taken for more than it was."""

from dataclasses import replace

import pytest

from game.levels.campaign import chapters
from game.play.keeping import records
from game.play.keeping.solutions import allowance
from tests.bridge.page import Page, RefusedError
from tests.support import draw

ROOM = draw("=a@..+ ...... ......", title="Room")
FIRST = chapters()[0].stages[0]


def test_each_tab_comes_back_to_its_own_game():
    first = Page().open(ROOM).walk("d")
    second = Page(first.storage)
    assert second.moves == "d"
    first.walk("d")
    assert second.reload().moves == "d"
    second.walk("urrrr")
    assert (first.reload().moves, second.reload().moves) == ("dd", "durRRR")
    assert first.kept("solutions") == ["6 moves, 3 pushes, made alone"]
    assert first.kept("games") == ["6 moves, won, made alone", "2 moves, unfinished, made alone"]


def test_a_game_that_only_continues_another_replaces_it():
    page = Page().open(ROOM).walk("d").reload().walk("d").reload().walk("r")
    assert page.kept("games") == ["3 moves, unfinished, made alone"]
    assert page.unfinished() == ["Room · 3 moves"]


def test_replaced_games_are_cleared_away_once_no_tab_can_want_them(monkeypatch):
    page = Page().open(ROOM).walk("d").reload().walk("d")
    page.shelf()
    assert len(page.storage.kinds("game")) > 2
    monkeypatch.setattr("game.bridge.library.now", lambda: records.now() + 8 * 86_400_000)
    page.shelf()
    assert [game["moves"] for game in page.storage.kinds("game")] == [0, 2]


def test_a_failed_read_costs_no_game():
    page = Page().open(ROOM).walk("ddrr")
    page.storage.is_readable = False
    page = page.reload().open(ROOM).walk("r")
    page.storage.is_readable = True
    assert sorted(words[:7] for words in page.kept("games")) == ["1 move,", "4 moves"]


@pytest.mark.parametrize(
    ("request_", "source", "made"),
    [("assist.solve", None, "by the solver"), ("kept.watch_pasted", "rrrr", "imported")],
)
@pytest.mark.parametrize("undone", [1, 4])
def test_undoing_and_replaying_launders_nothing(request_, source, made, undone):
    page = Page().open(ROOM).walk("d")
    page.ask("play.undo")
    page.ask(request_, source)
    page.watch_to_the_end()
    for _ in range(undone):
        page.ask("play.undo")
    page.walk("r" * undone)
    assert page.kept("solutions") == [f"4 moves, 3 pushes, {made}"]
    assert "Win it yourself" in page.reload().status["victory"]["score"]


def test_taking_over_the_solvers_moves_leaves_the_players_game_in_front():
    page = Page().open(ROOM).walk("r")
    page.ask("assist.solve")
    page.watch_to_the_end().ask("play.undo")
    page.walk("r")
    assert page.unfinished() == ["Room · 1 move"]
    assert Page(page.storage).open(ROOM).moves == "r"


def test_a_hint_marks_its_attempt_and_no_other():
    page = Page().open(ROOM)
    page.ask("assist.hint")
    page = page.reload().walk("rrrr")
    assert page.kept("solutions") == ["4 moves, 3 pushes, made with hints"]
    page.ask("play.restart")
    page.walk("durrrr")
    assert page.kept("solutions")[1] == "6 moves, 3 pushes, made alone"
    page.ask("play.seek", cursor=3)
    page.walk("dur")
    assert "6 moves, 3 pushes, made with hints" in page.kept("solutions")


@pytest.mark.parametrize("request_", ["assist.hint", "assist.solve"])
def test_a_restart_ends_help_even_at_the_start(request_):
    page = Page().open(ROOM)
    page.ask(request_)
    page.ask("play.take_over")
    page.ask("play.restart")
    assert page.status["cursor"] == page.status["steps"]  # none of its moves waits to be redone
    assert page.walk("rrrr").kept("solutions") == ["4 moves, 3 pushes, made alone"]


def test_a_level_that_opens_at_its_start_is_the_players_own():
    page = Page()
    page.ask("assist.solve")
    page.ask("play.take_over")
    page.ask("games.choose", shelf="campaign", index=0)
    assert page.send(*FIRST.solution).cards()[0]["stars"] == 3


def test_opening_a_level_that_was_left_at_a_win_keeps_what_came_after():
    page = Page().open(ROOM).walk("rrrr")
    page.ask("play.restart")
    page.walk("ddr").ask("play.seek", cursor=4)
    assert page.open(ROOM).status["moves"] == 0
    assert page.kept("games") == ["4 moves, won, made alone"]
    page.ask("games.resume", game=page.ask("kept.keepsakes")["games"][0]["key"])
    assert page.watch_to_the_end("play.redo").moves == "ddr"


def test_a_card_says_how_its_own_score_was_made():
    page = Page().send("MOVE E 1", "MOVE W 1", *FIRST.solution)
    assert page.cards()[0]["result"] == f"✓ {FIRST.par + 2} moves"
    page.ask("play.restart")
    page.ask("assist.hint")
    assert page.send(*FIRST.solution).cards()[0]["result"] == f"✓ {FIRST.par} moves with hints"


def test_a_game_is_unfinished_just_if_its_card_opens_it():
    page = Page().open(FIRST.level, FIRST.solution[:3])
    assert page.unfinished() == []
    page.send(*FIRST.solution[3:])
    (solution,) = page.ask("kept.keepsakes")["solutions"]
    page.ask("kept.watch", solution=solution["key"])
    assert page.watch_to_the_end().ask("kept.keepsakes")["solutions"] == [solution]
    page.ask("kept.continue_from", solution=solution["key"])
    page.ask("games.choose", shelf="campaign", index=0)
    assert (page.status["moves"], len(page.unfinished())) == (FIRST.par - 1, 1)


def test_each_tab_changes_only_the_setting_that_was_touched():
    first = Page()
    first.ask("games.configure", setting="sound", is_on=False)
    first.storage.is_readable = False
    Page(first.storage).ask("games.configure", setting="warnings", is_on=False)
    first.storage.is_readable = True
    assert first.ask("games.settings") == {"warnings": False, "sound": False}


def test_a_friends_link_is_kept_as_imported_and_earns_no_star():
    page = Page().open(FIRST.level, FIRST.solution)
    assert page.cards()[0]["result"].endswith("(imported)")
    assert page.cards()[0]["stars"] == 0
    page.ask("games.choose", shelf="campaign", index=0)
    assert page.status["steps"] == 0


@pytest.mark.parametrize(
    ("detours", "stars", "is_perfect"), [(0, 3, True), (1, 3, False), (2, 2, False)]
)
def test_the_third_star_is_for_coming_close_to_par(detours, stars, is_perfect):
    page = Page().send(*["MOVE E 1", "MOVE W 1"] * detours, *FIRST.solution)
    assert allowance(FIRST.par) == FIRST.par + 2
    assert (page.cards()[0]["stars"], page.cards()[0]["isPerfect"]) == (stars, is_perfect)
    assert sum(star["isWon"] for star in page.status["victory"]["stars"]) == stars


def test_the_best_by_moves_and_by_pushes_can_be_watched_continued_and_deleted():
    page = Page().open(draw("...... =@.+.. ......"))
    for moves in "RRurrd", "RR", "duRR":
        page.ask("kept.paste", moves)
    with pytest.raises(RefusedError, match="do not win"):
        page.ask("kept.paste", "R")
    best, other = page.ask("kept.keepsakes")["solutions"]
    assert (best["honours"], best["lurd"], other["honours"]) == (
        "Fewest moves · Fewest pushes",
        "RR",
        "",
    )
    page.ask("kept.watch", solution=other["key"])
    assert page.watch_to_the_end().moves == "duRR"
    page.ask("kept.continue_from", solution=other["key"])
    assert (page.moves, page.status["film"]) == ("duR", None)
    page.ask("kept.delete_solution", solution=best["key"])
    assert page.kept("solutions") == ["4 moves, 2 pushes, imported"]


@pytest.mark.parametrize(
    "commands",
    [
        ["MOVE E 1", 'DROP "a" box1', "MOVE E 1", 'PICKUP "a"', "MOVE E 1"],
        ["MOVE E 4", "MOVE S 1", "MOVE E 2", "MOVE N 1", "MOVE W 1"],
    ],
    ids=["food on a box", "a slide across the target"],
)
def test_a_win_that_lurd_cannot_say_is_kept_whole(commands):
    page = Page().open(draw("=a@.+.. ....... .......")).send(*commands)
    played = page.ask("share.input_file")
    page.ask("kept.watch", solution=page.ask("kept.keepsakes")["solutions"][0]["key"])
    assert page.watch_to_the_end().ask("share.input_file") == played
    assert page.status["ending"] == "won"


def test_a_retitled_link_renames_no_game():
    page = Page().open(ROOM).walk("r").open(replace(ROOM, title="Renamed"))
    assert (page.about["title"], page.moves, page.unfinished()) == ("Room", "r", ["Room · 1 move"])


def test_a_link_with_moves_does_not_displace_the_players_game():
    page = Page().open(ROOM).walk("d").open(ROOM, ["MOVE S 1", "MOVE S 1"])
    assert page.reload().moves == "dd"
    assert page.unfinished() == ["Room · 1 move"]


def test_an_unfinished_game_can_be_dismissed():
    page = Page().open(ROOM).walk("d").reload().walk("d")
    page.ask("kept.delete_game", game=page.shelf()["unfinished"][0]["key"])
    assert (page.unfinished(), page.moves) == ([], "")


@pytest.mark.parametrize(
    "damage", [{"steps": "none"}, {"source": "<size>"}, {"cursor": 9}, {"made": ["?"]}], ids=str
)
def test_a_damaged_game_is_set_aside_and_exported(damage):
    page = Page().walk("r")
    page.storage[page.update["game"]] |= damage
    again = page.reload()
    assert (again.moves, len(again.storage.kinds("aside"))) == ("", 1)
    assert "set aside" in again.notices[0]
    assert Page().take(again.export()).storage.kinds("aside") == again.storage.kinds("aside")
