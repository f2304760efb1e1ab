"""Short attempts one after another, each from scratch and each guided differently.

A search that will win mostly does so early. One that has stopped making progress is usually
filling in the variations of a position that is already lost, so its time is better spent on a new
start. No one kind of attempt is best: each wins levels that the others do not.
"""

from itertools import count
from random import Random

from game.core.dice import Dice
from game.solver.board.memory import Memory
from game.solver.prunings.deadlocks import Deadlocks
from game.solver.searches.attempt import Attempt
from game.solver.searches.planner import Style
from game.solver.searches.survey import Survey
from game.solver.searches.team import Solution
from game.solver.searches.waypoints import Looseness

_FIRST_PATIENCE = 3000  # pauses without progress, after which a search is given up
_MORE_PATIENCE = 200  # for each attempt than for the one before

# How each attempt in turn looks for its waypoint.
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
    """Counts the attempts, so that they go on where they were even after memory has run out."""

    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._numbers = count()

    def solution(self, deadlocks: Deadlocks, memory: Memory) -> Solution:
        """Only the deadlocks that an attempt has proved outlive it."""
        while True:
            number, part = next(self._numbers), memory.part()
            survey = self._survey.blurred(Random(number)) if number else self._survey
            kind, patience = _KINDS[number % len(_KINDS)], _FIRST_PATIENCE + number * _MORE_PATIENCE
            attempt = Attempt(survey, deadlocks, part, Dice(str(number)))
            hauls = yield from attempt.outcome(kind, patience)
            if hauls is not None:
                return hauls
            yield from part.free()
