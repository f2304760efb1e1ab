"""A *corral* is free floor that boxes keep the player out of.

Both prunings here assume that one box is pushed at a time; neither is used where rows can be.
"""

from heapq import heappop, heappush

from game.core.work import Work
from game.solver.board.maze import Maze
from game.solver.board.memory import Memory
from game.solver.prunings.freeze import frozen

_PATIENCE = 60  # positions in the search of one corral


def urgent_boxes(maze: Maze, boxes: int, reach: int) -> Work[int]:
    """Boxes of which one may as well be pushed next: a PI-corral's fence, or else all.

    Take a corral that is not finished, so that some box of its fence must be pushed. If every push
    that could be the first on the fence goes into the corral and can be made now, then making it
    now is in the way of nothing that a win does before it, all of which happens outside.
    """
    hidden = maze.floor ^ boxes ^ reach
    roaming = maze.movable(boxes, reach, onto=reach & maze.live)
    urgent = boxes
    for corral in (yield from maze.parts(hidden, maze.beside(boxes ^ roaming))):
        fence = boxes & maze.beside(corral)
        while not fence & roaming:
            if maze.is_large:
                yield
            pushable, needed = _first_pushes(maze, corral, fence)
            if spoilers := needed & ~reach:  # take in these boxes and corrals, and look again
                corral |= yield from maze.flood(spoilers & hidden, hidden)
                fence |= boxes & (spoilers | maze.beside(corral))
                continue
            unfinished = fence & ~maze.targets or corral & maze.targets
            if unfinished and pushable.bit_count() < urgent.bit_count():
                urgent = pushable
            break
        if maze.is_large:
            yield
    return urgent


def _first_pushes(maze: Maze, corral: int, fence: int) -> tuple[int, int]:
    """The boxes that could be the first of a fence to move, and the squares outside it needed."""
    outside = maze.floor & ~(corral | fence)
    open_squares = maze.live & ~fence
    pushable = needed = 0
    for step in (1, maze.width):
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

    def __init__(self, maze: Maze, memory: Memory) -> None:
        self._maze = maze
        self._doomed = memory.mapping()

    def doomed(self, boxes: int, reach: int, near: int) -> Work[bool]:
        """Whether a corral that touches the squares `near` is proved hopeless."""
        maze = self._maze
        hidden = maze.floor ^ boxes ^ reach
        for corral in (yield from maze.parts(hidden, maze.around(near))):
            fence, outside = yield from self._isolate(boxes, reach, corral)
            if (yield from self._search(fence, outside)):
                return True
            if maze.is_large:
                yield
        return False

    def _isolate(self, boxes: int, reach: int, corral: int) -> Work[tuple[int, int]]:
        """The boxes round a corral, and the player's reach with no others on the board."""
        maze = self._maze
        fence = boxes & maze.around(corral)
        if fence != boxes:
            reach = yield from maze.flood(reach, maze.floor ^ fence)
        return fence, reach

    def _search(self, boxes: int, reach: int) -> Work[bool]:
        maze, known = self._maze, self._doomed
        root = maze.key(boxes, reach)
        if (verdict := known.get(root)) is not None:
            return bool(verdict)
        known.put(root, False)
        if not boxes & ~maze.targets:
            return False
        seen = {root}
        queue = [(0, boxes, reach)]  # the widest reach first
        while queue:
            _, boxes, reach = heappop(queue)
            for box, _, after in maze.pushes(boxes, reach):
                yield
                if frozen(maze, after) & ~maze.targets:
                    continue
                free = maze.floor ^ after
                entered = yield from maze.flood(box if after & reach else box | reach, free)
                fence, outside = yield from self._isolate(after, entered, free ^ entered)
                key = maze.key(fence, outside)
                if key in seen or (verdict := known.get(key)):
                    continue
                if verdict is not None or not fence & ~maze.targets or len(seen) > _PATIENCE:
                    return False
                seen.add(key)
                heappush(queue, (-outside.bit_count(), fence, outside))
        for key in seen:
            known.put(key, True)
        return True
