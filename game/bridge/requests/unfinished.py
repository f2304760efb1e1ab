"""What the Levels view offers to go on with: Continue, unfinished games and saved positions."""

from datetime import date
from typing import TypedDict

from game.bridge.display.destinations import Destination
from game.bridge.display.looks import glaze
from game.bridge.display.scenes import Scene, scene
from game.bridge.tab import RequestGroup
from game.keeping import stored_games
from game.keeping.assistance import is_own
from game.keeping.games import Address
from game.keeping.own_games import settle_rivals
from game.keeping.records import GAME, SAVED, GameRecord, Kind, subject
from game.keeping.store import Reading
from game.library.choosing import game_to_continue
from game.library.dailies import result_of
from game.library.places import locate
from game.library.titles import UNTITLED
from game.play.words import counted

_DAILY: Destination = {"to": "daily", "label": "Today’s puzzle"}
_ENDLESS: Destination = {"to": "endless level", "label": "An endless level"}


class Continuation(TypedDict):
    verb: str
    title: str
    thumbnail: Scene | None
    elsewhere: Destination | None  # where it leads once nothing is left to win


class ListedGame(TypedDict):
    key: str
    level: str
    label: str


class GameList(TypedDict):
    games: list[ListedGame]
    more: int  # how many are left out


class Overview(TypedDict):
    continuation: Continuation
    unfinished: GameList
    saved: GameList


class UnfinishedRequests(RequestGroup):
    def overview(self, count: int, today: str) -> Reading[Overview]:
        """Each list has its latest `count` games, and no other game is read."""
        yield from settle_rivals(self._store)
        unfinished = yield from stored_games.unfinished_keys(self._store)
        saved = yield from stored_games.saved_keys(self._store)
        return {
            "continuation": (yield from self._continuation(date.fromisoformat(today))),
            "unfinished": (yield from self._listed(GAME, unfinished, count)),
            "saved": (yield from self._listed(SAVED, saved, count)),
        }

    def _continuation(self, today: date) -> Reading[Continuation]:
        tab = self._tab
        game = yield from game_to_continue(self._store, tab.shelves, tab.role)
        if game.session.game.won:
            is_daily_won = yield from result_of(self._store, today)
            where = _ENDLESS if is_daily_won else _DAILY
            return {"verb": "Play", "title": where["label"], "thumbnail": None, "elsewhere": where}
        place = yield from locate(self._store, game.level_key, game.address)  # it may have moved
        level = game.session.level
        title = yield from tab.shelves.present_title(level.title, game.level_key, place.address)
        return {
            "verb": "Continue" if game.session.game.moves else "Play",
            "title": title or UNTITLED,
            "thumbnail": scene(game.session.game, glaze(place.kind, place.address.number)),
            "elsewhere": None,
        }

    def _listed(self, kind: Kind[GameRecord], keys: list[str], count: int) -> Reading[GameList]:
        records = yield from self._store.get_each(kind, keys[:count])
        games: list[ListedGame] = []
        for key, record in records.items():
            address = Address(record["shelf"], record["index"])
            title = yield from self._tab.shelves.present_title(
                record["title"], subject(key), address
            )
            games.append({"key": key, "level": subject(key), "label": _label(title, record)})
        return {"games": games, "more": len(keys[count:])}


def extent(game: GameRecord) -> str:
    """How far a game has got. One at its start is kept only for what can be undone or redone."""
    return counted(game["moves"], "move") if game["moves"] else "back at the start"


def _label(title: str, game: GameRecord) -> str:
    parts = [title or UNTITLED, extent(game)]
    if not is_own(game["assistance"]):
        parts.append("the solver’s" if game["assistance"] == "solver" else "from elsewhere")
    return " · ".join(parts)
