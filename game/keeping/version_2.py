"""Version 2's records become today's. It kept any number of games on a level."""

from collections.abc import Collection, Iterator
from itertools import zip_longest
from typing import Any, Literal, TypedDict

from game.errors import SnackobanError
from game.formats.input_file import read_input_file
from game.keeping import records as kinds
from game.keeping.assistance import is_own
from game.keeping.games import RESTART, script
from game.keeping.merging import is_portable
from game.keeping.records import Assistance, GameRecord, Kind, Record, kind_name, subject
from game.keeping.solutions import solution_key
from game.keeping.store import Reading, Store, aside
from game.keeping.stored_games import content_revision, game_key

VERSION = 2

_Migrated = Iterator[tuple[str, Record]]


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
    """Today's records for these of the old ones. One that cannot be read is set aside."""
    games = kinds.by_subject({key: it for key, it in old.items() if _is_game(key, it)})
    records: dict[str, Record] = {}
    for level in {subject(key) for key in keys if _is_game(key, old[key])}:
        records |= _level_games(level, games[level], keys)
    for key in keys:
        if not _is_game(key, old[key]):
            records |= _other(key, old)
    return records


def _is_game(key: str, record: object) -> bool:
    return kind_name(key) == _OLD_GAME.name and _OLD_GAME.holds(key, record)


def _other(key: str, old: dict[str, Any]) -> dict[str, Record]:
    try:
        migrated = dict(_migrated(key, old))
        if all(is_portable(*item) for item in migrated.items()):
            return migrated
    except (SnackobanError, TypeError, LookupError, AttributeError):
        pass
    return dict([aside(key, old[key])])


def _migrated(key: str, old: dict[str, Any]) -> _Migrated:
    record = old[key]
    kind = kind_name(key)
    if kind == "solution":
        solution = record.copy()
        solution["assistance"] = solution.pop("made")
        yield solution_key(subject(key), solution), solution
    elif kind == "test" and _OLD_PLAY_TEST.holds(key, record):
        if any(record["steps"]):
            level = kinds.level_key(read_input_file(record["source"]).level)
            yield _as_saved(level, _converted(record))
    elif kind == "current":
        game = old.get(record["game"])
        if game and _is_game(record["game"], game):
            place = {name: game[name] for name in ("shelf", "index", "source")}
            yield key, {"level": subject(record["game"]), **place}
    elif kind != "migrated":
        yield key, record


def _level_games(level: str, games: dict[str, _OldGame], wanted: Collection[str]) -> _Migrated:
    """The latest that the player made themselves is their game, and the rest are saved."""
    has_own = False
    for key, old in _distinct(games).items():
        game = _converted(old)
        becomes_own = not has_own and old["played"] and is_own(game["assistance"])
        has_own = has_own or becomes_own
        if key not in wanted:
            continue
        if becomes_own:
            yield game_key(level, content_revision(game), game), game
        else:
            yield _as_saved(level, game)


def _as_saved(level: str, game: GameRecord) -> tuple[str, Record]:
    return kinds.SAVED.key(level, content_revision(game)), game


def _distinct(games: dict[str, _OldGame]) -> dict[str, _OldGame]:
    """The games with steps that version 2 listed, the latest first."""

    def order(key: str) -> tuple[bool, int, int, str]:
        game = games[key]
        return game["played"], game["time"], len(script(game["steps"])), key

    listed: dict[str, _OldGame] = {}
    for key in sorted(games, key=order, reverse=True):
        game = games[key]
        if any(game["steps"]) and not any(_continues(later, game) for later in listed.values()):
            listed[key] = game
    return listed


def _continues(later: _OldGame, game: _OldGame) -> bool:
    """Whether the later one holds all of the game, and has not mixed others' moves into it."""
    start = script(game["steps"])
    attempts = start.count(RESTART) + 1
    marks = zip_longest(game["made"][:attempts], later["made"][:attempts])
    is_mixed = any(
        is_own(before or "alone") and not is_own(after or "alone") for before, after in marks
    )
    return not is_mixed and script(later["steps"]).startswith(start)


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
