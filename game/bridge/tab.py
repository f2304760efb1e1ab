"""The state of one browser tab: the game in view, and where its level stands."""

from collections.abc import Generator
from typing import Any, TypeVar

from game.bridge.display import speech
from game.bridge.display.updates import Event, Reporter, Update
from game.core.model import Level
from game.keeping import roles, stored_games
from game.keeping.games import NOWHERE, Address, MarkedGame
from game.keeping.records import new_id
from game.keeping.roles import OwnGame, Role, Visit
from game.keeping.store import Read, Reading, Store
from game.keeping.wins import Wins, keep_win, wins_on
from game.library.places import Place, locate, with_par
from game.library.shelves import Shelves
from game.play.session import Session

P = TypeVar("P")
T = TypeVar("T")

Job = Generator[Read | bytes | P | None, Any, T]
"""A long request, with its kinds of progress and result."""

_HOW_TO_MOVE = "Move with the arrow keys, or swipe, or tap a square."
_FORKED = "Your game went on in another tab. The moves that you made here are a saved position."


class Tab:
    role: Role  # these two are set by the first `show`
    place: Place

    def __init__(self) -> None:
        self.store = Store()
        self.shelves = Shelves(self.store)
        self.updates: list[Update] = []  # for the page to take
        self.position = ""  # a new name for each position that comes into view
        self._reporter = Reporter()
        self._wins: Wins | None = None  # on the level, as the page was last told of them

    @property
    def game(self) -> MarkedGame:
        return self.role.game

    @property
    def session(self) -> Session:
        return self.role.game.session

    def enter(self, level: Level, address: Address = NOWHERE) -> Reading[None]:
        """Open the player's game on the level."""
        own = yield from roles.own_game_on(self.store, level, address)
        yield from self.resume(own)

    def resume(self, own: OwnGame) -> Reading[None]:
        """Show a game that the player has chosen, so that a new tab starts on it too."""
        yield from self.show(own)
        own.make_current(self.store)

    def visit(self, game: MarkedGame, label: str, is_watched: bool = False) -> Reading[None]:
        """Show other moves on the level in view. Watched ones start to play by themselves."""
        yield from keep_win(self.store, game)
        yield from self.show(Visit(game, label, self.role.play_test), is_watched)

    def show(self, role: Role, is_watched: bool = False) -> Reading[None]:
        """Put another game in view."""
        place = yield from self._locate(role)
        wins = yield from self._wins_to_show(role)
        self._put_in_view(role, place, wins, is_watched)

    def commit(self, event: Event, has_moved: bool = True) -> Reading[None]:
        """Store a change to the game in view, as its role allows, and tell the page of it."""
        yield from self.role.save(self.store)
        if has_moved:
            self.position = new_id()
            self.role.hint = None
        elif self.role.hint:
            self.role.hint["time"] = self.game.time
        yield from self.tell(event)

    def tell(self, event: Event) -> Reading[None]:
        """Send the page an update."""
        wins = yield from self._wins_to_show(self.role)
        self._add_update(event, wins)

    def refresh(self) -> Reading[None]:
        """Catch up with storage, which another tab or another view may have changed."""
        failures = self.store.failures
        newer = yield from self._newer_game()
        role = newer or self.role
        place = yield from self._locate(role)
        wins = yield from self._wins_to_show(role)
        if self.store.failures > failures:
            return
        if newer:
            self._put_in_view(newer, place, wins)
        elif place != self.place or wins != self._wins:
            self.place = place
            self.game.address = place.address
            self._add_update(Event(""), wins)

    def with_whereabouts(self, said: str) -> str:
        return f"{said} {speech.whereabouts(self.session.game)}".strip()

    def _put_in_view(
        self, role: Role, place: Place, wins: Wins | None, is_watched: bool = False
    ) -> None:
        self.role = role
        self.place = place
        self.game.address = place.address
        self.position = new_id()
        if isinstance(role, Visit):
            said = self.with_whereabouts(f"{role.whose}.")
        elif len(self.session.steps) == 1:
            said = _HOW_TO_MOVE
        else:
            said = self.with_whereabouts("Your game.")
        self._add_update(Event(said, starts_playback=is_watched), wins)

    def _add_update(self, event: Event, wins: Wins | None) -> None:
        self._wins = wins
        update = self._reporter.update(self.role, self.place, wins, self.position, event)
        self.updates.append(update)

    def _wins_to_show(self, role: Role) -> Reading[Wins | None]:
        """The level's wins, for the card of a win. None if the game is not won, or a read fails."""
        if not role.game.session.game.won:
            return None
        failures = self.store.failures
        wins = yield from wins_on(self.store, role.game.level_key)
        return wins if self.store.failures == failures else None

    def _newer_game(self) -> Reading[OwnGame | None]:
        """The player's game as it is stored, if the one in view is no longer that."""
        role = self.role
        if not isinstance(role, OwnGame):
            return None
        failures = self.store.failures
        found = yield from stored_games.own_game(self.store, self.game.level_key)
        stored_key = found[0] if found else ""
        if self.store.failures > failures or stored_key == role.key:
            return None
        if role.key and (yield from stored_games.has_become_saved(self.store, role.key)):
            self.store.notices.append(_FORKED)
        return (yield from roles.own_game_on(self.store, self.session.level, self.game.address))

    def _locate(self, role: Role) -> Reading[Place]:
        game = role.game
        if role.play_test:
            place = Place(words="Play-test")
        else:
            place = yield from locate(self.store, game.level_key, game.address)
        return (yield from with_par(self.store, place, game.session.level, game.level_key))


class RequestGroup:
    def __init__(self, tab: Tab) -> None:
        self._tab = tab
        self._store = tab.store
