"""A short best-first search by single shoves, which takes one line nearer to another's end.

Each shove must be near the one before, or be one that it has let the player get to. Only a position
with less cost than all before it may also turn to any box in the *focus*. So a position offers a
few shoves however many boxes there are, and shuffles that have nothing to do with each other never
combine. The search is not complete, and proves nothing.
"""

from heapq import heappop, heappush
from math import inf
from typing import NamedTuple

from game.core.dice import Dice
from game.core.work import Work
from game.solver.board.course import Shove
from game.solver.board.pairs import Pairing, pair_off, pairs_after
from game.solver.board.ways import narrows
from game.solver.searches.mending.costs import ASTRAY, CostFunction
from game.solver.searches.mending.line import Line, Segment

_PATIENCE = 60  # positions in a row with no less cost, after which the search ends

# Shoves are tried in the order of the cost that they are likely to leave, plus their path cost.
_TOWARDS_GOAL = 1
_ELSEWHERE = 2
_REPEATING = 9  # for each time that this search has already made the same shove


class _Position(NamedTuple):
    boxes: int
    reach: int
    pairs: Pairing
    path_cost: int = 0  # of the shoves since the cost was last at its least
    shoves: tuple[Shove, ...] = ()  # since the search began
    opened: int = 0  # the squares that the last shove has brought within reach


class Repair:
    def __init__(self, line: Line, aim: Segment, costs: CostFunction, dice: Dice) -> None:
        self.positions = 0
        self._line = line
        self._rules = line.rules
        self._maze = line.rules.maze
        self._aim = aim
        self._costs = costs
        self._dice = dice
        self._queue: list[tuple[float, int, Shove, _Position]] = []  # rank, path cost, and parent
        self._seen: dict[int, int] = {}  # by boxes: where the player has been
        self._times_made: dict[Shove, int] = {}
        self._corral_costs = {0: 0}  # by the free squares that are out of reach

    def run(self, focus: int) -> Work[Line]:
        """The line, continued to the position with the least cost."""
        maze, rules, boxes = self._maze, self._rules, self._line.end.boxes
        pairs = pair_off(boxes, self._aim.boxes, rules.distances)
        best = _Position(boxes, (yield from self._line.reach()), pairs)
        self._seen[boxes] = best.reach
        position: _Position | None = best
        least, failures = inf, 0
        while position and failures < _PATIENCE:
            if not position.pairs and position.reach & self._aim.player:
                best = position
                break
            hidden = maze.floor ^ position.boxes ^ position.reach
            if hidden not in self._corral_costs:
                self._corral_costs[hidden] = yield from self._costs.of_corrals(hidden)
            cost = self._costs.of_pairs(position.pairs, rules) + self._corral_costs[hidden]
            nearby = rules.nearby(position.shoves[-1].box) if position.shoves else 0
            if cost < least:
                best, least, failures = position, cost, 0
                self._offer(position._replace(path_cost=0), cost, nearby | focus)
            else:
                failures += 1
                self._offer(position, cost, nearby)
            position = yield from self._next_position()
        return (yield from self._line.extended(_by_macro_move(best.shoves)))

    def _offer(self, position: _Position, cost: int, zone: int) -> None:
        """Queue the shoves of the boxes in a zone, and of those that have just come in reach."""
        boxes, reach, pairs, path_cost, _, opened = position
        rules = self._rules
        waiting = boxes & (zone | self._maze.beside(opened))
        while waiting:
            box = waiting.bit_length() - 1
            waiting ^= 1 << box
            for shove in rules.shoves_of(box):
                if not reach >> shove.stand & 1 or boxes >> shove.clear & 1:
                    continue
                if box not in pairs:
                    likely_cost, new_path_cost = cost + ASTRAY + 1, path_cost + _ELSEWHERE
                elif rules.is_towards(shove, pairs[box]):
                    likely_cost, new_path_cost = cost - 1, path_cost + _TOWARDS_GOAL
                else:
                    likely_cost, new_path_cost = cost + 1, path_cost + _ELSEWHERE
                repeating = _REPEATING * self._times_made.get(shove, 0)
                rank = likely_cost + new_path_cost + repeating + self._dice.fraction()
                heappush(self._queue, (rank, new_path_cost, shove, position))

    def _next_position(self) -> Work[_Position | None]:
        """Make the best shove in the queue that leads to a new position, not seen to be lost."""
        yield
        maze, rules = self._maze, self._rules
        while self._queue:
            _, path_cost, shove, parent = heappop(self._queue)
            boxes = parent.boxes ^ (1 << shove.box | 1 << shove.to)
            been = self._seen.get(boxes, 0)
            if been >> shove.end & 1 or rules.is_lost(boxes, shove):
                continue
            # A box with a short walk round it shuts nothing off, which spares most of the flood.
            free = maze.floor ^ boxes
            may_shut_off = narrows(maze, free) >> shove.to & 1
            reach = 1 << shove.end if may_shut_off else (parent.reach | 1 << shove.box) & free
            reach = yield from maze.flood(reach, free)
            self._seen[boxes] = been | reach
            self._times_made[shove] = self._times_made.get(shove, 0) + 1
            self.positions += 1
            pairs = pairs_after(parent.pairs, shove.box, shove.to, rules.distances)
            opened = reach & ~parent.reach
            return _Position(boxes, reach, pairs, path_cost, (*parent.shoves, shove), opened)
        return None


def _by_macro_move(shoves: tuple[Shove, ...]) -> list[list[Shove]]:
    """The shoves in runs, each on one box."""
    macro_moves: list[list[Shove]] = []
    for shove in shoves:
        if not macro_moves or macro_moves[-1][-1].to != shove.box:
            macro_moves.append([])
        macro_moves[-1].append(shove)
    return macro_moves
