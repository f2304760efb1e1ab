"""The generator's parts, on boards whose answers are plain to see."""

from dataclasses import replace
from itertools import product
from math import inf

import pytest

from game import Food
from game.core.commands import Move
from game.core.dice import Dice
from game.core.model import DIRECTIONS
from game.core.rules import Game
from game.core.work import finish
from game.make.generator import NEEDS
from game.make.generator.backward import Backward
from game.make.generator.greedy import greedy_best
from game.make.generator.plans import draw_plan, outline
from game.make.generator.wins import ShortestWins, interleaving
from game.make.measures import measure_solution
from game.make.needs import needs, shortest_win
from tests.generator.promises import floor, floor_plan, wins_without_retreat
from tests.solver.oracle import fewest_moves
from tests.support import draw

OPEN_ROOM = "....... =.@@.++ ....... ......."


def steps(letters):
    return [Move(next(it for it in DIRECTIONS if it.letter == letter)) for letter in letters]


@pytest.mark.parametrize("snack", [None, (1, 3), (2, 3)], ids=["bare", "snack", "on a target"])
@pytest.mark.parametrize(("weights", "strength"), [([1, 2, 2], 3), ([1, 1, 1], 2)])
def test_every_start_has_its_least_par_and_a_way_that_wins(weights, strength, snack):
    room = draw("=*..# ....* ...*. #....", strength, weights)
    backward = Backward(replace(room, food=(Food("pie", 1, snack),) if snack else ()))
    finish(backward.search(24, inf))
    starts = Dice("starts").shuffled(backward.starts(lead_in=1))
    assert len(starts) > 20
    for start in starts[:6]:
        level = backward.level(start)
        game = Game(level)
        for move in ShortestWins(backward, start).solution():
            game.move(move)
        assert game.won and len(game.carried) == len(level.food)
        assert game.moves == start.par == fewest_moves(level, keep_food=True)


def test_no_way_passes_through_a_win_while_the_snack_is_on_the_ground():
    backward = Backward(draw("=.##... ...*... ..##..a"))
    finish(backward.search(20, inf))
    # From the west, the only way to the snack is to push the box across its target.
    assert backward.starts(lead_in=1)
    for start in backward.starts(lead_in=1):
        assert start.par == fewest_moves(backward.level(start), keep_food=True)


def searched(picture, strength=1):
    """The backward search of the picture's room, and the picture as one of its starts."""
    level = draw(picture, strength)
    placed = zip(level.boxes, sorted(level.targets), strict=True)
    backward = Backward(replace(level, boxes=tuple(box._replace(at=at) for box, at in placed)))
    finish(backward.search(60, inf))
    game = Game(level)
    return backward, backward.start_at(finish(backward.maze.layout(game)), 1 << game.player)


@pytest.mark.parametrize(
    ("picture", "share"),
    [
        ("=@.+ .... ....", 1),
        ("+@=@+ ..... .....", 1),  # the same two pushes, in either order
        ("=.... .@... ..+.. .....", 0),  # east and then south, or south and then east
    ],
)
def test_how_far_the_shortest_wins_agree(picture, share):
    assert ShortestWins(*searched(picture)).agreement() == share


@pytest.mark.parametrize(
    ("picture", "strength", "turns"),
    [
        ("+@=@+ ..... .....", 1, 1),
        # The east box goes west, the other pushes it back, and then each goes to its target.
        ("##..# #...# .@#.# +..@. ###+=", 2, 3),
    ],
)
def test_interleaving(picture, strength, turns):
    assert finish(interleaving(*searched(picture, strength), most=9)) == turns
    assert finish(interleaving(*searched(picture, strength), most=1)) == 1


@pytest.mark.parametrize(
    ("symmetry", "image"),
    [
        ("none", lambda row, col, level: (row, col)),
        ("mirror", lambda row, col, level: (row, level.cols - 1 - col)),
        ("half turn", lambda row, col, level: (level.rows - 1 - row, level.cols - 1 - col)),
        ("diagonal", lambda row, col, level: (col, row)),
    ],
)
def test_a_plan_has_its_symmetry_and_one_outline_however_it_is_turned(symmetry, image):
    level = finish(draw_plan(Dice("plans"), range(18, 23), range(4, 10), symmetry, lambda _: True))
    assert len(floor(level)) in range(18, 23)
    assert {image(*at, level) for at in level.walls} == level.walls
    for squares in floor_plan(level):
        rows, cols = (max(axis) + 1 for axis in zip(*squares, strict=True))
        walls = frozenset(product(range(rows), range(cols))) - squares
        assert outline(replace(level, rows=rows, cols=cols, walls=walls)) == outline(level)


def test_a_floor_plan_is_the_same_turned_mirrored_or_walled_in():
    plan = floor_plan(draw("=.. .## .## .##"))
    assert plan == floor_plan(draw("##### ...=# ###.# ###.#"))
    assert plan != floor_plan(draw("=.. ..# .## .##"))


@pytest.mark.parametrize(
    ("picture", "by_eye", "greedy"),
    [
        ("=@.+ .... ....", True, True),
        ("##...# +=@... ##...#", False, False),  # the box must first go away, to be got behind
        ("...... .@#+.. .=.... ......", False, True),  # away by eye, but round the wall
    ],
)
def test_the_greedy_player(picture, by_eye, greedy):
    level = draw(picture)
    assert fewest_moves(level)
    assert (wins_without_retreat(level), finish(greedy_best(level)) == 1) == (by_eye, greedy)


@pytest.mark.parametrize(
    ("picture", "weights", "needed"),
    [
        ("=a@+ .... ....", [50], []),
        ("=@@++ ##### #####", [40, 60], ["rows"]),
        (OPEN_ROOM, [40, 70], ["weights"]),
        (OPEN_ROOM, [70, 70], []),
        ("=@a+ #### ####", [50], None),
        (".... =@a+ ....", [50], ["food"]),
    ],
)
def test_needs(picture, weights, needed):
    level = draw(picture, 100, weights)
    win = finish(shortest_win(level))
    assert (win and [need for need in NEEDS if finish(needs(level, len(win), need))]) == needed


def test_a_row_is_one_change_and_a_run_away_from_the_target_one_retreat():
    row = measure_solution(draw("=@@.++ ...... ......", strength=2), steps("EEE"))
    assert (row.changes, row.retreats, row.longest_row) == (1, 0, 2)
    there_and_back = measure_solution(draw("...... +=@... ......"), steps("EENEESWWWW"))
    assert (there_and_back.changes, there_and_back.retreats, there_and_back.moves) == (1, 1, 10)


def test_floor_far_from_the_solution_is_dead():
    measures = measure_solution(draw("=@+ ... #.#"), steps("E"))
    assert (len(measures.unused_floor), measures.dead_floor) == (4, {(2, 1)})
