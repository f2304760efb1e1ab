"""The state of one browser tab: its game, and what the page has been told of it."""

from collections.abc import Generator, Sequence
from typing import Any, NamedTuple, TypeVar

from game.bridge import speech, updates
from game.bridge.scenes import Changes, motion, spots_of
from game.bridge.updates import LogWindow, Opening, Update, Victory, Watched
from game.core.outcomes import Moved
from game.levels.shelves import Place, Shelves
from game.play.keeping.games import Play
from game.play.keeping.records import CURRENT, GAME, TEST, digest, new_id, now
from game.play.keeping.solutions import keep_win, solution_of, standing
from game.play.keeping.store import Read, Reading, Store
from game.play.session import Logged, Session

P = TypeVar("P")
T = TypeVar("T")

Job = Generator[Read | bytes | P | None, Any, T]
"""A long request, with its kinds of progress and result."""

_LONGEST_ANIMATION = 80  # moves


class Film(NamedTuple):
    """Moves that are being watched. They are a game apart, whose steps wait to be redone."""

    play: Play
    watched: Watched
    is_kept: bool  # as a solution already


class Hint(NamedTuple):
    commands: list[str]
    trail: list[int]


class Tab:
    own: Play
    place: Place
    key: str  # of the game's record
    _changes: Changes

    def __init__(self) -> None:
        self.store = Store()
        self.shelves = Shelves(self.store)
        self.updates: list[Update] = []  # for the page to take
        self.film: Film | None = None
        self.hint: Hint | None = None
        self.position = ""
        self._layout: tuple[str, int, str | None] = ("", 0, None)
        self._log = LogWindow()
        self._mine: set[str] = set()  # the keys that this tab made, under which it may write

    @property
    def play(self) -> Play:
        """The game in sight."""
        return self.film.play if self.film else self.own

    @property
    def session(self) -> Session:
        return self.play.session

    def open(self, play: Play, key: str = "") -> Reading[None]:
        """Put a game in play. `key` is that of its record, if it has one."""
        self.place = yield from self.shelves.locate(play.level_key, play.origin)
        self.own, self.film, play.origin = play, None, self.place.origin
        record = play.record()
        if _is_test(play):
            self._mine.add(key := play.origin.shelf)
        # Another tab may go on writing under the key, so a reload comes back to a copy.
        self._write(key if key in self._mine else GAME.key(play.level_key, digest(record)))
        self._changes = Changes(self.session.game)
        is_new = len(self.session.steps) == 1
        said = "Move with the arrow keys, or swipe, or tap a square." if is_new else self.at("")
        yield from self.moved(said, opening=updates.opening(play, self.place))

    def relocate(self) -> Reading[None]:
        """Tell the page where the level stands, if a change to the shelves has moved it."""
        if self.place != (yield from self.shelves.locate(self.own.level_key, self.own.origin)):
            yield from self.open(self.own, self.key)

    def watch(self, play: Play, is_kept: bool = False) -> Reading[None]:
        self.film = Film(play, {"name": new_id(), "start": play.session.cursor}, is_kept)
        yield from self.moved(self.at("Watching."))

    def adopt(self) -> None:
        """What was being watched becomes a game of the player's, beside the one that they had."""
        if self.film:
            self.own, self.film = self.film.play, None
            if not _is_test(self.own):
                self._mine.discard(self.key)  # so that the next save takes a new key

    def save(self) -> None:
        """Store the game in sight, if it is the player's, and its win, since it has changed."""
        if not (self.film and self.film.is_kept):
            keep_win(self.store, self.play)
        if not self.film:
            self.own.played, self.own.time = True, max(now(), self.own.time + 1)
            if self.key not in self._mine:
                self.key = GAME.key(self.own.level_key, new_id())
                self._mine.add(self.key)
            self._write(self.key)

    def at(self, said: str) -> str:
        return f"{said} {speech.whereabouts(self.session.game)}".strip()

    def moved(
        self, said: str, entries: Sequence[Logged] = (), opening: Opening | None = None
    ) -> Reading[None]:
        """Tell the page of a new position."""
        self.position, self.hint = new_id(), None
        yield from self.tell(said, entries, opening)

    def announce(self, news: str) -> Reading[None]:
        """Say something that the board does not show."""
        yield from self.tell(news)
        self.updates[-1]["isNews"] = True

    def tell(
        self, said: str, entries: Sequence[Logged] = (), opening: Opening | None = None
    ) -> Reading[None]:
        session, game = self.session, self.session.game
        victory = (yield from self._victory()) if game.won else None
        moves = [entry.outcome for entry in entries if isinstance(entry.outcome, Moved)]
        stopped = moves[-1].row if moves and moves[-1].obstacle else []
        changes = self._changes.since_last(game)
        if opening or changes["boxes"] or (game.pushes, game.ending) != self._layout[1:]:
            self._layout = new_id(), game.pushes, game.ending
        self.updates.append(
            {
                "opening": opening,
                "changes": changes,
                "motions": [motion(game, move) for move in moves[:_LONGEST_ANIMATION]],
                "blocked": spots_of(game, [to for *_, to in stopped]),
                "said": said,
                "isNews": False,
                "log": self._log.follow(session.log),
                "status": {
                    "moves": game.moves,
                    "pushes": game.pushes,
                    "points": str(sum(game.level.food[item].points for item in game.carried)),
                    "covered": game.covered,
                    "ending": game.ending,
                    "cursor": session.cursor,
                    "steps": len(session.steps) - 1,
                    "film": self.film.watched if self.film else None,
                    "inventory": updates.inventory(game),
                    "tray": updates.tray(game) if self.place.par else [],
                    "victory": victory,
                    "hint": self.hint.trail if self.hint else None,
                },
                "position": self.position,
                "layout": self._layout[0],
                "game": self.key,
            }
        )

    def _victory(self) -> Reading[Victory]:
        wins = yield from standing(self.store, self.play.level_key)
        win = solution_of(self.session, self.play.made)
        return updates.victory(win, wins, self.place, bool(self.session.level.food))

    def _write(self, key: str) -> None:
        self.key = key
        self.store.write(key, self.own.record())
        self.store.write(CURRENT.key(), {"game": key})


class Desk:
    """A group of requests."""

    def __init__(self, tab: Tab) -> None:
        self._tab = tab
        self._store = tab.store


def _is_test(play: Play) -> bool:
    """A draft has one play-test, whose shelf is its key."""
    return play.origin.shelf.startswith(TEST.key(""))
