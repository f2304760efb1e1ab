"""The optimiser."""

import random
from dataclasses import replace

import pytest

from game import Session
from game.core.work import finish
from game.errors import MovesError
from game.formats import lurd
from game.levels.campaign import chapters
from game.solver import optimise, optimising, solve
from tests.solver.oracle import STEPS, fewest_moves, played, random_level
from tests.support import draw

AMPLE = 600
STAGES = {stage.level.title: stage for chapter in chapters() for stage in chapter.stages}


def rambling_wins(count):
    """Levels with weights, rows and food, each with a game that was won by chance."""
    for seed in range(count):
        level, dice = random_level(seed, (4, 4), (1, 3), food=2), random.Random(seed)
        session = Session(level)
        for move in dice.choices(STEPS, k=120):
            if not session.game.won:
                session.send(str(move))
        if session.game.won:
            yield level, session.game, [line.command for line in session.log]


@pytest.mark.parametrize("goal", ["moves", "pushes"])
def test_never_longer_and_never_with_less_food(goal):
    shortened = 0
    for level, before, commands in rambling_wins(250):
        after = played(level, optimise(level, commands, AMPLE, goal).directions)
        assert after.won
        assert getattr(after, goal) <= getattr(before, goal)
        assert set(after.carried) >= set(before.carried)
        if goal == "moves":
            kept = replace(level, food=tuple(level.food[item] for item in before.carried))
            assert after.moves == fewest_moves(kept, keep_food=True)
        shortened += after.moves < before.moves
    assert shortened > 15


def test_moves_and_pushes_are_different_goals(clock):
    level, given = STAGES["Main Course"].level, STAGES["Main Course"].solution
    by_moves, by_pushes = (optimise(level, given, 10, goal) for goal in ("moves", "pushes"))
    assert by_moves.moves == STAGES["Main Course"].par < by_pushes.moves
    assert by_pushes.pushes < by_moves.pushes


def test_food_on_a_box_counts_as_kept():
    level = draw("=@+ a.. ...")
    commands = ["MOVE S 2", "MOVE N 2", 'DROP "a" box1', "DISPLAY", "MOVE E 1", "MOVE W 1"]
    assert optimise(level, commands).commands == ("MOVE S 1", "MOVE N 1", "MOVE E 1")


def test_what_cannot_be_shortened_comes_back_as_it_was():
    stage = STAGES["Takeaway"]
    result = optimise(stage.level, stage.solution, AMPLE)
    assert list(result.commands) == stage.solution
    assert result.reason.startswith(f"Found nothing shorter than {stage.par} moves")


def test_food_that_only_a_slide_across_the_target_can_keep():
    level = draw("=@+... ##a##. ##....")
    commands = ["MOVE E 3", "MOVE W 1", "MOVE S 2", "MOVE E 3", "MOVE N 2", "MOVE W 2"]
    result = optimise(level, commands, AMPLE)
    session = Session(level)
    session.send(*result.commands)
    assert (session.game.won, session.game.carried, result.keeps_food) == (True, [0], True)


@pytest.mark.parametrize(
    ("picture", "solution", "cause"),
    [
        ("=@.+ .... ....", "R", "after 1 move they leave 1 target empty"),
        ("=@.+ .... ....", "", "after 0 moves"),
        ("=@.+ .... ....", "Ru", "move 2 .* is blocked"),
        ("=@.+ .... ....", "Rx", "character 2"),
        ("=@.+ .... ....", ["QUIT", "MOVE E 2"], "QUIT"),
        ("=*.. .... ....", "d", "needs a push"),
        ("=... .... ....", "d", "no targets"),
    ],
)
def test_moves_that_do_not_win_are_refused(picture, solution, cause):
    with pytest.raises(MovesError, match=cause):
        optimise(draw(picture), solution)


def test_the_time_may_run_out_anywhere(clock):
    level, given = draw("=@a.+ .@..+ ..b.."), "ddrruuddlluuRRRllldRRR"
    found = [optimise(level, given, pauses / 1000) for pauses in range(0, 400, 10)]
    assert found[0].lurd == given
    assert found[-1].moves < len(given)
    for result in found:
        assert result.keeps_food
        assert lurd.replay(level, result.directions).won


def test_progress_holds_the_best_so_far(clock):
    given = "ddrruuddlluuRRRllldRRR"
    reports = optimising(draw("=@a.+ .@..+ ..b.."), given, AMPLE)
    sizes = [report.best.moves for report in reports if report.best]
    assert sizes == sorted(sizes, reverse=True)
    assert sizes[-1] < sizes[0] == len(given)


def test_our_own_win_of_a_large_campaign_level_comes_down_to_par():
    stage = STAGES["Full Fridge"]
    given = solve(stage.level, AMPLE, keep_food=True)
    result = finish(optimising(stage.level, given.commands, AMPLE))
    assert (result.moves, result.keeps_food) == (stage.par, True)
