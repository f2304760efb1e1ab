"""Finding a win: several searches share the time, since each has levels that only it finds easy.

They push one box at a time, where the prunings are strongest. If rows can be pushed, one more
search does so, and then only its running dry proves anything.

The work goes in *rounds*. When the memory budget is spent, the round's searches are freed, and
the next round starts new ones. No search goes on after losing a position, so one that runs dry
has still seen them all.
"""

from collections.abc import Callable
from contextlib import suppress
from itertools import count
from math import ceil
from random import Random
from typing import NamedTuple

from game.core.work import Work, capped, race
from game.solver.board.batch import MOST_SQUARES
from game.solver.board.bits import total
from game.solver.board.macro_moves import as_pushes
from game.solver.board.memory import Memory, OverBudgetError
from game.solver.board.puzzle import Puzzle, Stop
from game.solver.board.ways import Terrain
from game.solver.prunings.deadlocks import Deadlocks
from game.solver.prunings.windows import Windows
from game.solver.searches.bulk import Bulk
from game.solver.searches.fronts import ForwardSearch
from game.solver.searches.guides import Guide
from game.solver.searches.planner import Style
from game.solver.searches.restarts import Restarts
from game.solver.searches.survey import Survey, take_survey
from game.solver.searches.team import Settling, Team, Trying

_PLANS = {
    "plan": Style(pulling=False),
    "plan back": Style(pulling=True),
    "vacating plan back": Style(pulling=True, far_half=True, vacate=True),
}

# Of the pauses, before `_shares` has fitted them to the level.
SHARES = {
    "plan": 12,
    "plan back": 4,
    "vacating plan back": 4,
    "count": 1,
    "count back": 1,
    "restarts": 38,
    "bulk": 4,
}
_COUNT_ON_LARGE_BOARDS = 32  # times its share
_ROOMY = MOST_SQUARES // 2  # squares of floor
_LONG_WAY = 12  # pushes
_SHORT_WAY = 3
_BULK_EXPONENT = 2.5
_FEW_BOXES = 14  # with more, the bulk search wins early or hardly ever
_CROWDING_EXPONENT = 3

_MOST_FLOOR = 600  # for windows
_HEAD_START = 80  # pauses for each usable square: about as long as the windows take
_FIRST_SEARCHES = 200_000  # pauses, after which the restarts take over their shares


def find_win(puzzle: Puzzle, memory: Memory) -> Work[list[Stop]]:
    """The pushes of a win, whatever becomes of the food. It is empty if there is provably none."""
    maze = puzzle.maze
    boxes = puzzle.layout & maze.floor
    if not boxes or boxes & ~maze.live:
        return []
    terrain = Terrain(maze)
    yield from terrain.survey()
    survey = yield from take_survey(terrain, boxes, puzzle.player)
    macro_moves = yield from _Portfolio(puzzle, terrain, survey, memory).solution()
    return (yield from as_pushes(terrain, puzzle, macro_moves))


class _Round(NamedTuple):
    survey: Survey
    dice: Random | None  # for every round but the first
    memory: Memory
    deadlocks: Deadlocks
    team: Team


