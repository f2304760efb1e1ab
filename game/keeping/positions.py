"""Saved positions. A kept one never changes, since no game in view ever holds its key.

A visit's own position has the field `branch`, and is replaced as the visit goes on.
"""

from game.errors import SnackobanError
from game.keeping.games import MarkedGame, is_same_game
from game.keeping.records import SAVED, GameRecord
from game.keeping.store import Reading, Store
from game.keeping.stored_games import load, new_revision


def is_kept(position: GameRecord) -> bool:
    return "branch" not in position


def stands_for(saved: GameRecord, position: GameRecord) -> bool:
    """Whether the position need not be saved beside this one. A visit's may not last."""
    return is_same_game(saved, position) and (is_kept(saved) or not is_kept(position))


def save_position(
    store: Store, level: str, position: GameRecord, replaced: str = ""
) -> Reading[str]:
    """Gives the new record's key, or nothing if another stands for it."""
    saved = yield from store.read(SAVED, level)
    saved.pop(replaced, None)
    store.remove(replaced)  # after the read, so that it is stored together with the write
    if any(stands_for(other, position) for other in saved.values()):
        return ""
    key = SAVED.key(level, new_revision(position))
    store.write(key, position)
    return key


def save_visit(store: Store, game: MarkedGame, branch: int) -> Reading[None]:
    """Replace the visit's own position. It has none back at its start, and a win is a solution."""
    if game.session.cursor <= branch or game.is_at_start or game.session.game.won:
        store.remove(game.key)
        game.key = ""
        return
    game.touch()
    position: GameRecord = {**game.record(), "branch": branch}
    game.key = yield from save_position(store, game.level_key, position, replaced=game.key)


def open_position(store: Store, key: str) -> Reading[tuple[MarkedGame, int | None]]:
    """A position's game and, if it is a visit's own, that visit's branch."""
    record = yield from store.get(SAVED, key)
    game = load(store, key, record) if record else None
    if not (record and game):
        raise SnackobanError("this position is no longer kept")
    if is_kept(record):
        game.key = ""
    return game, record.get("branch")
