"""What a search starts from, and the form of its answer."""

from typing import NamedTuple

from game.core.rules import BOX, FOOD, Game
from game.core.work import Work
from game.solver.bits import flagged
from game.solver.board import Board


class Stop(NamedTuple):
    """A square to walk to, and the push to make from it. A step of 0 only fetches food."""

    square: int
    step: int = 0

    @classmethod
    def pushing(cls, box: int, step: int) -> "Stop":
        return cls(box.bit_length() - 1 - step, step)

    @property
    def box(self) -> int:
        return 1 << self.square + self.step


class Puzzle(NamedTuple):
    board: Board
    layout: int
    player: int  # a set of one square
    food: int


def pose(game: Game) -> Work[Puzzle | None]:
    """The game's position, on the part of the board that the player could ever enter.

    None if a box or a target outside that part is unmatched, as it then always will be.
    """
    board = Board(game)
    yield from board.survey(game)
    player = 1 << game.player
    board.floor = yield from board.flood(player, board.floor)
    if (flagged(game.cells, BOX) ^ board.targets) & ~board.floor:
        return None
    board.targets &= board.floor
    board.keep_live(board.live & board.floor)
    return Puzzle(board, (yield from board.layout(game)), player, flagged(game.cells, FOOD))
