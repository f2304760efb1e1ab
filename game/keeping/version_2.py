"""Version 2's records become today's. It kept any number of games on a level."""

from collections.abc import Collection
from typing import Any, Literal, TypedDict

from game.formats.input_file import read_input_file
from game.keeping import records as kinds
from game.keeping.assistance import is_own
from game.keeping.games import RESTART, includes, script
from game.keeping.merging import Converted, convert_each
from game.keeping.records import Assistance, GameRecord, Kind, Record, kind_name, subject
from game.keeping.solutions import solution_key
from game.keeping.store import Reading, Store
from game.keeping.stored_games import content_revision, game_key

VERSION = 2


class _OldGame(TypedDict):
    source: str
    title: str
    shelf: str
    index: int
    steps: list[str]
    cursor: int
    made: list[Assistance]  # for each attempt
    moves: int
    ending: Literal["", "won", "quit"]
    played: bool  # false for a game that was only opened
    time: int


_OLD_GAME = Kind("game", _OldGame, 2)  # game:LEVEL:ID
_OLD_PLAY_TEST = Kind("test", _OldGame, 1)  # test:DRAFT


def read_volatile(store: Store) -> Reading[dict[str, Any]]:
    """The records that a tab of this version changes without changing the list of keys.

    It writes `current` with each move, so only the game that this names need be read.
    """
    records = yield from store.fetch(["current", "collection:"], VERSION)
    current = records.get("current")
    if isinstance(current, dict) and isinstance(current.get("game"), str) and current["game"]:
        records |= yield from store.fetch([current["game"]], VERSION)
    return records


def group_of(key: str) -> str:
    """The start of the keys that must be migrated together with this one."""
    return _OLD_GAME.key(subject(key), "") if kind_name(key) == "game" and ":" in key else key


def read_context(store: Store, keys: Collection[str]) -> Reading[dict[str, Any]]:
    """Other records that the migration of these needs."""
    return (yield from read_volatile(store)) if "current" in keys else {}


def migrate(keys: Collection[str], old: dict[str, Any]) -> dict[str, Record]:
    """Of a level's games that may be the player's, merging takes the latest and saves the rest."""
    games = {key: it for key, it in old.items() if _is_game(key, it)}
    listed = {key for of_level in kinds.by_subject(games).values() for key in _distinct(of_level)}
    return convert_each([key for key in keys if key in listed or key not in games], old, _migrated)


def _is_game(key: str, record: object) -> bool:
    return kind_name(key) == _OLD_GAME.name and _OLD_GAME.holds(key, record)


def _migrated(key: str, old: dict[str, Any]) -> Converted:
    record = old[key]
    kind = kind_name(key)
    if _is_game(key, record):
        game = _converted(record)
        if record["played"] and is_own(game["assistance"]):
            yield game_key(subject(key), content_revision(game), game), game
        else:
            yield _as_saved(subject(key), game)
    elif kind == "solution":
        solution = record.copy()
        solution["assistance"] = solution.pop("made")
        yield solution_key(subject(key), solution), solution
    elif kind == "test" and _OLD_PLAY_TEST.holds(key, record):
        if any(record["steps"]):
            level = kinds.level_key(read_input_file(record["source"]).level)
            yield _as_saved(level, _converted(record))
    elif kind == "current":
        if _is_game(record["game"], old.get(record["game"])):
            place = {name: old[record["game"]][name] for name in ("shelf", "index", "source")}
            yield key, {"level": subject(record["game"]), **place}
    elif kind != "migrated":
        yield key, record


def _as_saved(level: str, game: GameRecord) -> tuple[str, Record]:
    return kinds.SAVED.key(level, content_revision(game)), game


def _distinct(games: dict[str, _OldGame]) -> dict[str, GameRecord]:
    """The games with steps that version 2 listed, the latest first."""

    def order(key: str) -> tuple[bool, int, int, str]:
        game = games[key]
        return game["played"], game["time"], len(script(game["steps"])), key

    listed: dict[str, GameRecord] = {}
    for key in sorted(games, key=order, reverse=True):
        game = _converted(games[key])
        if any(game["steps"]) and not any(includes(later, game) for later in listed.values()):
            listed[key] = game
    return listed


def _converted(old: _OldGame) -> GameRecord:
    attempt = sum(step.startswith(RESTART) for step in old["steps"][: old["cursor"] + 1])
    return {
        "source": old["source"],
        "title": old["title"],
        "shelf": "" if old["shelf"].startswith("test:") else old["shelf"],
        "index": old["index"],
        "steps": old["steps"],
        "cursor": old["cursor"],
        "assistance": old["made"][attempt] if attempt < len(old["made"]) else "alone",
        "attempts": old["made"],
        "moves": old["moves"],
        "ending": old["ending"],
        "time": old["time"],
    }
