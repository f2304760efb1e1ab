"""The solver's judgement of a level: its best solution, and which of our rules it needs."""

from dataclasses import replace

from game.core.commands import Move
from game.solver import shortest

PATIENCE = 600  # seconds: so far past what a campaign level takes that no verdict hangs on it


class UnsettledError(Exception):
    """The solver gave up, which proves nothing either way."""


def best_solution(level, seconds=PATIENCE, keep_food=True):
    """The commands of a shortest win in single steps, or None if there is no win."""
    result = shortest(level, seconds, keep_food)
    if result.verdict == "gave-up":
        raise UnsettledError(result.reason)
    return [str(Move(direction)) for direction in result.directions] or None


def needs(level, par, seconds=PATIENCE):
    """Yield what sets the level apart from classic Sokoban. Each answer costs a search."""

    def beats_par(variant, keep_food):
        solution = best_solution(variant, seconds, keep_food)
        return solution is not None and len(solution) < par

    if best_solution(one_at_a_time(level), seconds, keep_food=False) is None:
        yield "rows"
    if beats_par(equal_weights(level), keep_food=True):
        yield "weights"
    if beats_par(level, keep_food=False):
        yield "food"


def one_at_a_time(level):
    """Every box takes all of the player's strength, and one that is too heavy stays so."""
    return _reweighed(level, lambda box: max(box.weight, level.strength))


def equal_weights(level):
    """Every box weighs what the lightest does."""
    lightest = min(box.weight for box in level.boxes)
    return _reweighed(level, lambda _: lightest)


def _reweighed(level, weigh):
    return replace(level, boxes=tuple(box._replace(weight=weigh(box)) for box in level.boxes))
