"""A shelf as a file: to keep, with all the player's solutions, or as a pack for a friend."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Literal, TypedDict, get_args

from game.core.model import Level
from game.errors import SnackobanError
from game.formats.collection import Collection
from game.formats.collection_writer import Written, writing_collection
from game.formats.listing import SavedGame
from game.keeping.preferences import prefer, preferences
from game.keeping.records import SOLUTION, Assistance, Solution, level_key, subject
from game.keeping.solutions import BY_THE_SOLVER, solution_of
from game.keeping.store import Job, Reading, Store
from game.keeping.wins import NO_WINS, Wins, wins_by_level
from game.library.kinds import ShelfKind
from game.library.pars import can_have_par, kept_pars, par_to_share
from game.library.shelves import Shelf
from game.play.session import Session

Detail = Literal["title", "author", "description"]

_NOTES: dict[Assistance, str] = {
    "alone": "Won without help.",
    "hints": "Won with hints.",
    "imported": "Imported.",
    "solver": "Found by the solver.",
}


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


def saving_whole(store: Store, collection: Collection) -> Job[float, Written]:
    """The collection with its file's solutions, and all that are kept for its levels."""
    wins = yield from _all_wins(store)

    def kept(level: Level) -> Iterable[SavedGame]:
        solutions = wins.get(level_key(level), NO_WINS).listed().values()
        return [_saved_game(solution, can_have_par(level)) for solution in solutions]

    return (yield from writing_collection(collection, None, kept))


def saving_for_a_friend(
    store: Store, collection: Collection, own: list[str]
) -> Job[float, Written]:
    """A pack, whose solutions show only on request.

    The player's `own` levels, given by their keys, get their pars and their best wins.
    """
    wins = yield from wins_by_level(store, own)
    pars = yield from kept_pars(store, own)

    def games(level: Level) -> Iterator[SavedGame]:
        key = level_key(level)
        if key not in pars:
            return
        if commands := par_to_share(pars[key]):
            yield _par_game(level, commands)
        yield from authors_wins(wins[key])[:1]

    return (yield from writing_collection(collection, "pack", games))


def authors_wins(wins: Wins) -> list[SavedGame]:
    """The wins that may become the par of the player's own level, the best first."""
    solutions = [it for it in wins.listed().values() if it["assistance"] != "imported"]
    solutions.sort(key=lambda it: not it["fed"])
    return [_saved_game(solution, has_note=True) for solution in solutions]


def _par_game(level: Level, commands: list[str]) -> SavedGame:
    session = Session(level)
    session.send(*commands)
    win = solution_of(session, "solver")
    return SavedGame(f"Par {win['moves']}", win["lurd"], commands=tuple(win["commands"]))


def _saved_game(solution: Solution, has_note: bool) -> SavedGame:
    """The note tells it from the win that an earlier release shared as a level's par."""
    title = f"Solution {solution['moves']}/{solution['pushes']}"
    if solution["assistance"] == "solver":
        title = f"{title} {BY_THE_SOLVER}"
    note = _NOTES[solution["assistance"]] if has_note else ""
    return SavedGame(title, solution["lurd"], note, tuple(solution["commands"]))


def _all_wins(store: Store) -> Reading[dict[str, Wins]]:
    """The wins on every level, since a collection that is not yet indexed cannot name its own."""
    levels = set(map(subject, (yield from store.keys(SOLUTION))))
    return (yield from wins_by_level(store, levels))
