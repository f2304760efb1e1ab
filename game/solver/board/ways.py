"""Where the player can walk round a box, for a box on any square, all at once.

Group the obstacles into *clumps* that touch, diagonals included. A box parts two of its sides
exactly when it touches one clump on both ways round from the one side to the other, since it then
closes a ring. So a few shifts for each clump take the place of a flood fill for each square.
"""

import copy
from typing import NamedTuple

from game.core.work import Work
from game.solver.board.maze import Maze

Pairs = tuple[int, int, int, int, int, int]
"""A set of squares for each pair of sides: N-S, W-E, N-W, N-E, S-W and S-E."""

_NO_PAIRS: Pairs = (0, 0, 0, 0, 0, 0)
_PAIRS = ({0, 1}, {2, 3}, {0, 2}, {0, 3}, {1, 2}, {1, 3})


class Ways(NamedTuple):
    free: int
    joined: Pairs  # where a box leaves a walk between the two sides
    cuts: int  # where a box parts the free squares
    regions: int  # how many parts the free squares are in

    def between(self, side: int, other: int) -> int:
        """`joined` for two sides, numbered as in `Maze.steps`."""
        return self.joined[_PAIRS.index({side, other})]


class Terrain:
    """A board's walls in clumps. It is ready once `survey` has run."""

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.outer_wall = 0
        self.islands = 0  # one square of each other clump of walls
        self.parted = _NO_PAIRS

    def survey(self) -> Work[None]:
        maze = self.maze
        walls = maze.everywhere ^ maze.floor
        while walls:
            first = walls & -walls
            clump = yield from _clump(maze, first, walls)
            if self.outer_wall:
                self.islands |= first
            else:
                self.outer_wall = clump
            self.parted = _parting(maze, clump, self.parted)
            walls ^= clump
            yield

    def without_rows(self) -> "Terrain":
        classic = copy.copy(self)
        classic.maze = self.maze.without_rows()
        return classic

    def ways(self, boxes: int) -> Work[Ways]:
        """The ways round one more box among these."""
        clumps = Clumps(self, boxes)
        yield from clumps.survey()
        return clumps.ways()


class Clumps:
    """The walls and boxes of a position, in clumps. It is ready once `survey` has run.

    Taking a box off the board changes only its own clump, so the rest of the work is shared.
    """

    def __init__(self, terrain: Terrain, boxes: int) -> None:
        self._terrain = terrain
        self._maze = terrain.maze
        self._boxes = boxes
        self._free = terrain.maze.floor ^ boxes
        self._clumps: list[int] = []  # the outer wall's, and those that hold more than a lone box
        self._holes = 0  # how many clumps there are besides the outer wall's
        self._parted = terrain.parted
        self._parted_by_others: dict[int, Pairs] = {}  # by clump
        self._links = 0  # the boxes without which a clump might fall apart

    def survey(self) -> Work[None]:
        maze, width = self._maze, self._maze.width
        obstacles = maze.everywhere ^ self._free
        # A box that touches nothing parts nothing, and clumps of bare wall are accounted for.
        in_row = obstacles << 1 | obstacles >> 1
        across = in_row | obstacles
        touching = self._boxes & (in_row | across << width | across >> width)
        seed = self._terrain.outer_wall
        while seed:
            clump = yield from _clump(maze, seed, obstacles)
            self._clumps.append(clump)
            self._parted = _parting(maze, clump, self._parted)
            obstacles ^= clump
            seeds = obstacles & touching
            seed = seeds & -seeds
            if maze.is_large:
                yield
        lone_boxes_and_islands = obstacles & (self._boxes | self._terrain.islands)
        self._holes = len(self._clumps) - 1 + lone_boxes_and_islands.bit_count()
        self._links = self._boxes & narrows(maze, self._free)

    def ways(self) -> Ways:
        """The ways round one more box."""
        return _ways(self._maze, self._free, self._parted, self._holes)

    def ways_without(self, box: int) -> Work[Ways]:
        """The ways round one of the boxes, wherever it goes."""
        maze = self._maze
        for clump in self._clumps:
            if clump & box:
                break
        else:
            return _ways(maze, self._free | box, self._parted, self._holes - 1)
        parted = self._parted_by_others.get(clump) or (yield from self._parted_without(clump))
        rest, holes = clump ^ box, self._holes
        while box & self._links:
            seeds = rest & maze.around(box)
            piece = yield from _clump(maze, rest & self._terrain.outer_wall or seeds & -seeds, rest)
            if piece == rest:
                break
            parted = _parting(maze, piece, parted)
            rest ^= piece
            holes += 1
        return _ways(maze, self._free | box, _parting(maze, rest, parted), holes)

    def _parted_without(self, clump: int) -> Work[Pairs]:
        """Only a clump that comes near this one can part the same squares."""
        maze, parted = self._maze, self._terrain.parted
        beside = maze.around(clump)
        a, b, c, d, e, f = (
            walls | every & ~beside for walls, every in zip(parted, self._parted, strict=True)
        )
        parted, near = (a, b, c, d, e, f), maze.around(beside) ^ clump
        for other in self._clumps:
            if other & near:
                parted = _parting(maze, other, parted)
                if maze.is_large:
                    yield
        if not maze.is_large:  # there they would take too much memory
            self._parted_by_others[clump] = parted
        return parted


def narrows(maze: Maze, free: int) -> int:
    """The squares with two free sides that no walk through the eight squares around them joins."""
    width = maze.width
    north, south, west, east = free << width, free >> width, free << 1, free >> 1
    # Going round clockwise, these are the free sides that are not joined to the side before.
    n = north & ~(west & north << 1)
    e = east & ~(north & north >> 1)
    s = south & ~(east & south >> 1)
    w = west & ~(south & south << 1)
    return n & e | s & w | (n | e) & (s | w)


def _ways(maze: Maze, free: int, parted: Pairs, holes: int) -> Ways:
    width = maze.width
    north, south, west, east = free << width, free >> width, free << 1, free >> 1
    ns, we, nw, ne = north & south, west & east, north & west, north & east
    sw, se = south & west, south & east
    a, b, c, d, e, f = parted
    a, b, c, d, e, f = ns & a, we & b, nw & c, ne & d, sw & e, se & f
    # Euler's formula: parts = squares - joins + blocks of four + holes.
    joins = (free & west).bit_count() + (free & north).bit_count()
    blocks = (free & nw & north << 1).bit_count()
    joined = (ns ^ a, we ^ b, nw ^ c, ne ^ d, sw ^ e, se ^ f)
    return Ways(free, joined, a | b | c | d | e | f, free.bit_count() - joins + blocks + holes)


def _clump(maze: Maze, clump: int, obstacles: int) -> Work[int]:
    """All of the obstacles that are joined to some of them."""
    width = maze.width
    while True:
        for _ in maze.burst:
            grown = clump | clump << 1 | clump >> 1
            grown = (grown | grown << width | grown >> width) & obstacles
            if grown == clump:
                return clump
            clump = grown
        yield


def _parting(maze: Maze, clump: int, parted: Pairs) -> Pairs:
    """Add the squares where this clump stands in both ways round."""
    width = maze.width
    se = clump | clump >> 1
    se |= se >> width  # the squares with some of the clump in their south-east quarter
    sw, ne = se << 1, se << width
    nw = ne << 1
    north, south = nw | ne, sw | se
    a, b, c, d, e, f = parted
    return (
        a | (nw | sw) & (ne | se),
        b | north & south,
        c | nw & (ne | south),
        d | ne & (nw | south),
        e | sw & (se | north),
        f | se & (sw | north),
    )
