"""The player's game and the saved positions of each level, in storage.

Each change to a game stores a new revision and deletes the one that the tab knew. If two tabs
change the same revision, a level is left with two games. Whoever reads it next takes the later one
for the player's game, and makes the other a saved position.

A key holds the revision's time and whether the game is unfinished, so that the latest games can be
listed without reading any record.
"""

from collections.abc import Iterable

from game.errors import SnackobanError
from game.keeping.games import MarkedGame, includes, is_same_position
from game.keeping.records import (
    GAME,
    SAVED,
    GameRecord,
    SavedDataError,
    digest,
    new_id,
    subject,
)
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


def own_game(store: Store, level: str) -> Reading[tuple[str, GameRecord] | None]:
    """The key and the record of the player's game. Any rival becomes a saved position."""
    games = yield from store.read(GAME, level)
    if not games:
        return None
    *rivals, latest = sorted(games)
    for key in rivals:
        store.remove(key)
        if not includes(games[latest], games[key]):
            store.write(SAVED.key(level, revision_of(key)), games[key])
    return latest, games[latest]


def delete_own_game(store: Store, key: str) -> Reading[None]:
    """Delete the revision that the player saw. If a later one has taken its place, refuse."""
    found = yield from own_game(store, subject(key))
    if found and found[0] != key:
        raise SnackobanError("this game has gone on in another tab, so it was not deleted.")
    store.remove(key)


def saved_positions(store: Store, level: str) -> Reading[dict[str, GameRecord]]:
    """By key, the latest first."""
    yield from own_game(store, level)  # in case a rival is waiting to become one
    saved = yield from store.read(SAVED, level)
    return dict(sorted(saved.items(), reverse=True))


def save_position(store: Store, level: str, record: GameRecord) -> Reading[str]:
    """Gives the new position's key, or nothing if the same position is saved already."""
    saved = yield from store.read(SAVED, level)
    if any(is_same_position(record, other) for other in saved.values()):
        return ""
    key = SAVED.key(level, new_revision(record))
    store.write(key, record)
    return key


def unfinished_keys(store: Store, levels: Iterable[str] | None = None) -> Reading[list[str]]:
    """The keys of the player's unfinished games, on these levels or on all, the latest first."""
    keys = sorted((yield from store.keys(GAME, levels)))
    latest = {subject(key): key for key in keys}
    levels_with_rivals = {subject(key) for key in keys if key != latest[subject(key)]}
    for level in levels_with_rivals:
        yield from own_game(store, level)  # which makes them saved positions
    unfinished = [key for key in latest.values() if key.endswith(_UNFINISHED)]
    return sorted(unfinished, key=revision_of, reverse=True)


def saved_keys(store: Store) -> Reading[list[str]]:
    """The keys of every level's saved positions, the latest first."""
    return sorted((yield from store.keys(SAVED)), key=revision_of, reverse=True)


def load(store: Store, key: str, record: GameRecord) -> MarkedGame | None:
    """The record's game. One that cannot be replayed is set aside."""
    try:
        game = MarkedGame.of(record)
        if game.level_key != subject(key):
            raise SavedDataError("the game is stored under another level")
    except SnackobanError:
        store.set_aside(key, record)
        return None
    return game


def has_become_saved(store: Store, key: str) -> Reading[bool]:
    """Whether this revision of a game lost to a rival, and is now a saved position."""
    saved = SAVED.key(subject(key), revision_of(key))
    return saved in (yield from store.fetch_keys([saved]))
