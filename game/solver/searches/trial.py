"""A trial: two lines of play, one from each end, that are brought together.

The first line leads to a waypoint, and the second aims for it. The second seldom arrives, but often
gets all but a few boxes there. On a large board a new trial would only go wrong somewhere else,
so the lines are then mended (`mending/`).
"""

from game.core.dice import Dice
from game.core.work import Work, capped
from game.solver.board.memory import Memory
from game.solver.prunings.deadlocks import Deadlocks
from game.solver.searches.fronts import FrontSearch
from game.solver.searches.guides import Guide
from game.solver.searches.mending.line import Line, line_through
from game.solver.searches.mending.mender import Mender
from game.solver.searches.mending.shove_rules import ShoveRules
from game.solver.searches.planner import Planner, Style
from game.solver.searches.survey import Survey
from game.solver.searches.team import Team, Trying
from game.solver.searches.tree import Node
from game.solver.searches.waypoints import Looseness, LooseningGuide, WaypointGuide


class Trial:
    def __init__(self, survey: Survey, deadlocks: Deadlocks, memory: Memory, dice: Dice) -> None:
        self._survey = survey
        self._maze = survey.terrain.maze
        self._windows = deadlocks.windows
        self._memory = memory
        self._dice = dice
        self._team = Team(survey, deadlocks, memory)
        self._ends: dict[bool, Node] = {}  # by whether the line pulls

    def outcome(self, kind: Looseness | Style, patience: int) -> Trying:
        """The first line leads to a loose position, or as far as it can along a plan.

        Its search ends after so many pauses with no progress. One with a place to get to has twice
        as many.
        """
        yield from self._team.start()
        pulling = kind.pulling
        if isinstance(kind, Looseness):
            macro_moves = yield from self._search(
                pulling, LooseningGuide(self._survey, kind), patience
            )
        else:
            plan = yield from Planner(self._survey, kind, self._memory).better_plan(2 * patience)
            assert plan, "the first plan is better than none"
            macro_moves = yield from self._search(pulling, plan, 2 * patience)
        if macro_moves is None:
            waypoint = self._ends[pulling].layout
            guide = WaypointGuide(self._maze, self._survey.heading(not pulling), waypoint)
            macro_moves = yield from self._search(not pulling, guide, 2 * patience)
        if macro_moves is None:
            forward = yield from self._line(pulling=False)
            backward = yield from self._line(pulling=True)
            mender = Mender(self._maze, self._dice, self._memory)
            macro_moves = yield from mender.outcome(forward, backward)
        return macro_moves

    def _search(self, pulling: bool, guide: Guide, patience: int) -> Trying:
        """Make a line end at the best position of a new search."""
        memory = self._memory.part()
        search = yield from self._team.search(pulling, guide, memory)
        macro_moves = yield from _until_stalled(search, patience)
        self._ends[pulling] = search.best
        yield from memory.free()
        return macro_moves

    def _line(self, pulling: bool) -> Work[Line]:
        nodes = self._team.meeting.tree.lineage(self._ends[pulling])[::-1]
        rules = ShoveRules(self._survey.course(), self._windows, pulling)
        return line_through(nodes, self._survey.terrain, rules)


def _until_stalled(search: FrontSearch, patience: int) -> Trying:
    """Run a search so many pauses at a time, for as long as that brings a better position."""
    solution, best, macro_moves = search.solution(), None, None
    while macro_moves is None and search.best is not best:
        best = search.best
        macro_moves = yield from capped(solution, patience)
    return macro_moves
