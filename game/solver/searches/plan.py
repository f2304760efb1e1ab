"""A packing plan: the order in which to fill the targets, and where to park boxes meanwhile.

It comes from an easier game, played backward. Boxes are pulled off the targets, and each one
vanishes when it reaches a square where a box starts, using that square up. Read the other way,
the layouts of that game are the *milestones* of the plan.
"""

from functools import lru_cache, partial, reduce
from itertools import pairwise
from operator import or_

from game.core.work import Work, capped
from game.solver.board.hauls import approaches, spread
from game.solver.board.maze import Maze
from game.solver.board.memory import Memory
from game.solver.board.ways import Terrain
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


def find_out_of_plan(terrain: Terrain, milestones: list[Node]) -> Work[list[int]]:
    """For each milestone, the squares from which no later milestone can take a box.

    The squares that are next to join them count already, which leaves time to clear them.
    """
    maze = terrain.maze
    zones = [0]  # from the last milestone back
    usable = stranded = soon_stranded = 0
    for milestone, before in pairwise(reversed(milestones)):
        yield
        box = milestone.layout & ~before.layout
        ways = yield from terrain.ways(milestone.layout ^ box)
        arrivals = approaches(maze, box, milestone.reach)
        north, south, west, east = yield from spread(maze, ways, arrivals, ways.free, pulling=True)
        usable |= north | south | west | east | milestone.layout
        stranded_next, stranded = stranded, maze.live & ~usable & ~before.layout
        if stranded_next & ~stranded:
            soon_stranded = stranded_next
        zones.append((stranded | soon_stranded) & ~before.layout & ~milestone.layout)
    return zones[::-1]


class PlanGuide(Guide):
    """Counts the milestones of a plan that are done."""

    def __init__(
        self, milestones: list[int], out_of_plan: list[int], landmarks: Landmarks, style: Style
    ) -> None:
        super().__init__(milestones[-1], landmarks, style)
        self._milestones = milestones
        self._out_of_plan = out_of_plan
        self._planned = reduce(or_, milestones)
        self._latest_milestone = lru_cache(maxsize=1024)(partial(_latest_milestone, milestones))

    def progress(self, layout: int) -> int:
        return self._latest_milestone(layout & self._planned)

    def out_of_plan(self, progress: int) -> int:
        return self._out_of_plan[max(progress, 0)]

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
