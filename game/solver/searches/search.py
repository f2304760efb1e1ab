"""Feature-space search (FESS, by Shoham and Schaeffer), with macro moves for moves.

The cells take turns (`cells.py`), and each tries its cheapest move. A few moves of each position
are advised, and cost nothing (`advice.py`). Costs add up along a line of play until a position
offers something new (`experience.py`), which then starts afresh.
Every move is tried in the end, so a search that runs dry has proved that there is no way.
"""

from abc import ABC, abstractmethod
from collections import defaultdict

from game.core.work import Work
from game.solver.board.bits import shift, singles
from game.solver.board.macro_moves import Places, approaches, distinct, spread
from game.solver.board.memory import Memory
from game.solver.board.ways import Clumps, Terrain, Ways
from game.solver.prunings.freeze import freezing
from game.solver.searches.advice import Choices, explorer, improvers, openers
from game.solver.searches.candidates import STEP, Candidate, Options, toggled
from game.solver.searches.cells import Cell, Cells, Queued
from game.solver.searches.experience import Experience
from game.solver.searches.guides import Features, Guide
from game.solver.searches.survey import Heading
from game.solver.searches.tree import NO_PARENT, Node, Tree

_MANY_CHOICES = 100  # boxes; with more, scoring a macro move of each calls for pauses


