"""The bitboard tricks against the plain way, and the tidying pass."""

from itertools import chain, combinations

from game.core.rules import Game
from game.core.work import finish
from game.formats import lurd
from game.solver.board.bits import shift, singles
from game.solver.board.puzzle import Stop, pose
from game.solver.board.walker import Walker
from game.solver.board.ways import Terrain
from game.solver.prunings.freeze import freezing, frozen
from game.solver.refiners.tidy import tidy, trips_of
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


def test_freezing_squares_do_freeze():
    cases = 0
    for maze, boxes, _, _ in puzzles(300):
        for box in singles(freezing(maze, boxes) & maze.floor & ~boxes):
            assert frozen(maze, boxes | box) & ~maze.targets
            cases += 1
    assert cases > 500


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
