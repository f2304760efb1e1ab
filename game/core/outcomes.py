"""What a command did. An outcome that changed the game holds enough to reverse it.

Boxes and items are indexes into the level's `boxes` and `food`; squares are `Game` squares.
"""

from dataclasses import dataclass
from typing import Literal

from game.core.commands import Display, Invalid, Move, Quit, ShowFood, TargetInfo

Obstacle = Literal["wall", "outer wall", "box", "weight"]


@dataclass(slots=True)
class Moved:
    command: Move
    start: int
    end: int
    steps: int
    pushes: int  # how many of the steps moved a box
    # The boxes in the way, nearest first, as (box, from, to). The farther ones may not have moved.
    row: list[tuple[int, int, int]]
    weight: int  # of the whole row
    obstacle: Obstacle | None  # what stopped the move short
    ahead: int  # the square beyond the player and the row
    picked: list[int]  # the items that the player walked onto
    crushed: list[int]


@dataclass(slots=True)
class Dropped:
    item: int
    box: int
    rank: int  # its old place among the carried food, for undoing


@dataclass(slots=True)
class PickedUp:
    item: int
    box: int
    rank: int  # its old place among the box's food, for undoing


@dataclass(slots=True)
class NotCarrying:
    name: str


@dataclass(slots=True)
class BoxOutOfReach:
    colour: str


@dataclass(slots=True)
class ItemOutOfReach:
    name: str


@dataclass(slots=True)
class BoxReport:
    box: int
    by_name: bool


@dataclass(slots=True)
class ItemReport:
    item: int


# A command that needs nothing looked up is its own outcome.
Outcome = (
    Moved
    | Dropped
    | PickedUp
    | NotCarrying
    | BoxOutOfReach
    | ItemOutOfReach
    | BoxReport
    | ItemReport
    | Display
    | ShowFood
    | TargetInfo
    | Quit
    | Invalid
)


def changes_game(outcome: Outcome) -> bool:
    """Whether the command changed anything. A query does not, nor does a command that fails."""
    if isinstance(outcome, Moved):
        return outcome.steps > 0
    return isinstance(outcome, Dropped | PickedUp | Quit)