class Search(ABC):
    def __init__(
        self, terrain: Terrain, heading: Heading, guide: Guide, tree: Tree, memory: Memory
    ) -> None:
        self.terrain = terrain
        self.maze = terrain.maze
        self.heading = heading
        self.guide = guide
        self.tree = tree
        self.best = Node(NO_PARENT, 0, 0, heading.boxes, 0, 0, 0)
        self._best_score: Features | None = None
        self._memory = memory
        self._seen = memory.mapping()  # by layout: where the player has been
        self._cells = Cells(memory)
        self._experience = defaultdict[int, Experience](Experience)  # by progress

    @abstractmethod
    def arrived(self, node: Node) -> bool:
        """Whether the search ends here."""

    def worth_moving(self, node: Node) -> Work[int]:
        """The boxes to try; none if the position is lost."""
        yield
        return node.layout & self.maze.floor

    def entered(self, node: Node, number: int) -> None:  # noqa: B027
        """Told of each root, and of each other node that the search goes on from."""

    def after_macro_move(self, layout: int, box: int, to: int) -> int:
        return self.maze.after_macro_move(layout, box, to)

    def start(self, layout: int) -> Work[None]:
        """Add the roots. They do not count as seen: a level that starts solved must return."""
        for player in self.heading.players:
            reach = yield from self.maze.flood(player, self.maze.floor & ~layout)
            root = Node(NO_PARENT, 0, 0, layout, reach, 0, reach)
            if not (yield from self._expand(root)):
                # A win that single pushes cannot reach may still be reached by pushing a row.
                self.entered(root, self.tree.add(root))

    def run(self) -> Work[Node | None]:
        """The node where the search arrives, or None if it runs dry."""
        while cell := self._cells.next_turn():
            while entry := self._cells.take(cell):
                node = yield from self._try(cell, entry)
                if node and self.arrived(node):
                    return node
                if node and (yield from self._expand(node)):
                    break
        return None

    def _try(self, cell: Cell, entry: Queued) -> Work[Node | None]:
        """Make a macro move. None if it leads to a position seen before."""
        yield
        maze = self.maze
        cost, _, age, to, side, *rest = entry
        parent, options = self.tree[-age], Options(*rest)
        if candidate := self._best_candidate(parent, -age, options):
            self._cells.put(cell, candidate.packed())
        layout = self.after_macro_move(parent.layout, options.box, to)
        player, seen = shift(to, maze.steps[side]), self._seen.get(layout) or 0
        if player & seen:
            return None
        reach = yield from maze.flood(player, maze.floor & ~layout)
        self._seen.put(layout, seen | reach)
        self._memory.positions += 1
        return Node(
            -age, options.box, to, layout, reach, max(cost, parent.cost), parent.explored | reach
        )

    def _expand(self, node: Node) -> Work[bool]:
        """Queue a position's macro moves. False if it is lost."""
        maze, guide = self.maze, self.guide
        worthwhile = yield from self.worth_moving(node)
        if not worthwhile:
            return False
        boxes = node.layout & maze.floor
        in_the_way = guide.in_the_way(boxes)
        clumps = Clumps(self.terrain, boxes)
        yield from clumps.survey()
        ways = clumps.ways()
        score = guide.score(node.layout, ways.regions, in_the_way)
        experience, macro_moves, choices = self._experience[score[0]], [], []
        movable = worthwhile & self._movable(node)
        self._memory.charge(4 * maze.size, slots=2 * movable.bit_count())
        for box in singles(movable):
            yield
            without = yield from clumps.ways_without(box)
            macro_moves.append((yield from self._places(node, box, without)))
            places, fresh = (
                distinct(macro_moves[-1], without),
                experience.new_macro_moves(box, macro_moves[-1]),
            )
            options = Options(box, places, without.cuts, without.regions, in_the_way, fresh)
            choices.append((options, without))

        if experience.widens(node.reach, macro_moves):
            node = node._replace(cost=0)
        else:
            is_stale = not any(options.fresh for options, _ in choices)
            node = node._replace(cost=max(node.cost, 2 * STEP) if is_stale else STEP)
        number = self.tree.add(node)
        self.entered(node, number)
        if self._best_score is None or score < self._best_score:
            self._best_score, self.best = score, node
        cell = score[: guide.cell_features]
        for candidate in (yield from self._candidates(node, number, score, ways, choices)):
            self._cells.put(cell, candidate.packed())
        return True

    def _candidates(
        self, node: Node, number: int, score: Features, ways: Ways, choices: Choices
    ) -> Work[list[Candidate]]:
        """The best macro move of each box, and the best opener."""
        maze, bests, extras = self.maze, {}, []
        for options, _ in choices:
            if maze.is_large or len(choices) > _MANY_CHOICES:
                yield
            if candidate := self._best_candidate(node, number, options):
                bests[options.box.bit_length()] = candidate
        harmless = [candidate for candidate in bests.values() if candidate.score[0] <= score[0]]
        for candidate in (*improvers(harmless, score), (yield from explorer(maze, node, harmless))):
            if candidate:
                bests[candidate.rest.box.bit_length()] = candidate._replace(cost=node.cost)
        if goal := self.guide.next_goal(node.layout):
            for options in (yield from openers(maze, goal, self.heading.pulling, ways, choices)):
                candidate = self._best_candidate(node, number, options)
                if candidate and candidate.score[0] <= score[0]:
                    extras.append(candidate._replace(cost=node.cost, rest=options.spent()))
                    break
        return [*bests.values(), *extras]

    def _movable(self, node: Node) -> int:
        maze, boxes, reach = self.maze, node.layout & self.maze.floor, node.reach
        allowed = self.heading.allowed
        if maze.longest_row > 1:
            return maze.movable(boxes, reach, onto=allowed)
        boxes &= ~node.to  # wherever the last box could go now, it could have gone at once
        if self.heading.pulling:
            return maze.pullable(boxes, reach, onto=allowed)
        return maze.movable(boxes, reach, onto=allowed & ~node.layout)

    def _places(self, node: Node, box: int, ways: Ways) -> Work[Places]:
        maze, pulling, allowed = self.maze, self.heading.pulling, self.heading.allowed
        if not pulling:
            allowed &= ~freezing(maze, node.layout & maze.floor ^ box)
        start = approaches(maze, box, node.reach)
        places = yield from spread(maze, ways, start, allowed, pulling)
        if maze.longest_row > 1:
            for side, step in enumerate(maze.steps):
                second = shift(start[side], -step) & node.layout
                if second and maze.push(node.layout, box, -step):
                    places = toggled(places, side, second)
        return places

    def _best_candidate(self, node: Node, number: int, options: Options) -> Candidate | None:
        box, places, cuts, regions, in_the_way, fresh, _ = options
        north, south, west, east = places
        if not (squares := north | south | west | east):
            return None
        to = self.guide.pick(node.layout, box, squares, cuts, in_the_way, fresh)
        side = 0 if to & north else 1 if to & south else 2 if to & west else 3
        after = self.after_macro_move(node.layout, box, to)
        score = self.guide.score(after, regions + bool(to & cuts), in_the_way)
        return Candidate(
            node.cost + options.price(), score, -number, to, side, options.without(side, to)
        )
