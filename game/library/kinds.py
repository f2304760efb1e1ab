"""The kinds of shelf."""

from enum import StrEnum


class ShelfKind(StrEnum):
    """A kind of shelf. All but collections have just one shelf, whose name is the kind's."""

    NONE = ""  # for a level that is on no shelf, such as one from a link
    CAMPAIGN = "campaign"
    OWN = "own"
    PASTED = "pasted"
    DAILY = "daily"
    ENDLESS = "endless"
    COLLECTION = "collection"  # each is named by its file's digest


SINGLES = {
    ShelfKind.OWN: "My levels",
    ShelfKind.PASTED: "Pasted levels",
    ShelfKind.DAILY: "Daily puzzles",
    ShelfKind.ENDLESS: "Endless",
}
"""The titles of the shelves whose levels are each stored as a record of their own."""

_BY_NAME = {kind.value: kind for kind in ShelfKind}


def kind_of(shelf: str) -> ShelfKind:
    return _BY_NAME.get(shelf, ShelfKind.COLLECTION)
