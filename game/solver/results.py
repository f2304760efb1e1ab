"""What the solver tells its caller."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from game.core.model import Direction

Verdict = Literal["solved", "unsolvable", "gave-up", "no-goal"]


class Progress(NamedTuple):
    positions: int
    seconds: float


@dataclass(frozen=True)
class Result:
    """`unsolvable` is a proof; `gave-up` says nothing about the level."""

    verdict: Verdict
    reason: str
    lurd: str = ""
    directions: tuple[Direction, ...] = ()
    keeps_food: bool = False  # whether the solution picks up all the food on the ground
    commands: tuple[str, ...] = ()  # the same solution, for a session to play
    is_shortest: bool = False  # whether it is proved that no win of its kind has fewer moves

    @property
    def moves(self) -> int:
        return len(self.lurd)

    @property
    def pushes(self) -> int:
        return sum(map(str.isupper, self.lurd))

    @property
    def proves_lost(self) -> bool:
        """Whether no play wins at all, with the food or without it."""
        return self == NO_WIN


NO_GOAL = Result("no-goal", "This level has no targets, so there is nothing to solve.")
NO_WIN = Result("unsolvable", "No sequence of moves wins from this position.")
NO_WIN_WITH_FOOD = Result(
    "unsolvable", "No win in single steps keeps all the food; that does not rule out other wins."
)
OUT_OF_TIME = Result("gave-up", "The solver ran out of time; there may still be a solution.")
OUT_OF_MEMORY = Result("gave-up", "The solver ran out of memory; there may still be a solution.")
ALREADY_WON = Result("solved", "The game is already won.")
