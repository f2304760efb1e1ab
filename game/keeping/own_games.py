"""The player's one game on each level.

Each change stores a new revision and deletes the one that the tab knew. If two tabs change the same
revision, a level is left with two games. The later is the player's, and the other is its *rival*.
"""

from collections import Counter

from game.core.model import Level
from game.errors import SnackobanError
from game.formats.input_file import read_input_file
from game.keeping.games import NOWHERE, Address, MarkedGame, includes
from game.keeping.positions import save_position
from game.keeping.records import CURRENT, GAME, SAVED, LevelReference, level_key, subject
from game.keeping.store import Reading, Store
from game.keeping.stored_games import game_key, load, new_revision, revision_of, unfinished_keys
from game.play.session import Session


def own_key(store: Store, level: str) -> Reading[str]:
    """The key of the player's game, or nothing if they have none."""
    return max((yield from store.keys(GAME, [level])), default="")


def stored_own_game(store: Store, level: str) -> Reading[MarkedGame | None]:
    games = yield from store.read(GAME, level)
    return load(store, max(games), games[max(games)]) if games else None


def own_game_on(store: Store, level: Level, address: Address = NOWHERE) -> Reading[MarkedGame]:
    """The player's game, or a new one. With no address, a game keeps its title and its shelf."""
    own = yield from stored_own_game(store, level_key(level))
    if not own:
        return MarkedGame(Session(level), address)
    if address != NOWHERE:
        own.shelve(level, address)
    return own


def own_game_at(store: Store, reference: LevelReference) -> Reading[MarkedGame | None]:
    """The player's game on the reference's level. None if it has no sound level and no game."""
    address = Address(reference["shelf"], reference["index"])
    try:
        level = read_input_file(reference.get("source", "")).level
        return (yield from own_game_on(store, level, address))
    except SnackobanError:
        return (yield from stored_own_game(store, reference["level"]))


def current_game(store: Store) -> Reading[MarkedGame | None]:
    """The player's game that was last opened or moved, in any tab."""
    reference = yield from store.get(CURRENT, CURRENT.key())
    own = (yield from own_game_at(store, reference)) if reference else None
    return own or (yield from latest_unfinished_game(store))


def latest_unfinished_game(store: Store) -> Reading[MarkedGame | None]:
    for key in (yield from unfinished_keys(store)):
        own = yield from stored_own_game(store, subject(key))
        if own:
            return own
    return None


def reference_to(game: MarkedGame, with_source: bool) -> LevelReference:
    shelf, index = game.address
    reference: LevelReference = {"level": game.level_key, "shelf": shelf, "index": index}
    if with_source:
        reference["source"] = game.source
    return reference


def make_current(store: Store, game: MarkedGame) -> None:
    """Have a new tab start on this game's level."""
    store.write(CURRENT.key(), reference_to(game, with_source=not game.key))


def save_own_game(store: Store, game: MarkedGame) -> None:
    game.touch()
    record = game.record()
    store.remove(game.key)
    game.key = game_key(game.level_key, new_revision(record), record)
    store.write(game.key, record)
    make_current(store, game)


def adopt(store: Store, visited: MarkedGame) -> Reading[MarkedGame]:
    """Make a visit's game the player's. The one that it replaces is kept as a saved position."""
    own = visited.without_others_moves()
    key = yield from own_key(store, own.level_key)
    replaced = (yield from store.get(GAME, key)) if key else None
    if replaced:
        own.touch(after=replaced["time"])
        if any(replaced["steps"]):
            yield from save_position(store, own.level_key, replaced)
    store.remove(key, visited.key)
    save_own_game(store, own)
    return own


def settle_rivals(store: Store, levels: list[str] | None = None) -> Reading[None]:
    """Keep each rival as a saved position, unless the player's game includes it."""
    counts = Counter(map(subject, (yield from store.keys(GAME, levels))))
    for level in [level for level, count in counts.items() if count > 1]:
        games = yield from store.read(GAME, level)
        for rival in sorted(games)[:-1]:
            store.remove(rival)
            if not includes(games[max(games)], games[rival]):
                store.write(_key_as_position(rival), games[rival])


def has_become_saved(store: Store, key: str) -> Reading[bool]:
    """Whether this revision of a game was a rival, and is now a saved position."""
    return bool((yield from store.fetch_keys([_key_as_position(key)])))


def delete_own_game(store: Store, key: str) -> Reading[None]:
    """Delete the revision that the player saw. If a later one has taken its place, refuse."""
    yield from settle_rivals(store, [subject(key)])  # or one of them would take its place
    if (yield from own_key(store, subject(key))) not in (key, ""):
        raise SnackobanError("this game has gone on in another tab, so it was not deleted.")
    store.remove(key)


def _key_as_position(key: str) -> str:
    return SAVED.key(subject(key), revision_of(key))
