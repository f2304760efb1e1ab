"""The win with the fewest moves, by IDA*: far slower than `exact.py`, but in any amount of memory.

Each pass goes depth first through every line of play that could win within a bound, and the next
pass has a larger bound. A table of positions only saves doing work twice, so it may be emptied at
any time without losing a win.
"""

from collections.abc import Iterator
from typing import NamedTuple

from game.core.work import Work
from game.solver.board.bits import singles
from game.solver.board.maze import Maze
from game.solver.board.memory import Memory, OverBudgetError
from game.solver.board.puzzle import Puzzle, Stop
from game.solver.prunings.freeze import frozen
from game.solver.searches.exact import pushes_needed
from game.solver.searches.features import distances


class _Position(NamedTuple):
    layout: int
    player: int
    food: int
    moves: int
    stop: Stop  # the push or the item of food that led here


class _Table:
    """The fewest moves in which a pass has reached each position. It is emptied when full."""

    def __init__(self, maze: Maze, memory: Memory) -> None:
        self._maze = maze
        self._whole = memory
        self._part = memory.part()
        self._moves = self._part.mapping()

    def enter(self, position: _Position) -> Work[bool]:
        """Take note of a position. False if it is known to have been reached as quickly."""
        maze = self._maze
        key = maze.key(position.layout << maze.size | position.food, position.player)
        known = self._moves.get(key)
        if known is not None and known <= position.moves:
            return False
        self._whole.positions += 1
        try:
            self._moves.put(key, position.moves)
        except OverBudgetError:
            yield from self.empty()
        return True

    def empty(self) -> Work[None]:
        yield from self._part.free()
        self._part = self._whole.part()
        self._moves = self._part.mapping()


def fewest_moves_by_deepening(puzzle: Puzzle, memory: Memory) -> Work[list[Stop] | None]:
    """A shortest win that carries all of the puzzle's food, or None if there is none."""
    maze = puzzle.maze
    to_targets = yield from distances(maze, maze.targets)
    start = _Position(puzzle.layout, puzzle.player, puzzle.food, 0, Stop(0))
    table, bounds_beyond = _Table(maze, memory), {0}
    while bounds_beyond:
        bound, bounds_beyond = min(bounds_beyond), set()
        yield from table.empty()
        line = [(start, _sequels(maze, start))]
        while line:
            yield
            position = next(line[-1][1], None)
            if position is None:
                line.pop()
                continue
            is_won = position.layout & maze.floor == maze.targets and position.stop.step != 0
            if is_won and position.food:
                continue  # the game would end here, with food left
            least = position.moves + position.food.bit_count()
            if not is_won:
                least += pushes_needed(maze, position.layout, to_targets)
            if least > bound:
                bounds_beyond.add(least)
            elif is_won:
                return [earlier.stop for earlier, _ in line[1:]] + [position.stop]
            elif (yield from table.enter(position)):
                line.append((position, _sequels(maze, position)))
    return None


def _sequels(maze: Maze, position: _Position) -> Iterator[_Position]:
    """The positions after a shortest walk and then a push or an item of food, the nearest first."""
    layout, ring, food, moves, _ = position
    unwalked = maze.floor & ~(layout | food | ring)
    while ring:
        moves += 1
        beside = maze.beside(ring)
        for item in singles(beside & food):
            yield _Position(layout, item, food ^ item, moves, Stop.pushing(item, 0))
        for box, step, after in maze.pushes(layout, ring):
            if not (after & food or frozen(maze, after) & ~maze.targets):
                yield _Position(after, box, food, moves, Stop.pushing(box, step))
        ring = beside & unwalked
        unwalked ^= ring
