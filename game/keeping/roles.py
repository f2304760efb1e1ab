"""The roles in which a tab can have a game in view, and what each of them may write.

| Role | A change is stored |
|---|---|
| `OwnGame` | as the player's game on the level |
| `Visit` | as a saved position, once the player has moved in it |
| `PlayTest` | nowhere but in the tab's bookmark |

In every role, a win is kept as a solution.

A bookmark is what the page keeps for its tab, so that a reload comes back to the same view.
"""

import json
from abc import ABC, abstractmethod
from typing import NotRequired, TypedDict

from game.core.model import Level
from game.errors import SnackobanError
from game.formats.input_file import read_input_file
from game.keeping import stored_games
from game.keeping.assistance import is_own
from game.keeping.games import NOWHERE, Address, MarkedGame
from game.keeping.records import (
    CURRENT,
    Assistance,
    GameRecord,
    LevelReference,
    level_key,
    new_id,
    subject,
    type_check,
)
from game.keeping.store import Reading, Store
from game.keeping.wins import keep_win
from game.play.session import Session

FROM_A_REVIEW = "Playing on from the review"
_OWN_MOVES = "Your own moves, apart from your game"
_WHOSE: dict[Assistance, str] = {
    "alone": _OWN_MOVES,
    "hints": _OWN_MOVES,
    "imported": "Moves from elsewhere",
    "solver": "The solver’s moves",
}


class Hint(TypedDict):
    commands: list[str]
    trail: list[int]  # the spots of the walk, of the box, and of where the box goes
    time: int  # of the game that it was given for


class PlayTestBookmark(TypedDict):
    draft: str
    game: GameRecord


class VisitBookmark(TypedDict):
    label: str
    cameWith: Assistance
    wayBack: str
    start: int
    hasMoved: bool
    key: str
    game: GameRecord
    beganAsReview: bool


class Bookmark(TypedDict):
    ownGame: NotRequired[LevelReference]
    playTest: NotRequired[PlayTestBookmark]
    visit: NotRequired[VisitBookmark]
    hint: NotRequired[Hint]


_is_bookmark = type_check(Bookmark)


class Role(ABC):
    def __init__(self, game: MarkedGame) -> None:
        self.game = game
        self.hint: Hint | None = None  # for the position in view

    @property
    def play_test(self) -> "PlayTest | None":
        """The play-test that this is, or was reached from."""
        return None

    def note_move(self, is_from_start: bool) -> None:  # noqa: B027
        """The player has made a move of their own. Only a visit cares."""

    @abstractmethod
    def save(self, store: Store) -> Reading[None]:
        """Store a change to the game, and its win if it is won."""

    @abstractmethod
    def bookmark(self) -> Bookmark: ...


class OwnGame(Role):
    """The player's one game on a level."""

    def __init__(self, game: MarkedGame, key: str = "") -> None:
        super().__init__(game)
        self.key = key  # of the revision that this tab knows; empty until the game is stored

    def save(self, store: Store) -> Reading[None]:
        self.game.touch()
        record = self.game.record()
        if self.key:
            store.remove(self.key)
        revision = stored_games.new_revision(record)
        self.key = stored_games.game_key(self.game.level_key, revision, record)
        store.write(self.key, record)
        self.make_current(store)
        yield from keep_win(store, self.game)

    def make_current(self, store: Store) -> None:
        """Have a new tab start on this level."""
        store.write(CURRENT.key(), self._reference(with_source=not self.key))

    def bookmark(self) -> Bookmark:
        return {"ownGame": self._reference(with_source=True)}

    def _reference(self, with_source: bool) -> LevelReference:
        shelf, index = self.game.address
        reference: LevelReference = {"level": self.game.level_key, "shelf": shelf, "index": index}
        if with_source:
            reference["source"] = self.game.source
        return reference


class PlayTest(Role):
    """An author's game on a draft."""

    def __init__(self, game: MarkedGame, draft: str) -> None:
        super().__init__(game)
        self.draft = draft

    @property
    def play_test(self) -> "PlayTest":
        return self

    def save(self, store: Store) -> Reading[None]:
        """Only a win is kept: the draft's next change makes it another level."""
        yield from keep_win(store, self.game)

    def bookmark(self) -> Bookmark:
        return {"playTest": {"draft": self.draft, "game": self.game.record()}}


