"""Which of a position's macro moves are worth trying at no cost."""

from collections.abc import Iterator

from game.core.work import Work
from game.solver.board.bits import shift
from game.solver.board.macro_moves import span
from game.solver.board.maze import Maze
from game.solver.board.ways import Ways
from game.solver.searches.candidates import Candidate, Options
from game.solver.searches.guides import Features
from game.solver.searches.tree import Node

Choices = list[tuple[Options, Ways]]
"""Each box's options, and the ways with that box taken off the board."""


def improvers(candidates: list[Candidate], score: Features) -> Iterator[Candidate]:
    """For each feature, the best candidate that improves it. The last of a score is no feature."""
    features = list(range(len(score) - 1))
    for candidate in sorted(candidates, key=lambda candidate: candidate.score):
        left = [n for n in features if candidate.score[n] >= score[n]]
        if left != features:
            yield candidate
        features = left


def explorer(maze: Maze, node: Node, candidates: list[Candidate]) -> Work[Candidate | None]:
    """The candidate that lets the player onto the most squares that this line of play never has."""
    free = maze.floor & ~node.layout
    unexplored = free & ~node.explored
    gates, best, most = maze.beside(unexplored), None, 0
    for candidate in candidates:
        if candidate.rest.box & gates:
            player = shift(candidate.to, maze.steps[candidate.side])
            reach = yield from maze.flood(player, (free | candidate.rest.box) & ~candidate.to)
            if (gain := (reach & unexplored).bit_count()) > most:
                best, most = candidate, gain
            yield
    return best


def openers(
    maze: Maze, goal: int, pulling: bool, ways: Ways, choices: Choices
) -> Work[list[Options]]:
    """Macro moves that widen the *inlet*, from which a box could reach the goal; the best first."""
    inlet = yield from span(maze, ways, goal, not pulling)
    nearby, found = maze.around(maze.beside(inlet)), []
    for options, without in choices:
        if options.box & nearby:
            wider = yield from span(maze, without, goal, not pulling)
            if gain := (wider & ~inlet & ~options.box).bit_count():
                beside = maze.beside(wider | options.box) | wider
                found.append((-gain, options.avoiding(wider).avoiding(beside)))
    return [options for _, options in sorted(found)]
