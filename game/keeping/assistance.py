"""How much of a game is the player's own work."""

from collections.abc import Iterable
from typing import get_args

from game.keeping.records import Assistance

_LEAST_FIRST: tuple[Assistance, ...] = get_args(Assistance)


def degree(assistance: Assistance) -> int:
    """0 for moves made alone, and more the less they are the player's own."""
    return _LEAST_FIRST.index(assistance)


def is_own(assistance: Assistance) -> bool:
    """Whether a win made in this way earns stars."""
    return assistance in ("alone", "hints")


class AssistanceMarks:
    """The help that a game has had.

    A game stays marked even if the helped moves are undone. Only going back to the start of the
    attempt clears the mark, and redoing the helped moves from there brings it back. So each
    attempt's steps have a mark of their own, beside the present one.
    """

    def __init__(self, present: Assistance = "alone", attempts: Iterable[Assistance] = ()) -> None:
        self.present = present
        self.attempts = list(attempts)

    def add(self, assistance: Assistance) -> None:
        self.present = max(self.present, assistance, key=degree)

    def of_attempt(self, attempt: int) -> Assistance:
        return self.attempts[attempt] if attempt < len(self.attempts) else "alone"

    def begin_step(self, attempt: int) -> None:
        """A new step discards all that could be redone, and the marks of that go with it."""
        earlier = [self.of_attempt(number) for number in range(attempt)]
        self.attempts = [*earlier, self.present]

    def spread(self, attempt: int) -> None:
        """Give the present mark to the attempt's steps too."""
        count = max(len(self.attempts), attempt + 1)
        self.attempts = [self.of_attempt(number) for number in range(count)]
        self.attempts[attempt] = max(self.attempts[attempt], self.present, key=degree)
