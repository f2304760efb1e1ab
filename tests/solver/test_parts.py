"""The bitboard tricks against the plain way, the order of a search, and the tidying pass."""

import random
from collections import Counter
from itertools import chain, combinations

import pytest

from game.core.rules import Game
from game.core.work import finish
from game.formats import lurd
from game.solver.board.bits import shift, singles, total
from game.solver.board.distances import distances
from game.solver.board.memory import Memory, OverBudgetError
from game.solver.board.puzzle import Stop, pose
from game.solver.board.transposition_table import TranspositionTable
from game.solver.board.walker import Walker
from game.solver.board.ways import Clumps, Terrain
from game.solver.prunings.freeze import freezing, frozen
from game.solver.refiners.tidy import tidy, trips_of
from game.solver.searches.cells import Cells
from game.solver.searches.experience import Experience
from game.solver.searches.planner import farther_half
from tests.solver.oracle import random_level
from tests.support import draw


def puzzles(count):
    levels = (random_level(seed, (5, 8), (2, 9), classic=True) for seed in range(count))
    return [puzzle for level in levels if (puzzle := finish(pose(Game(level))))]


def test_ways_round_a_box_agree_with_flood_fills():
    for maze, boxes, _, _ in puzzles(150):
        terrain = Terrain(maze)
        finish(terrain.survey())
        ways = finish(terrain.ways(boxes))
        assert ways.regions == len(finish(maze.parts(ways.free, ways.free)))
        for box in singles(ways.free):
            parts = finish(maze.parts(ways.free ^ box, maze.beside(box)))
            assert bool(box & ways.cuts) == (len(parts) > 1)
            for one, other in combinations(range(4), 2):
                sides = shift(box, maze.steps[one]) | shift(box, maze.steps[other])
                joined = any(part & sides == sides for part in parts)
                assert bool(box & ways.between(one, other)) == joined


def test_taking_a_box_off_agrees_with_a_fresh_survey():
    for maze, boxes, _, _ in puzzles(400):
        terrain = Terrain(maze)
        finish(terrain.survey())
        clumps = Clumps(terrain, boxes)
        finish(clumps.survey())
        for box in singles(boxes):
            found, fresh = finish(clumps.ways_without(box)), finish(terrain.ways(boxes ^ box))
            assert (found.free, found.regions) == (fresh.free, fresh.regions)
            for ours, theirs in zip(found.joined, fresh.joined, strict=True):
                assert ours & found.free == theirs & found.free


def test_freezing_squares_do_freeze():
    cases = 0
    for maze, boxes, _, _ in puzzles(300):
        for box in singles(freezing(maze, boxes) & maze.floor & ~boxes):
            assert frozen(maze, boxes | box) & ~maze.targets
            cases += 1
    assert cases > 500


def test_the_farther_half_agrees_with_sorting():
    for maze, boxes, _, _ in puzzles(100):
        digits = finish(distances(maze, maze.targets))
        far = {box: total(box, digits) for box in singles(boxes & maze.floor)}
        median = sorted(far.values())[len(far) // 2] if far else 0
        assert farther_half(sum(far), digits) == sum(box for box in far if far[box] >= median)


def test_every_cell_gets_turns_and_the_promising_get_more():
    cells, turns = Cells(Memory()), Counter()
    leading, faulty, lagging, dear = (-5, 1, 0), (-5, 3, 0), (-1, 1, 0), (-5, 1, 1)
    for cell in (lagging, faulty, dear, leading):
        for number in range(500):
            cells.put(cell, (8 if cell == dear else 0, number))
    for _ in range(500):
        turns[cell := cells.next_turn()] += 1
        assert cells.take(cell)[1] == turns[cell] - 1
    assert turns[leading] > 2 * max(turns[faulty], turns[lagging], turns[dear])
    assert len(turns) == 4
    while cell := cells.next_turn():
        turns[cell] += cells.take(cell) is not None
    assert turns.total() == 2000


def test_the_transposition_table_agrees_with_a_dictionary():
    """Keys and notes of few different bytes, in one bucket, so that likenesses straddle records."""
    dice, table, notes = random.Random(1), TranspositionTable(4, Memory(0.002)), {}
    finish(table.prepare())
    for _ in range(400):
        key, note = bytes(dice.choices(range(3), k=4)), dice.choice([0, 1, 258])
        assert table.enter([(key, note)]) == [notes.get(key)]
        assert table.note(key) == notes.setdefault(key, note)


def test_a_part_shares_the_budget_until_it_is_freed():
    whole = Memory(0.01)
    first, second = whole.part(), whole.part()
    table = first.mapping()
    for key in range(40):
        table.put(key, key)
    first.positions = 40
    with pytest.raises(OverBudgetError):
        second.charge(0, slots=40)
    finish(first.free())
    assert table.get(1) is None
    second.charge(0)
    assert (whole.used, whole.all_positions()) == (second.used, 40)


def test_a_macro_move_or_a_place_is_new_only_once():
    experience, places = Experience(), (0b100, 0, 0b1000, 0)
    assert experience.new_macro_moves(0b1, places) == 0b1100
    assert experience.new_macro_moves(0b1, (0b11000, 0, 0, 0)) == 0b10000
    assert experience.new_macro_moves(0b10, places) == 0b1100
    assert experience.widens(0b11, [places])
    assert not experience.widens(0b1, [(0b100, 0, 0, 0)])
    assert experience.widens(0b1, [(0, 0b100, 0, 0)]), "the player is on another side"
    assert experience.widens(0b100, [])


def tidied(level, moves):
    """The pushes and moves of a solution after tidying."""
    game = Game(level)
    puzzle = finish(pose(game))
    stops = []
    for move in lurd.commands(lurd.read(moves)):
        for _ in range(move.units):
            if (moved := game.move(move._replace(units=1))).pushes:
                stops.append(Stop(moved.start, game.offset(move.direction)))
    assert game.won
    trips = trips_of(stops)
    finish(tidy(puzzle, trips))
    walker = Walker(puzzle)
    finish(walker.follow(chain(*trips)))
    assert walker.won
    return sum(map(len, trips)), len(walker.steps)


def test_tidying_joins_two_trips_of_a_box():
    assert tidied(draw("=@..+ ..... .@+.."), "R lddR uuRR") == (4, 9)


def test_tidying_drops_a_trip_there_and_back():
    assert tidied(draw("..... =*... ..... .@+.."), "R dldR uluurrrdL") == (1, 3)
