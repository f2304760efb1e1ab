"""Finding a win: several searches share the time, since each has levels that only it finds easy.

They push one box at a time, where the prunings are strongest. If rows can be pushed, one more
search does so, and then only its running dry proves anything.
"""

from itertools import repeat

from game.core.work import Work, race
from game.solver.board.batch import MOST_SQUARES
from game.solver.board.bits import total
from game.solver.board.hauls import Haul, as_pushes
from game.solver.board.memory import Memory
from game.solver.board.puzzle import Puzzle, Stop
from game.solver.board.ways import Terrain
from game.solver.prunings.deadlocks import Deadlocks
from game.solver.prunings.matching import find_quotas
from game.solver.prunings.windows import Windows
from game.solver.searches.bulk import Bulk
from game.solver.searches.features import distances
from game.solver.searches.fronts import Backward, Forward, Meeting
from game.solver.searches.guides import Guide, Style
from game.solver.searches.plan import PlanGuide, find_milestones, find_stages
from game.solver.searches.survey import Survey, take_survey

Solution = Work[list[Haul] | None]

# Which plan suits a level is hard to tell, so they differ in every way that they can.
_PLANS = {  # the style of unpacking, the pauses allowed for it, and the style of packing
    "far plan": (Style(fresh_features=0), 4000, Style(keep_away=True)),
    "near plan": (Style(keep_away=True, fresh_features=0), 20_000, Style(fresh_features=2)),
    "doorways plan": (Style(), 8000, Style(cell_features=4)),
}

SHARES = {
    "far plan": 5,
    "near plan": 4,
    "doorways plan": 5,
    "count": 1,
    "backward": 2,
    "bulk": 3,
}  # of the pauses
_ROOMY = MOST_SQUARES // 2
_LONG_HAUL = 12  # pushes
_SHORT_HAUL = 3

_HEAD_START = 2000  # pauses, in which the searches by hauls win an easy level


def find_win(puzzle: Puzzle, memory: Memory) -> Work[list[Stop] | None]:
    """The pushes of a win, whatever becomes of the food; None if there is provably none."""
    maze = puzzle.maze
    boxes = puzzle.layout & maze.floor
    if not boxes or boxes & ~maze.live:
        return None
    terrain = Terrain(maze)
    yield from terrain.survey()
    survey = yield from take_survey(terrain, boxes)
    hauls = yield from _Portfolio(puzzle, survey, memory).solution(terrain)
    if hauls is None:
        return None
    return (yield from as_pushes(terrain, puzzle, hauls))


class _Portfolio:
    def __init__(self, puzzle: Puzzle, survey: Survey, memory: Memory) -> None:
        self._puzzle = puzzle
        self._survey = survey
        self._memory = memory
        self._meeting = Meeting(memory)
        self._windows = Windows()
        self._deadlocks = Deadlocks(survey.terrain, survey.quotas, self._windows, memory)

    def solution(self, terrain: Terrain) -> Solution:
        survey = self._survey
        # Each front must hold its roots before the other one moves, or they could miss each other.
        backward = yield from self._backward()
        by_count = Guide(terrain.maze.targets, survey.landmarks, Style())
        forward = yield from self._forward(self._deadlocks, by_count, survey.boxes)
        searches = {
            **{name: self._planned(*plan) for name, plan in _PLANS.items()},
            "count": forward.solution(),
            "backward": backward.solution(),
            "bulk": self._bulk(),
        }
        shares = _shares(survey)
        classic = race([(search, shares[name]) for name, search in searches.items()])
        classic = race([(classic, 1), (self._windows_and_then(classic), 2)])
        if terrain.maze.longest_row == 1:
            return (yield from classic)
        deadlocks = Deadlocks(terrain, survey.quotas, self._windows, self._memory)
        with_rows = (yield from self._forward(deadlocks, by_count, self._puzzle.layout)).solution()
        return (yield from race([(with_rows, 1), (_or_else(classic, with_rows), 1)]))

    def _forward(self, deadlocks: Deadlocks, guide: Guide, layout: int) -> Work[Forward]:
        search = Forward(deadlocks, guide, self._meeting)
        yield from search.start(layout, [self._puzzle.player])
        return search

    def _backward(self) -> Work[Backward]:
        terrain, boxes, visitable, endings, _, landmarks = self._survey
        to_starts = yield from distances(terrain.maze, boxes, pulling=True)
        guide = Guide(boxes, landmarks._replace(distances=to_starts, hotspots=[]), Style())
        quotas = yield from find_quotas(terrain, boxes, pulling=True)
        search = Backward(terrain, guide, self._meeting, visitable, quotas, self._windows)
        yield from search.start(terrain.maze.targets, endings)
        return search

    def _windows_and_then(self, search: Solution) -> Solution:
        """Opens the windows, which serve all the searches, and then hands its turns to these."""
        yield from repeat(None, _HEAD_START)
        yield from self._windows.open(self._survey.course(self._puzzle.player), self._memory)
        return (yield from search)

    def _bulk(self) -> Solution:
        while not self._windows.are_open:
            yield
        course = self._survey.course(self._puzzle.player)
        # In a level that starts solved, the two sides would meet before any push.
        if course.maze.floor.bit_count() > MOST_SQUARES or course.boxes == course.maze.targets:
            yield from repeat(None)
        return (yield from Bulk(course, self._windows, self._meeting).solution())

    def _planned(self, unpacking: Style, pauses: int, packing: Style) -> Solution:
        survey = self._survey
        milestones = yield from find_milestones(survey, unpacking, pauses, self._memory)
        guide = PlanGuide((yield from find_stages(survey, milestones)), survey.landmarks, packing)
        search = yield from self._forward(self._deadlocks, guide, survey.boxes)
        return (yield from search.solution())


def _shares(survey: Survey) -> dict[str, int]:
    maze = survey.terrain.maze
    if maze.is_large:  # a position is so dear that only the directest search can win
        return SHARES | {"count": 32 * SHARES["count"]}
    if maze.floor.bit_count() > _ROOMY:  # too many positions for numbers to count
        return SHARES
    # The shorter the boxes' way, the less a haul gains over a push, and the more numbers count.
    haul = 1 + total(survey.boxes, survey.landmarks.distances) / survey.boxes.bit_count()
    shortness = _LONG_HAUL / min(max(haul, _SHORT_HAUL), _LONG_HAUL)
    return SHARES | {"bulk": round(SHARES["bulk"] * shortness**2)}


def _or_else(search: Solution, other: Solution) -> Solution:
    """A search that hands its turns to another if it runs dry."""
    return (yield from search) or (yield from other)
