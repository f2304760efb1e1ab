"""Version 1's records become today's. It kept one game on a level, and no solutions."""

from collections.abc import Collection
from typing import Any

from game.keeping import records as kinds
from game.keeping.assistance import is_own
from game.keeping.files import file_record
from game.keeping.games import Address, MarkedGame, read_game
from game.keeping.merging import Converted, convert_each
from game.keeping.records import Record, Score, digest, kind_name
from game.keeping.solutions import solution_key, solution_of
from game.keeping.store import Reading, Store
from game.keeping.stored_games import content_revision, game_key

VERSION = 1


def read_volatile(store: Store) -> Reading[dict[str, Any]]:
    """The records that a tab of this version changes without changing the list of keys.

    A game's `recent` record changes whenever the game does, and is far smaller.
    """
    starts = ["collection:", "current", "draft:", "level:", "recent:", "result:", "settings"]
    return (yield from store.fetch(starts, VERSION))


def group_of(key: str) -> str:
    """The start of the keys that must be migrated together with this one."""
    return key.replace("file:", "collection:", 1) if key.startswith("file:") else key


def read_context(store: Store, keys: Collection[str]) -> Reading[dict[str, Any]]:
    """Other records that the migration of these needs."""
    starts = ["collection:", "current", "draft:", "result:"]
    for key in keys:
        if kind_name(key) == "game":
            starts.append(key.replace("game:", "recent:", 1))
        elif kind_name(key) == "collection":
            starts.append(key.replace("collection:", "file:", 1))
    records = yield from store.fetch(starts, VERSION)
    if "current" in keys and isinstance(records.get("current"), dict):
        records |= yield from store.fetch([f"game:{records['current'].get('id')}"], VERSION)
    return records


def migrate(keys: Collection[str], old: dict[str, Any]) -> dict[str, Record]:
    return convert_each(keys, old, _migrated)


def _migrated(key: str, old: dict[str, Any]) -> Converted:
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
        yield kinds.BEST_SCORE.key(name, digest(result)), result
    elif kind == "collection":
        yield key, {**fields("title", "author", "count", "time"), "encoding": ""}
        if file := old.get(f"file:{name}"):
            yield kinds.FILE.key(name), file_record(bytes(file["bytes"]["Uint8Array"]))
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
            fresh = MarkedGame(read_game(game["level"], [""], 0), _address(game, old))
            shelf, index = fresh.address
            place = {"shelf": shelf, "index": index, "source": fresh.source}
            yield key, {"level": fresh.level_key, **place}
    elif kind != "recent":  # which only sums up its game
        raise ValueError


def _address(record: dict[str, Any], old: dict[str, Any]) -> Address:
    origin = record["origin"] or {}
    is_shelved = f"collection:{origin.get('collection')}" in old  # a progress file held none
    return Address(origin["collection"] if is_shelved else "", origin.get("index", 0))


def _game(record: dict[str, Any], recent: dict[str, Any], old: dict[str, Any]) -> Converted:
    """The game, and every win in its history as a solution."""
    draft = (record["origin"] or {}).get("draft")
    if draft is not None and f"draft:{draft}" not in old:
        return  # the play-test of a draft that was deleted
    session = read_game(record["level"], record["steps"], record["cursor"])
    game = MarkedGame(session, _address(record, old))
    game.time = recent.get("time", 0)
    result = old.get(f"result:{game.level_key}")
    session.seek(0)
    while game.travel(session.redo):
        if session.game.won:
            solution = solution_of(session, "imported")
            solution["time"] = game.time
            # Version 1 did not say who won, but only the player's own wins went into the result.
            if result and _is_within(solution, result):
                solution["assistance"] = "alone"
            game.take_help(solution["assistance"])
            yield solution_key(game.level_key, solution), solution
    game.seek(record["cursor"])
    migrated = game.record()
    revision = content_revision(migrated)
    if not any(migrated["steps"]):
        return
    if draft is None and is_own(game.assistance):
        yield game_key(game.level_key, revision, migrated), migrated
    else:
        yield kinds.SAVED.key(game.level_key, revision), migrated


def _is_within(win: Score, best: Score) -> bool:
    no_shorter = win["moves"] >= best["moves"] and win["pushes"] >= best["pushes"]
    return no_shorter and int(win["points"]) <= int(best["points"])
