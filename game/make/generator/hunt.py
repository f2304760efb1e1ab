"""The hunt for a good level: room after room, with the best find kept."""

from dataclasses import replace
from math import inf
from typing import NamedTuple

from game.core.commands import Move
from game.core.model import Box, Coord, Food, Level
from game.core.rules import Game
from game.core.work import Work, capped
from game.make.generator.backward import Backward
from game.make.generator.dice import Dice
from game.make.generator.greedy import greed_wins
from game.make.generator.measures import floor_of, measure, merit
from game.make.generator.plans import draw_plan
from game.make.generator.proofs import Need, moves_through, needs
from game.make.generator.recipes import Recipe
from game.make.generator.starts import prospects

_ROOMS_IN_A_PLAN = 16
_ROOMS_NEAR_THE_BEST = 4
_STARTS_IN_A_ROOM = 4
_WORTH_OF_FITTING = 5
_LUCK = 2  # how far a start's merit may turn out above its promise


class Find(NamedTuple):
    room: Level
    level: Level
    solution: list[Move]
    merit: float


class Hunt:
    def __init__(self, dice: Dice, recipe: Recipe, need: Need | None, shelf: int) -> None:
        self._dice = dice
        self._recipe = recipe
        self._need = need
        self._shelf = shelf
        self._load = dice.one_of(recipe.loads[need])
        self.best: Find | None = None

    def run(self) -> Work[None]:
        """Without end. Fresh floor plans take turns with the best level's."""
        while True:
            plan = yield from draw_plan(self._dice, self._load.areas, self._shelf)
            yield from self._climb(self._furnished(plan), _ROOMS_IN_A_PLAN)
            if self.best:
                yield from self._climb(self.best.room, _ROOMS_NEAR_THE_BEST)

    def _climb(self, room: Level, tries: int) -> Work[None]:
        """Change one thing at a time, and keep the change if the room then promises as much."""
        record = -inf
        for _ in range(tries):
            changed = self._changed(room)
            if (promise := (yield from self._try_room(changed))) >= record:
                room, record = changed, promise

    def _furnished(self, plan: Level) -> Level:
        squares = self._dice.shuffled(floor_of(plan))
        placed = zip(squares, self._load.weights, strict=False)
        boxes = tuple(Box(at, weight=weight) for at, weight in placed)
        food = (Food("", 0, squares[0]),) if self._need == "food" else ()
        return replace(plan, strength=self._load.strength, boxes=boxes, food=food)

    def _changed(self, room: Level) -> Level:
        """The room with its snack moved, or one box and its target."""
        dice, boxes = self._dice, list(room.boxes)
        if room.food and not dice.below(3):
            room = replace(room, food=(Food("", 0, dice.one_of(_crossable(room))),))
        else:
            free = [at for at in floor_of(room) if all(box.at != at for box in boxes)]
            chosen = dice.below(len(boxes))
            boxes[chosen] = boxes[chosen]._replace(at=dice.one_of(free))
        return replace(room, boxes=tuple(boxes), targets=frozenset(box.at for box in boxes))

    def _try_room(self, room: Level) -> Work[float]:
        """Judge the room's most promising starts. Returns what the first of them promises."""
        recipe = self._recipe
        backward = Backward(room)
        yield
        yield from capped(backward.search(recipe.pars[-1]), recipe.pauses_a_search)
        ranked = yield from prospects(backward, recipe, self._need, 1 + self._dice.below(3))
        for fits, promise, start in ranked[:_STARTS_IN_A_ROOM]:
            if fits and not (self.best and promise + _LUCK < self.best.merit):
                yield
                level = backward.level(start)
                yield from self._judge(room, level, moves_through(level, start.stops()))
        return ranked[0].promise + ranked[0].fits * _WORTH_OF_FITTING if ranked else -inf

    def _judge(self, room: Level, level: Level, solution: list[Move]) -> Work[None]:
        """Keep the level if it is the best so far, and proves to be all that was asked."""
        recipe, need = self._recipe, self._need
        measures = measure(level, solution)
        worth = merit(measures.decisions, measures.moves, len(measures.unused_floor))
        if measures.dead_floor or (self.best and worth <= self.best.merit):
            return
        # Food never shortens a win, so a shortest one that passes more snacks is still a shortest.
        spare = self._dice.shuffled(_entered_first(level, solution))
        more = spare[: 1 + self._dice.below(2) - len(level.food)]
        level = replace(level, food=(*level.food, *(Food("", 0, at) for at in more)))
        if not level.food or (recipe.beats_greed and (yield from greed_wins(level))):
            return
        if not need or (
            yield from capped(needs(level, len(solution), need), recipe.pauses_a_search)
        ):
            self.best = Find(room, level, solution, worth)


def _crossable(room: Level) -> list[Coord]:
    """Where a box might crush a snack: anywhere but in a corner that is no target."""
    floor = floor_of(room)
    return [
        (row, col)
        for row, col in floor
        if (row, col) in room.targets
        or ((row - 1, col) in floor and (row + 1, col) in floor)
        or ((row, col - 1) in floor and (row, col + 1) in floor)
    ]


def _entered_first(level: Level, solution: list[Move]) -> list[Coord]:
    """The empty squares that the player enters before any box does."""
    game = Game(level)
    touched = {game.player, *game.box_squares, *game.food_squares, *game.targets}
    squares = []
    for move in solution:
        game.move(move)
        if game.player not in touched:
            squares.append(game.coord(game.player))
        touched.update((game.player, *game.box_squares))
    return squares
