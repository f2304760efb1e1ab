"""Choosing among a room's starts, by what the backward search knows of each."""

from heapq import nlargest
from typing import NamedTuple

from game.core.work import Work, finish
from game.make.generator.backward import Backward, Start
from game.make.generator.plans import reflected
from game.make.generator.recipes import Recipe
from game.make.measures import MOVES_FOR_A_DECISION, Distances, by_eye, density, least_total
from game.make.needs import Need, lightened
from game.solver.board.bits import numbers
from game.solver.board.maze import Maze

_NOTICEABLE = 4  # the moves that weights must add, for a player to feel them
_SHORTLIST = 60  # starts

# The search records no retreats and no walks, so a start's density is guessed with these.
_BOX_TRAVEL_FOR_A_DECISION = 3  # squares, in the first and rougher guess
_DECISIONS_IN_A_DETOUR = 0.6  # for each square that a box travels and need not, by eye
_UNUSED_FOR_A_FAR_SQUARE = 2  # unused squares, for each that is not even beside a push

_COST_OF_A_MISSING_MOVE = 0.5  # for each move by which the par falls short of the recipe's


class Prospect(NamedTuple):
    """A start that may be worth judging."""

    fits: bool  # whether it has a par in range, and seems to have the need
    promise: float  # a guess at its density
    start: Start


def prospects(
    backward: Backward, recipe: Recipe, need: Need | None, lead_in: int
) -> Work[list[Prospect]]:
    """The most promising starts without a long walk, the best first."""
    starts = [it for it in backward.starts(lead_in) if it.way.longest_walk <= recipe.longest_walk]
    if recipe.is_mirrored:
        starts = [start for start in starts if _has_mirrored_boxes(start, backward)]
    yield
    in_range = [start for start in starts if start.par in recipe.pars]
    fitting = yield from _seeming_to_need(need, in_range, backward, recipe)
    yield
    shortlist = nlargest(_SHORTLIST, fitting or starts, key=_rough_density)
    distances = by_eye(backward.game)
    ranked = []
    for start in shortlist:
        guess = _closer_density(start, backward.maze, distances)
        missing_moves = max(0, recipe.pars.start - start.par)
        promise = guess - missing_moves * _COST_OF_A_MISSING_MOVE
        ranked.append(Prospect(bool(fitting), promise, start))
    return sorted(ranked, key=lambda it: it.promise, reverse=True)


def _has_mirrored_boxes(start: Start, backward: Backward) -> bool:
    game = backward.game
    boxes = {game.coord(square) for square in numbers(start.layout & backward.maze.floor)}
    return all(reflected(at, game.level.rows, game.level.cols, "mirror") in boxes for at in boxes)


def _rough_density(start: Start) -> float:
    """A first guess at the density, which is quick enough for thousands of starts."""
    decisions = start.way.changes + start.way.box_travel / _BOX_TRAVEL_FOR_A_DECISION
    return decisions - start.par / MOVES_FOR_A_DECISION


def _closer_density(start: Start, maze: Maze, distances: Distances) -> float:
    """A better guess, for the starts on the shortlist."""
    way = start.way
    boxes = start.layout & maze.floor
    detours = way.box_travel - least_total(distances, list(numbers(boxes)))
    decisions = way.changes + detours * _DECISIONS_IN_A_DETOUR
    used = boxes | way.crossed | way.pushed_from
    far_squares = maze.floor & ~(used | maze.beside(used))
    return density(decisions, start.par, far_squares.bit_count() * _UNUSED_FOR_A_FAR_SQUARE)


def _seeming_to_need(
    need: Need | None, starts: list[Start], backward: Backward, recipe: Recipe
) -> Work[list[Start]]:
    """The starts that probably have the need. Only the solver can prove it."""
    if need == "rows":
        return [start for start in starts if start.way.box_travel > start.way.pushes]
    if need == "food":
        return [start for start in starts if _is_a_trap(start, backward)]
    if need == "weights" and starts:
        light = Backward(lightened(backward.game.level))
        yield from light.search(recipe.pars[-1] - _NOTICEABLE, recipe.waves_per_search)
        backward.waves_spread += light.waves_spread
        return [start for start in starts if _is_quicker_when_light(start, light)]
    return starts


def _is_quicker_when_light(start: Start, light: Backward) -> bool:
    eased = light.start_at(start.layout & light.maze.floor, start.player)
    return eased is not None and eased.par + _NOTICEABLE <= start.par


def _is_a_trap(start: Start, backward: Backward) -> bool:
    """No walk reaches the snack, the quickest win crushes it, and saving it takes more pushes."""
    maze = backward.maze
    # The same position without the snack has the win of a player who ignores it.
    hasty = backward.start_at(start.layout & ~backward.uneaten_flag, start.player)
    return (
        hasty is not None
        and hasty.par < start.par
        and hasty.way.box_travel < start.way.box_travel
        and hasty.way.crossed & backward.snack != 0
        and not finish(maze.flood(start.player, maze.floor & ~start.layout)) & backward.snack
    )
