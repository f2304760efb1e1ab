"""A packing plan: the order in which to fill the targets, and where to park boxes meanwhile.

It comes from an easier game, played backward. Boxes are pulled off the targets, and each one
vanishes when it reaches a square where a box starts, using that square up. Read the other way,
the layouts of that game are the *stages* of the plan.
"""

from functools import lru_cache, partial, reduce
from itertools import pairwise
from operator import or_

from game.core.work import Work, capped
from game.solver.board import Board
from game.solver.features import Landmarks
from game.solver.guides import Guide, Style
from game.solver.hauls import approaches, spread
from game.solver.memory import Memory
from game.solver.search import Search
from game.solver.site import Site
from game.solver.tree import Node, Tree
from game.solver.ways import Terrain


class _UnpackingGuide(Guide):
    """For the easier game, whose layouts keep the unused starting squares in a second layer."""

    def __init__(self, board: Board, starts: int, landmarks: Landmarks, style: Style) -> None:
        super().__init__(starts, landmarks._replace(hotspots=[]), style)
        self._board = board

    def progress(self, layout: int) -> int:
        return -(layout & self._board.floor).bit_count()

    def wanted(self, layout: int, box: int) -> int:
        # Boxes that start on targets add no starting square, so the last ones may use any.
        return layout >> self._board.size or self.goals

    def out_of_plan(self, progress: int) -> int:
        return self._board.targets


class _Unpacking(Search):
    pulling = True

    def arrived(self, node: Node) -> bool:
        return not node.layout & self.board.floor

    def hauled(self, layout: int, box: int, to: int) -> int:
        if to & self.guide.wanted(layout, box):
            return layout & ~(box | to << self.board.size)
        return layout ^ box | to


def find_stages(site: Site, style: Style, pauses: int, memory: Memory) -> Work[list[Node]]:
    """A plan, or only the last part of one if the search cannot finish in these pauses."""
    board = site.terrain.board
    starts = site.boxes & ~board.targets
    guide = _UnpackingGuide(board, starts, site.landmarks, style)
    search = _Unpacking(site.terrain, guide, Tree(memory), memory, site.visitable)
    yield from search.start(board.targets | starts << board.size, site.endings)
    end = yield from capped(search.run(), pauses)
    stages: list[Node] = []
    for node in search.tree.lineage(end or search.tree[search.best_node]):
        boxes = node.layout & board.floor
        if not stages or boxes != stages[-1].layout:
            stages.append(node._replace(layout=boxes))
    return stages


def find_out_of_plan(terrain: Terrain, stages: list[Node]) -> Work[list[int]]:
    """For each stage, the squares from which no later stage can take a box.

    The squares that are next to join them count already, which leaves time to clear them.
    """
    board = terrain.board
    zones = [0]  # from the last stage back
    usable = stranded = soon_stranded = 0
    for stage, before in pairwise(reversed(stages)):
        yield
        box = stage.layout & ~before.layout
        ways = yield from terrain.ways(stage.layout ^ box)
        arrivals = approaches(board, box, stage.reach)
        north, south, west, east = yield from spread(board, ways, arrivals, ways.free, pulling=True)
        usable |= north | south | west | east | stage.layout
        stranded_next, stranded = stranded, board.live & ~usable & ~before.layout
        if stranded_next & ~stranded:
            soon_stranded = stranded_next
        zones.append((stranded | soon_stranded) & ~before.layout & ~stage.layout)
    return zones[::-1]


class PlanGuide(Guide):
    """Counts the stages of a plan that are done."""

    def __init__(
        self, stages: list[int], out_of_plan: list[int], landmarks: Landmarks, style: Style
    ) -> None:
        super().__init__(stages[-1], landmarks, style)
        self._stages = stages
        self._out_of_plan = out_of_plan
        self._planned = reduce(or_, stages)
        self._latest_stage = lru_cache(maxsize=1024)(partial(_latest_stage, stages))

    def progress(self, layout: int) -> int:
        return self._latest_stage(layout & self._planned)

    def out_of_plan(self, progress: int) -> int:
        return self._out_of_plan[max(progress, 0)]

    def wanted(self, layout: int, box: int) -> int:
        progress, stages = self.progress(layout), self._stages
        if progress < 0:
            return stages[0]
        missing = stages[min(progress + 1, len(stages) - 1)] & ~(layout ^ box)
        return missing if missing.bit_count() == 1 else box & stages[progress]


def _latest_stage(stages: list[int], boxes: int) -> int:
    for number in reversed(range(len(stages))):
        if boxes & stages[number] == stages[number]:
            return number
    return -(stages[0] & ~boxes).bit_count()  # only part of a plan starts with boxes in place
