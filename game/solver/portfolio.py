"""Finding a win: several searches share the time, since each has levels that only it finds easy.

They push one box at a time, where the prunings are strongest. If rows can be pushed, one more
search does so, and then only its running dry proves anything.
"""

from game.core.work import Work, race
from game.solver.deadlocks import Deadlocks
from game.solver.features import distances
from game.solver.fronts import Backward, Forward, Meeting
from game.solver.guides import Guide, Style
from game.solver.hauls import Haul, as_pushes
from game.solver.matching import find_quotas
from game.solver.memory import Memory
from game.solver.plan import PlanGuide, find_out_of_plan, find_stages
from game.solver.puzzle import Puzzle, Stop
from game.solver.site import Site, survey_site
from game.solver.ways import Terrain

Solution = Work[list[Haul] | None]

_FAR = Style(keep_away=True)
_NEAR = Style()
_NEAR_BY_DOORWAYS = Style(cell_features=4)
_EXPLORING = Style(cell_features=1, explores=True)

_QUICK_PLAN = 4000  # pauses
_THOROUGH_PLAN = 20_000


def find_win(puzzle: Puzzle, memory: Memory) -> Work[list[Stop] | None]:
    """The pushes of a win, whatever becomes of the food; None if there is provably none."""
    board = puzzle.board
    boxes = puzzle.layout & board.floor
    if not boxes or boxes & ~board.live:
        return None
    terrain = Terrain(board)
    yield from terrain.survey()
    site = yield from survey_site(terrain, boxes)
    hauls = yield from _Portfolio(puzzle, site, memory).solution(terrain)
    if hauls is None:
        return None
    return (yield from as_pushes(terrain, puzzle, hauls))


class _Portfolio:
    def __init__(self, puzzle: Puzzle, site: Site, memory: Memory) -> None:
        self._puzzle = puzzle
        self._site = site
        self._memory = memory
        self._meeting = Meeting(memory)
        self._deadlocks = Deadlocks(site.terrain, site.quotas, memory)

    def solution(self, terrain: Terrain) -> Solution:
        site = self._site
        # Each front must hold its roots before the other one moves, or they could miss each other.
        backward = yield from self._backward()
        by_count = Guide(terrain.board.targets, site.landmarks, _NEAR)
        forward = yield from self._forward(self._deadlocks, by_count, site.boxes)
        classic = race(  # each search, and its share of the time
            [
                (self._planned(_NEAR, _QUICK_PLAN, _FAR), 2),
                (self._planned(_FAR, _THOROUGH_PLAN, _NEAR_BY_DOORWAYS), 3),
                (self._planned(_FAR, _QUICK_PLAN, _EXPLORING), 4),
                # On a large board a position is so dear that only the directest search can win.
                (forward.solution(), 20 if terrain.board.is_large else 1),
                (backward.solution(), 1),
            ]
        )
        if terrain.board.longest_row == 1:
            return (yield from classic)
        deadlocks = Deadlocks(terrain, site.quotas, self._memory)
        with_rows = (yield from self._forward(deadlocks, by_count, self._puzzle.layout)).solution()
        return (yield from race([(with_rows, 1), (_or_else(classic, with_rows), 2)]))

    def _forward(self, deadlocks: Deadlocks, guide: Guide, layout: int) -> Work[Forward]:
        search = Forward(deadlocks, guide, self._meeting)
        yield from search.start(layout, [self._puzzle.player])
        return search

    def _backward(self) -> Work[Backward]:
        terrain, boxes, visitable, endings, _, landmarks = self._site
        to_starts = yield from distances(terrain.board, boxes, pulling=True)
        guide = Guide(boxes, landmarks._replace(distances=to_starts, hotspots=[]), _NEAR)
        quotas = yield from find_quotas(terrain, boxes, pulling=True)
        search = Backward(terrain, guide, self._meeting, visitable, quotas)
        yield from search.start(terrain.board.targets, endings)
        return search

    def _planned(self, unpacking: Style, pauses: int, packing: Style) -> Solution:
        site = self._site
        stages = yield from find_stages(site, unpacking, pauses, self._memory)
        out_of_plan = yield from find_out_of_plan(site.terrain, stages)
        guide = PlanGuide([stage.layout for stage in stages], out_of_plan, site.landmarks, packing)
        search = yield from self._forward(self._deadlocks, guide, site.boxes)
        return (yield from search.solution())


def _or_else(search: Solution, other: Solution) -> Solution:
    """A search that hands its turns to another if it runs dry."""
    return (yield from search) or (yield from other)
