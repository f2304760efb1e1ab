"""The hunt for a good level: room after room, with the best find kept.

Its work is counted in waves of the backward search. The solver only answers exact questions, and
its time is not counted, so that tuning the solver cannot change what a seed gives.
"""

from collections.abc import Callable
from math import inf
from typing import NamedTuple

from game.core.commands import Move
from game.core.dice import Dice
from game.core.model import Level
from game.core.work import Work
from game.make.generator.backward import Backward, Start
from game.make.generator.greedy import greedy_best
from game.make.generator.plans import Symmetry, draw_plan
from game.make.generator.recipes import Recipe
from game.make.generator.rooms import furnished, with_a_target_moved, with_the_snack_moved
from game.make.generator.snacks import with_snacks
from game.make.generator.starts import prospects
from game.make.generator.wins import ShortestWins, interleaving
from game.make.measures import density, measure_solution
from game.make.needs import Need, needs

_ROOMS_IN_A_PLAN = 10
_ROOMS_NEAR_THE_BEST = 3
_STARTS_IN_A_ROOM = 4
_CHANGES_FOR_A_SNACK_MOVE = 3  # of so many changes to a room with a snack, one moves the snack
_LONGEST_LEAD_IN = 3  # the moves that the player walks before the first push
_WAVES_TO_SET_UP_A_ROOM = 600  # setting up takes as long as these, so a tiny search counts too
_WORTH_OF_FITTING = 5  # added to a room's promise if a start has the recipe's par and need
_LEAST_INTERLEAVING = 2  # with less, the level is two separate errands

# A level's merit is its density, less these for each quality that it lacks.
_WORTH_OF_AGREEMENT = 8  # if all the shortest wins make the same pushes
_WORTH_OF_A_NEAR_MISS = 3  # if the greedy player covers all the targets but one
_WORTH_OF_INTERLEAVING = 2  # for each turn between two groups of boxes that no win avoids


class Find(NamedTuple):
    """A level that has passed every test, and the room that it was found in."""

    room: Level
    level: Level
    solution: list[Move]
    merit: float


class Hunt:
    """One level's hunt, on the floor plans that `is_allowed` accepts. `run` sets `best`."""

    def __init__(
        self, dice: Dice, recipe: Recipe, need: Need | None, is_allowed: Callable[[Level], bool]
    ) -> None:
        self._dice = dice
        self._recipe = recipe
        self._need = need
        self._is_allowed = is_allowed
        self._load = dice.one_of(recipe.loads[need])
        self._snacks = dice.one_of(recipe.snacks)
        self._wall_symmetry = dice.one_of(recipe.symmetries)
        self._target_symmetry: Symmetry = "mirror" if recipe.is_mirrored else "none"
        self.waves_spread = 0
        self.best: Find | None = None

    def run(self) -> Work[None]:
        """Try rooms on a new floor plan, then a few like the best one so far, and so on."""
        dice, recipe = self._dice, self._recipe
        while not self._is_over():
            plan = yield from draw_plan(
                dice, self._load.areas, recipe.sides, self._wall_symmetry, self._is_allowed
            )
            is_overdue = self.best is None and self.waves_spread > recipe.waves
            if plan is None or is_overdue:
                # The book may have used every plan of this kind, or none may suit the boxes.
                self._load = dice.one_of(recipe.loads[self._need])
                self._wall_symmetry = dice.one_of(recipe.symmetries)
                # Taking back the excess gives the new choice one plan before it too is overdue.
                self.waves_spread = min(self.waves_spread, recipe.waves)
                continue
            room = furnished(dice, plan, self._load, self._target_symmetry)
            if not room.targets:
                continue
            if self._need == "food":
                room = with_the_snack_moved(dice, room)
            yield from self._climb(room, _ROOMS_IN_A_PLAN)
            if self.best:
                yield from self._climb(self.best.room, _ROOMS_NEAR_THE_BEST)

    def _is_over(self) -> bool:
        return self.best is not None and self.waves_spread >= self._recipe.waves

    def _climb(self, room: Level, tries: int) -> Work[None]:
        """Change one thing at a time, and keep the change if the room then promises as much."""
        best_promise = -inf
        for _ in range(tries):
            if self._is_over():
                return
            if room.food and self._dice.below(_CHANGES_FOR_A_SNACK_MOVE) == 0:
                changed = with_the_snack_moved(self._dice, room)
            else:
                changed = with_a_target_moved(self._dice, room, self._target_symmetry)
            promise = yield from self._try_room(changed)
            if promise >= best_promise:
                room = changed
                best_promise = promise

    def _try_room(self, room: Level) -> Work[float]:
        """Judge the room's most promising starts. Returns what the first of them promises."""
        recipe = self._recipe
        backward = Backward(room)
        yield from backward.search(recipe.pars[-1], recipe.waves_per_search)
        lead_in = 1 + self._dice.below(_LONGEST_LEAD_IN)
        ranked = yield from prospects(backward, recipe, self._need, lead_in)
        self.waves_spread += backward.waves_spread + _WAVES_TO_SET_UP_A_ROOM
        if not ranked:
            return -inf
        if not ranked[0].fits:
            return ranked[0].promise
        for prospect in ranked[:_STARTS_IN_A_ROOM]:
            yield
            yield from self._judge(backward, prospect.start)
        return ranked[0].promise + _WORTH_OF_FITTING

    def _judge(self, backward: Backward, start: Start) -> Work[None]:
        """Keep the start if it is the best so far, and proves to be all that was asked.

        It begins with full marks, and each test may take some away. The cheap tests come first.
        """
        recipe = self._recipe
        level = backward.level(start)
        wins = ShortestWins(backward, start)
        solution = wins.solution()
        measures = measure_solution(level, solution)
        if measures.dead_floor or measures.longest_walk > recipe.longest_walk:
            return
        merit = density(measures.decisions, measures.moves, len(measures.unused_floor))
        merit -= _WORTH_OF_AGREEMENT * (1 - wins.agreement())
        if not self._would_lead(merit):
            return

        uncovered = len(level.targets) - (yield from greedy_best(level))
        if recipe.beats_greed and not uncovered:
            return
        if uncovered != 1:
            merit -= _WORTH_OF_A_NEAR_MISS
        if not self._would_lead(merit):
            return

        turns = yield from interleaving(backward, start, recipe.interleaving)
        if recipe.beats_greed and turns < _LEAST_INTERLEAVING:
            return
        merit -= _WORTH_OF_INTERLEAVING * (recipe.interleaving - turns)
        if not self._would_lead(merit):
            return

        level = with_snacks(self._dice, level, solution, self._snacks)
        if len(level.food) < recipe.snacks.start:
            return
        if self._need is None or (yield from needs(level, start.par, self._need)):
            self.best = Find(backward.game.level, level, solution, merit)

    def _would_lead(self, merit: float) -> bool:
        return self.best is None or merit > self.best.merit
