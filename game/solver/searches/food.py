"""A win that keeps all the food, by a best-first search over single pushes.

A walk can always be taken back and food never blocks anything, so nothing is lost by gathering
all the food within reach before each push. That leaves only the pushes to choose.
"""

from contextlib import suppress
from heapq import heappop, heappush
from random import Random

from game.core.work import Work
from game.solver.board.bits import total
from game.solver.board.distances import distances
from game.solver.board.memory import Memory, OverBudgetError
from game.solver.board.puzzle import Puzzle, Stop
from game.solver.prunings.freeze import frozen
from game.solver.searches.features import blurred
from game.solver.searches.trail import START, Trail

_PUSHES_PER_ITEM = 4  # how far out of its way the search expects to go for an item
_LINK_BITS = 32


def keeping_food(puzzle: Puzzle, memory: Memory) -> Work[list[Stop]]:
    """The pushes of such a win. There are none if single steps cannot give one."""
    if puzzle.food & ~puzzle.maze.floor:
        return []
    to_targets = yield from distances(puzzle.maze, puzzle.maze.targets)
    pushes_per_item, dice = _PUSHES_PER_ITEM, Random(0)
    while True:
        part = memory.part()
        with suppress(OverBudgetError):
            return (yield from _search(puzzle, to_targets, pushes_per_item, part))
        yield from part.free()
        # Start again, with other tie-breaks and more or less eagerness for the food.
        to_targets = blurred(to_targets, puzzle.maze.size, dice)
        pushes_per_item = 1 + dice.getrandbits(4)


def _search(
    puzzle: Puzzle, to_targets: list[int], pushes_per_item: int, memory: Memory
) -> Work[list[Stop]]:
    maze = puzzle.maze
    floor, size = maze.floor, maze.size
    seen = memory.mapping()
    trail = Trail(memory)
    states = memory.mapping()  # by link: layout, food and the player's square
    queue: list[int] = memory.pile()
    link, layout, food, player = START, puzzle.layout, puzzle.food, puzzle.player
    while True:
        yield
        reach = yield from maze.flood(player, floor & ~layout)
        food &= ~reach
        scene = (layout << size | food) << size
        if seen.get(scene | reach) is None:
            seen.put(scene | reach, 1)
            memory.positions += 1
            for box, step, after in maze.pushes(layout, reach):
                yield
                if after & floor == maze.targets:
                    if not food:
                        return trail.stops(trail.extend(link, box, step))
                elif not (after & food or frozen(maze, after) & ~maze.targets):
                    next_link = trail.extend(link, box, step)
                    states.put(next_link, (after << size | food) << size | box)
                    promise = total(after, to_targets) + pushes_per_item * food.bit_count()
                    heappush(queue, promise << _LINK_BITS | next_link)
        if not queue:
            return []
        link = heappop(queue) % (1 << _LINK_BITS)
        state = states.get(link) or 0
        layout, food, player = state >> 2 * size, state >> size & floor, state & floor
