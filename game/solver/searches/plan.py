"""A plan: the order in which to fill the goals, and where to park boxes meanwhile.

It is a list of *milestones*, each a set of squares that must hold boxes. A search that pushes
follows one to pack the targets, and a search that pulls to rebuild the start.
"""

from functools import lru_cache, partial, reduce
from itertools import accumulate, pairwise
from operator import or_
from typing import NamedTuple

from game.core.work import Work
from game.solver.board.hauls import approaches, spread
from game.solver.board.ways import Terrain
from game.solver.prunings.matching import Quotas
from game.solver.searches.features import Landmarks
from game.solver.searches.guides import Guide
from game.solver.searches.survey import Heading
from game.solver.searches.tree import Node


class Stage(NamedTuple):
    """A milestone, and what the rest of the plan asks of the boxes that are not part of it."""

    boxes: int
    out_of_plan: int  # the squares from which no later milestone can take a box
    reserves: Quotas  # the boxes that later milestones can take from nowhere else

    def vacating(self, starts: int) -> "Stage":
        return self._replace(out_of_plan=self.out_of_plan | starts & ~self.boxes)


def find_stages(terrain: Terrain, heading: Heading, milestones: list[Node]) -> Work[list[Stage]]:
    """Squares count as out of plan a little early, which leaves time to clear them."""
    maze, back = terrain.maze, not heading.pulling
    stages = [Stage(milestones[-1].layout, 0, [])]  # from the last milestone back
    catchments = []  # for each box that is yet to come: where it could come from
    usable = stranded = soon_stranded = 0
    for milestone, before in pairwise(reversed(milestones)):
        yield
        box = milestone.layout & ~before.layout
        ways = yield from terrain.ways(milestone.layout ^ box)
        arrivals = approaches(maze, box, milestone.reach)
        north, south, west, east = yield from spread(maze, ways, arrivals, ways.free, pulling=back)
        catchment = north | south | west | east | box
        if not before.layout & ~milestone.layout:
            catchments.append(catchment)
        usable |= catchment | milestone.layout
        stranded_next, stranded = stranded, heading.allowed & ~usable & ~before.layout
        if stranded_next & ~stranded:
            soon_stranded = stranded_next
        out_of_plan = (stranded | soon_stranded) & ~before.layout & ~milestone.layout
        reserves = yield from _reserves(catchments, heading.boxes)
        reserves = [(area & ~before.layout, count) for area, count in reserves]
        stages.append(Stage(before.layout, out_of_plan, reserves))
    return stages[::-1]


def _reserves(catchments: list[int], starts: int) -> Work[Quotas]:
    """Catchments count as alike if they hold the same starting squares."""
    reserves = []
    for sources in {area & starts for area in (*catchments, *accumulate(catchments, or_))}:
        yield
        within = [area for area in catchments if not area & starts & ~sources]
        reserves.append((reduce(or_, within), min(len(within), sources.bit_count())))
    return reserves


class PlanGuide(Guide):
    """Counts the milestones of a plan that are done, less a fine for using up its reserves."""

    def __init__(self, stages: list[Stage], landmarks: Landmarks) -> None:
        milestones = [stage.boxes for stage in stages]
        super().__init__(milestones[-1], landmarks, keep_away=True)
        self._stages = stages
        self._milestones = milestones
        self._planned = reduce(or_, milestones)
        self._latest_milestone = lru_cache(maxsize=1024)(partial(_latest_milestone, milestones))

    def progress(self, layout: int) -> int:
        return self._latest_milestone(layout & self._planned)

    def next_goal(self, layout: int) -> int:
        return self.wanted(layout, 0) & ~layout

    def out_of_plan(self, progress: int) -> int:
        return self._stages[max(progress, 0)].out_of_plan

    def shortfall(self, layout: int, progress: int) -> int:
        most = 0
        for area, count in self._stages[progress].reserves if progress >= 0 else ():
            if (missing := count - (layout & area).bit_count()) > most:
                most = missing
        return most

    def wanted(self, layout: int, box: int) -> int:
        progress, milestones = self.progress(layout), self._milestones
        if progress < 0:
            return milestones[0]
        missing = milestones[min(progress + 1, len(milestones) - 1)] & ~(layout ^ box)
        return missing if missing.bit_count() == 1 else box & milestones[progress]


def _latest_milestone(milestones: list[int], boxes: int) -> int:
    for number in reversed(range(len(milestones))):
        if boxes & milestones[number] == milestones[number]:
            return number
    return -(milestones[0] & ~boxes).bit_count()  # only part of a plan starts with boxes in place
