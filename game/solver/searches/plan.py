"""A plan: the order in which to fill the goals, and where to park boxes meanwhile.

It is a list of *milestones*, each a set of squares that must hold boxes. A search that pushes
follows one to pack the targets, and a search that pulls to rebuild the start.
"""

from functools import lru_cache, partial, reduce
from itertools import accumulate, pairwise
from operator import or_
from typing import NamedTuple

from game.core.work import Work
from game.solver.board.macro_moves import approaches, spread
from game.solver.board.ways import Terrain
from game.solver.prunings.matching import Quotas
from game.solver.searches.features import Landmarks
from game.solver.searches.guides import Guide
from game.solver.searches.survey import Heading
from game.solver.searches.tree import Node


class Milestone(NamedTuple):
    """Squares that must hold boxes, and what the rest of the plan asks of the other boxes."""

    boxes: int
    out_of_plan: int  # the squares from which no later milestone can take a box
    reserves: Quotas  # the boxes that later milestones can take from nowhere else

    def vacating(self, starts: int) -> "Milestone":
        return self._replace(out_of_plan=self.out_of_plan | starts & ~self.boxes)


def find_milestones(terrain: Terrain, heading: Heading, nodes: list[Node]) -> Work[list[Milestone]]:
    """The milestones for some positions of the easier game, given in the plan's order.

    Squares count as out of plan a little early, which leaves time to clear them.
    """
    maze, back = terrain.maze, not heading.pulling
    milestones = [Milestone(nodes[-1].layout, 0, [])]  # from the last milestone back
    catchments = []  # for each box that is yet to come: where it could come from
    usable = stranded = soon_stranded = 0
    for after, before in pairwise(reversed(nodes)):
        yield
        box = after.layout & ~before.layout
        ways = yield from terrain.ways(after.layout ^ box)
        arrivals = approaches(maze, box, after.reach)
        north, south, west, east = yield from spread(maze, ways, arrivals, ways.free, pulling=back)
        catchment = north | south | west | east | box
        if not before.layout & ~after.layout:
            catchments.append(catchment)
        usable |= catchment | after.layout
        stranded_next, stranded = stranded, heading.allowed & ~usable & ~before.layout
        if stranded_next & ~stranded:
            soon_stranded = stranded_next
        out_of_plan = (stranded | soon_stranded) & ~before.layout & ~after.layout
        reserves = yield from _reserves(catchments, heading.boxes)
        reserves = [(area & ~before.layout, count) for area, count in reserves]
        milestones.append(Milestone(before.layout, out_of_plan, reserves))
    return milestones[::-1]


def _reserves(catchments: list[int], starts: int) -> Work[Quotas]:
    """Catchments count as alike if they hold the same starting squares."""
    reserves = []
    for sources in {area & starts for area in (*catchments, *accumulate(catchments, or_))}:
        yield
        within = [area for area in catchments if not area & starts & ~sources]
        reserves.append((reduce(or_, within), min(len(within), sources.bit_count())))
    return reserves


class PlanGuide(Guide):
    """Counts the milestones of a plan that are done, less a charge for using up its reserves."""

    def __init__(self, milestones: list[Milestone], landmarks: Landmarks, keep_away: bool) -> None:
        layouts = [milestone.boxes for milestone in milestones]
        super().__init__(layouts[-1], landmarks, keep_away)
        self._milestones = milestones
        self._layouts = layouts
        self._planned = reduce(or_, layouts)
        self._latest_milestone = lru_cache(maxsize=1024)(partial(_latest_milestone, layouts))

    def progress(self, layout: int) -> int:
        return self._latest_milestone(layout & self._planned)

    def next_goal(self, layout: int) -> int:
        return self.wanted(layout, 0) & ~layout

    def out_of_plan(self, progress: int) -> int:
        return self._milestones[max(progress, 0)].out_of_plan

    def shortfall(self, layout: int, progress: int) -> int:
        most = 0
        for area, count in self._milestones[progress].reserves if progress >= 0 else ():
            if (missing := count - (layout & area).bit_count()) > most:
                most = missing
        return most

    def wanted(self, layout: int, box: int) -> int:
        progress, milestones = self.progress(layout), self._layouts
        if progress < 0:
            return milestones[0]
        missing = milestones[min(progress + 1, len(milestones) - 1)] & ~(layout ^ box)
        return missing if missing.bit_count() == 1 else box & milestones[progress]


def _latest_milestone(milestones: list[int], boxes: int) -> int:
    for number in reversed(range(len(milestones))):
        if boxes & milestones[number] == milestones[number]:
            return number
    return -(milestones[0] & ~boxes).bit_count()  # only part of a plan starts with boxes in place
