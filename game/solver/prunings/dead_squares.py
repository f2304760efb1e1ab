"""Where a player should not put a box."""

from game.core.rules import Game
from game.core.work import Work
from game.solver.board.bits import numbers
from game.solver.board.macro_moves import span
from game.solver.board.maze import Maze
from game.solver.board.ways import Terrain
from game.solver.prunings.freeze import frozen


def dead_squares(game: Game, box: int) -> Work[list[int]]:
    """The squares from which the box could not reach a target, in a game that is won.

    Other boxes count only if they are frozen on targets: then they are walls.
    """
    if not 0 < len(game.box_squares) <= len(game.targets):
        return []
    maze = Maze(game)
    yield from maze.survey(game)
    maze.floor = yield from maze.flood(1 << game.player, maze.floor)
    here = 1 << game.box_squares[box]
    if not here & maze.floor:  # too heavy, or walled in: it will be nowhere else
        return list(numbers(here & ~maze.targets))
    others = (yield from maze.layout(game)) & ~here
    terrain = Terrain(maze)
    yield from terrain.survey()
    ways = yield from terrain.ways(frozen(maze, others) & maze.targets)
    live = yield from span(maze, ways, maze.targets & ways.free, pulling=True)
    return list(numbers(ways.free & ~live))
