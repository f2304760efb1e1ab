"""Where the player can walk without pushing. Squares and steps are those of `Game`."""

from collections.abc import Iterable

from game.core.model import EAST, NORTH, SOUTH, WEST
from game.core.rules import FOOD, TARGET, Game

_OPEN = bytes(not cell & ~(TARGET | FOOD) for cell in range(256))
_CLEAR = bytes(255) + b"\1"  # of rings
_LEFT_OF_OBSTACLES = [
    [side for side in range(4) if (ring * 257 >> 2 * side & 7) in (1, 3, 5)] for ring in range(256)
]


class Floor:
    """The open squares, with one box perhaps lifted off the board."""

    def __init__(self, game: Game, lifted: int | None = None) -> None:
        self.open = game.cells.translate(_OPEN)
        if lifted is not None:
            self.open[game.box_squares[lifted]] = True
        self.stride = game.stride
        self.steps = north, east, south, west = [
            game.offset(direction) for direction in (NORTH, EAST, SOUTH, WEST)
        ]
        self._right_first = {
            north: (east, north, west, south),
            east: (south, east, north, west),
            south: (west, south, east, north),
            west: (north, west, south, east),
        }
        self._loops: dict[int, dict[int, int]] = {step: {} for step in self.steps}

    def path(self, start: int, goal: int, avoiding: int = 0) -> list[int] | None:
        """The steps of a shortest walk. Searching from both ends finds a closed room early."""
        if start == goal or not self.open[goal]:
            return [] if start == goal else None
        is_open, steps = self.open, self.steps
        forward, backward = {start: 0, avoiding: 0}, {goal: 0, avoiding: 0}  # square: step into it
        edge, seen, other_edge, other = [start], forward, [goal], backward
        while edge:
            grown = []
            for square in edge:
                for step in steps:
                    to = square + step
                    if is_open[to] and to not in seen:
                        seen[to] = step
                        if to in other:
                            home = [-step for step in _steps_back(backward, to)]
                            return [*reversed(_steps_back(forward, to)), *home]
                        grown.append(to)
            edge = grown
            if len(other_edge) < len(edge):
                edge, seen, other_edge, other = other_edge, other, edge, seen
        return None

    def reached(self, start: int, goals: Iterable[int]) -> set[int]:
        """The goals to which one can walk. They lie close together, so each leads to the next."""
        found = set()
        for goal in goals:
            if self.path(start, goal) is not None:
                found.add(start := goal)
        return found

    def rings(self, squares: bytearray | None = None) -> bytearray:
        """A byte for each square, with a bit for each open neighbour, clockwise from the north."""
        given = int.from_bytes(squares or self.open, "little") << 8 * (self.stride + 1)
        rings = 0
        for side, step in enumerate(self.steps):
            for bit, offset in enumerate((step, step + self._right_first[step][0]), 2 * side):
                rings |= given >> 8 * (self.stride + 1 + offset) << bit
        return bytearray(rings.to_bytes(len(self.open) + self.stride + 1, "little"))

    def halls(self, rings: bytearray) -> bytearray:
        """Marks the squares with nothing within two of them, where a box can go any way."""
        return self.rings(rings[: len(self.open)].translate(_CLEAR)).translate(_CLEAR)

    def open_sides(self, ring: int) -> list[int]:
        return [step for side, step in enumerate(self.steps) if ring >> 2 * side & 1]

    def parts_nothing(self, square: int, ring: int) -> bool:
        """A quick test that `sides` would give them all: no obstacle lies beside it twice."""
        loops = [self._loop(square, self.steps[side]) for side in _LEFT_OF_OBSTACLES[ring]]
        return len(set(loops)) == len(loops)

    def sides(self, square: int, side: int) -> list[int]:
        """The sides of a box on `square` to which the player can walk from `side`.

        Between one open side and the next lies an obstacle, perhaps an empty corner. Two sides
        are parted just when one and the same obstacle lies between them both ways round.
        """
        first = self.steps.index(side)
        clockwise = self.steps[first:] + self.steps[:first]
        sides = [step for step in clockwise if self.open[square + step]]
        loops = [self._loop(square, step) for step in sides]
        if len(set(loops)) == len(loops):
            return sides
        return [step for n, step in enumerate(sides) if set(loops[:n]).isdisjoint(loops[n:])]

    def _loop(self, square: int, step: int) -> int:
        """Names the obstacle to the right of a step, by the walk round it. Each is walked once."""
        loops, is_open = self._loops, self.open
        name = 4 * square + self.steps.index(step)
        while square not in loops[step]:
            loops[step][square] = name
            square += step
            for turn in self._right_first[step]:
                if is_open[square + turn]:
                    step = turn
                    break
        return loops[step][square]


def is_unbroken(ring: int) -> bool:
    """Whether the open squares of one of `Floor.rings` all hang together."""
    return (ring & ~(ring >> 1 | ring << 7)).bit_count() <= 1


def _steps_back(steps_into: dict[int, int], square: int) -> list[int]:
    steps = []
    while step := steps_into[square]:
        steps.append(step)
        square -= step
    return steps
