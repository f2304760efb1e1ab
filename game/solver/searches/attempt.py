"""An attempt: two lines of play, one from each end, that are brought together.

The first line leads to a waypoint, and the second aims for it. The second seldom arrives, but often
gets all but a few boxes there. On a large board a new attempt would only go wrong somewhere else.
So the lines are *mended* in turn: the hauls near one of the faults are left out, the others are
played again, and a short search goes on from there towards the end of the other line.
"""

from random import Random

from game.core.work import Work, capped
from game.solver.board.bits import singles
from game.solver.board.memory import Memory
from game.solver.prunings.deadlocks import Deadlocks
from game.solver.searches.fronts import FrontSearch
from game.solver.searches.guides import Guide
from game.solver.searches.planner import Planner, Style
from game.solver.searches.survey import Survey
from game.solver.searches.team import Outcome, Team
from game.solver.searches.tree import Node
from game.solver.searches.waypoints import Looseness, LooseningGuide, WaypointGuide

_WIDEST_GAP = 20  # boxes; lines that end further apart are not worth mending
_MENDS = 10  # in a row that bring the lines no closer, after which the attempt ends
_MENDING_PATIENCE = 1500  # pauses
_WIDEST_PATCH = 3  # steps from a fault, within which hauls are left out
_SLACK = 1  # boxes; a mended line is kept even if it ends so much further off than the closest


class Attempt:
    def __init__(self, survey: Survey, deadlocks: Deadlocks, memory: Memory, dice: Random) -> None:
        self._survey = survey
        self._maze = survey.terrain.maze
        self._memory = memory
        self._dice = dice
        self._team = Team(survey, deadlocks, memory)
        self._ends: dict[bool, Node] = {}  # by whether the line pulls

    def outcome(self, kind: Looseness | Style, patience: int) -> Outcome:
        """The first line leads to a loose position, or as far as it can along a plan.

        Its search ends after so many pauses with no progress. One with a place to get to has twice
        as many.
        """
        yield from self._team.start()
        pulling = kind.pulling
        if isinstance(kind, Looseness):
            hauls = yield from self._search(pulling, LooseningGuide(self._survey, kind), patience)
        else:
            plan = yield from Planner(self._survey, kind, self._memory).better_plan(2 * patience)
            assert plan, "the first plan is better than none"
            hauls = yield from self._search(pulling, plan, 2 * patience)
        if hauls is None:
            guide = yield from self._aiming(not pulling)
            hauls = yield from self._search(not pulling, guide, 2 * patience)
        if hauls is None:
            hauls = yield from self._mend(pulling)
        return hauls

    def _mend(self, pulling: bool) -> Outcome:
        """Mend the lines in turn, for as long as that brings them closer."""
        closest, failures = self._gap(), 0
        while failures < _MENDS and 0 < self._gap() <= _WIDEST_GAP:
            end = self._ends[pulling]
            guide = yield from self._aiming(pulling)
            hauls = yield from self._search(pulling, guide, _MENDING_PATIENCE, self._patch())
            if hauls is not None:
                return hauls
            failures += 1
            if self._gap() < closest:
                closest, failures = self._gap(), 0
            elif self._gap() > closest + _SLACK:
                self._ends[pulling] = end
            pulling = not pulling
        return None

    def _search(self, pulling: bool, guide: Guide, patience: int, patch: int = 0) -> Outcome:
        """Make a line end at the best position of a new search. Given a patch, that search also
        goes on from the old line, without its hauls to or from the patch."""
        memory = self._memory.part()
        search = yield from self._team.search(pulling, guide, memory)
        if patch:
            yield from search.retrace(self._ends[pulling], patch)
        hauls = yield from _until_stalled(search, patience)
        self._ends[pulling] = search.best
        yield from memory.free()
        return hauls

    def _aiming(self, pulling: bool) -> Work[Guide]:
        """A guide to the end of the other line."""
        waypoint = self._ends[not pulling].layout
        guide = WaypointGuide(self._maze, self._survey.heading(pulling), waypoint)
        yield from guide.survey()
        return guide

    def _faults(self) -> int:
        """The squares that hold a box at the end of only one line."""
        return self._ends[False].layout ^ self._ends[True].layout

    def _gap(self) -> int:
        """How many boxes apart the lines end."""
        return self._faults().bit_count() // 2

    def _patch(self) -> int:
        """The squares around one of the faults, which the dice choose."""
        faults = list(singles(self._faults()))
        patch = faults[self._roll(len(faults))]
        for _ in range(1 + self._roll(_WIDEST_PATCH)):
            patch = self._maze.around(patch) & self._maze.floor
        return patch

    def _roll(self, sides: int) -> int:
        """Unlike `randrange`, `random` gives the same numbers in every version of Python."""
        return int(self._dice.random() * sides)


def _until_stalled(search: FrontSearch, patience: int) -> Outcome:
    """Run a search so many pauses at a time, for as long as that brings a better position."""
    solution, best, hauls = search.solution(), None, None
    while hauls is None and search.best is not best:
        best = search.best
        hauls = yield from capped(solution, patience)
    return hauls
