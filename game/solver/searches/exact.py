"""The win with the fewest moves, by A* over waves (`board/waves.py`).

Each way into a scene starts a wave. The waves of a scene share the squares that they have covered,
so each square is covered once, by the wave that gets there first.
"""

from collections import defaultdict

from game.core.work import Work
from game.solver.board.distances import distances
from game.solver.board.memory import Memory
from game.solver.board.puzzle import Puzzle, Stop
from game.solver.board.waves import moves_needed, next_waves
from game.solver.prunings.freeze import frozen
from game.solver.searches.trail import START, Trail

_LOST = -1  # as the covered squares of a scene: all of them, so no wave starts there


def fewest_moves(puzzle: Puzzle, memory: Memory) -> Work[list[Stop]]:
    """A shortest win that carries all of the puzzle's food. It is empty if there is none."""
    maze = puzzle.maze
    floor, targets, size = maze.floor, maze.targets, maze.size
    if puzzle.layout & floor & ~maze.live or puzzle.food & ~floor:
        return []
    to_targets = yield from distances(maze, maze.targets)
    covered = memory.mapping()
    trail = Trail(memory)
    # Waves by the least length of a win through them. Each is three items: scene, ring and link.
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
            covered.put(scene, seen | ring)
            memory.positions += 1
            if not memory.positions % pace:
                yield
            layout, food = scene >> size, scene & floor
            needed = 0
            for after, left, entered, step in next_waves(maze, layout, food, ring):
                if pace == 1:
                    yield
                if not step and left == food:
                    if onward := entered & ~(seen | ring):
                        waves[bound + 1] += (scene, onward, link)
                    continue
                if step and after & floor == targets:
                    return trail.stops(trail.extend(link, entered, step))
                next_scene = after << size | left
                seen_there = covered.get(next_scene)
                if seen_there is None:
                    seen_there = _LOST if frozen(maze, after) & ~targets else 0
                    covered.put(next_scene, seen_there)
                if not entered & seen_there:
                    memory.charge(next_scene.bit_length() + size)
                    needed = needed or moves_needed(maze, layout, food, to_targets)
                    next_bound = bound + 1 + moves_needed(maze, after, left, to_targets) - needed
                    waves[next_bound] += (next_scene, entered, trail.extend(link, entered, step))
        del waves[bound]
    return []
