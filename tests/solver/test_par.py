"""The par of a level that comes with none."""

import json
import subprocess
import tracemalloc
from collections import Counter

import pytest

from game import Session, campaign, find_par, read_input_file, review, solve
from game.core.limits import MEGABYTE
from game.core.rules import Game
from game.core.work import finish
from game.formats.listing import SavedGame
from game.solver import Adviser, solving
from game.solver.par import Par, ParFinding, finding_par, with_saved_games
from tests.drawn import drawn_file
from tests.generator.test_everywhere import IN_PYODIDE
from tests.solver.oracle import CROWD, fewest_moves, random_level
from tests.support import ROOT, draw, runs

# Seeds of drawn levels with four boxes, and their fewest moves by a breadth-first search.
FEWEST = {8: 32, 49: 42, 55: 49, 69: 37, 78: 43, 87: 42, 93: 46, 134: 46}
DETOUR = draw("=@+ a.. ...")
CRUSHED = draw("=@a+ #### ####")


def drawn(seed, boxes=4):
    return read_input_file(drawn_file(boxes, seed)).level


def played(level, commands):
    session = Session(level)
    session.send(*commands)
    return session.game


def test_on_seeded_boards_par_is_what_brute_force_finds():
    kinds = Counter()
    for seed in range(runs(150, 600)):
        level = random_level(seed, boxes=(1, 2), food=seed % 4)
        with_food, without = fewest_moves(level, keep_food=True), fewest_moves(level)
        par, is_winnable, must_lose_food = finish(finding_par(level))
        assert (is_winnable, must_lose_food) == (bool(without), bool(without and not with_food))
        if without:
            assert (par.moves, par.keeps_food) == (with_food or without, bool(with_food)), level
            game = played(level, par.solution)
            assert (game.won, game.moves, par.is_proved) == (True, par.moves, True)
        else:
            assert par is None
        kinds[is_winnable, must_lose_food] += 1
    assert len(kinds) == 3 and min(kinds.values()) > 3


def test_drawn_levels_get_a_fair_par_and_short_advice():
    seeds = list(FEWEST)[: runs(3, None)]
    levels, fewest = list(map(drawn, seeds)), sum(FEWEST[seed] for seed in seeds)
    pars = list(map(find_par, levels))
    for level, par in zip(levels, pars, strict=True):
        game = played(level, par.solution)
        assert (game.won, game.moves, len(game.carried)) == (True, par.moves, len(level.food))
    assert fewest <= sum(par.moves for par in pars) <= 1.01 * fewest
    assert sum(solve(level, 600, keep_food=True).moves for level in levels) <= 1.1 * fewest
    advice = (finish(Adviser(level).advise(Game(level), 600)) for level in levels)
    assert sum(each.moves for each in advice) <= 1.1 * fewest


@pytest.mark.thorough
def test_advice_among_six_boxes_is_near_par_too():
    level = drawn(72, boxes=6)
    most = 1.1 * find_par(level).moves
    assert 0 < solve(level, 600, keep_food=True).moves <= most
    assert 0 < finish(Adviser(level).advise(Game(level), 600)).moves <= most


@pytest.mark.parametrize("stage", campaign()[:: runs(8, 1)], ids=repr)
def test_a_copy_of_a_campaign_level_gets_the_same_par(stage):
    assert find_par(stage.level).moves == stage.par


def test_a_position_has_a_par_too():
    game = played(DETOUR, ["MOVE S 1"])
    assert find_par(game.position()).solution == ("MOVE N 1", "MOVE E 1")


def test_only_a_shorter_win_with_all_the_food_replaces_a_par_that_is_not_proved():
    found = ParFinding(Par((), 5, keeps_food=True, is_proved=False), is_winnable=True)
    others = {"Short cut": "R", "As long": "duduR", "Unfinished": "d", "Slip": "u3"}
    games = [SavedGame(*game) for game in others.items()]
    assert with_saved_games(found, DETOUR, games) == found
    par = with_saved_games(found, DETOUR, [SavedGame("Best", "duRuu"), *games]).par
    assert (par.moves, len(par.solution), par.is_authors, par.is_proved) == (3, 3, True, False)


def test_a_win_that_loses_food_is_no_par_while_one_that_keeps_it_may_exist():
    short_cut = [SavedGame("Short cut", "R")]
    assert with_saved_games(ParFinding(), DETOUR, short_cut) == ParFinding(None, True, False)
    assert with_saved_games(ParFinding(must_lose_food=True), DETOUR, short_cut).par.moves == 1


@pytest.mark.parametrize(
    ("level", "win"), [(CRUSHED, "RR"), (draw("=@+ a## ##b"), "R")], ids=["crushed", "sealed"]
)
def test_where_a_snack_cannot_be_saved_par_is_the_shortest_win_in_a_review_too(level, win):
    par, reviewed = find_par(level), review(level, win)
    assert (par.moves, par.keeps_food, par.is_proved) == (len(win), False, True)
    assert (reviewed.par, set(reviewed.squares())) == (par.moves, {"🟩"})


def test_a_slide_across_the_target_that_keeps_the_food_is_par():
    level = draw("=@+... ##a##. ##....")
    slide = ("MOVE E 3", "MOVE W 1", "MOVE S 2", "MOVE E 3", "MOVE N 2", "MOVE W 2")
    assert find_par(level, [SavedGame("", "", commands=slide)]).solution == slide


def test_a_review_of_a_par_that_is_not_proved_says_so_and_its_costs_add_up():
    level = drawn(8)
    par = find_par(level)
    win = ["MOVE N 1", "MOVE S 1", "MOVE W 1", "MOVE E 1"]
    start = played(level, win)
    win += solve(start.position(), 600, keep_food=True).commands
    reviewed = review(level, win, 600)
    assert (reviewed.par, reviewed.is_proved, par.is_proved) == (par.moves, False, False)
    assert sum(push.cost for push in reviewed.pushes) == reviewed.moves - par.moves > 0
    assert all(push.cost >= 0 and bool(push.better) == (push.cost > 0) for push in reviewed.pushes)


@pytest.mark.thorough
def test_other_searches_and_their_leavings_change_no_par():
    level = drawn(8)
    alone, search = find_par(level), finding_par(level)
    with pytest.raises(StopIteration) as end:
        while True:
            next(search)
            other = solving(CROWD)
            next(other), next(other)
            other.close()
    assert end.value.value.par == alone


@pytest.mark.thorough
def test_par_is_the_same_in_pyodide():
    files = [drawn_file(4, 55), drawn_file(6, 50)]
    python = (
        "import json, sys; sys.dont_write_bytecode = True; import game;"
        f"json.dumps([game.find_par(game.read_input_file(it).level).solution for it in {files}])"
    )
    node = ["node", "--input-type=module", "--eval", IN_PYODIDE, python]
    found = json.loads(subprocess.check_output(node, cwd=ROOT))
    assert found == [list(find_par(read_input_file(it).level).solution) for it in files]


@pytest.mark.thorough
def test_the_search_keeps_within_24_mb():
    level = drawn(71, boxes=6)
    tracemalloc.start()
    try:
        assert find_par(level)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 24 * MEGABYTE
