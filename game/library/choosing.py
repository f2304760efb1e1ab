"""Choosing a level for the player."""

from collections.abc import Container, Iterable

from game.core.model import Level
from game.errors import SnackobanError
from game.keeping import roles
from game.keeping.assistance import is_own
from game.keeping.games import Address
from game.keeping.records import level_key, subject
from game.keeping.roles import OwnGame, Role
from game.keeping.store import Reading, Store
from game.keeping.stored_games import unfinished_keys
from game.keeping.wins import solved_levels
from game.library.kinds import ShelfKind
from game.library.shelves import Shelf, Shelves


def first_playable(
    shelf: Shelf, numbers: Iterable[int], skipped: Container[str]
) -> tuple[int, Level] | None:
    """The first of these levels that can be played, and whose key is not among the skipped."""
    for number in numbers:
        if shelf.levels[number].key in skipped:
            continue
        try:
            level = shelf.levels[number].level()
        except SnackobanError:
            continue
        if level_key(level) not in skipped:  # a collection that is not indexed has no keys
            return number, level
    return None


def game_to_continue(store: Store, shelves: Shelves, in_view: Role) -> Reading[OwnGame]:
    """The game that the player was last in or, if that is won, what is left to play.

    That is the next unsolved level of its shelf, or else the latest unfinished game, or else the
    campaign's first unsolved level.
    """
    last = in_view if isinstance(in_view, OwnGame) else (yield from roles.current_game(store))
    has_just_won = in_view.game.session.game.won and is_own(in_view.game.assistance)
    if has_just_won and not in_view.play_test:
        won = in_view.game  # perhaps in a visit, beside an unfinished game of theirs
    elif last and last.game.session.game.won:
        won = last.game
    elif last:
        return last
    else:
        won = None
    if won:
        following = yield from _next_unsolved(store, shelves, won.address)
        if following:
            return following
    for key in (yield from unfinished_keys(store)):
        unfinished = yield from roles.stored_own_game(store, subject(key))
        if unfinished:
            return unfinished
    before_the_first = Address(ShelfKind.CAMPAIGN, -1)
    unsolved = yield from _next_unsolved(store, shelves, before_the_first)
    return unsolved or last or (yield from roles.own_game_on(store, in_view.game.session.level))


def _next_unsolved(store: Store, shelves: Shelves, after: Address) -> Reading[OwnGame | None]:
    """The game on the shelf's next unsolved level. After its last level comes its first."""
    shelf = yield from shelves.open(after.shelf)
    if not shelf:
        return None
    count = len(shelf.levels)
    numbers = [(after.number + step) % count for step in range(1, count + 1)]
    solved = yield from solved_levels(store)
    found = first_playable(shelf, numbers, skipped=solved)
    if not found:
        return None
    number, level = found
    return (yield from roles.own_game_on(store, level, Address(after.shelf, number)))
