"""Choosing a level for the player."""

from collections.abc import Container, Iterable

from game.core.model import Level
from game.errors import SnackobanError
from game.keeping import own_games
from game.keeping.assistance import is_own
from game.keeping.games import Address, MarkedGame
from game.keeping.preferences import preferences
from game.keeping.records import level_key
from game.keeping.roles import OwnGame, Role
from game.keeping.store import Reading, Store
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


def game_to_continue(store: Store, shelves: Shelves, in_view: Role) -> Reading[MarkedGame]:
    """The game that the player was last in or, if that is won, what is left to play.

    That is the next unsolved level of its shelf, or else the latest unfinished game, or else the
    campaign's first unsolved level.
    """
    game = in_view.game
    last = game if isinstance(in_view, OwnGame) else (yield from own_games.current_game(store))
    won = last
    if game.session.game.won and is_own(game.assistance) and not in_view.play_test:
        won = game  # perhaps in a visit, beside an unfinished game of theirs
    elif last and not last.session.game.won:
        return last
    following = (yield from _next_unsolved(store, shelves, won.address)) if won else None
    return (
        following
        or (yield from own_games.latest_unfinished_game(store))
        or (yield from _next_unsolved(store, shelves, Address(ShelfKind.CAMPAIGN, -1)))
        or last
        or (yield from own_games.own_game_on(store, game.session.level))
    )


def _next_unsolved(store: Store, shelves: Shelves, after: Address) -> Reading[MarkedGame | None]:
    """The game on the shelf's next unsolved level. After its last level comes its first."""
    shelf = yield from shelves.open(after.shelf)
    if not shelf:
        return None
    count = len(shelf.levels)
    numbers = [(after.number + step) % count for step in range(1, count + 1)]
    if shelf.kind is ShelfKind.ENDLESS:
        chosen = (yield from preferences(store, ["difficulty"])).get("difficulty")
        numbers = [
            number for number in numbers if chosen in (None, shelf.levels[number].difficulty)
        ]
    solved = yield from solved_levels(store)
    found = first_playable(shelf, numbers, skipped=solved)
    if not found:
        return None
    number, level = found
    return (yield from own_games.own_game_on(store, level, Address(after.shelf, number)))
