"""The solver's API: odd levels, food, limits, and the look of its solutions."""

import tracemalloc

import pytest

from game import Box, Level, LevelError, LimitError
from game.core.limits import MEGABYTE
from game.core.model import EDITION_1
from game.errors import SnackobanError
from game.formats import lurd
from game.levels.campaign import chapters
from game.solver import results, shortest, solve, solving
from game.solver.board import memory
from game.solver.board.maze import Maze
from tests.bench.solver import read_levels, with_weights
from tests.solver.oracle import CROWD, KNOT
from tests.support import PUBLIC_LEVELS, draw, needs_public_levels

AMPLE = 600
both = pytest.mark.parametrize("search", [solve, shortest])


@both
@pytest.mark.parametrize(
    ("level", "solution"),
    [
        (draw("=@+ ... ..."), "R"),
        (draw("=@@++ ##### #####", strength=3, weights=(1, 2)), "RR"),
        (draw("=@+ ... ..*", weights=(1, 9)), "R"),
        (draw("=@+#* ####. ....."), "R"),
        (draw("..... .=*.. #####"), "RurrdL"),
    ],
    ids=["one push", "a row", "too heavy, on a target", "decoration", "starts solved"],
)
def test_solved(search, level, solution):
    result = search(level, AMPLE)
    assert (result.verdict, result.lurd) == ("solved", solution)
    assert list(result.directions) == lurd.read(solution)


@both
@pytest.mark.parametrize(
    "level",
    [
        draw("=@+ ... ...", weights=(2,)),
        draw("=@@++ ##### #####", strength=2, weights=(1, 2)),
        draw("=@+#@ ####+ ....."),
        draw("=*. ### ..."),
        draw("=.. ... ..*"),
        draw("=.. ### .*."),
        draw("=@@++ ##### #####", strength=9, edition=EDITION_1),
    ],
    ids=[
        "too heavy",
        "row too heavy",
        "decoration off target",
        "starts solved, no way back",
        "starts solved, no push",
        "starts solved, walled off",
        "edition 1 pushes no rows",
    ],
)
def test_unsolvable(search, level):
    assert search(level, AMPLE) == results.NO_WIN


@both
@pytest.mark.parametrize("level", [draw("=.. .a. ..."), draw("=@. ... ...", edition=EDITION_1)])
def test_no_targets_is_no_goal(search, level):
    assert search(level, AMPLE).verdict == "no-goal"


@both
def test_refuses_what_no_reader_would_give(search):
    with pytest.raises(LevelError, match="as many boxes as targets"):
        search(draw("=@+ .@. ..."))
    with pytest.raises(LimitError):
        search(Level(rows=257, cols=3, player=(0, 0)))


@both
def test_food_is_fetched_only_on_request(search):
    level = draw("=@a+ .... ....")
    crushing, keeping = search(level, AMPLE), search(level, AMPLE, keep_food=True)
    assert (crushing.lurd, crushing.keeps_food) == ("RR", False)
    assert (keeping.moves, keeping.keeps_food) == (10, True)


@both
@pytest.mark.parametrize("picture", ["=@a+ #### ....", "=@+a #### ....", "=@+. #### a..."])
def test_food_that_cannot_be_kept_is_not_a_level_that_cannot_be_won(search, picture):
    assert search(draw(picture), AMPLE, keep_food=True) == results.NO_WIN_WITH_FOOD
    assert search(draw(picture), AMPLE).verdict == "solved"


@both
def test_out_of_time(search, clock):
    assert search(CROWD, 0.2) == results.OUT_OF_TIME


def test_memory_is_no_reason_to_give_up_while_time_remains(clock):
    assert solve(CROWD, 2, megabytes=0.02) == results.OUT_OF_TIME


def test_the_budget_ends_the_search_for_the_fewest_moves():
    assert shortest(CROWD, AMPLE, megabytes=0.02) == results.OUT_OF_MEMORY


@pytest.mark.parametrize("megabytes", [0, -1, float("nan")])
def test_a_budget_of_nothing_is_refused(megabytes):
    with pytest.raises(SnackobanError, match="more than 0 MB"):
        solve(CROWD, AMPLE, megabytes=megabytes)


@pytest.mark.thorough
def test_the_budget_bounds_the_real_memory(clock):
    tracemalloc.start()
    try:
        solve(KNOT, 15, megabytes=2)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert MEGABYTE < peak < 3 * MEGABYTE, "a batch in hand takes up to 1 MB, and is not counted"


@pytest.mark.parametrize("keep_food", [False, True])
def test_the_time_may_run_out_anywhere(clock, keep_food):
    level = draw("=@a.+ .@..+ ..b..")
    found = [solve(level, pauses / 1000, keep_food) for pauses in range(0, 1500, 15)]
    assert {result.verdict for result in found} == {"gave-up", "solved"}
    for result in found:
        assert lurd.replay(level, result.directions).won == (result.verdict == "solved")
        assert result.keeps_food or not (keep_food and result.lurd)


def test_progress_and_cancelling(clock):
    search = solving(KNOT, AMPLE)
    reports = [next(search) for _ in range(500)]
    assert sorted(reports) == reports
    assert reports[-1].positions > 0
    search.close()
    assert solve(draw("=@+ ... ..."), AMPLE).lurd == "R"
    assert not list(memory.sweep()), "the next call frees what a cancelled one held"


def test_the_largest_board():
    boxes = (Box((250, 250), "red", 2), Box((250, 251), "blue", 1))
    targets = frozenset({(250, 254), (250, 255)})
    level = Level(rows=256, cols=256, player=(0, 0), strength=3, boxes=boxes, targets=targets)
    result = solve(level, AMPLE)
    assert lurd.replay(level, result.directions).won
    assert result.moves < 550


def test_many_boxes_through_one_door():
    result = solve(CROWD, AMPLE)
    assert lurd.replay(CROWD, result.directions).won
    assert solve(CROWD, AMPLE) == result


def test_the_real_rules_have_the_last_word(monkeypatch):
    """Here the solver's copy of the rules thinks that any box can be pushed."""
    monkeypatch.setattr(Maze, "weigh", lambda *_: 0)
    with pytest.raises(AssertionError, match="breaks the rules"):
        solve(draw("=@@++ ##### *....", strength=2, weights=(1, 2, 1)), AMPLE)


@needs_public_levels
@pytest.mark.thorough
def test_classic_levels_with_and_without_weights():
    microban = read_levels(PUBLIC_LEVELS / "Microban.txt")[:140:4]
    levels = microban + read_levels(PUBLIC_LEVELS / "Original.xsb")[:4]
    for level in levels + [with_weights(level, 1) for level in levels]:
        assert lurd.replay(level, solve(level, AMPLE).directions).won, level.title


def test_wins_of_the_largest_campaign_levels_are_near_par():
    stages = chapters()[-1].stages[:5]
    moves = sum(solve(stage.level, AMPLE, keep_food=True).moves for stage in stages)
    assert moves <= 1.1 * sum(stage.par for stage in stages)
