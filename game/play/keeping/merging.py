"""Merging records from elsewhere. It only adds, so a second time changes nothing."""

from collections.abc import Mapping
from typing import Any

from game.play.keeping import records as kinds
from game.play.keeping.games import latest_first, replaces
from game.play.keeping.records import DRAFT, GAME, Kind, Record, by_subject, digest
from game.play.keeping.store import Reading, Store

_LATER_WINS: list[Kind[Any]] = [kinds.COLLECTION]  # it may be read again, in another encoding
_FIRST_STAYS: list[Kind[Any]] = [
    *(kinds.SOLUTION, kinds.RESULT, kinds.FILE, kinds.INDEX, kinds.LEVEL),
    *(kinds.PREFERENCE, kinds.ASIDE, kinds.CURRENT),
]
_COMPARED: list[Kind[Any]] = [GAME, DRAFT]
PORTABLE = {kind.name: kind for kind in _COMPARED + _LATER_WINS + _FIRST_STAYS}
"""All but what belongs to one browser: play-tests, and the marks of migration."""


def read_kind(store: Store, kind: Kind[Any]) -> Reading[dict[str, Any]]:
    if kind is not kinds.CURRENT:
        return (yield from store.read(kind))
    record = yield from store.get(kind, kind.name)
    return {kind.name: record} if record else {}


def merge(store: Store, records: Mapping[str, Record]) -> Reading[None]:
    """Take in sound records of the portable kinds."""
    for name, kind in PORTABLE.items():
        if theirs := {key: it for key, it in records.items() if key.partition(":")[0] == name}:
            ours = yield from read_kind(store, kind)
            store.writes |= _additions(kind, ours, theirs)


def _additions(kind: Kind[Any], ours: dict[str, Any], theirs: dict[str, Any]) -> dict[str, Any]:
    if kind is GAME:
        return _new_games(ours, theirs)
    if kind is DRAFT:
        here = {(draft["draft"], draft["typed"]) for draft in ours.values()}
        theirs = {key: it for key, it in theirs.items() if (it["draft"], it["typed"]) not in here}
    return {
        key: record
        for key, record in theirs.items()
        if key not in ours or (kind in _LATER_WINS and record["time"] > ours[key]["time"])
    }


def _new_games(ours: dict[str, Any], theirs: dict[str, Any]) -> dict[str, Any]:
    """They take keys from their content, since a tab may still be writing under the old ones."""
    here, new = by_subject(ours), {}
    for level, games in by_subject(theirs).items():
        known = list(here.get(level, {}).values())
        for _, game in latest_first(games):
            if not any(replaces(other, game) for other in known):
                known.append(game)
                new[GAME.key(level, digest(game))] = game
    return new
