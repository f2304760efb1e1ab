"""What a level and its solution show without a search: difficulty, idle floor and shape."""

from itertools import permutations, product
from typing import NamedTuple

from game import Session
from game.core.model import DIRECTIONS
from game.core.outcomes import Moved


class Measures(NamedTuple):
    boxes: int
    moves: int
    changes: int  # how often the player turns to a box that the last push did not move
    retreats: int  # straight runs of pushes that take the boxes farther from the targets
    longest_row: int
    idle_floor: frozenset  # squares that are neither used nor beside one that is

    @property
    def difficulty(self):
        """Decisions, times the boxes to choose among. A retreat looks wrong, so it counts twice."""
        return (self.changes + 2 * self.retreats) * self.boxes


def measure(level, solution):
    """The measures of a solution in single steps."""
    session = Session(level)
    game = session.game
    used = {game.player, *game.box_squares}
    changes = longest_row = 0
    retreats = set()
    last_row, last_push, run = set(), None, 0
    distance = distance_to_targets(level)
    for command in solution:
        session.send(command)
        outcome = session.log[-1].outcome
        used |= {game.player, *game.box_squares}
        if not isinstance(outcome, Moved) or not outcome.pushes:
            continue
        row = {box for box, _, _ in outcome.row}
        changes += row.isdisjoint(last_row)
        run += last_push != (outcome.start, command)
        before, distance = distance, distance_to_targets(game.position())
        if distance > before:
            retreats.add(run)
        longest_row = max(longest_row, len(row))
        last_row, last_push = row, (outcome.end, command)
    used = set(map(game.coord, used))
    idle = frozenset(at for at in floor(level) - used if used.isdisjoint(neighbours(at)))
    return Measures(len(level.boxes), game.moves, changes, len(retreats), longest_row, idle)


def distance_to_targets(level):
    """As the eye judges it: each box to a target of its own, with no regard for walls."""
    return min(
        sum(
            abs(box.at[0] - row) + abs(box.at[1] - col)
            for box, (row, col) in zip(level.boxes, targets, strict=True)
        )
        for targets in permutations(level.targets)
    )


def squares(level):
    return set(product(range(level.rows), range(level.cols)))


def floor(level):
    return squares(level) - level.walls


def neighbours(at):
    return [(at[0] + direction.rows, at[1] + direction.cols) for direction in DIRECTIONS]


def rooms(level):
    """The floor plan in each of its eight turns and reflections, without any border of walls."""
    plan = floor(level)
    for _ in range(4):
        plan = {(col, -row) for row, col in plan}
        for image in (plan, {(col, row) for row, col in plan}):
            top, left = map(min, zip(*image, strict=True))
            yield frozenset((row - top, col - left) for row, col in image)
