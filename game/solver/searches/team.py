"""The searches by macro moves, each put together from a direction and a guide."""

from game.core.work import Work, capped
from game.solver.board.macro_moves import MacroMove
from game.solver.board.memory import Memory
from game.solver.prunings.deadlocks import Deadlocks
from game.solver.searches.fronts import BackwardSearch, ForwardSearch, FrontSearch, Meeting
from game.solver.searches.guides import Guide
from game.solver.searches.planner import Planner, Style
from game.solver.searches.survey import Survey

Settling = Work[list[MacroMove]]
"""A search, which gives the macro moves of a win, or none if there is provably no win."""

Trying = Work[list[MacroMove] | None]
"""As `Settling`, but None if it has ended with no verdict."""

_FIRST_PLAN = 3500  # pauses


class Team:
    """Searches that share their fronts, so that any two can meet. Ready once `start` has run."""

    def __init__(self, survey: Survey, deadlocks: Deadlocks, memory: Memory) -> None:
        self.meeting = Meeting(memory)
        self._survey = survey
        self._deadlocks = deadlocks
        self._queues = memory.part()  # all that the searches hold besides the fronts
        self._by_count: dict[bool, FrontSearch] = {}

    def start(self) -> Work[None]:
        """Each front must hold its roots before the other moves, or they could miss each other."""
        for pulling in (True, False):
            heading = self._survey.heading(pulling)
            guide = Guide(heading.goals, heading.landmarks)
            self._by_count[pulling] = yield from self.search(pulling, guide, self._queues)

    def disband(self) -> Work[None]:
        """Free the searches, and keep only the fronts."""
        return self._queues.free()

    def by_count(self, pulling: bool) -> Settling:
        """A search for more boxes on goals, in any order."""
        return self._by_count[pulling].solution()

    def by_plan(self, style: Style) -> Settling:
        """While only part of a plan is known, planning and searching take ever longer turns."""
        planner, pauses = Planner(self._survey, style, self._queues), _FIRST_PLAN
        while True:
            if guide := (yield from planner.better_plan(pauses)):
                search = (yield from self.search(style.pulling, guide, self._queues)).solution()
            if planner.is_done:
                return (yield from search)
            if (macro_moves := (yield from capped(search, pauses))) is not None:
                return macro_moves
            pauses *= 2

    def search(self, pulling: bool, guide: Guide, memory: Memory) -> Work[FrontSearch]:
        """A new search that shares the fronts, and keeps all else in the given memory."""
        heading = self._survey.heading(pulling)
        kind = BackwardSearch if pulling else ForwardSearch
        search = kind(self._deadlocks, heading, guide, self.meeting, memory)
        yield from search.start(heading.boxes)
        return search
