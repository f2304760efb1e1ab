"""The win with the fewest moves, by A*.

A *scene* is a layout with the food that is left. Each way into a scene starts a *wave*: the ring
of squares that the player reaches in so many moves. The waves of a scene share the squares that
they have covered, so each square is covered once, by the wave that gets there first.
"""

from collections import defaultdict

from game.core.work import Work
from game.solver.board.bits import singles, total
from game.solver.board.maze import Maze
from game.solver.board.memory import Memory
from game.solver.board.puzzle import Puzzle, Stop
from game.solver.prunings.freeze import frozen
from game.solver.searches.features import distances
from game.solver.searches.trail import START, Trail

_LOST = -1  # as the covered squares of a scene: all of them, so no wave starts there


def pushes_needed(maze: Maze, layout: int, to_targets: list[int]) -> int:
    """Never too many, and never more than one fewer after a push, as A* requires."""
    return -(-total(layout, to_targets) // maze.longest_row) or 1


def fewest_moves(puzzle: Puzzle, memory: Memory) -> Work[list[Stop] | None]:
    """A shortest win that carries all of the puzzle's food, or None if there is none."""
    maze = puzzle.maze
    floor, targets, size = maze.floor, maze.targets, maze.size
    if puzzle.layout & floor & ~maze.live or puzzle.food & ~floor:
        return None
    to_targets = yield from distances(maze, maze.targets)
    covered = memory.mapping()
    trail = Trail(memory)
    # Waves by the least length of a win through them. Fetching food leaves that as it is: the
    # bound counts one move for each item. A wave is three items: scene, ring and link.
    waves: defaultdict[int, list[int]] = defaultdict(memory.pile)
    waves[0] += (puzzle.layout << size | puzzle.food, puzzle.player, START)
    pace = len(maze.burst) // 64 + 1
    while waves:
        bound = min(waves)
        due = waves[bound]
        while due:
            link, ring, scene = due.pop(), due.pop(), due.pop()
            seen = covered.get(scene) or 0
            ring &= ~seen
            if not ring:
                continue
            seen |= ring
            covered.put(scene, seen)
            memory.positions += 1
            if not memory.positions % pace:
                yield
            layout, food = scene >> size, scene & floor
            beside = maze.beside(ring)
            if onward := beside & floor & ~(seen | layout | food):
                waves[bound + 1] += (scene, onward, link)
            if beside & food:
                for item in singles(beside & food):
                    memory.charge(scene.bit_length() + size)
                    due += (scene ^ item, item, trail.extend(link, item, 0))
                    yield
            if not beside & layout:
                continue
            needed = 0
            for box, step, after in maze.pushes(layout, ring):
                if pace == 1:
                    yield
                if after & floor == targets:
                    if not food:
                        return trail.stops(trail.extend(link, box, step))
                    continue  # the game would end here, with food left
                if after & food:
                    continue
                next_scene = after << size | food
                seen_there = covered.get(next_scene)
                if seen_there is None:
                    seen_there = _LOST if frozen(maze, after) & ~targets else 0
                    covered.put(next_scene, seen_there)
                if not box & seen_there:
                    memory.charge(next_scene.bit_length() + size)
                    needed = needed or pushes_needed(maze, layout, to_targets)
                    next_bound = bound + 1 + pushes_needed(maze, after, to_targets) - needed
                    waves[next_bound] += (next_scene, box, trail.extend(link, box, step))
        del waves[bound]
    return None
