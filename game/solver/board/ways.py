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
        self._outer_wall = 0
        self._islands = 0  # one square of each other clump of walls
        self._parted: Pairs = (0, 0, 0, 0, 0, 0)

    def survey(self) -> Work[None]:
        walls = self.maze.everywhere ^ self.maze.floor
        while walls:
            first = walls & -walls
            clump = yield from self._clump(first, walls)
            if self._outer_wall:
                self._islands |= first
            else:
                self._outer_wall = clump
            self._parted = self._parting(clump, self._parted)
            walls ^= clump
            yield

    def without_rows(self) -> "Terrain":
        classic = copy.copy(self)
        classic.maze = self.maze.without_rows()
        return classic

    def ways(self, boxes: int) -> Work[Ways]:
        """The ways round one more box among these."""
        maze, width = self.maze, self.maze.width
        free = maze.floor ^ boxes
        obstacles = maze.everywhere ^ free
        clump = yield from self._clump(self._outer_wall, obstacles)
        parted = self._parting(clump, self._parted)
        obstacles ^= clump
        # A box that touches nothing parts nothing, and clumps of bare wall are accounted for.
        in_row = obstacles << 1 | obstacles >> 1
        across = in_row | obstacles
        touching = in_row | across << width | across >> width
        holes = (obstacles & boxes & ~touching).bit_count()
        boxes &= touching
        while seeds := obstacles & boxes:
            clump = yield from self._clump(seeds & -seeds, obstacles)
            parted = self._parting(clump, parted)
            obstacles ^= clump
            holes += 1
            if maze.is_large:
                yield
        holes += (obstacles & self._islands).bit_count()

        north, south, west, east = free << width, free >> width, free << 1, free >> 1
        ns, we, nw, ne = north & south, west & east, north & west, north & east
        sw, se = south & west, south & east
        a, b, c, d, e, f = parted
        cuts = ns & a | we & b | nw & c | ne & d | sw & e | se & f
        # Euler's formula: parts = squares - joins + blocks of four + holes.
        joins = (free & west).bit_count() + (free & north).bit_count()
        blocks = (free & nw & north << 1).bit_count()
        joined = (ns & ~a, we & ~b, nw & ~c, ne & ~d, sw & ~e, se & ~f)
        return Ways(free, joined, cuts, free.bit_count() - joins + blocks + holes)

    def _clump(self, clump: int, obstacles: int) -> Work[int]:
        width = self.maze.width
        while True:
            for _ in self.maze.burst:
                grown = clump | clump << 1 | clump >> 1
                grown = (grown | grown << width | grown >> width) & obstacles
                if grown == clump:
                    return clump
                clump = grown
            yield

    def _parting(self, clump: int, parted: Pairs) -> Pairs:
        """Add the squares where this clump stands in both ways round."""
        width = self.maze.width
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
