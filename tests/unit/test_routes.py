"""Routes, held against brute force through the real rules."""

import random
from dataclasses import replace
from heapq import heappop, heappush
from itertools import count

import pytest

from game import Box, Level
from game.core.commands import Move
from game.core.dice import Dice
from game.core.model import DIRECTIONS, EAST, EDITION_1, NORTH, SOUTH
from game.core.rules import Game
from game.grading.generated import random_level
from game.play.floor import Floor
from game.play.routes import destinations, push, walk
from tests.support import draw, runs, state


def random_game(seed):
    """Small and cramped, so that boxes cut the floor in two."""
    rng = random.Random(seed)
    rows, cols = rng.randint(4, 7), rng.randint(4, 7)
    edition = 1 if seed % 5 == 0 else 2
    level = random_level(Dice(str(seed)), rows, cols, rng.randint(1, 4), rng.randint(0, 4), edition)
    taken = {level.player, *level.targets, *(thing.at for thing in level.boxes + level.food)}
    spare = [(row, col) for row in range(rows) for col in range(cols) if (row, col) not in taken]
    walls = rng.sample(spare, len(spare) // rng.choice([3, 5, 20]))
    return Game(replace(level, walls=level.walls | set(walls)))


def squares(game):
    rows, cols = range(game.level.rows), range(game.level.cols)
    return [game.square((row, col)) for row in rows for col in cols]


def after(game, moves):
    """The game after the moves, none of which may be blocked or come after a win."""
    game = game.copy()
    for move in moves:
        assert not game.ending
        assert game.move(move).obstacle is None
    return game


def single_steps(moves):
    return [Move(move.direction) for move in moves for _ in range(move.units)]


def cheapest(game, box, price):
    """The least cost of each (box's square, player's square), with only that box moving."""
    costs, order = {}, count()
    queue = [((0, 0), next(order), game)]
    while queue:
        cost, _, here = heappop(queue)
        key = here.box_squares[box], here.player
        if key in costs:
            continue
        costs[key] = cost
        for direction in () if here.ending else DIRECTIONS:
            there = here.copy()
            moved = there.move(Move(direction))
            is_alone = [pushed for pushed, *_ in moved.row] in ([], [box])
            if moved.steps and is_alone and (extra := price(moved)) is not None:
                heappush(queue, ((cost[0] + extra[0], cost[1] + extra[1]), next(order), there))
    return costs


def push_price(game):
    """A push onto a square that holds food at the outset, then any push."""
    return lambda moved: (moved.pushes and moved.row[0][2] in game.food_squares, moved.pushes)


def shoved_to(game, box, stands):
    """Where single steps in one direction take the box, from any square touching its row."""
    reached = set()
    for stand in stands:
        for direction in DIRECTIONS:
            trial = game.copy()
            trial.player = stand
            while not trial.ending:
                moved = trial.move(Move(direction))
                if not moved.pushes or box not in [pushed for pushed, *_ in moved.row]:
                    break
                reached.add(trial.box_squares[box])
    return reached


def reached(game, box):
    *_, marks = destinations(game, box)
    return [square for square, mark in enumerate(marks) if mark]


def walk_lengths(game):
    costs = cheapest(game, 0, lambda moved: None if moved.pushes else (0, 1))
    return {player: steps for (_, player), (_, steps) in costs.items()}


@pytest.mark.parametrize("seed", range(60))
def test_a_walk_is_shortest_and_pushes_nothing(seed):
    game = random_game(seed)
    lengths = walk_lengths(game)
    assert Floor(game).reached(game.player, range(len(game.cells))) == set(lengths)
    for goal in squares(game):
        moves = walk(game, goal)
        assert (moves is not None) == (goal in lengths)
        if moves is not None:
            end = after(game, moves)
            assert (end.player, end.moves, end.pushes) == (goal, lengths[goal], 0)


@pytest.mark.parametrize("seed", range(60))
def test_the_sides_of_a_box_are_those_that_a_walk_joins(seed):
    game = random_game(seed)
    floor = Floor(game)
    for square in filter(floor.open.__getitem__, squares(game)):
        sides = [step for step in floor.steps if floor.open[square + step]]
        assert floor.open_sides(floor.rings()[square]) == sides
        for side in sides:
            paths = {to: floor.path(square + side, square + to, avoiding=square) for to in sides}
            joined = {to for to, path in paths.items() if path is not None}
            assert set(floor.sides(square, side)) == joined


@pytest.mark.parametrize("seed", range(runs(50, 150)))
def test_just_the_reachable_squares_are_offered_and_each_is_reached_at_least_cost(seed):
    game = random_game(seed)
    before, stands = state(game), walk_lengths(game)
    for box, start in enumerate(game.box_squares):
        alone = {}
        for (square, _), cost in cheapest(game, box, push_price(game)).items():
            alone.setdefault(square, cost)
        offered = reached(game, box)
        assert sorted(offered) == sorted({*alone, *shoved_to(game, box, stands)} - {start})
        for goal in squares(game):
            moves = push(game, box, goal)
            assert (moves is not None) == (goal == start or goal in offered)
            if moves is None:
                continue
            end = after(game, moves)
            assert end.box_squares[box] == goal
            assert state(after(game, single_steps(moves))) == state(end)
            if goal in alone:
                others = [n for n, at in enumerate(end.box_squares) if at != game.box_squares[n]]
                assert others in ([], [box])
                assert end.places.count("crushed") <= alone[goal][0]
                assert end.pushes == alone[goal][1]
    assert state(game) == before


def pushed_to(floor, player, box):
    """Each square that a lone box can be pushed to, found a step at a time."""
    positions = [(player, box)]
    seen = set(positions)
    for (row, col), at in positions:
        for down, right in (0, 1), (1, 0), (0, -1), (-1, 0):
            step = row + down, col + right
            moved = (at[0] + down, at[1] + right) if step == at else at
            if step in floor and moved in floor and (step, moved) not in seen:
                seen.add((step, moved))
                positions.append((step, moved))
    return {at for _, at in seen} - {box}


@pytest.mark.parametrize("seed", range(20))
def test_no_square_of_a_wide_hall_is_missed(seed):
    corner, *others = [divmod(n, 14) for n in range(12 * 14)]
    player, box, *walls = random.Random(seed).sample(others, 2 + seed)
    boxes = Box(box, "red"), Box(corner, "stuck")  # so that no push wins
    level = Level(rows=12, cols=14, player=player, boxes=boxes, walls=frozenset(walls))
    game = Game(replace(level, targets=frozenset([player, box])))
    assert offered(game) == sorted(pushed_to({*others} - {*walls}, player, box))


def offered(game, box=0):
    return sorted(map(game.coord, reached(game, box)))


def test_a_route_goes_round_food_when_it_can():
    game = Game(draw("....... =@.a... ....... ......+"))
    assert after(game, push(game, 0, game.square((1, 5)))).places == ["ground"]
    corridor = Game(draw("####### =@.a..+ #######"))
    assert after(corridor, push(corridor, 0, corridor.square((1, 5)))).places == ["crushed"]


def test_no_route_leads_across_a_win():
    game = Game(draw("###### =@.+.. ######"))
    assert offered(game) == [(1, 2), (1, 3)]
    assert push(game, 0, game.square((1, 4))) is None
    assert after(game, push(game, 0, game.square((1, 3)))).won


def test_a_finished_game_has_no_routes():
    game = after(Game(draw("..... =@+.. .....")), [Move(EAST)])
    corner = game.square((0, 2))
    assert (walk(game, corner), push(game, 0, corner), offered(game)) == (None, None, [])


@pytest.mark.parametrize(
    ("fields", "columns"),
    [
        ({"strength": 2}, []),
        ({"strength": 3}, [2]),
        ({"strength": 7}, [2, 3, 4]),
        ({"strength": 7, "edition": EDITION_1}, [2]),
    ],
)
def test_a_row_goes_along_only_where_strength_and_edition_allow(fields, columns):
    game = Game(draw("###### =@.@.. ###### ++....", weights=(3, 4), **fields))
    assert offered(game) == [(1, col) for col in columns]


def test_a_route_in_an_open_room_starts_on_the_players_side_and_turns_once():
    level = Level(rows=200, cols=200, player=(100, 98), boxes=(Box((100, 100), "red"),))
    game = Game(level)
    assert len(offered(game)) == 200 * 200 - 1
    assert push(game, 0, game.square((10, 190))) == [
        *(Move(EAST, 1), Move(EAST, 90)),
        *(Move(SOUTH, 1), Move(EAST, 1), Move(NORTH, 90)),
    ]
