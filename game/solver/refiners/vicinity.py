"""A cheaper win among the positions that differ from those of a known win in a box or two.

The known win is cut into *legs*. Before each leg the search may make any pushes; then it makes
as much of the leg as it can, or leaves it out. So it can do a trip sooner or later, park a box
elsewhere, or send another in its stead. It keeps only the most promising positions for each leg
and each number of differences, and the known win is always among them.
"""

from heapq import heapify, heappop, heappush
from typing import NamedTuple

from game.core.work import Work
from game.solver.board.bits import singles, total
from game.solver.board.distances import distances
from game.solver.board.memory import Memory
from game.solver.board.puzzle import Puzzle, Stop
from game.solver.prunings.freeze import frozen
from game.solver.refiners.tidy import legs_of
from game.solver.searches.trail import START, Trail


class Prices(NamedTuple):
    """Of a step, as it walks or pushes."""

    walk: int
    push: int


_MANY = 1 << 24  # more than any count of steps, so the other count only settles ties
FOR_MOVES = Prices(_MANY, _MANY + 1)
FOR_PUSHES = Prices(1, _MANY)


class Size(NamedTuple):
    width: int  # the positions kept for each leg and each number of differences
    differences: int  # the most boxes and items that may be elsewhere than in the known win


SMALLEST = Size(4, 2)
_WIDTH_FOR_A_DIFFERENCE = 8  # each costs this many times the width of the one before

# Promise (lower is better), cost, layout, food, player, and the way there: a link, and the step
# that led on from it.
_State = tuple[int, int, int, int, int, int, int | None]


class Vicinity:
    def __init__(self, puzzle: Puzzle, prices: Prices, size: Size, memory: Memory) -> None:
        self._puzzle = puzzle
        self._maze = puzzle.maze
        self._prices = prices
        self._size = size
        self._memory = memory
        self._trail = Trail(memory)
        self._to_targets: list[int] = []
        self._wins: list[tuple[int, int]] = []  # cost and link
        self._was_full = False

    def larger(self) -> Size | None:
        """The size to try after a search in vain, unless that has seen all there is."""
        maze, layout, _, food = self._puzzle
        width, differences = self._size
        if self._was_full:
            return Size(2 * width, differences + (width >= _WIDTH_FOR_A_DIFFERENCE**differences))
        if differences < (layout & maze.floor).bit_count() + food.bit_count():
            return Size(width, differences + 1)
        return None

    def search(self, win: list[Stop]) -> Work[list[Stop]]:
        """The cheapest win found near this one, which must keep the puzzle's food."""
        maze, layout, player, food = self._puzzle
        self._to_targets = yield from distances(maze, maze.targets)
        known = self._state(0, layout, food, player, START, None)
        states = [known]
        for leg in legs_of(win):
            kept = yield from self._roam(states, known)
            states = kept.copy()
            for state in kept:
                if after := (yield from self._follow(state, leg)):
                    states.append(after)
            known = (yield from self._follow(known, leg)) or known
            states.append(known)
        return self._trail.stops(min(self._wins)[1])

    def _state(
        self, cost: int, layout: int, food: int, player: int, link: int, step: int | None
    ) -> _State:
        promise = cost + total(layout, self._to_targets) * self._prices.push
        return promise, cost, layout, food, player, link, step

    def _roam(self, queue: list[_State], known: _State) -> Work[list[_State]]:
        """The best of these states, and of all that they lead to."""
        maze, (walk, push) = self._maze, self._prices
        floor, (width, most) = maze.floor, self._size
        elsewhere, known_food = floor & ~known[2], known[3]
        room = [width] * (most + 1)
        seen = set()
        kept: list[_State] = []
        heapify(queue)
        while queue:
            promise, cost, layout, food, player, link, step = heappop(queue)
            astray = layout & elsewhere
            differences = astray.bit_count() + (food ^ known_food).bit_count()
            if differences > most or not room[differences] or (layout, food, player) in seen:
                if not len(queue) % 128:
                    yield
                continue
            yield
            seen.add((layout, food, player))
            if step is not None:
                if frozen(maze, layout) & ~maze.targets:
                    continue
                link = self._trail.extend(link, player, step)
            room[differences] -= 1
            self._memory.positions += 1
            kept.append((promise, cost, layout, food, player, link, None))

            boxes = layout if differences < most and room[differences + 1] else astray
            ring, unseen = player, floor & ~layout
            goals = (maze.beside(boxes & floor) | food) & unseen
            while ring and goals:
                if here := ring & goals:
                    goals ^= here
                    for item in singles(here & food):
                        heappush(queue, self._state(cost, layout, food ^ item, item, link, 0))
                    for box, step, after in maze.pushes(layout, here, boxes):
                        if after & floor == maze.targets:
                            if not food:
                                self._wins.append(
                                    (cost + push, self._trail.extend(link, box, step))
                                )
                        elif not after & food:
                            heappush(queue, self._state(cost + push, after, food, box, link, step))
                unseen ^= ring
                ring = maze.beside(ring) & unseen
                cost += walk
                if maze.is_large:
                    yield
        self._was_full |= not all(room)
        return kept

    def _follow(self, state: _State, leg: list[Stop]) -> Work[_State | None]:
        """The state after as much of the leg as can be made. None if that is nothing, or wins."""
        maze, (walk, push) = self._maze, self._prices
        _, cost, layout, food, player, link, _ = state
        yield
        for square, step in leg:
            entered = 1 << square + step
            if not entered & (layout if step else food):
                continue
            after = maze.push(layout, entered, step) if step else layout
            if not after or after & food:
                break
            if player != 1 << square:
                steps = yield from maze.distance(player, 1 << square, maze.floor & ~layout)
                if steps is None:
                    break
                cost += steps * walk
            cost += push if step else 0
            layout, food, player = after, food & ~entered, entered
            link = self._trail.extend(link, entered, step)
            if step and layout & maze.floor == maze.targets:
                if not food:
                    self._wins.append((cost, link))
                return None
        return None if link == state[5] else self._state(cost, layout, food, player, link, None)
