"""Hints and stuck warnings during play."""

import random

import pytest

from game.core.commands import Move
from game.core.model import EDITION_1
from game.core.rules import Game
from game.core.work import finish
from game.formats import lurd
from game.solver import effort, results
from game.solver.hints import Adviser
from game.solver.stuck import Lookout
from tests.solver.oracle import STEPS, fewest_moves, random_level
from tests.support import draw

AMPLE = 600
ROOM = draw("=....a .@..+. .b@... ...+.. c.....")


def advise(adviser, game):
    return finish(adviser.advise(game, AMPLE))


def play(game, directions):
    return [game.move(Move(direction)) for direction in directions]


@pytest.fixture
def forbid_search(monkeypatch):
    def forbid():
        for name in ("find_win", "keeping_food", "Beam"):
            monkeypatch.setattr(effort, name, lambda *_: pytest.fail("it searched again"))

    return forbid


def test_following_and_undoing_need_no_search(forbid_search):
    game, adviser = Game(ROOM), Adviser(ROOM)
    first = advise(adviser, game)
    forbid_search()
    outcomes = []
    while not game.won:
        advice = advise(adviser, game)
        assert advice.keeps_food
        assert advice.moves == first.moves - game.moves
        outcomes += play(game, advice.directions[:1])
    assert len(game.carried) == 3
    assert advise(adviser, game) == results.ALREADY_WON
    for outcome in reversed(outcomes):
        game.reverse(outcome)
        assert advise(adviser, game).moves == first.moves - game.moves


def test_a_walk_of_ones_own_needs_no_search(forbid_search):
    game, adviser = Game(ROOM), Adviser(ROOM)
    advise(adviser, game)
    forbid_search()
    play(game, lurd.read("rrrrrdddd"))
    play(game, advise(adviser, game).directions)
    assert game.won
    assert len(game.carried) == 3


def test_hints_after_random_play_end_in_a_win_with_the_food():
    wins = 0
    for seed in range(250):
        level = random_level(seed, sides=(4, 4), boxes=(1, 2), food=2)
        game, adviser, dice = Game(level), Adviser(level), random.Random(seed)
        advise(adviser, game)
        for _ in range(dice.randint(0, 6)):
            if not game.won:
                game.move(dice.choice(STEPS))
        if game.won:
            continue
        position, carried = game.position(), len(game.carried)
        advice = advise(adviser, game)
        assert advice.verdict == ("solved" if fewest_moves(position) else "unsolvable")
        if advice.verdict == "solved":
            assert advice.keeps_food == bool(fewest_moves(position, keep_food=True)), position
            for _ in range(advice.moves):
                play(game, advise(adviser, game).directions[:1])
            assert game.won
            assert advice.keeps_food == (len(game.carried) - carried == len(position.food))
            wins += 1
    assert wins > 80


def test_food_that_can_be_had_is_fetched_though_other_food_cannot():
    level = draw("b=@a+ ##### .....")
    advice = advise(Adviser(level), Game(level))
    assert (advice.lurd, advice.keeps_food) == ("lrRR", False)


def test_food_that_is_walled_off_does_not_cost_the_rest():
    level = draw("..=### #@@.#b +.a.## .+..##")
    advice = advise(Adviser(level), game := Game(level))
    play(game, advice.directions)
    assert (game.won, game.places, advice.keeps_food) == (True, ["ground", "carried"], False)


def test_the_game_may_change_while_the_adviser_thinks():
    game = Game(ROOM)
    thinking = Adviser(ROOM).advise(game, AMPLE)
    play(game, lurd.read("dR"))
    assert lurd.replay(ROOM, finish(thinking).directions).won


def test_no_targets_no_hints_and_no_warnings():
    level = draw("=.@ ... ...", edition=EDITION_1)
    assert advise(Adviser(level), Game(level)).verdict == "no-goal"
    assert Lookout(level).lost(Game(level)) == []


BLOCK = "=..... ...... ..@@.. ..@@.. ...... .++++."


@pytest.mark.parametrize(
    ("level", "lost"),
    [
        (draw("=.@ .+. ..."), [0]),
        (draw("=.@.. ..+.. ....."), [0]),
        (draw("=.@.+ ..... ....."), []),
        (draw("=.@@.++ ....... ......."), [0, 1]),
        (draw("=.@*..+ ....... ......."), [0]),
        (draw("=.@@.++ ....... .......", strength=2), []),
        (draw("=.@@.++ ....... .......", strength=2, weights=(1, 2)), [0, 1]),
        (draw(BLOCK), [0, 1, 2, 3]),
        (draw(BLOCK, strength=4, weights=(2, 3, 3, 2)), [0, 1, 2, 3]),
        (draw(BLOCK, strength=4, weights=(2, 3, 2, 3)), []),
        (draw("=.... ..@.+ .....", weights=(2,)), [0]),
        (draw("=.... ..*.. .....", weights=(2,)), []),
    ],
)
def test_lost_boxes(level, lost):
    assert Lookout(level).lost(Game(level)) == lost


def test_the_warning_comes_with_the_push_and_goes_with_the_undo():
    level = draw("..... .=@.. ..+..")
    game, lookout = Game(level), Lookout(level)
    play(game, lurd.read("R"))
    assert lookout.lost(game) == []
    (outcome,) = play(game, lurd.read("R"))
    assert lookout.lost(game) == [0]
    game.reverse(outcome)
    assert lookout.lost(game) == []
