"""From stops to single steps: the shortest walks between them."""

from collections.abc import Iterable

from game.core.work import Work
from game.solver.board.puzzle import Puzzle, Stop


class Walker:
    """Plays on a puzzle's bitboards, and records what it did."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.maze, self.layout, self.player, self.food = puzzle
        self.crushed = 0
        self.pushes = 0
        self.won = False
        self.steps: list[int] = []
        self.stops: list[Stop] = []  # every push, and every item that was picked up
        self.layouts: list[int] = []  # the layout as each stop was reached

    @property
    def puzzle(self) -> Puzzle:
        """What is left to solve."""
        return Puzzle(self.maze, self.layout, self.player, self.food)

    @property
    def missed(self) -> int:
        """The food that is not carried."""
        return self.food | self.crushed

    def follow(self, stops: Iterable[Stop], gather: bool = False) -> Work[bool]:
        """Go through the stops, or as far as a win. False if a push cannot be made.

        Food that is gone or out of reach is passed over. With `gather`, all the food within reach
        is fetched before each push, the nearest first.
        """
        for stop in stops:
            yield
            if not stop.step:
                yield from self._walk(self.food & 1 << stop.square)
                continue
            while gather and (yield from self._walk(self.food)):
                pass
            if not ((yield from self._walk(1 << stop.square)) and self._push(stop)):
                return False
            if self.won:
                break
        return True

    def _push(self, stop: Stop) -> bool:
        maze, box = self.maze, stop.box
        after = box & self.layout and maze.push(self.layout, box, stop.step)
        if not after:
            return False
        self._record(stop)
        self.steps.append(stop.step)
        self.pushes += 1
        self.layout, self.player = after, box
        self.crushed |= self.food & after
        self.food &= ~after
        self.won = after & maze.floor == maze.targets
        return True

    def _walk(self, goals: int) -> Work[bool]:
        """Take a shortest walk to the nearest of the goals, if there is one."""
        if not goals or goals & self.player:
            return bool(goals)
        maze = self.maze
        # A neighbour is one step nearer, as near or one further: distances modulo 3 tell which.
        rings = [self.player, 0, 0]
        ring = self.player
        unseen = maze.floor & ~self.layout ^ ring
        distance = 0
        while not ring & goals:
            ring = maze.beside(ring) & unseen
            if not ring:
                return False
            unseen ^= ring
            distance += 1
            rings[distance % 3] |= ring
            if not distance % len(maze.burst):
                yield
        square = (ring & goals).bit_length() - 1
        self.player = 1 << square
        path: list[tuple[int, int]] = []
        step = maze.steps[0]
        for nearer in reversed(range(distance)):
            for step in (step, *maze.steps):  # noqa: B020 (straight on, where that is as short)
                if rings[nearer % 3] >> square - step & 1:
                    break
            path.append((square, step))
            square -= step
            if not (nearer + 1) % len(maze.burst):
                yield
        for square, step in reversed(path):
            self.steps.append(step)
            if self.food and self.food >> square & 1:
                self.food ^= 1 << square
                self._record(Stop(square))
            if not len(self.steps) % len(maze.burst):
                yield
        return True

    def _record(self, stop: Stop) -> None:
        self.stops.append(stop)
        self.layouts.append(self.layout)
