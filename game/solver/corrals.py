"""A *corral* is free floor that boxes keep the player out of.

Both prunings here assume that one box is pushed at a time; neither is used where rows can be.
"""

from heapq import heappop, heappush

from game.core.work import Work
from game.solver.board import Board
from game.solver.freeze import frozen
from game.solver.memory import Memory

_PATIENCE = 60  # positions in the search of one corral


def urgent_boxes(board: Board, boxes: int, reach: int) -> Work[int]:
    """Boxes of which one may as well be pushed next: a PI-corral's fence, or else all.

    Take a corral that is not finished, so that some box of its fence must be pushed. If every push
    that could be the first on the fence goes into the corral and can be made now, then making it
    now is in the way of nothing that a win does before it, all of which happens outside.
    """
    hidden = board.floor ^ boxes ^ reach
    roaming = board.movable(boxes, reach, onto=reach & board.live)
    urgent = boxes
    for corral in (yield from board.parts(hidden, board.beside(boxes ^ roaming))):
        fence = boxes & board.beside(corral)
        while not fence & roaming:
            if board.is_large:
                yield
            pushable, needed = _first_pushes(board, corral, fence)
            if spoilers := needed & ~reach:  # take in these boxes and corrals, and look again
                corral |= yield from board.flood(spoilers & hidden, hidden)
                fence |= boxes & (spoilers | board.beside(corral))
                continue
            unfinished = fence & ~board.targets or corral & board.targets
            if unfinished and pushable.bit_count() < urgent.bit_count():
                urgent = pushable
            break
        if board.is_large:
            yield
    return urgent


def _first_pushes(board: Board, corral: int, fence: int) -> tuple[int, int]:
    """The boxes that could be the first of a fence to move, and the squares outside it needed."""
    outside = board.floor & ~(corral | fence)
    open_squares = board.live & ~fence
    pushable = needed = 0
    for step in (1, board.width):
        onward = fence & outside << step & open_squares >> step
        back = fence & outside >> step & open_squares << step
        either = onward | back
        pushable |= either
        needed |= either << step | either >> step
    return pushable, needed & outside


class Corrals:
    """Proves, by small searches that it remembers, that a corral can never be dealt with.

    Taking boxes away only makes room. So if the boxes round a corral, alone on the board, can
    neither open it nor all reach targets, the whole position is lost.
    """

    def __init__(self, board: Board, memory: Memory) -> None:
        self._board = board
        self._doomed = memory.table()

    def doomed(self, boxes: int, reach: int, near: int) -> Work[bool]:
        """Whether a corral that touches the squares `near` is proved hopeless."""
        board = self._board
        hidden = board.floor ^ boxes ^ reach
        for corral in (yield from board.parts(hidden, board.around(near))):
            fence, outside = yield from self._isolate(boxes, reach, corral)
            if (yield from self._search(fence, outside)):
                return True
            if board.is_large:
                yield
        return False

    def _isolate(self, boxes: int, reach: int, corral: int) -> Work[tuple[int, int]]:
        """The boxes round a corral, and the player's reach with no others on the board."""
        board = self._board
        fence = boxes & board.around(corral)
        if fence != boxes:
            reach = yield from board.flood(reach, board.floor ^ fence)
        return fence, reach

    def _search(self, boxes: int, reach: int) -> Work[bool]:
        board, known = self._board, self._doomed
        root = board.key(boxes, reach)
        if (verdict := known.get(root)) is not None:
            return bool(verdict)
        known.put(root, False)
        if not boxes & ~board.targets:
            return False
        seen = {root}
        queue = [(0, boxes, reach)]  # the widest reach first
        while queue:
            _, boxes, reach = heappop(queue)
            for box, _, after in board.pushes(boxes, reach):
                yield
                if frozen(board, after) & ~board.targets:
                    continue
                free = board.floor ^ after
                entered = yield from board.flood(box if after & reach else box | reach, free)
                fence, outside = yield from self._isolate(after, entered, free ^ entered)
                key = board.key(fence, outside)
                if key in seen or (verdict := known.get(key)):
                    continue
                if verdict is not None or not fence & ~board.targets or len(seen) > _PATIENCE:
                    return False
                seen.add(key)
                heappush(queue, (-outside.bit_count(), fence, outside))
        for key in seen:
            known.put(key, True)
        return True
