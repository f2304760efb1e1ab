"""Where the player can walk without pushing. Squares and steps are those of `Game`."""

from collections.abc import Iterable

from game.core.model import EAST, NORTH, SOUTH, WEST
from game.core.rules import FOOD, TARGET, Game

# A table for `bytes.translate`, which looks up every square of a board in one call.
_IS_OPEN = bytes(not cell & ~(TARGET | FOOD) for cell in range(256))


class Floor:
    """The open squares of a position, with one box perhaps lifted off the board."""

    def __init__(self, game: Game, lifted: int | None = None) -> None:
        self.open = game.cells.translate(_IS_OPEN)
        if lifted is not None:
            self.open[game.box_squares[lifted]] = True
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
