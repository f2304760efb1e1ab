"""Where the player goes next. The page only shows the label, and goes there."""

from typing import Literal, TypedDict

from game.keeping.roles import Role
from game.library.kinds import ShelfKind
from game.library.places import Place


class Destination(TypedDict):
    to: Literal[
        "following level",
        "ending",  # of a chapter if one is due, and otherwise the following level
        "campaign",  # its first unsolved level
        "new endless level",
        "endless level",
        "daily",
        "levels",
        "editor",
    ]
    label: str


_FOLLOWING: Destination = {"to": "following level", "label": "Next level"}
_NEW_ENDLESS: Destination = {"to": "new endless level", "label": "Next level"}
_LEVELS: Destination = {"to": "levels", "label": "Choose a level"}
_CAMPAIGN: Destination = {"to": "campaign", "label": "Play the campaign"}
_EDITOR: Destination = {"to": "editor", "label": "Back to the editor"}


def after_skipping(place: Place) -> Destination | None:
    """Where the menu's "Next level" leads. None at a shelf's end."""
    if place.kind is not ShelfKind.NONE and not place.is_last:
        return _FOLLOWING
    return _NEW_ENDLESS if place.kind is ShelfKind.ENDLESS else None


def after_winning(role: Role, place: Place) -> Destination:
    if role.play_test:
        return _EDITOR
    if place.kind is ShelfKind.ENDLESS:
        return _NEW_ENDLESS
    if place.kind is ShelfKind.DAILY:
        return _CAMPAIGN
    if place.kind is ShelfKind.CAMPAIGN:
        label = "Finish the chapter" if place.ends_chapter else "Next level"
        return {"to": "ending", "label": "The finale" if place.is_last else label}
    return after_skipping(place) or _LEVELS