class _Portfolio:
    def __init__(self, puzzle: Puzzle, terrain: Terrain, survey: Survey, memory: Memory) -> None:
        self._puzzle = puzzle
        self._terrain = terrain  # unlike the survey's, this knows of rows
        self._survey = survey
        self._memory = memory
        self._shares = _shares(survey)
        self._windows = Windows()
        self._restarts = Restarts(survey)

    def solution(self) -> Settling:
        """An easy level is won before the windows could be opened. On any other, the searches
        start again with them, since lost positions have used up what would count as new."""
        maze, macro_moves = self._puzzle.maze, None
        if not maze.is_large and maze.floor.bit_count() <= _MOST_FLOOR:
            macro_moves = yield from self._play(self._head_start)
            if macro_moves is None:
                yield from self._windows.open(self._survey.course(), self._memory)
        rounds = count()
        while macro_moves is None:
            number = next(rounds)
            searches = self._first_searches_only if maze.is_large else self._all_searches
            macro_moves = yield from self._play(searches, Random(number) if number else None)
        return macro_moves

    def _play(self, searches: Callable[[_Round], Trying], dice: Random | None = None) -> Trying:
        """Run a round of the searches, until they end or the memory budget is spent."""
        memory = self._memory.part()
        survey = self._survey.blurred(dice) if dice else self._survey
        deadlocks = Deadlocks(survey.terrain, survey.forward.quotas, self._windows, memory)
        this = _Round(survey, dice, memory, deadlocks, Team(survey, deadlocks, memory))
        macro_moves = None
        yield
        with suppress(OverBudgetError):
            yield from this.team.start()
            macro_moves = yield from self._with_rows(this, searches(this))
        if macro_moves is None:
            yield from memory.free()
        return macro_moves

    def _with_rows(self, this: _Round, classic: Trying) -> Trying:
        """The classic searches, and beside them one that pushes rows, if any can be pushed."""
        if self._puzzle.maze.longest_row == 1:
            return (yield from classic)
        heading = this.survey.forward
        deadlocks = Deadlocks(self._terrain, heading.quotas, self._windows, this.memory)
        guide = Guide(heading.goals, heading.landmarks)
        search = ForwardSearch(deadlocks, heading, guide, this.team.meeting, this.memory)
        yield from search.start(self._puzzle.layout)
        rows = search.solution()

        def classic_and_then_rows() -> Trying:
            macro_moves = yield from classic
            return (yield from rows) if macro_moves == [] else macro_moves

        return (yield from race([(rows, 1), (classic_and_then_rows(), 2)]))

    def _head_start(self, this: _Round) -> Trying:
        pauses = _HEAD_START * self._survey.course().usable.bit_count()
        return capped(self._first_searches_only(this), pauses)

    def _first_searches_only(self, this: _Round) -> Settling:
        return _race(_first_searches(this.team), self._shares)

    def _all_searches(self, this: _Round) -> Settling:
        """The first searches run for a while in the first round, and the lasting ones go on."""
        first = _first_searches(this.team)
        lasting = {"restarts": self._restarts.solution(this.deadlocks, this.memory)}
        course, maze = self._survey.course(), self._puzzle.maze
        # In a level that starts solved, the bulk search's sides would meet before any push.
        if maze.floor.bit_count() <= MOST_SQUARES and course.boxes != maze.targets:
            lasting["bulk"] = Bulk(course, self._windows, this.memory, this.dice).solution()
        if not this.dice:
            macro_moves = yield from capped(_race(first | lasting, self._shares), _FIRST_SEARCHES)
            if macro_moves is not None:
                return macro_moves
        yield from this.team.disband()
        inherited = sum(self._shares[name] for name in (*first, "restarts"))
        return (yield from _race(lasting, self._shares | {"restarts": inherited}))


def _first_searches(team: Team) -> dict[str, Settling]:
    return {
        **{name: team.by_plan(style) for name, style in _PLANS.items()},
        "count": team.by_count(pulling=False),
        "count back": team.by_count(pulling=True),
    }


def _race(searches: dict[str, Settling], shares: dict[str, int]) -> Settling:
    return race([(search, shares[name]) for name, search in searches.items()])


def _shares(survey: Survey) -> dict[str, int]:
    maze = survey.terrain.maze
    if maze.is_large:  # a position is so dear that only the directest search can win
        return SHARES | {"count": _COUNT_ON_LARGE_BOARDS * SHARES["count"]}
    if maze.floor.bit_count() > _ROOMY:  # too many positions for numbers to count
        return SHARES
    # The shorter the boxes' way, the less a macro move gains, and the more numbers count.
    boxes = survey.forward.boxes
    mean_pushes = 1 + total(boxes, survey.forward.landmarks.distances) / boxes.bit_count()
    shortness = _LONG_WAY / min(max(mean_pushes, _SHORT_WAY), _LONG_WAY)
    crowding = max(boxes.bit_count() / _FEW_BOXES, 1)
    bulk = SHARES["bulk"] * shortness**_BULK_EXPONENT / crowding**_CROWDING_EXPONENT
    return SHARES | {"bulk": ceil(bulk)}
