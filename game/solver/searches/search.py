"""Feature-space search (FESS, by Shoham and Schaeffer), with hauls for moves.

Positions fall into *cells* by their features, and the search takes the cells in turn, so that no
one kind of progress can lead it astray for good. Within a cell it tries the cheapest haul next.
The best haul for each feature costs nothing, and so does the *opener*, which best clears the way
to the next goal. Any other costs 1. Costs add up until progress is made: then the new position
starts afresh, or it would wait behind all the shuffles of an earlier one that may well be lost.
Every haul is tried in the end, so a search that runs dry has proved that there is no way.
"""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable
from heapq import heappop, heappush
from typing import Any, NamedTuple

from game.core.work import Work
from game.solver.board.bits import shift, singles
from game.solver.board.hauls import NOWHERE, Places, approaches, distinct, span, spread
from game.solver.board.memory import Memory
from game.solver.board.ways import Terrain, Ways
from game.solver.prunings.freeze import freezing
from game.solver.searches.guides import Guide, Score
from game.solver.searches.tree import NO_PARENT, Node, Tree

_AT_ONCE = -1  # the cost of a haul that is likely to end the search


class Options(NamedTuple):
    """The hauls of one box that have not been tried. Only the best of them is ever scored."""

    box: int
    places: Places
    cuts: int  # these two are `Ways` with the box taken off the board
    regions: int
    in_the_way: int


class Offer(NamedTuple):
    """A haul that waits in a cell, and the box's other options."""

    cost: int
    score: Score
    age: int  # minus the node's number: among equals, the newest goes first
    to: int
    side: int
    rest: Options

    def packed(self) -> tuple[Any, ...]:
        """The form that is queued; `game.solver.board.memory` says why."""
        return self[:-1] + self.rest


