"""Version 1's records become today's.

Its database is only read. A tab of that release may still be open on it, and what that tab adds is
taken in at the next start.
"""

from collections.abc import Iterable, Iterator
from typing import Any

from game.play.keeping import records as kinds
from game.play.keeping.files import pack
from game.play.keeping.games import Origin, Play, read_game
from game.play.keeping.merging import PORTABLE, merge
from game.play.keeping.records import MIGRATED, Record, Score, digest, now
from game.play.keeping.solutions import solution_key, solution_of
from game.play.keeping.store import Reading, Store, aside

_DATABASE = "1/"  # a prefix that the page looks up in version 1's database
_Migrated = Iterator[tuple[str, Record]]


def take_in(store: Store) -> Reading[None]:
    """Merge whatever version 1's database holds that has not been merged before."""
    failures = store.failures
    # These step over `file:`, since files are large and needed only once.
    starts = "aside:", "c", "draft:", "game:", "level:", "re", "settings"
    old = yield from store.fetch(*(_DATABASE + start for start in starts))
    if not old:
        return
    marks = {key: MIGRATED.key(digest([key, record])) for key, record in old.items()}
    done = yield from store.read(MIGRATED)
    new = [key for key in old if marks[key] not in done]
    for key in new:
        if key.startswith("collection:"):
            old |= yield from store.fetch(_DATABASE + key.replace("collection", "file", 1))
    if store.failures == failures:  # or else it is tried again at the next start
        yield from merge(store, migrate(new, old))
    if store.failures == failures:
        store.writes |= {marks[key]: {"time": now()} for key in new}


def migrate(keys: Iterable[str], old: dict[str, Any]) -> dict[str, Record]:
    """Today's records for these of the old ones. One that cannot be read is set aside."""
    records: dict[str, Record] = {}
    for key in keys:
        try:
            migrated = dict(_migrated(key, old))
            if not all(PORTABLE[k.partition(":")[0]].holds(k, it) for k, it in migrated.items()):
                raise ValueError
        except (ValueError, TypeError, LookupError, AttributeError):
            migrated = dict([aside(key, old[key])])
        records |= migrated
    return records


def _migrated(key: str, old: dict[str, Any]) -> _Migrated:
    kind, _, name = key.partition(":")
    record = old[key]
    if record["version"] != 1:
        raise ValueError

    def fields(*names: str) -> dict[str, Any]:
        return {name: record[name] for name in names}

    if kind == "game":
        yield from _game(record, old.get(f"recent:{name}", {}), old)
    elif kind == "result":
        result = fields("moves", "pushes", "points", "stars")
        yield kinds.RESULT.key(name, digest(result)), result
    elif kind == "collection":
        yield key, {**fields("title", "author", "count", "time"), "encoding": ""}
        if file := old.get(f"file:{name}"):
            yield kinds.FILE.key(name), pack(bytes(file["bytes"]["Uint8Array"]))
    elif kind == "level":
        level = {**fields("title", "source", "time"), "level": name, "par": 0}
        yield kinds.LEVEL.key("own", digest(record["source"])), level
    elif kind == "draft":
        draft = fields("title", "draft", "typed", "time")
        yield kinds.DRAFT.key(name, digest(draft)), draft
    elif kind == "settings":
        value = "on" if record["warnings"] else "off"
        yield kinds.PREFERENCE.key("warnings", value), {"value": value, "time": 0}
    elif kind == "current":
        if game := old.get(f"game:{record['id']}"):
            level_key = kinds.level_key(read_game(game["level"], [""], 0).level)
            yield key, {"game": kinds.GAME.key(level_key, "")}
    elif kind != "recent":  # which only sums up its game
        raise ValueError


def _game(game: dict[str, Any], recent: dict[str, Any], old: dict[str, Any]) -> _Migrated:
    origin = game["origin"] or {}
    if "draft" in origin and f"draft:{origin['draft']}" not in old:
        return  # the play-test of a draft that was deleted
    session = read_game(game["level"], game["steps"], game["cursor"])
    shelf = kinds.TEST.key(origin["draft"]) if "draft" in origin else ""
    if f"collection:{origin.get('collection')}" in old:  # a progress file held none
        shelf = origin["collection"]
    play = Play(session, Origin(shelf, origin.get("index", 0)))
    play.played, play.time = any(game["steps"]), recent.get("time", 0)
    result = old.get(f"result:{play.level_key}")
    for cursor in range(len(session.steps)):
        session.seek(cursor)
        if session.game.won:
            solution = solution_of(session, "imported")
            solution["time"] = play.time
            # Version 1 did not say who won, but only the player's own wins went into the result.
            if result and _is_within(solution, result):
                solution["made"] = "alone"
            play.take_help(solution["made"])
            yield solution_key(play.level_key, solution), solution
    session.seek(game["cursor"])
    record = play.record()
    yield kinds.GAME.key(play.level_key, digest(record)), record


def _is_within(win: Score, best: Score) -> bool:
    no_shorter = win["moves"] >= best["moves"] and win["pushes"] >= best["pushes"]
    return no_shorter and int(win["points"]) <= int(best["points"])
