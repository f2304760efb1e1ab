"""A shelf as a file: to keep, with all the player's solutions, or as a pack for a friend."""

from collections.abc import Generator, Iterable
from dataclasses import replace
from typing import Any, Literal, TypedDict, get_args

from game.core.model import Level
from game.core.work import Fraction, in_fractions
from game.errors import SnackobanError
from game.formats.collection import Collection
from game.formats.collection_writer import Written, writing_collection
from game.formats.listing import SavedGame
from game.keeping.preferences import prefer, preferences
from game.keeping.records import SOLUTION, Solution, level_key, subject
from game.keeping.solutions import BY_THE_SOLVER
from game.keeping.store import Read, Reading, Store
from game.keeping.wins import NO_WINS, Wins, wins_by_level
from game.library.kinds import ShelfKind
from game.library.shelves import Shelf

Saving = Generator[Read | Fraction, Any, Written]

Detail = Literal["title", "author", "description"]


class PackDetails(TypedDict):
    """What the player calls My levels, as a pack."""

    title: str
    author: str
    description: str


def pack_details(store: Store) -> Reading[PackDetails]:
    values = yield from preferences(store, [f"pack-{detail}" for detail in get_args(Detail)])
    return {
        "title": values.get("pack-title", ""),
        "author": values.get("pack-author", ""),
        "description": values.get("pack-description", ""),
    }


def describe_pack(store: Store, detail: Detail, text: str) -> Reading[None]:
    yield from prefer(store, f"pack-{detail}", text.strip())


def as_collection(store: Store, shelf: Shelf) -> Reading[Collection]:
    if not shelf.levels:
        raise SnackobanError("this shelf has no levels yet.")
    if shelf.collection:
        return replace(shelf.collection, title=shelf.title)
    entries = [shelf.entry(index) for index in range(len(shelf.levels))]
    if shelf.kind is not ShelfKind.OWN:
        return Collection(shelf.title, "", entries)
    details = yield from pack_details(store)
    # A friend has a shelf called My levels too.
    stand_in = f"Levels by {details['author']}" if details["author"] else "A pack of levels"
    title = details["title"] or stand_in
    return Collection(title, details["author"], entries, description=details["description"])


def saving_whole(store: Store, collection: Collection) -> Saving:
    """The collection with its file's solutions, and all that are kept for its levels."""
    wins = yield from _all_wins(store)

    def kept(level: Level) -> Iterable[SavedGame]:
        return map(saved_game, wins.get(level_key(level), NO_WINS).listed().values())

    return (yield from in_fractions(writing_collection(collection, None, kept)))


def saving_for_a_friend(store: Store, collection: Collection, is_own: bool) -> Saving:
    """A pack, whose solutions show only on request. The player's own levels get their best wins."""
    wins = (yield from _all_wins(store)) if is_own else {}

    def best(level: Level) -> Iterable[SavedGame]:
        solutions = wins.get(level_key(level), NO_WINS).listed().values()
        found = min(solutions, key=lambda it: (not it["fed"], it["moves"]), default=None)
        return [saved_game(found)] if found else []

    return (yield from in_fractions(writing_collection(collection, "pack", best)))


def saved_game(solution: Solution) -> SavedGame:
    title = f"Solution {solution['moves']}/{solution['pushes']}"
    if solution["assistance"] == "solver":
        title = f"{title} {BY_THE_SOLVER}"
    return SavedGame(title, solution["lurd"], commands=tuple(solution["commands"]))


def _all_wins(store: Store) -> Reading[dict[str, Wins]]:
    """The wins on every level, since a collection that is not yet indexed cannot name its own."""
    levels = set(map(subject, (yield from store.keys(SOLUTION))))
    return (yield from wins_by_level(store, levels))
