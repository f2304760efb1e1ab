"""Merging records from elsewhere. It loses nothing, and a second time it changes nothing."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, Literal

from game.keeping import records as kinds
from game.keeping.games import includes
from game.keeping.positions import is_kept, stands_for
from game.keeping.records import GAME, SAVED, GameRecord, Kind, Record, kind_name, subject
from game.keeping.solutions import solution_key
from game.keeping.store import Reading, Store, aside
from game.keeping.stored_games import content_revision, game_key

Converted = Iterator[tuple[str, Record]]

GameFate = Literal["added", "continued", "known", "forked"]
"""What became of a game from elsewhere. If it forked, it or ours is now a saved position."""

_ADDED_IF_ABSENT: list[Kind[Any]] = [
    kinds.SOLUTION,
    kinds.BEST_SCORE,
    kinds.FILE,
    kinds.INDEX,
    kinds.LEVEL,
    kinds.PREFERENCE,
    kinds.ASIDE,
    kinds.CURRENT,
]
_COMPARED: list[Kind[Any]] = [GAME, SAVED, kinds.DRAFT, kinds.COLLECTION]
PORTABLE = {kind.name: kind for kind in _COMPARED + _ADDED_IF_ABSENT}
"""Every kind but the marks of migration, which belong to one browser."""


def is_portable(key: str, record: object) -> bool:
    """Whether this is a sound record of a portable kind."""
    kind = PORTABLE.get(kind_name(key))
    return kind is not None and kind.holds(key, record)


def convert_each(
    keys: Iterable[str], old: dict[str, Any], convert: Callable[[str, dict[str, Any]], Converted]
) -> dict[str, Record]:
    """Today's records for these of the old ones. One that cannot be read is set aside."""
    records: dict[str, Record] = {}
    for key in keys:
        try:
            converted = dict(convert(key, old))
            if not all(is_portable(*item) for item in converted.items()):
                raise ValueError
        except (ValueError, TypeError, LookupError, AttributeError):
            converted = dict([aside(key, old[key])])
        records |= converted
    return records


def merge(
    store: Store, records: Mapping[str, Record], later_wins: bool
) -> Reading[Counter[GameFate]]:
    """Take in portable records. Gives what became of the games among them.

    Where both sides have a game on a level and neither continues the other, the one here stays the
    player's game, or with `later_wins` the one that was moved last.
    """
    theirs: dict[str, dict[str, Any]] = {name: {} for name in PORTABLE}
    for key, record in records.items():
        theirs[kind_name(key)][key] = record
    solutions = theirs[kinds.SOLUTION.name]
    theirs[kinds.SOLUTION.name] = {
        solution_key(subject(key), solution): solution for key, solution in solutions.items()
    }
    for kind in _ADDED_IF_ABSENT:
        here = set((yield from store.fetch_keys(list(theirs[kind.name]))))
        store.writes |= {key: it for key, it in theirs[kind.name].items() if key not in here}
    yield from _merge_collections(store, theirs[kinds.COLLECTION.name])
    yield from _merge_drafts(store, theirs[kinds.DRAFT.name])
    return (yield from _merge_games(store, theirs[GAME.name], theirs[SAVED.name], later_wins))


def _merge_collections(store: Store, theirs: dict[str, Any]) -> Reading[None]:
    """The later one counts, since a file may be opened again in another encoding."""
    ours = yield from store.get_each(kinds.COLLECTION, list(theirs))
    for key, record in theirs.items():
        if key not in ours or record["time"] > ours[key]["time"]:
            store.write(key, record)


def _merge_drafts(store: Store, theirs: dict[str, Any]) -> Reading[None]:
    ours = (yield from store.read(kinds.DRAFT)) if theirs else {}
    here = {(draft["draft"], draft["typed"]) for draft in ours.values()}
    for key, draft in theirs.items():
        if key not in ours and (draft["draft"], draft["typed"]) not in here:
            store.write(key, draft)


def _merge_games(
    store: Store, games: dict[str, GameRecord], saved: dict[str, GameRecord], later_wins: bool
) -> Reading[Counter[GameFate]]:
    their_games, their_saved = kinds.by_subject(games), kinds.by_subject(saved)
    levels = sorted(their_games.keys() | their_saved.keys())
    our_games = kinds.by_subject((yield from store.read_about(GAME, levels)))
    our_saved = kinds.by_subject((yield from store.read_about(SAVED, levels)))
    fates: Counter[GameFate] = Counter()
    for level in levels:
        merger = _LevelMerger(store, level, our_games.get(level, {}), our_saved.get(level, {}))
        for _, game in sorted(their_games.get(level, {}).items(), reverse=True):
            fates[merger.take_game(game, later_wins)] += 1
        for position in their_saved.get(level, {}).values():
            merger.take_position(position)
    return fates


class _LevelMerger:
    """One level's game and saved positions here, as those from elsewhere join them."""

    def __init__(
        self, store: Store, level: str, games: dict[str, GameRecord], saved: dict[str, GameRecord]
    ) -> None:
        self._store = store
        self._level = level
        self._own_key = max(games, default="")  # keys sort by time, so this is the latest game
        self._own = games.get(self._own_key)
        self._saved = list(saved.values())

    def take_game(self, theirs: GameRecord, later_wins: bool) -> GameFate:
        ours = self._own
        if not ours:
            self._make_own(theirs)
            return "added"
        is_later = theirs["time"] > ours["time"]
        if is_later and includes(theirs, ours):
            self._make_own(theirs)
            return "continued"
        if any(includes(known, theirs) for known in (ours, *filter(is_kept, self._saved))):
            return "known"
        if is_later and later_wins:
            self._make_own(theirs)
            self.take_position(ours)
        else:
            self.take_position(theirs)
        return "forked"

    def take_position(self, position: GameRecord) -> None:
        if not any(stands_for(known, position) for known in self._saved):
            self._saved.append(position)
            self._store.write(SAVED.key(self._level, content_revision(position)), position)

    def _make_own(self, game: GameRecord) -> None:
        if self._own_key:
            self._store.remove(self._own_key)
        self._own_key = game_key(self._level, content_revision(game), game)
        self._own = game
        self._store.write(self._own_key, game)
