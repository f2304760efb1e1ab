"""Making a plan, by an easier game that is played the other way.

Boxes are taken off the goals, and each one vanishes when it reaches a square where a box starts,
using that square up. Read in reverse, the layouts of that game are the plan's milestones.
"""

from typing import NamedTuple

from game.core.work import Work, capped
from game.solver.board.memory import Memory
from game.solver.board.ways import Terrain
from game.solver.prunings.corrals import Corrals
from game.solver.prunings.freeze import frozen
from game.solver.searches.guides import Guide
from game.solver.searches.plan import PlanGuide, find_milestones
from game.solver.searches.search import Search
from game.solver.searches.survey import Heading, Survey
from game.solver.searches.tree import Node, Tree


class Style(NamedTuple):
    """The tastes in which one search by a plan differs from another."""

    pulling: bool
    far_half: bool = False  # boxes vanish only on the starting squares farthest from the goals
    vacate: bool = False  # a box that is still on a starting square counts as out of plan
    park_near: bool = False  # a box that is not wanted yet waits near the goals, and not far off


class _UnpackingGuide(Guide):
    """For the easier game, whose layouts keep the unused starting squares in a second layer."""

    def __init__(self, survey: Survey, style: Style) -> None:
        maze, heading = survey.terrain.maze, survey.heading(style.pulling)
        starts = heading.boxes & ~heading.goals
        if style.far_half:
            starts = farther_half(starts, heading.landmarks.distances)
        hotspots = survey.heading(not style.pulling).landmarks.hotspots
        super().__init__(starts, heading.landmarks._replace(hotspots=hotspots))
        self.first_layout = heading.goals | starts << maze.size
        self._maze = maze
        self._to_vacate = heading.goals if style.vacate else 0

    def out_of_plan(self, progress: int) -> int:
        return self._to_vacate

    def progress(self, layout: int) -> int:
        return -(layout & self._maze.floor).bit_count()

    def wanted(self, layout: int, box: int) -> int:
        # Boxes that start on goals add no starting square, so the last ones may use any.
        return layout >> self._maze.size or self.goals


class _Unpacking(Search):
    def __init__(self, terrain: Terrain, heading: Heading, guide: Guide, memory: Memory) -> None:
        super().__init__(terrain, heading, guide, Tree(memory), memory)
        self._corrals = Corrals(terrain.maze, memory)

    def worth_moving(self, node: Node) -> Work[int]:
        maze, boxes = self.maze, node.layout & self.maze.floor
        if self.heading.pulling:
            return boxes
        if frozen(maze, boxes) & ~maze.targets:
            return 0
        is_doomed = yield from self._corrals.doomed(boxes, node.reach, node.to or boxes)
        return 0 if is_doomed else boxes

    def arrived(self, node: Node) -> bool:
        return not node.layout & self.maze.floor

    def after_macro_move(self, layout: int, box: int, to: int) -> int:
        if to & self.guide.wanted(layout, box):
            return layout & ~(box | to << self.maze.size)
        return layout ^ box | to


class Planner:
    """Plays the easier game. Until that is won, a plan has only its last milestones."""

    def __init__(self, survey: Survey, style: Style, memory: Memory) -> None:
        self.is_done = False
        self._terrain = survey.terrain
        self._heading = survey.heading(style.pulling)
        self._style = style
        self._guide = _UnpackingGuide(survey, style)
        other_way = survey.heading(not style.pulling)
        self._search = _Unpacking(survey.terrain, other_way, self._guide, memory)
        self._play = self._playing()
        self._last: Node | None = None

    def better_plan(self, pauses: int) -> Work[Guide | None]:
        """The best plan after so many more pauses; None if that is the last one again."""
        end = yield from capped(self._play, pauses)
        self.is_done = end is not None
        if (best := end or self._search.best) is self._last:
            return None
        self._last, heading = best, self._heading
        milestones = yield from find_milestones(self._terrain, heading, self._positions(best))
        if self._style.vacate:
            milestones = [milestone.vacating(heading.boxes) for milestone in milestones]
        return PlanGuide(milestones, heading.landmarks, keep_away=not self._style.park_near)

    def _playing(self) -> Work[Node]:
        yield from self._search.start(self._guide.first_layout)
        return (yield from self._search.run()) or self._search.best

    def _positions(self, end: Node) -> list[Node]:
        """The easier game's positions from this one back, without their second layer."""
        nodes: list[Node] = []
        for node in self._search.tree.lineage(end):
            boxes = node.layout & self._terrain.maze.floor
            if not nodes or boxes != nodes[-1].layout:
                nodes.append(node._replace(layout=boxes))
        return nodes


def farther_half(squares: int, distances: list[int]) -> int:
    """The squares at their median distance or beyond, which is found digit by digit."""
    beyond, half = 0, (squares.bit_count() + 1) // 2
    for digit in reversed(distances):
        if (beyond | squares & digit).bit_count() >= half:
            squares &= digit
        else:
            beyond |= squares & digit
    return beyond | squares
