"""Finding a win: several searches share the time, since each has levels that only it finds easy.

They push one box at a time, where the prunings are strongest. If rows can be pushed, one more
search does so, and then only its running dry proves anything.
"""

from itertools import repeat

from game.core.work import Work, race
from game.solver.board.batch import MOST_SQUARES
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

_FAR = Style(keep_away=True)
_NEAR = Style()
_NEAR_BY_DOORWAYS = Style(cell_features=4)
_EXPLORING = Style(cell_features=1, explores=True)

SHARES = {
    "far plan": 2,
    "near plan": 3,
    "rooms": 4,
    "count": 1,
    "backward": 1,
    "bulk": 4,
}  # of the time

_HEAD_START = 400  # pauses, in which the others win an easy level
_QUICK_PLAN = 4000
_THOROUGH_PLAN = 20_000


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
        by_count = Guide(terrain.maze.targets, survey.landmarks, _NEAR)
        forward = yield from self._forward(self._deadlocks, by_count, survey.boxes)
        searches = {
            "far plan": self._planned(_NEAR, _QUICK_PLAN, _FAR),
            "near plan": self._planned(_FAR, _THOROUGH_PLAN, _NEAR_BY_DOORWAYS),
            "rooms": self._planned(_FAR, _QUICK_PLAN, _EXPLORING),
            "count": forward.solution(),
            "backward": backward.solution(),
            "bulk": self._bulk(),
        }
        # On a large board a position is so dear that only the directest search can win.
        shares = SHARES | {"count": 20 * SHARES["count"]} if terrain.maze.is_large else SHARES
        classic = race([(search, shares[name]) for name, search in searches.items()])
        if terrain.maze.longest_row == 1:
            return (yield from classic)
        deadlocks = Deadlocks(terrain, survey.quotas, self._windows, self._memory)
        with_rows = (yield from self._forward(deadlocks, by_count, self._puzzle.layout)).solution()
        return (yield from race([(with_rows, 1), (_or_else(classic, with_rows), 2)]))

    def _forward(self, deadlocks: Deadlocks, guide: Guide, layout: int) -> Work[Forward]:
        search = Forward(deadlocks, guide, self._meeting)
        yield from search.start(layout, [self._puzzle.player])
        return search

    def _backward(self) -> Work[Backward]:
        terrain, boxes, visitable, endings, _, landmarks = self._survey
        to_starts = yield from distances(terrain.maze, boxes, pulling=True)
        guide = Guide(boxes, landmarks._replace(distances=to_starts, hotspots=[]), _NEAR)
        quotas = yield from find_quotas(terrain, boxes, pulling=True)
        search = Backward(terrain, guide, self._meeting, visitable, quotas, self._windows)
        yield from search.start(terrain.maze.targets, endings)
        return search

    def _bulk(self) -> Solution:
        """Opens the windows, which serve all the searches, and then searches in bulk if it can."""
        yield from repeat(None, _HEAD_START)
        course = self._survey.course(self._puzzle.player)
        yield from self._windows.open(course, self._memory)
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


def _or_else(search: Solution, other: Solution) -> Solution:
    """A search that hands its turns to another if it runs dry."""
    return (yield from search) or (yield from other)
