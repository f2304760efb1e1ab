"""A packing plan: the order in which to fill the targets, and where to park boxes meanwhile.

It comes from an easier game, played backward. Boxes are pulled off the targets, and each one
vanishes when it reaches a square where a box starts, using that square up. Read the other way,
the layouts of that game are the *milestones* of the plan.
"""

from functools import lru_cache, partial, reduce
from itertools import accumulate, pairwise
from operator import or_
from typing import NamedTuple

from game.core.work import Work, capped
from game.solver.board.hauls import approaches, spread
from game.solver.board.maze import Maze
from game.solver.board.memory import Memory
from game.solver.prunings.matching import Quotas
from game.solver.searches.features import Landmarks
from game.solver.searches.guides import Guide, Style
from game.solver.searches.search import Search
from game.solver.searches.survey import Survey
from game.solver.searches.tree import Node, Tree


class _UnpackingGuide(Guide):
    """For the easier game, whose layouts keep the unused starting squares in a second layer."""

    def __init__(self, maze: Maze, starts: int, landmarks: Landmarks, style: Style) -> None:
        super().__init__(starts, landmarks._replace(hotspots=[]), style)
        self._maze = maze

    def progress(self, layout: int) -> int:
        return -(layout & self._maze.floor).bit_count()

    def wanted(self, layout: int, box: int) -> int:
        # Boxes that start on targets add no starting square, so the last ones may use any.
        return layout >> self._maze.size or self.goals

    def out_of_plan(self, progress: int) -> int:
        return self._maze.targets


class _Unpacking(Search):
    pulling = True

    def arrived(self, node: Node) -> bool:
        return not node.layout & self.maze.floor

    def hauled(self, layout: int, box: int, to: int) -> int:
        if to & self.guide.wanted(layout, box):
            return layout & ~(box | to << self.maze.size)
        return layout ^ box | to


def find_milestones(survey: Survey, style: Style, pauses: int, memory: Memory) -> Work[list[Node]]:
    """A plan, or only the last part of one if the search cannot finish in these pauses."""
    maze = survey.terrain.maze
    starts = survey.boxes & ~maze.targets
    guide = _UnpackingGuide(maze, starts, survey.landmarks, style)
    search = _Unpacking(survey.terrain, guide, Tree(memory), memory, survey.visitable)
    yield from search.start(maze.targets | starts << maze.size, survey.endings)
    end = yield from capped(search.run(), pauses)
    milestones: list[Node] = []
    for node in search.tree.lineage(end or search.tree[search.best_node]):
        boxes = node.layout & maze.floor
        if not milestones or boxes != milestones[-1].layout:
            milestones.append(node._replace(layout=boxes))
    return milestones


class Stage(NamedTuple):
    """A milestone, and what the rest of the plan asks of the boxes that are not part of it."""

    boxes: int
    out_of_plan: int  # the squares from which no later milestone can take a box
    reserves: Quotas  # the boxes that later milestones can take from nowhere else


def find_stages(survey: Survey, milestones: list[Node]) -> Work[list[Stage]]:
    """Squares count as out of plan a little early, which leaves time to clear them."""
    terrain, maze = survey.terrain, survey.terrain.maze
    stages = [Stage(milestones[-1].layout, 0, [])]  # from the last milestone back
    catchments = []  # for each box that is yet to come: where it could come from
    usable = stranded = soon_stranded = 0
    for milestone, before in pairwise(reversed(milestones)):
        yield
        box = milestone.layout & ~before.layout
        ways = yield from terrain.ways(milestone.layout ^ box)
        arrivals = approaches(maze, box, milestone.reach)
        north, south, west, east = yield from spread(maze, ways, arrivals, ways.free, pulling=True)
        catchment = north | south | west | east | box
        if not before.layout & ~milestone.layout:
            catchments.append(catchment)
        usable |= catchment | milestone.layout
        stranded_next, stranded = stranded, maze.live & ~usable & ~before.layout
        if stranded_next & ~stranded:
            soon_stranded = stranded_next
        out_of_plan = (stranded | soon_stranded) & ~before.layout & ~milestone.layout
        reserves = yield from _reserves(catchments, survey.boxes)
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

    def __init__(self, stages: list[Stage], landmarks: Landmarks, style: Style) -> None:
        milestones = [stage.boxes for stage in stages]
        super().__init__(milestones[-1], landmarks, style)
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
