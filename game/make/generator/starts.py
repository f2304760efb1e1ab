"""Choosing among a room's starts, by what the backward search knows of each."""

from collections.abc import Callable
from typing import NamedTuple

from game.core.work import Work, capped
from game.make.generator.backward import Backward, Start
from game.make.generator.greedy import by_eye, least_total
from game.make.generator.measures import merit
from game.make.generator.proofs import Need, lightened
from game.make.generator.recipes import Recipe
from game.solver.board.bits import numbers

_NOTICEABLE = 4  # the moves that weights must add, for a player to feel them
_DECISIONS_IN_A_DETOUR = 0.6  # for each square that a box travels and need not, by eye
_STARTS_BETWEEN_PAUSES = 64


class Prospect(NamedTuple):
    fits: bool  # whether it has a par in range, and seems to have the need
    promise: float  # a guess at its merit
    start: Start


def prospects(
    backward: Backward, recipe: Recipe, need: Need | None, lead_in: int
) -> Work[list[Prospect]]:
    """The starts without a long walk, the best first."""
    starts = [it for it in backward.starts(lead_in) if it.way.longest_walk <= recipe.longest_walk]
    long_enough = any(start.par in recipe.pars for start in starts)
    seems_to_need = yield from _test_for(need if long_enough else None, backward, recipe)
    maze, distances = backward.maze, by_eye(backward.game)
    ranked = []
    for count, start in enumerate(starts, 1):
        way, boxes = start.way, start.layout & maze.floor
        detours = way.hauled - least_total(distances, list(numbers(boxes)))
        used = boxes | way.crossed | way.stood
        # Walks are not recorded, so only the floor far from every push counts, and twice.
        unused = 2 * (maze.floor & ~(used | maze.beside(used))).bit_count()
        promise = merit(way.changes + detours * _DECISIONS_IN_A_DETOUR, start.par, unused)
        promise -= max(0, recipe.pars.start - start.par) / 2
        ranked.append(Prospect(start.par in recipe.pars and seems_to_need(start), promise, start))
        if not count % _STARTS_BETWEEN_PAUSES:
            yield
    return sorted(ranked, key=lambda it: (it.fits, it.promise), reverse=True)


def _test_for(
    need: Need | None, backward: Backward, recipe: Recipe
) -> Work[Callable[[Start], bool]]:
    def pushes_a_row(start: Start) -> bool:
        return start.way.hauled > start.way.pushes

    def is_quicker_when_light(start: Start) -> bool:
        eased = light.start_at(start.layout & backward.maze.floor, start.players)
        return eased is not None and eased.par + _NOTICEABLE <= start.par

    def is_a_trap(start: Start) -> bool:
        """The quickest win crushes the snack, and saving it takes more pushing, not just a walk."""
        hasty = backward.start_at(start.layout ^ backward.uneaten, start.players)
        return (
            hasty is not None
            and hasty.par < start.par
            and hasty.way.hauled < start.way.hauled
            and hasty.way.crossed & backward.snack > 0
        )

    match need:
        case "rows":
            return pushes_a_row
        case "weights":
            light = Backward(lightened(backward.game.level))
            yield from capped(light.search(recipe.pars[-1] - _NOTICEABLE), recipe.pauses_a_search)
            return is_quicker_when_light
        case "food":
            return is_a_trap
        case None:
            return lambda _: True