class Search(ABC):
    pulling = False

    def __init__(
        self, terrain: Terrain, guide: Guide, tree: Tree, memory: Memory, allowed: int
    ) -> None:
        self.terrain = terrain
        self.maze = terrain.maze
        self.guide = guide
        self.tree = tree
        self.allowed = allowed  # where boxes may go
        self.best_node = 0
        self._best_score: Score | None = None
        self._memory = memory
        self._seen = memory.mapping()  # by layout: where the player has been
        self._cells: defaultdict[Score, list[Any]] = defaultdict(memory.pile)

    @abstractmethod
    def arrived(self, node: Node) -> bool:
        """Whether the search ends here."""

    def worth_moving(self, node: Node) -> Work[int]:
        """The boxes to try; none if the position is lost."""
        yield
        return node.layout & self.maze.floor

    def entered(self, node: Node, number: int) -> None:  # noqa: B027
        """Told of each node that the search goes on from."""

    def short_cuts(self, boxes: int, box: int) -> int:
        """The squares where this box would be likely to end the search."""
        return 0

    def hauled(self, layout: int, box: int, to: int) -> int:
        return self.maze.hauled(layout, box, to)

    def start(self, layout: int, players: list[int]) -> Work[None]:
        """Add the roots. They do not count as seen: a level that starts solved must return."""
        for player in players:
            reach = yield from self.maze.flood(player, self.maze.floor & ~layout)
            yield from self._expand(Node(NO_PARENT, 0, 0, layout, reach, 0))

    def run(self) -> Work[Node | None]:
        """The node where the search arrives, or None if it runs dry."""
        cells = self._cells
        while cells:
            for cell in list(cells):
                # Every other turn goes to the best cell, which is what carries an easy level.
                for turn in (cell, min(cells, default=cell)):
                    while turn in cells:
                        node = yield from self._take_next(turn)
                        if node and self.arrived(node):
                            return node
                        if node and (yield from self._expand(node)):
                            break
        return None

    def _take_next(self, cell: Score) -> Work[Node | None]:
        """Make a cell's cheapest haul. None if that leads to a position seen before."""
        yield
        maze, queue = self.maze, self._cells[cell]
        cost, score, age, to, side, *rest = heappop(queue)
        parent, options = self.tree[-age], Options(*rest)
        if offer := self._best_offer(parent, -age, options):
            heappush(queue, offer.packed())
        elif not queue:
            del self._cells[cell]
        layout = self.hauled(parent.layout, options.box, to)
        player, seen = shift(to, maze.steps[side]), self._seen.get(layout) or 0
        if player & seen:
            return None
        reach = yield from maze.flood(player, maze.floor & ~layout)
        self._seen.put(layout, seen | reach)
        self._memory.positions += 1
        cost = 0 if self.guide.forgives(cell, score) else max(cost, parent.cost)
        return Node(-age, options.box, to, layout, reach, cost)

    def _expand(self, node: Node) -> Work[bool]:
        """Queue a position's hauls. False if it is lost."""
        maze, guide = self.maze, self.guide
        worthwhile = yield from self.worth_moving(node)
        if not worthwhile:
            return False
        number = self.tree.add(node)
        self.entered(node, number)

        boxes = node.layout & maze.floor
        in_the_way = guide.in_the_way(boxes)
        ways = yield from self.terrain.ways(boxes)
        score = guide.score(node.layout, ways.regions, in_the_way)
        if self._best_score is None or score < self._best_score:
            self._best_score, self.best_node = score, number
        offers, choices = [], []
        for box in singles(worthwhile & self._movable(node)):
            yield
            self._memory.charge(3 * maze.size, slots=2)
            without = yield from self.terrain.ways(boxes ^ box)
            options = yield from self._options(node, box, without, in_the_way)
            if offer := self._best_offer(node, number, options):
                offers.append(offer)
                choices.append((options, without))
            if squares := self.short_cuts(boxes, box):
                offers += _offers_on(squares, options, score, number)
        cell = score[: guide.cell_features]
        for offer in _advised(offers, score):
            heappush(self._cells[cell], offer.packed())
        for options in (yield from self._openers(node, ways, choices)):
            if (offer := self._best_offer(node, number, options)) and offer.score[0] <= score[0]:
                rest = options._replace(places=NOWHERE)
                heappush(self._cells[cell], offer._replace(cost=node.cost, rest=rest).packed())
                break
        return True

    def _openers(
        self, node: Node, ways: Ways, choices: list[tuple[Options, Ways]]
    ) -> Work[list[Options]]:
        """Hauls that widen the *inlet*, from which a box could reach the next goal; best first."""
        maze, openers = self.maze, []
        if not (goal := self.guide.next_goal(node.layout)):
            return []
        inlet = yield from span(maze, ways, goal, pulling=True)
        nearby = maze.around(maze.beside(inlet))
        for options, without in choices:
            if options.box & nearby:
                wider = yield from span(maze, without, goal, pulling=True)
                if gain := (wider & ~inlet & ~options.box).bit_count():
                    beside = maze.beside(wider | options.box) | wider
                    places = _avoiding(_avoiding(options.places, wider), beside)
                    openers.append((-gain, options._replace(places=places)))
        return [options for _, options in sorted(openers)]

    def _movable(self, node: Node) -> int:
        maze, boxes, reach = self.maze, node.layout & self.maze.floor, node.reach
        if maze.longest_row > 1:
            return maze.movable(boxes, reach, onto=self.allowed)
        boxes &= ~node.to  # wherever the last box could go now, it could have gone at once
        if self.pulling:
            return maze.pullable(boxes, reach, onto=self.allowed)
        return maze.movable(boxes, reach, onto=self.allowed & ~node.layout)

    def _options(self, node: Node, box: int, ways: Ways, in_the_way: int) -> Work[Options]:
        maze = self.maze
        others = node.layout & maze.floor ^ box
        start = approaches(maze, box, node.reach)
        allowed = self.allowed if self.pulling else self.allowed & ~freezing(maze, others)
        places = distinct((yield from spread(maze, ways, start, allowed, self.pulling)), ways)
        if maze.longest_row > 1:
            for side, step in enumerate(maze.steps):
                second = shift(start[side], -step) & node.layout
                if second and maze.push(node.layout, box, -step):
                    places = _toggled(places, side, second)
        return Options(box, places, ways.cuts, ways.regions, in_the_way)

    def _best_offer(self, node: Node, number: int, options: Options) -> Offer | None:
        box, places, cuts, regions, in_the_way = options
        north, south, west, east = places
        if not (squares := north | south | west | east):
            return None
        to = self.guide.pick(node.layout, box, squares, cuts, in_the_way)
        side = 0 if to & north else 1 if to & south else 2 if to & west else 3
        after = self.hauled(node.layout, box, to)
        score = self.guide.score(after, regions + bool(to & cuts), in_the_way)
        rest = Options(box, _toggled(places, side, to), cuts, regions, in_the_way)
        return Offer(node.cost + 1, score, -number, to, side, rest)


def _toggled(places: Places, side: int, square: int) -> Places:
    changed = list(places)
    changed[side] ^= square
    north, south, west, east = changed
    return north, south, west, east


def _avoiding(places: Places, squares: int) -> Places:
    """The places that are off the squares, or all if there are none."""
    north, south, west, east = (side & ~squares for side in places)
    return (north, south, west, east) if north | south | west | east else places


def _offers_on(squares: int, options: Options, score: Score, number: int) -> list[Offer]:
    rest = options._replace(places=NOWHERE)
    return [
        Offer(_AT_ONCE, score, -number, to, side, rest)
        for side, places in enumerate(options.places)
        for to in singles(places & squares)
    ]


def _advised(offers: list[Offer], score: Score) -> Iterable[Offer]:
    """The offers, with the best one that improves each feature, and undoes no progress, free."""
    features = list(range(len(score) - 1))
    for offer in sorted(offers):
        after = offer.score
        left = [n for n in features if after[n] >= score[n]] if after[0] <= score[0] else features
        yield offer if left == features else offer._replace(cost=offer.cost - 1)
        features = left
