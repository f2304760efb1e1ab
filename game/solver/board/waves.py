"""Walk, eat or push: single moves for the searches that count them.

A *scene* is a layout with the food that is left. A *wave* is a scene with a *ring*: the squares on
which the player can stand after a certain number of moves. One operation walks the whole ring.
"""

from collections.abc import Iterator

from game.solver.board.bits import singles, total
from game.solver.board.maze import Maze


def next_waves(
    maze: Maze, layout: int, food: int, ring: int
) -> Iterator[tuple[int, int, int, int]]:
    """(layout, food, ring, the step of the push or else 0) after each move that keeps the food.

    A push that covers the targets ends the game, so it is left out while any food remains.
    """
    beside = maze.beside(ring) & maze.floor
    yield layout, food, beside & ~(layout | food), 0
    if beside & food:
        for item in singles(beside & food):
            yield layout, food ^ item, item, 0
    if beside & layout:
        for box, step, after in maze.pushes(layout, ring):
            if not food or not (after & food or after & maze.floor == maze.targets):
                yield after, food, box, step


def moves_needed(maze: Maze, layout: int, food: int, to_targets: list[int]) -> int:
    """A bound on the moves that win from a scene which is not won yet.

    A push may move a whole row, and each item takes a move that is no push. So the bound is never
    too high, and a move lowers it by one at most, as A* requires.
    """
    return (-(-total(layout, to_targets) // maze.longest_row) or 1) + food.bit_count()