class Visit(Role):
    """Any other moves in view. Nothing that is done in a visit touches the player's game."""

    def __init__(self, game: MarkedGame, label: str, play_test: PlayTest | None = None) -> None:
        super().__init__(game)
        self.label = label  # for the moves that it came with, such as "Moves from a link"
        self.came_with = game.assistance
        self.way_back = "Back to my test" if play_test else "Back to my game"
        self.name = new_id()
        self.start = game.session.cursor  # the steps after this one are there to be watched
        self.has_moved = False
        self.began_as_review = False
        self.key = ""  # of the saved position that it has become
        self._play_test = play_test

    @property
    def play_test(self) -> PlayTest | None:
        return self._play_test

    @property
    def whose(self) -> str:
        """Whose moves are in view. A restart or an undo may lead from one author's to another's."""
        present = self.game.assistance
        is_as_it_came = present == self.came_with or (is_own(present) and is_own(self.came_with))
        if is_as_it_came or (self.game.is_at_start and not self.has_moved):
            return self.label
        return _WHOSE[present]

    @property
    def can_be_watched(self) -> bool:
        """Whether the steps after its start are still those that it came with."""
        steps = self.game.session.steps[self.start + 1 :]
        return bool(steps) and not self.has_moved and not any(step.restart for step in steps)

    @property
    def is_review(self) -> bool:
        """Whether its steps are still the pushes of a win that is being reviewed."""
        return self.began_as_review and self.can_be_watched

    @property
    def can_be_adopted(self) -> bool:
        return is_own(self.game.assistance) and not self._play_test and not self.is_review

    def note_move(self, is_from_start: bool) -> None:
        if self.began_as_review and not self.has_moved:
            self.label = _OWN_MOVES if is_from_start else FROM_A_REVIEW
            if not is_from_start:
                self.game.take_help("hints")
        self.has_moved = True

    def save(self, store: Store) -> Reading[None]:
        yield from keep_win(store, self.game)
        if not self.has_moved or self._play_test:
            return
        if self.key:
            store.remove(self.key)
        self.key = ""
        if not self.game.session.game.won:  # or else its solution stands for it
            self.game.touch()
            self.key = yield from stored_games.save_position(
                store, self.game.level_key, self.game.record()
            )

    def adopt(self, store: Store) -> Reading[OwnGame]:
        """Make this the player's game. The one that it replaces becomes a saved position."""
        if not self.can_be_adopted:
            raise SnackobanError("only moves of your own can become your game.")
        own = OwnGame(self.game.without_others_moves())
        found = yield from stored_games.own_game(store, self.game.level_key)
        if found:
            own.key, replaced = found
            own.game.touch(after=replaced["time"])
            if any(replaced["steps"]):
                yield from stored_games.save_position(store, self.game.level_key, replaced)
        if self.key:
            store.remove(self.key)
        yield from own.save(store)
        return own

    def bookmark(self) -> Bookmark:
        bookmark = self._play_test.bookmark() if self._play_test else Bookmark()
        bookmark["visit"] = {
            "label": self.label,
            "cameWith": self.came_with,
            "wayBack": self.way_back,
            "start": self.start,
            "hasMoved": self.has_moved,
            "key": self.key,
            "beganAsReview": self.began_as_review,
            "game": self.game.record(),
        }
        return bookmark


def stored_own_game(store: Store, level: str) -> Reading[OwnGame | None]:
    """The player's game on the level with this key, if they have one."""
    found = yield from stored_games.own_game(store, level)
    if not found:
        return None
    key, record = found
    game = stored_games.load(store, key, record)
    return OwnGame(game, key) if game else None


def own_game_on(store: Store, level: Level, address: Address = NOWHERE) -> Reading[OwnGame]:
    """The player's game, or a new one. With no address, a game keeps its title and its shelf."""
    own = yield from stored_own_game(store, level_key(level))
    if not own:
        return OwnGame(MarkedGame(Session(level), address))
    if address != NOWHERE:
        own.game.shelve(level, address)
    return own


def own_game_at(store: Store, reference: LevelReference) -> Reading[OwnGame | None]:
    """The player's game on the reference's level. None if it has no sound level and no game."""
    address = Address(reference["shelf"], reference["index"])
    try:
        level = read_input_file(reference.get("source", "")).level
        return (yield from own_game_on(store, level, address))
    except SnackobanError:
        return (yield from stored_own_game(store, reference["level"]))


def current_game(store: Store) -> Reading[OwnGame | None]:
    """The player's game that was last opened or moved, in any tab."""
    reference = yield from store.get(CURRENT, CURRENT.key())
    own = (yield from own_game_at(store, reference)) if reference else None
    if own:
        return own
    for key in (yield from stored_games.unfinished_keys(store)):
        own = yield from stored_own_game(store, subject(key))
        if own:
            return own
    return None


def write_bookmark(role: Role) -> str:
    bookmark = role.bookmark()
    if role.hint:
        bookmark["hint"] = role.hint
    return json.dumps(bookmark)


def restore(store: Store, text: str) -> Reading[Role | None]:
    """What a bookmark in JSON names. None if there is none, or it is damaged."""
    try:
        bookmark: Bookmark = json.loads(text)
        if not _is_bookmark(bookmark):
            return None
        role = _tab_only_role(bookmark)
    except ValueError:
        return None
    if "ownGame" in bookmark:
        role = yield from own_game_at(store, bookmark["ownGame"])
    if role and "hint" in bookmark and bookmark["hint"]["time"] == role.game.time:
        role.hint = bookmark["hint"]
    return role


def _tab_only_role(bookmark: Bookmark) -> Role | None:
    play_test = None
    if tested := bookmark.get("playTest"):
        play_test = PlayTest(MarkedGame.of(tested["game"]), tested["draft"])
    visited = bookmark.get("visit")
    if not visited:
        return play_test
    visit = Visit(MarkedGame.of(visited["game"]), visited["label"], play_test)
    visit.came_with = visited["cameWith"]
    visit.way_back = visited["wayBack"]
    visit.start = visited["start"]
    visit.has_moved = visited["hasMoved"]
    visit.key = visited["key"]
    visit.began_as_review = visited["beganAsReview"]
    return visit
