"""The review of a win, against brute force through the real rules."""

import random
from dataclasses import replace
from itertools import combinations

import pytest

from game import LimitError, MovesError, Session, campaign, find_par, review
from game.core.commands import Move
from game.core.rules import Game
from game.core.work import finish
from game.solver import shortest
from game.solver.reviews import Review, ReviewedPush, reviewing
from tests.solver.oracle import STEPS, fewest_moves, random_level
from tests.support import draw, runs

OPEN = draw("..... =@.a+ ..... .....")
SEEDS = range(runs(40, 100))


def best_end(game):
    """The most snacks that a win from here carries, and the fewest moves in all with so many.

    Snacks do not count on a level where no win carries them all.
    """
    if not fewest_moves(game.level, keep_food=True):
        return 0, game.moves + (0 if game.won else fewest_moves(game.position()))
    if game.won:
        return len(game.carried), game.moves
    position = game.position()
    for count in reversed(range(len(position.food) + 1)):
        baskets = combinations(position.food, count)
        lengths = [fewest_moves(replace(position, food=food), keep_food=True) for food in baskets]
        if any(lengths):
            return len(game.carried) + count, game.moves + min(filter(None, lengths))
    return None


def careless_win(level, dice):
    """A shortest win that ignores food, with random steps thrown in where they do not lose."""
    game, commands = Game(level), []
    while not game.won:
        step = dice.choice(STEPS)
        trial = game.copy()
        trial.move(step)
        if dice.random() < 0.4 or not (trial.won or fewest_moves(trial.position())):
            step = Move(shortest(game.position()).directions[0])
        game.move(step)
        commands.append(str(step))
    return commands


def test_costs_add_up_to_the_moves_over_par_and_each_is_what_brute_force_finds():
    levels = (random_level(seed, sides=(4, 5), boxes=(1, 2), food=seed % 4) for seed in SEEDS)
    grades = set()
    for number, level in enumerate(it for it in levels if fewest_moves(it)):
        commands = careless_win(level, random.Random(number))
        reviewed = review(level, commands)
        session = Session(level)
        snacks, moves = best_end(session.game)
        assert reviewed.par == moves == find_par(level).moves and reviewed.is_proved
        for push in reviewed.pushes:
            assert bool(push.better) == (push.grade != "shortest")
            if push.better:
                pushes = session.game.pushes
                session.send(*push.better)
                assert (best_end(session.game), session.game.pushes) == (
                    (snacks, moves),
                    pushes + 1,
                )
                session.undo()
            session.send(*push.commands)
            snacks, moves = snacks - push.snacks_lost, moves + push.cost
            assert best_end(session.game) == (snacks, moves)
            grades.add(push.grade)
        assert session.game.won and len(reviewed.pushes) == session.game.pushes
        assert sum(push.cost for push in reviewed.pushes) == session.game.moves - reviewed.par
        assert reviewed.moves == session.game.moves
    assert grades == {"shortest", "slip", "detour", "snack"}


@pytest.mark.parametrize("stage", campaign()[:40:3], ids=repr)
def test_a_stored_solution_is_at_par_and_faultless(stage):
    reviewed = review(stage.level, stage.solution)
    assert reviewed.par == reviewed.moves == stage.par
    assert set(reviewed.squares()) == {"🟩"}


def test_crushing_a_snack_is_a_loss_though_it_saves_moves():
    reviewed = review(OPEN, "RRR")
    assert [(push.cost, push.snacks_lost) for push in reviewed.pushes] == [(0, 0), (-8, 1), (0, 0)]
    assert (reviewed.par, reviewed.squares()) == (11, "🟩❌🟩")


def test_a_long_move_is_reviewed_push_by_push_and_queries_are_left_out():
    commands = ["MOVE W 1", "DISPLAY", "nonsense", "MOVE E 9", "MOVE S 1"]
    assert review(OPEN, commands) == review(OPEN, "RRR")


def test_a_move_that_slides_across_the_win_is_one_push():
    level = draw("...... =@+... ......")
    reviewed = review(level, ["MOVE E 2", "MOVE N 1", "MOVE E 2", "MOVE S 1", "MOVE W 1"])
    assert [(push.commands[0], push.cost) for push in reviewed.pushes] == [
        ("MOVE E 2", 6),
        ("MOVE N 1", 0),
    ]


def test_the_squares_are_ten_at_most_and_show_each_stretch_of_pushes():
    costs = [0, 0, 2, 0, 4, 2, *[0] * 14]
    pushes = [ReviewedPush([], cost, 0, []) for cost in costs]
    assert Review(30, 38, pushes).squares() == "🟩🟡🔶" + "🟩" * 7


def test_progress_rises():
    stage = campaign()[20]
    progress = list(reviewing(stage.level, stage.solution))
    assert progress == sorted(progress) and progress[0] == 0 and progress[-1] < 1


@pytest.mark.parametrize("solution", ["RR", "", ["QUIT", "MOVE E 3"]])
def test_moves_that_do_not_win_are_refused(solution):
    with pytest.raises(MovesError, match="do not win"):
        review(OPEN, solution)


@pytest.mark.thorough
def test_the_limits_of_time_and_memory():
    stage = campaign()[-1]
    with pytest.raises(LimitError, match="takes more than 0 s"):
        review(stage.level, stage.solution, seconds=0)
    assert not finish(reviewing(OPEN, "RRR", megabytes=0.0001)).is_proved
