"""Short trials one after another, each from scratch and each guided differently.

A search that will win mostly does so early. One that has stopped making progress is usually
filling in the variations of a position that is already lost, so its time is better spent on a new
start. No one kind of trial is best: each wins levels that the others do not.
"""

from itertools import count
from random import Random

from game.core.dice import Dice
from game.solver.board.memory import Memory
from game.solver.prunings.deadlocks import Deadlocks
from game.solver.searches.planner import Style
from game.solver.searches.survey import Survey
from game.solver.searches.team import Settling
from game.solver.searches.trial import Trial
from game.solver.searches.waypoints import Looseness

_FIRST_PATIENCE = 3000  # pauses without progress, after which a search is given up
_MORE_PATIENCE = 200  # for each trial than for the one before

# How each trial in turn looks for its waypoint.
_KINDS = (
    Looseness(pulling=True),
    Looseness(pulling=False),
    Looseness(pulling=True, frees_boxes=True, nears_goals=True),
    Looseness(pulling=False, moves_boxes=True),
    Style(pulling=False, far_half=True, park_near=True),
    Looseness(pulling=True, moves_boxes=True),
    Style(pulling=True, far_half=True, vacate=True, park_near=True),
    Looseness(pulling=False, frees_boxes=True, nears_goals=True),
    Style(pulling=False, far_half=True),
    Looseness(pulling=True, frees_boxes=True, moves_boxes=True),
    Style(pulling=True, far_half=True),
    Looseness(pulling=False, frees_boxes=True, moves_boxes=True),
    Style(pulling=True, far_half=True, vacate=True),
)


class Restarts:
    """Counts the trials, so that they go on where they were even after memory has run out."""

    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._numbers = count()

    def solution(self, deadlocks: Deadlocks, memory: Memory) -> Settling:
        """Only the deadlocks that a trial has proved outlive it."""
        while True:
            number, part = next(self._numbers), memory.part()
            survey = self._survey.blurred(Random(number)) if number else self._survey
            kind, patience = _KINDS[number % len(_KINDS)], _FIRST_PATIENCE + number * _MORE_PATIENCE
            trial = Trial(survey, deadlocks, part, Dice(str(number)))
            macro_moves = yield from trial.outcome(kind, patience)
            if macro_moves is not None:
                return macro_moves
            yield from part.free()
