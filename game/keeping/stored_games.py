"""The keys of stored games and saved positions, and loading them.

A key holds the revision's time and whether the game is unfinished, so that the latest games can be
listed without reading any record.
"""

from collections.abc import Iterable

from game.errors import SnackobanError
from game.keeping.games import MarkedGame
from game.keeping.records import GAME, SAVED, GameRecord, SavedDataError, digest, new_id, subject
from game.keeping.store import Reading, Store

_UNFINISHED = "unfinished"
_IDLE = "idle"  # at its start, or over


def new_revision(record: GameRecord) -> str:
    """A name that no other revision has. Names sort by time."""
    return f"{record['time']:016}-{new_id()[:8]}"


def content_revision(record: GameRecord) -> str:
    """A name for a record from elsewhere, which is the same each time that it comes."""
    return f"{record['time']:016}-{digest(record)[:8]}"


def revision_of(key: str) -> str:
    return key.split(":")[2]


def game_key(level: str, revision: str, record: GameRecord) -> str:
    state = _UNFINISHED if record["moves"] and not record["ending"] else _IDLE
    return GAME.key(level, revision, state)


def unfinished_keys(store: Store, levels: Iterable[str] | None = None) -> Reading[list[str]]:
    """The keys of the player's unfinished games, on these levels or on all, the latest first."""
    latest = {subject(key): key for key in sorted((yield from store.keys(GAME, levels)))}
    unfinished = [key for key in latest.values() if key.endswith(_UNFINISHED)]
    return sorted(unfinished, key=revision_of, reverse=True)


def saved_keys(store: Store) -> Reading[list[str]]:
    """The keys of every level's saved positions, the latest first."""
    return sorted((yield from store.keys(SAVED)), key=revision_of, reverse=True)


def load(store: Store, key: str, record: GameRecord) -> MarkedGame | None:
    """The record's game. One that cannot be replayed is set aside."""
    try:
        game = MarkedGame.of(record, key)
        if game.level_key != subject(key):
            raise SavedDataError("the game is stored under another level")
    except SnackobanError:
        store.set_aside(key, record)
        return None
    return game
