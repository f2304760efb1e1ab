"""Searches forward from the start and backward from the win, and how they meet."""

from itertools import pairwise

from game.core.work import Work
from game.solver.board.macro_moves import MacroMove
from game.solver.board.memory import Memory
from game.solver.prunings.corrals import urgent_boxes
from game.solver.prunings.deadlocks import Deadlocks
from game.solver.prunings.matching import falls_short
from game.solver.searches.guides import Guide
from game.solver.searches.search import Search
from game.solver.searches.survey import Heading
from game.solver.searches.tree import Node, Tree


class Meeting:
    """Both *fronts*: the numbers of the nodes that the searches in each direction have reached.

    Weights play no part in their keys: the backward search pulls one box at a time, which can be
    undone whatever the box weighs.
    """

    def __init__(self, memory: Memory) -> None:
        self.tree = Tree(memory)
        self.forward = memory.mapping()
        self.backward = memory.mapping()

    def macro_moves(self, pushed: Node, pulled: Node) -> list[MacroMove]:
        """The way from the start to a forward node, and from the same backward one to the win."""
        pushes, pulls = self.tree.lineage(pushed)[-2::-1], pairwise(self.tree.lineage(pulled))
        return [
            *(MacroMove(node.box, node.to, node.reach) for node in pushes),
            *(MacroMove(node.to, node.box, parent.reach) for node, parent in pulls),
        ]


class FrontSearch(Search):
    """A search that ends where it meets the other front."""

    def __init__(
        self, deadlocks: Deadlocks, heading: Heading, guide: Guide, meeting: Meeting, memory: Memory
    ) -> None:
        super().__init__(deadlocks.terrain, heading, guide, meeting.tree, memory)
        self._deadlocks = deadlocks
        self._meeting = meeting
        fronts = meeting.forward, meeting.backward
        self._own, self._other = reversed(fronts) if heading.pulling else fronts

    def arrived(self, node: Node) -> bool:
        return self._other.get(self._key(node)) is not None

    def entered(self, node: Node, number: int) -> None:
        self._own.put(self._key(node), number)

    def solution(self) -> Work[list[MacroMove]]:
        """The macro moves from the start to the win; none if the search runs dry."""
        end = yield from self.run()
        if end is None:
            return []
        met = self.tree[self._other.get(self._key(end)) or 0]
        pushed, pulled = (met, end) if self.heading.pulling else (end, met)
        return self._meeting.macro_moves(pushed, pulled)

    def _key(self, node: Node) -> int:
        return self.maze.key(node.layout & self.maze.floor, node.reach)


class ForwardSearch(FrontSearch):
    """Pushes boxes from the start."""

    def worth_moving(self, node: Node) -> Work[int]:
        boxes = node.layout & self.maze.floor
        if (yield from self._deadlocks.lost(node.layout, node.reach, node.to or boxes, node.box)):
            return 0
        if self.maze.longest_row > 1:
            return boxes
        return (yield from urgent_boxes(self.maze, boxes, node.reach))


class BackwardSearch(FrontSearch):
    """Pulls boxes from the win."""

    def worth_moving(self, node: Node) -> Work[int]:
        yield
        changed = node.box | node.to or self.maze.floor  # at a root, all of it
        if self._deadlocks.windows.objector(node.layout, node.reach, pulling=True, near=changed):
            return 0
        return 0 if falls_short(self.heading.quotas, node.layout) else node.layout
