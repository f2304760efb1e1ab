"""What a solution shows of its level, when it is played through the rules."""

from collections.abc import Iterable, Sequence
from itertools import permutations, product
from operator import getitem
from typing import NamedTuple

from game.core.commands import Move
from game.core.model import DIRECTIONS, Coord, Level
from game.core.rules import Game

Distances = Sequence[Sequence[int]]
"""For each target, how far each square is from it."""

MOVES_FOR_A_DECISION = 5  # about what a dull level takes, so that length alone gains nothing
_COST_OF_AN_UNUSED_SQUARE = 0.75  # decisions


class Measures(NamedTuple):
    moves: int
    changes: int  # how often the player turns to a box that the last push did not move
    retreats: int  # straight runs of pushes that take the boxes farther from the targets
    longest_row: int
    longest_walk: int
    unused_floor: set[Coord]
    dead_floor: set[Coord]  # not even beside a square that is used

    @property
    def decisions(self) -> int:
        """A retreat looks wrong, so it counts twice."""
        return self.changes + 2 * self.retreats


def measure_solution(level: Level, solution: Iterable[Move]) -> Measures:
    """The measures of a solution in single steps."""
    game = Game(level)
    distances = by_eye(game)
    distance = least_total(distances, game.box_squares)
    used = {game.player, *game.box_squares}
    changes = longest_row = longest_walk = walk = 0
    run = 0  # the number of the present straight run of pushes
    retreats: set[int] = set()  # the numbers of the runs that are retreats
    last_row: set[int] = set()
    last_push = None
    for move in solution:
        moved = game.move(move)
        used.update((game.player, *game.box_squares))
        walk = 0 if moved.pushes else walk + 1
        longest_walk = max(longest_walk, walk)
        if not moved.pushes:
            continue
        row = {box for box, _, _ in moved.row}
        if row.isdisjoint(last_row):
            changes += 1
        goes_straight_on = last_push == (moved.start, move)
        if not goes_straight_on:
            run += 1
        distance_before = distance
        distance = least_total(distances, game.box_squares)
        if distance > distance_before:
            retreats.add(run)
        longest_row = max(longest_row, len(row))
        last_row = row
        last_push = (moved.end, move)
    unused = {at for at in floor_of(level) if game.square(at) not in used}
    steps = list(map(game.offset, DIRECTIONS))
    dead = {at for at in unused if used.isdisjoint(game.square(at) + step for step in steps)}
    return Measures(game.moves, changes, len(retreats), longest_row, longest_walk, unused, dead)


def density(decisions: float, moves: int, unused_floor: int) -> float:
    """How much there is to decide, for the level's length and size."""
    return decisions - moves / MOVES_FOR_A_DECISION - unused_floor * _COST_OF_AN_UNUSED_SQUARE


def least_total(distances: Distances, boxes: Sequence[int]) -> int:
    """The boxes' distance from the targets, when each has a target of its own."""
    # Each order pairs the boxes with the targets, and `getitem` looks up each pair's distance.
    return min(sum(map(getitem, distances, order)) for order in permutations(boxes))


def by_eye(game: Game) -> Distances:
    """Manhattan distances, which ignore the walls."""
    coords = list(map(game.coord, range(len(game.cells))))
    return [
        [abs(row - target_row) + abs(col - target_col) for row, col in coords]
        for target_row, target_col in map(game.coord, game.targets)
    ]


def floor_of(level: Level) -> list[Coord]:
    return [at for at in product(range(level.rows), range(level.cols)) if at not in level.walls]
