"""What the game in view is to the player. Only `Tab` gives a game a role, or changes it.

| Role | A change is stored |
|---|---|
| `OwnGame` | as the player's game on the level |
| `Visit` | as one saved position of its own, while the player's moves are in view |
| `ReviewedGame` | nowhere, since it takes no moves |
| `PlayTest` | nowhere but in the tab's bookmark |

A role's `play_test` is the play-test that it is, or was reached from.
"""

from dataclasses import dataclass, field

from game.core.limits import MAX_VISITED_COMMANDS
from game.errors import LimitError
from game.keeping.assistance import is_own
from game.keeping.games import MarkedGame
from game.keeping.records import Assistance, new_id

_OWN_MOVES = "Your own moves, apart from your game"
_WHOSE: dict[Assistance, str] = {
    "alone": _OWN_MOVES,
    "hints": _OWN_MOVES,
    "imported": "Moves from elsewhere",
    "solver": "The solver’s moves",
}


@dataclass(frozen=True)
class OwnGame:
    """The player's one game on a level."""

    game: MarkedGame
    play_test: None = None


@dataclass(frozen=True)
class PlayTest:
    """An author's game on a draft."""

    game: MarkedGame
    draft: str

    @property
    def play_test(self) -> "PlayTest":
        return self


@dataclass(frozen=True)
class ReviewedGame:
    """A win, with a step for each push."""

    game: MarkedGame
    play_test: PlayTest | None
    name: str = field(default_factory=new_id)
    whose = "A review of the win"


@dataclass(frozen=True)
class Visit:
    """Any other moves. Nothing that is done in a visit touches the player's game."""

    game: MarkedGame
    play_test: PlayTest | None
    label: str  # for the moves that it came with, such as "Moves from a link"
    came_with: Assistance
    start: int  # the steps after this one are there to be watched
    branch: int | None = None  # the steps after this one are the player's, once they have moved
    is_new_level: bool = False  # whether it has brought the player to a level they have not begun
    name: str = field(default_factory=new_id)

    @property
    def whose(self) -> str:
        """Whose moves are in view. A restart or an undo may lead from one author's to another's."""
        present = self.game.assistance
        is_as_it_came = present == self.came_with or (is_own(present) and is_own(self.came_with))
        if is_as_it_came or (self.game.is_at_start and self.branch is None):
            return self.label
        return _WHOSE[present]

    @property
    def can_be_watched(self) -> bool:
        """Whether the steps after its start are still those that it came with."""
        steps = self.game.session.steps[self.start + 1 :]
        return bool(steps) and self.branch is None and not any(step.restart for step in steps)


Role = OwnGame | PlayTest | ReviewedGame | Visit


def require_visitable(commands: int) -> None:
    """Refuse too long a game from outside. Each move in a visit stores its whole history."""
    if commands > MAX_VISITED_COMMANDS:
        raise LimitError(
            f"a link or a visit holds at most {MAX_VISITED_COMMANDS:,} commands, and this game has "
            f"{commands:,}. An input file can hold more, for the Transcript view."
        )
