"""Where the player can walk without pushing. Squares and steps are those of `Game`.

A square's *ring* is a byte with a bit for each of its eight neighbours, set where that one is open.
The bits go clockwise from the north, so the even ones are its sides and the odd ones its corners:

    7 0 1
    6 . 2
    5 4 3

A ring often shows by itself that the player can walk all round a box, which saves a search.
"""

from collections.abc import Iterable

from game.core.model import EAST, NORTH, SOUTH, WEST
from game.core.rules import FOOD, TARGET, Game

SIDE_BITS = 0b01010101  # of a ring
_WHOLE_RING = 0b11111111


def _has_bit(ring: int, bit: int) -> bool:
    """Bit 8 is bit 0 again, since a ring goes round."""
    return bool(ring & (1 << (bit % 8)))


def is_unbroken(ring: int) -> bool:
    """Whether a ring's open squares make one arc, along which the player can walk to each."""
    arc_ends = [bit for bit in range(8) if _has_bit(ring, bit) and not _has_bit(ring, bit + 1)]
    return len(arc_ends) <= 1


def _sides_before_obstacles(ring: int) -> list[int]:
    """The open sides, numbered 0 to 3, from which the way clockwise to the next side is shut."""
    sides = []
    for side in range(4):
        is_open, corner_is_open, next_is_open = (_has_bit(ring, 2 * side + n) for n in range(3))
        if is_open and not (corner_is_open and next_is_open):
            sides.append(side)
    return sides


# Tables for `bytes.translate`, which looks up every square of a board in one call.
_IS_OPEN = bytes(not cell & ~(TARGET | FOOD) for cell in range(256))
_IS_WHOLE = bytes(ring == _WHOLE_RING for ring in range(256))

_SIDES_BEFORE_OBSTACLES = [_sides_before_obstacles(ring) for ring in range(256)]


class Floor:
    """The open squares of a position, with one box perhaps lifted off the board."""

    def __init__(self, game: Game, lifted: int | None = None) -> None:
        self.open = game.cells.translate(_IS_OPEN)
        if lifted is not None:
            self.open[game.box_squares[lifted]] = True
        self.stride = game.stride
        self.steps = [game.offset(direction) for direction in (NORTH, EAST, SOUTH, WEST)]
        north, east, south, west = self.steps
        # After each step: a right turn, straight on, a left turn, and back.
        self._turns = {
            north: (east, north, west, south),
            east: (south, east, north, west),
            south: (west, south, east, north),
            west: (north, west, south, east),
        }
        # For each step, and each square that it is taken from: the obstacle on its right.
        self._obstacles: dict[int, dict[int, int]] = {step: {} for step in self.steps}

    def path(self, start: int, goal: int, avoiding: int = 0) -> list[int] | None:
        """The steps of a shortest walk, if there is one that does not cross the square `avoiding`.

        It searches from both ends, always widening the smaller frontier, so it soon finds out if
        either end is in a closed room.
        """
        if start == goal:
            return []
        if not self.open[goal]:
            return None
        is_open, steps = self.open, self.steps
        # Each search notes the step by which it entered a square, and 0 where it began. Both take
        # `avoiding` for seen. Its default, square 0, is in the outer wall.
        forward = {start: 0, avoiding: 0}
        backward = {goal: 0, avoiding: 0}
        frontier, seen = [start], forward
        other_frontier, other_seen = [goal], backward
        while frontier:
            widened = []
            for square in frontier:
                for step in steps:
                    to = square + step
                    if is_open[to] and to not in seen:
                        seen[to] = step
                        if to in other_seen:
                            from_start = reversed(_steps_back(forward, to))
                            to_goal = [-step for step in _steps_back(backward, to)]
                            return [*from_start, *to_goal]
                        widened.append(to)
            frontier = widened
            if len(other_frontier) < len(frontier):
                frontier, other_frontier = other_frontier, frontier
                seen, other_seen = other_seen, seen
        return None

    def reached(self, start: int, goals: Iterable[int]) -> set[int]:
        """The goals to which the player can walk."""
        found = set()
        for goal in goals:
            if self.path(start, goal) is not None:
                found.add(goal)
                start = goal  # the goals lie close together, so the next search is short
        return found

    def rings(self) -> bytearray:
        """Each square's ring."""
        return self._rings_of(self.open)

    def halls(self, rings: bytearray) -> bytearray:
        """A 1 for each square with nothing within two of it. There a box can go any way."""
        has_whole_ring = rings[: len(self.open)].translate(_IS_WHOLE)
        return self._rings_of(has_whole_ring).translate(_IS_WHOLE)

    def open_sides(self, ring: int) -> list[int]:
        """The steps to a ring's open sides."""
        return [step for side, step in enumerate(self.steps) if _has_bit(ring, 2 * side)]

    def joins_all_sides(self, square: int, ring: int) -> bool:
        """Whether `sides` would give every open side, which is quicker to tell than to list them.

        It would unless one and the same obstacle touches the square in two places.
        """
        obstacles = [
            self._obstacle(square, self.steps[side]) for side in _SIDES_BEFORE_OBSTACLES[ring]
        ]
        return len(set(obstacles)) == len(obstacles)

    def sides(self, square: int, side: int) -> list[int]:
        """The sides of a box on `square` to which the player can walk from `side`.

        Between one open side and the next lies an obstacle, where even an empty corner counts as
        one. The player can walk round any obstacle, unless it touches the box on both ways round.
        """
        first = self.steps.index(side)
        clockwise = self.steps[first:] + self.steps[:first]
        sides = [step for step in clockwise if self.open[square + step]]
        obstacles = [self._obstacle(square, step) for step in sides]
        if len(set(obstacles)) == len(obstacles):
            return sides
        return [
            step for n, step in enumerate(sides) if set(obstacles[:n]).isdisjoint(obstacles[n:])
        ]

    def _rings_of(self, flags: bytearray) -> bytearray:
        """For each square, its neighbours' flags as a ring.

        The flags are taken as one long number, with a byte for each square. Shifting it brings
        every square its neighbour in one direction at once.
        """
        margin = self.stride + 1  # the farthest that a neighbour can be
        number = int.from_bytes(flags, "little") << 8 * margin
        rings = 0
        for side, step in enumerate(self.steps):
            right_turn = self._turns[step][0]
            corner = step + right_turn
            rings |= (number >> 8 * (margin + step)) << (2 * side)
            rings |= (number >> 8 * (margin + corner)) << (2 * side + 1)
        return bytearray(rings.to_bytes(len(self.open) + margin, "little"))

    def _obstacle(self, square: int, step: int) -> int:
        """A number for the obstacle on the right of a step, the same all the way round it.

        It walks round with a hand on the obstacle and notes the number, so each is walked once.
        """
        obstacles, is_open = self._obstacles, self.open
        number = 4 * square + self.steps.index(step)  # unique to where this walk begins
        while square not in obstacles[step]:
            obstacles[step][square] = number
            square += step
            for turn in self._turns[step]:
                if is_open[square + turn]:
                    step = turn
                    break
        return obstacles[step][square]


def _steps_back(steps_into: dict[int, int], square: int) -> list[int]:
    """The steps by which a search came to the square, the last one first."""
    steps = []
    while step := steps_into[square]:
        steps.append(step)
        square -= step
    return steps
