"""The one owner of a browser tab's state: the game in view, its role, and where its level stands.

A request says what the player did. `Tab` changes the role, stores what that role allows, and
derives the update and the bookmark.
"""

import json
from contextlib import suppress
from dataclasses import replace

from game.bridge.display import speech
from game.bridge.display.updates import Event, Reporter, Update, played
from game.core.model import Level
from game.errors import SnackobanError
from game.keeping import own_games, positions
from game.keeping.assistance import is_own
from game.keeping.bookmarks import Bookmark, Hint, after_a_move, bookmark_of, read_bookmark
from game.keeping.games import NOWHERE, Address, MarkedGame
from game.keeping.records import new_id
from game.keeping.roles import OwnGame, PlayTest, ReviewedGame, Role, Visit
from game.keeping.store import ReadError, Reading, Store, wholly
from game.keeping.wins import Wins, keep_win, wins_on
from game.levels.campaign import chapters
from game.library.kinds import ShelfKind
from game.library.places import Place, locate, with_par, with_present_words
from game.library.shelves import Shelves
from game.play.session import Logged, Session

_FORKED = "Your game went on in another tab. The moves that you made here are a saved position."


class Tab:
    role: Role  # these two are set as the first game comes into view
    place: Place

    def __init__(self) -> None:
        self.store = Store()
        self.shelves = Shelves(self.store)
        self.position = ""  # a new name for each position that comes into view
        self.hint: Hint | None = None  # as much of the latest as holds for that position
        self.updates: list[Update] = []  # for the page to take
        self.has_listener = False  # whether the board has been asked for in words
        self._reporter = Reporter()
        self._wins: Wins | None = None  # these two are as the page was last told them
        self._bookmark: Bookmark | None = None

    @property
    def game(self) -> MarkedGame:
        return self.role.game

    @property
    def session(self) -> Session:
        return self.role.game.session

    # Putting a game in view.

    def restore(self, bookmark: str) -> Reading[None]:
        """Take up the bookmark's game, or else the last of any tab. `show` then tells the page."""
        role, self.hint = yield from read_bookmark(self.store, bookmark)
        if not role:
            own = yield from own_games.current_game(self.store)
            if not own:
                first = chapters()[0].stages[0].level
                own = yield from own_games.own_game_on(
                    self.store, first, Address(ShelfKind.CAMPAIGN)
                )
            role = OwnGame(own)
        self.role = role

    def show(self) -> Reading[None]:
        yield from self._open(self.role, self.hint)

    def enter(self, level: Level, address: Address = NOWHERE) -> Reading[None]:
        """Open the player's game on the level. A link or a text may bring it a new heading."""
        own = yield from own_games.own_game_on(self.store, level, address)
        if address == NOWHERE and (level.title or level.notes or level.idea):
            earlier = own.source
            own.shelve(level, own.address)
            if own.key and own.source != earlier:
                own_games.save_own_game(self.store, own)
        yield from self.resume(own)

    def resume(self, own: MarkedGame) -> Reading[None]:
        """Open a game of the player's, so that a new tab starts on it too."""
        yield from self._open(OwnGame(own))
        own_games.make_current(self.store, own)

    def play_test(self, level: Level, draft: str) -> Reading[None]:
        yield from self._open(PlayTest(MarkedGame(Session(level)), draft))

    def review(self, turns: list[list[str]]) -> Reading[None]:
        """Review the win in view from its start. `turns` are its commands, a list for each push."""
        yield from self._open(ReviewedGame(self.game.in_steps(turns), self.role.play_test))

    def visit(
        self, game: MarkedGame, label: str, is_watched: bool = False, branch: int | None = None
    ) -> Reading[None]:
        """Show other moves. Watched ones play by themselves, and a `branch` resumes a visit."""
        play_test = self.role.play_test if game.level_key == self.game.level_key else None
        visit = Visit(game, play_test, label, game.assistance, game.session.cursor, branch)
        yield from self._open(visit, is_watched=is_watched)

    def visit_from_outside(self, session: Session, label: str) -> Reading[None]:
        """Show the moves of a link or a file."""
        game = MarkedGame(session)
        if session.cursor:
            game.take_help("imported")
        yield from keep_win(self.store, game)
        is_new = not (yield from own_games.own_key(self.store, game.level_key))
        yield from self._open(Visit(game, None, label, game.assistance, 0, is_new_level=is_new))

    def end_visit(self) -> Reading[None]:
        """Go from a visit or a review to the player's game, or to their play-test."""
        if not isinstance(self.role, Visit | ReviewedGame):
            return
        if self.role.play_test:
            yield from self._open(self.role.play_test)
        else:
            own = yield from own_games.stored_own_game(self.store, self.game.level_key)
            yield from self.resume(own or self.game.fresh())

    def adopt(self, game: MarkedGame) -> Reading[None]:
        """Make the game of a visit or of a saved position the player's."""
        if self.role.play_test or not is_own(game.assistance):
            raise SnackobanError("only moves of your own can become your game.")
        own = yield from own_games.adopt(self.store, game)
        yield from keep_win(self.store, own)
        yield from self._open(OwnGame(own))

    # Changing the game in view.

    def require_play(self) -> None:
        """Refuse a move, or help with one, unless the role takes moves."""
        if isinstance(self.role, ReviewedGame):
            raise SnackobanError("a review takes no moves. Choose “Try from here” to play on.")

    def send(self, commands: list[str]) -> Reading[list[Logged]]:
        """Play the commands as one gesture, and give what they add to the log."""
        self.require_play()
        cursor = self.session.cursor
        entries = self.game.send(commands)
        has_moved = self.session.cursor != cursor
        role = self.role
        if has_moved and isinstance(role, Visit) and (role.branch is None or cursor < role.branch):
            self.role = replace(role, branch=cursor)
        if entries:
            said = speech.what_happened(self.session.game, entries)
            yield from self.commit(played(said, self.session.game, entries), has_moved)
        return entries

    def restart(self) -> Reading[bool]:
        """False if there is nothing to restart."""
        self.require_play()
        if not self.game.restart():
            return False
        yield from self.commit(Event(self.with_whereabouts("Restarted.")))
        return True

    def give_idea(self, hint: Hint, spoken: str) -> Reading[None]:
        """The first step of a hint, which leaves no mark."""
        self.hint = hint
        yield from self.tell(Event(f"Hint: {spoken}", by_ear="H again says where the boxes end."))

    def give_hint(self, hint: Hint, spoken: str, how: str) -> Reading[None]:
        """A later step. A player who cannot see the board hears `spoken`, and how to go on."""
        self.hint = hint
        self.game.take_help("hints")
        yield from self.commit(Event(f"Hint: {spoken}", by_ear=how), has_moved=False)

    def dismiss_hint(self, said: str) -> Reading[None]:
        self.hint = None
        yield from self.tell(Event(said))

    def keep_position(self) -> Reading[bool]:
        """Keep the position in view until the player deletes it. False if it is kept already."""
        game = self.game.copy_as_played()
        game.touch()
        key = yield from positions.save_position(self.store, game.level_key, game.record())
        yield from self._save_visit()  # whose own position need not stand beside the kept one
        return bool(key)

    def commit(self, event: Event, has_moved: bool = True) -> Reading[None]:
        """Store a change to the game in view, as its role allows, and tell the page of it."""
        if has_moved:
            self.position = new_id()
            self.hint = after_a_move(self.hint, self.game) if self.hint else None
        if not isinstance(self.role, ReviewedGame):
            yield from keep_win(self.store, self.game)
        if isinstance(self.role, OwnGame):
            own_games.save_own_game(self.store, self.game)
        yield from self._save_visit()
        yield from self.tell(event)

    def refresh(self) -> Reading[None]:
        """Catch up with storage, which another tab or another view may have changed."""
        with suppress(ReadError):  # the page asks again once storage can be read
            yield from wholly(self._catch_up())

    # Telling the page.

    def tell(self, event: Event) -> Reading[None]:
        self._add_update(event, (yield from self._wins_to_show(self.game)))

    def new_bookmark(self) -> str | None:
        """The bookmark in JSON, unless the page has it already."""
        earlier = self._bookmark
        self._bookmark = bookmark_of(self.role, self.hint) if self.position else None
        return None if self._bookmark == earlier else json.dumps(self._bookmark)

    def with_whereabouts(self, said: str) -> str:
        return f"{said} {speech.whereabouts(self.session.game)}".strip()

    def _open(
        self, role: Role, hint: Hint | None = None, is_watched: bool = False
    ) -> Reading[None]:
        place = yield from self._locate(role)
        wins = yield from self._wins_to_show(role.game)
        self.role = role
        self.hint = hint
        self.position = new_id()
        self._stand_at(place)
        event = Event(
            self._introduction(),
            by_ear=speech.HOW_TO_WATCH if is_watched else "",
            starts_playback=is_watched and not self.has_listener,
        )
        self._add_update(event, wins)

    def _introduction(self) -> str:
        if isinstance(self.role, Visit | ReviewedGame):
            return self.with_whereabouts(f"{self.role.whose}.")
        return self.with_whereabouts("Your game." if self.session.steps[1:] else "")

    def _save_visit(self) -> Reading[None]:
        role = self.role
        if isinstance(role, Visit) and role.branch is not None and not role.play_test:
            yield from positions.save_visit(self.store, role.game, role.branch)

    def _catch_up(self) -> Reading[None]:
        """Nothing in view changes until the last read, since any of them may raise."""
        store, game = self.store, self.game
        yield from own_games.settle_rivals(store, [game.level_key])
        stored_key = yield from own_games.own_key(store, game.level_key)
        if isinstance(self.role, OwnGame) and stored_key != game.key:
            has_forked = game.key and (yield from own_games.has_become_saved(store, game.key))
            newer = yield from own_games.own_game_on(store, game.session.level, game.address)
            yield from self._open(OwnGame(newer))
            if has_forked:
                store.notices.append(_FORKED)
            return
        place = yield from self._locate(self.role)
        wins = yield from self._wins_to_show(game)
        if place != self.place or wins != self._wins:
            self._stand_at(place)
            self._add_update(Event(""), wins)

    def _locate(self, role: Role) -> Reading[Place]:
        game, level = role.game, role.game.session.level
        if role.play_test:
            place = Place(words="Play-test")
        else:
            place = yield from locate(self.store, game.level_key, game.address)
        title = yield from self.shelves.present_title(level.title, game.level_key, place.address)
        return (yield from with_par(self.store, place._replace(title=title), level, game.level_key))

    def _stand_at(self, place: Place) -> None:
        self.place = place
        self.game.address = place.address
        level = with_present_words(self.session.level, place)
        if vars(level) != vars(self.session.level):  # `==` on levels overlooks their words
            self.game.shelve(level, place.address)

    def _wins_to_show(self, game: MarkedGame) -> Reading[Wins | None]:
        """The level's wins, for the card of a win. None if the game is not won, or a read fails."""
        if game.session.game.won:
            with suppress(ReadError):
                return (yield from wholly(wins_on(self.store, game.level_key)))
        return None

    def _add_update(self, event: Event, wins: Wins | None) -> None:
        self._wins = wins
        update = self._reporter.update(self.role, self.place, wins, self.position, self.hint, event)
        self.updates.append(update)


class RequestGroup:
    def __init__(self, tab: Tab) -> None:
        self._tab = tab
        self._store = tab.store
