"""The search behind the warning that a game is lost, and how much time it gets.

On a small level a search can try every position, so it gets seconds. On a large one it proves only
deadlocks that are near at hand, and those it finds at once or not at all. There it gets a moment,
and only when the player pauses. A small level is also left for pauses while it resists proof.
"""

from collections.abc import Generator
from math import comb

from game.core.rules import Game
from game.core.work import TimeLimit
from game.solver.hints import Adviser
from game.solver.proofs import Outlook
from game.solver.results import Progress
from game.solver.stuck import Lookout

_SMALL = 10**10  # ways to place the boxes
_SECONDS_IF_SMALL = 3.0
_SECONDS_IF_LARGE = 0.15
_PATIENCE = 1.0  # seconds of search without a proof, after which searches wait for a pause


class WarningSearch:
    """Searches the positions of one level, as a player reaches them."""

    def __init__(self, lookout: Lookout, adviser: Adviser) -> None:
        self._lookout = lookout
        self._adviser = adviser
        self._seconds_in_vain = 0.0  # since the last proof
        self._is_small_level: bool | None = None
        self._given_up: set[tuple[int, ...]] = set()

    def waits_for_pause(self, game: Game) -> bool:
        return not self._is_small(game) or self._seconds_in_vain > _PATIENCE

    def outlook(self, game: Game) -> Generator[Progress, None, Outlook]:
        position = game.player, *game.box_squares
        if position in self._given_up:
            return "unknown"
        limit = TimeLimit(_SECONDS_IF_SMALL if self._is_small(game) else _SECONDS_IF_LARGE)
        try:
            outlook = yield from self._adviser.check(game, limit.seconds)
        finally:  # a search that the next push cuts short was in vain too
            self._seconds_in_vain += limit.spent
        if outlook == "unknown":
            self._given_up.add(position)
        else:
            self._seconds_in_vain = 0.0
        return outlook

    def _is_small(self, game: Game) -> bool:
        if self._is_small_level is None:  # with thousands of boxes, the count is slow to work out
            placings = comb(self._lookout.live_squares(game), len(game.box_squares))
            self._is_small_level = placings <= _SMALL
        return self._is_small_level
