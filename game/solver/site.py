"""What the searches by hauls need to know about a puzzle before they start."""

from typing import NamedTuple

from game.core.work import Work
from game.solver.features import Landmarks, find_landmarks
from game.solver.hauls import span
from game.solver.matching import Quotas, find_quotas
from game.solver.ways import Terrain


class Site(NamedTuple):
    terrain: Terrain  # under the classic rule: one box at a time
    boxes: int
    visitable: int  # the squares that some box could get to
    endings: list[int]  # the regions in which the player could stand at the win
    quotas: Quotas
    landmarks: Landmarks


def survey_site(terrain: Terrain, boxes: int) -> Work[Site]:
    """Also narrows the board's live squares, by asking if the player could get round the box."""
    board = terrain.board
    empty = yield from terrain.ways(0)
    board.keep_live((yield from span(board, empty, board.targets, pulling=True)))
    return Site(
        terrain.without_rows(),
        boxes,
        (yield from span(board, empty, boxes, pulling=False)),
        (yield from board.parts(board.floor ^ board.targets, board.beside(board.targets))),
        (yield from find_quotas(terrain, board.targets, pulling=False)),
        (yield from find_landmarks(terrain)),
    )
