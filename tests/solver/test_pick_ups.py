"""Advice that takes back the food on boxes."""

import random

from game import Session
from game.core.commands import Drop
from game.core.work import finish
from game.solver.hints import Adviser
from game.solver.refiners.pick_ups import with_pick_ups
from tests.solver.oracle import STEPS, random_level
from tests.support import draw


def advised(session):
    win = finish(Adviser(session.level).advise(session.game, 600)).directions
    return [str(command) for command in finish(with_pick_ups(session.game, win))]


def test_food_on_a_box_that_the_win_passes_costs_no_move():
    session = Session(draw("=a@+ .... ...."))
    session.send("MOVE E 1", 'DROP "a" box1', "MOVE S 2")
    assert advised(session) == ["MOVE N 1", 'PICKUP "a"', "MOVE N 1", "MOVE E 1"]


def test_food_on_a_box_that_the_win_leaves_alone_is_fetched():
    session = Session(draw("*a=..@+ ....... ......."))
    session.send("MOVE W 1", 'DROP "a" box1', "MOVE E 2")
    assert advised(session) == [*["MOVE W 1"] * 2, 'PICKUP "a"', *["MOVE E 1"] * 4]


def test_after_random_drops_the_advice_still_wins_and_unloads_every_box_in_reach():
    laden = 0
    for seed in range(400):
        session, dice = Session(random_level(seed, (5, 5), (1, 2), food=4)), random.Random(seed)
        game = session.game
        for _ in range(15):
            if game.carried and not game.won:
                item, box = game.level.food[game.carried[0]], dice.choice(game.level.boxes)
                session.send(str(Drop(item.name, box.colour)))
            if not game.won:
                session.send(str(dice.choice(STEPS)))
        if game.box_food and (commands := advised(session)):
            laden += 1
            for command in commands:
                assert not game.won
                session.send(command)
            assert game.won and not game.box_food, seed
    assert laden > 20
