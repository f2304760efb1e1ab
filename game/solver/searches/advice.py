"""Which of a position's hauls are worth trying at no cost."""

from collections.abc import Iterator

from game.core.work import Work
from game.solver.board.bits import shift
from game.solver.board.hauls import span
from game.solver.board.maze import Maze
from game.solver.board.ways import Ways
from game.solver.searches.guides import Score
from game.solver.searches.offers import Offer, Options
from game.solver.searches.tree import Node

Choices = list[tuple[Options, Ways]]
"""Each box's options, and the ways with that box taken off the board."""


def improvers(offers: list[Offer], score: Score) -> Iterator[Offer]:
    """For each feature, the best offer that improves it. The last of a score is no feature."""
    features = list(range(len(score) - 1))
    for offer in sorted(offers, key=lambda offer: offer.score):
        left = [n for n in features if offer.score[n] >= score[n]]
        if left != features:
            yield offer
        features = left


def explorer(maze: Maze, node: Node, offers: list[Offer]) -> Work[Offer | None]:
    """The offer that lets the player onto the most squares that this line of play never has."""
    free = maze.floor & ~node.layout
    unexplored = free & ~node.explored
    gates, best, most = maze.beside(unexplored), None, 0
    for offer in offers:
        if offer.rest.box & gates:
            player = shift(offer.to, maze.steps[offer.side])
            reach = yield from maze.flood(player, (free | offer.rest.box) & ~offer.to)
            if (gain := (reach & unexplored).bit_count()) > most:
                best, most = offer, gain
            yield
    return best


def openers(
    maze: Maze, goal: int, pulling: bool, ways: Ways, choices: Choices
) -> Work[list[Options]]:
    """Hauls that widen the *inlet*, from which a box could reach the goal; the best first."""
    inlet = yield from span(maze, ways, goal, not pulling)
    nearby, found = maze.around(maze.beside(inlet)), []
    for options, without in choices:
        if options.box & nearby:
            wider = yield from span(maze, without, goal, not pulling)
            if gain := (wider & ~inlet & ~options.box).bit_count():
                beside = maze.beside(wider | options.box) | wider
                found.append((-gain, options.avoiding(wider).avoiding(beside)))
    return [options for _, options in sorted(found)]
