"""How the bulk search tells lost positions and promising ones, thousands at a time."""

from collections import defaultdict
from operator import xor
from random import Random

from game.core.work import Work
from game.solver.board.batch import Batch, Numbering, add_up
from game.solver.board.bits import numbers
from game.solver.board.course import Course, Shove
from game.solver.board.distances import GoalDistances
from game.solver.prunings.windows import Trap

_MOST_CORRALS = 3  # that are counted
_CORRAL_CHARGE = 4  # a corral is as bad as so many pushes


class Judge:
    """Judges whole batches for one direction. It is ready once `survey` has run."""

    def __init__(
        self, course: Course, numbering: Numbering, pulling: bool, dice: Random | None
    ) -> None:
        """With dice, it weighs things a little differently each time."""
        self._known: list[Trap] = []
        self.shoves = [
            Shove(*(numbering.of[square] for square in shove)) for shove in course.shoves(pulling)
        ]
        self._goals = list(numbers(course.boxes if pulling else course.maze.targets))
        self._distances = GoalDistances(course.maze, pulling)
        self._usable = course.usable
        self._corral_charge = _CORRAL_CHARGE
        if dice:
            self._goals.sort(key=lambda _: dice.random())
            self._corral_charge = 1 + dice.getrandbits(3)
        self._numbering = numbering
        self._rings: list[tuple[int, int, list[int]]] = []
        self._traps: dict[int, list[tuple[list[int], list[int]]]] = defaultdict(list)
        self._zones: dict[int, list[int]] = {}

    def survey(self) -> Work[None]:
        """List the squares at each distance from each goal, the nearest first."""
        for number, goal in enumerate(self._goals):
            for distance, ring in enumerate(self._distances.rings(goal)):
                self._rings.append((distance, number, self._numbering.all_of(ring & self._usable)))
            yield
        self._rings.sort()

    def knows_lost(self, boxes: int, reach: int) -> bool:
        return any(trap.catches(boxes, reach) for trap in self._known)

    def learn(self, trap: Trap) -> None:
        all_of = self._numbering.all_of
        self._known.append(trap)
        self._zones[trap.player] = all_of(trap.player)
        self._traps[trap.player].append((all_of(trap.boxes), all_of(trap.bare)))

    def trapped(self, batch: Batch) -> Work[int]:
        lost, boxes, free = 0, batch.boxes, batch.free
        for zone, traps in self._traps.items():
            there = 0
            for square in self._zones[zone]:
                there |= batch.reach[square]
            for count, (full, bare) in enumerate(traps if there else ()):
                caught = there
                for square in full:
                    if not (caught := caught & boxes[square]):
                        break
                else:
                    for square in bare:
                        caught &= free[square]
                    lost |= caught
                if count % 100 == 99:
                    yield
        return lost

    def scores(self, batch: Batch) -> Work[list[int]]:
        """The pushes left if the nearest box and goal pair off first, and a charge for corrals."""
        boxes, unfilled = batch.boxes.copy(), [batch.everyone] * len(self._goals)
        terms = []
        for distance, goal, ring in self._rings:
            if waiting := unfilled[goal]:
                for square in ring:
                    if paired := waiting & boxes[square]:
                        waiting ^= paired
                        boxes[square] ^= paired
                terms.append((distance, unfilled[goal] ^ waiting))
                unfilled[goal] = waiting
        terms += [(self._rings[-1][0] + 2, some) for some in unfilled]
        yield
        hidden = list(map(xor, batch.free, batch.reach))
        for count in range(1, _MOST_CORRALS + 2):
            corral, some = batch.firsts(hidden)
            terms.append((self._corral_charge, some))
            if some and count <= _MOST_CORRALS:
                hidden = list(map(xor, hidden, (yield from batch.flood(corral, hidden))))
        return add_up(terms)
