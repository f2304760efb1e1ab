"""Choosing the game to play: the last one, a level's, a link's or a file's."""

from collections.abc import Generator
from typing import Literal, TypedDict

from game.bridge.tab import Desk, Job
from game.core.model import Level
from game.core.work import finish
from game.errors import SnackobanError
from game.formats.input_file import InputFile, read_input_file
from game.formats.link import read_link
from game.levels.campaign import chapters
from game.levels.shelves import CAMPAIGN
from game.play.keeping import version_1
from game.play.keeping.games import Origin, Play, latest_first, leading
from game.play.keeping.preferences import prefer, preferences
from game.play.keeping.records import (
    CURRENT,
    GAME,
    TEST,
    GameRecord,
    level_key,
    subject,
)
from game.play.keeping.solutions import UNSOLVED, keep_win, standings
from game.play.keeping.store import Reading
from game.play.session import Session


class Settings(TypedDict):
    warnings: bool
    sound: bool


class Games(Desk):
    def start(self, game: str) -> Reading[None]:
        """Open the tab's game. A new tab has none, and takes the last one of any tab."""
        yield from version_1.take_in(self._store)
        if not game and (current := (yield from self._store.get(CURRENT, CURRENT.key()))):
            game = current["game"]
        if not (yield from self.resume(game)):
            yield from self._enter(chapters()[0].stages[0].level, Origin(CAMPAIGN))

    def resume(self, game: str) -> Reading[bool]:
        """Open a stored game or, if it is gone, the latest on its level."""
        if game.startswith(TEST.key("")):
            games = yield from self._store.read(TEST)
            games = {key: test for key, test in games.items() if key == game}
        else:
            games = (yield from self._store.read(GAME, subject(game))) if ":" in game else {}
        for key, record in sorted(latest_first(games), key=lambda item: item[0] != game):
            if play := self._load(key, record):
                yield from self._tab.open(play, key)
                return True
        return False

    def choose(self, shelf: str, index: int) -> Reading[None]:
        found = yield from self._tab.shelves.open(shelf)
        if not found or index >= len(found.slots):
            raise SnackobanError("this level is no longer here")
        yield from self._enter(found.slots[index].level(), Origin(shelf, index))

    def go(self, way: Literal["previous", "next", "unsolved"]) -> Reading[bool]:
        """Open a neighbour on the shelf, past any that cannot be played. False if there is none."""
        yield from self._tab.relocate()  # another tab may have changed the shelf
        name, here = self._tab.place.origin
        shelf = yield from self._tab.shelves.open(name)
        slots = shelf.slots if shelf else []
        before, after = [*range(min(here, len(slots)))], [*range(here + 1, len(slots))]
        wins = (yield from standings(self._store)) if way == "unsolved" else {}
        for number in {"previous": before[::-1], "next": after, "unsolved": after + before}[way]:
            if not wins.get(slots[number].key, UNSOLVED).is_solved:
                try:
                    level = slots[number].level()
                except SnackobanError:
                    continue
                if not wins.get(level_key(level), UNSOLVED).is_solved:  # with no index yet
                    yield from self._enter(level, Origin(name, number))
                    return True
        return False

    def open_link(self, source: str) -> Reading[str]:
        """Gives the key of the game that the player is taken from, if they had begun it."""
        tab, file = self._tab, read_input_file(read_link(source))
        before, key = tab.own, tab.key
        if file.commands():
            yield from self._show(finish(_replay(file, None)))
        else:
            yield from self._enter(file.level, None)
        is_left = bool(file.commands()) or before.level_key != tab.own.level_key
        return key if is_left and len(before.session.steps) > 1 else ""

    def open_level(self, source: str) -> Reading[None]:
        """The level of an input file, or a classic board."""
        from game.formats.collection import read_level  # not needed for the first move

        yield from self._show(Session(read_level(source).level))

    def open_moment(self, source: str, count: int) -> Job[None, None]:
        """An input file, with its first `count` commands played."""
        yield from self._show((yield from _replay(read_input_file(source), count)))

    def settings(self) -> Reading[Settings]:
        kept = yield from preferences(self._store)
        return {"warnings": kept.get("warnings") != "off", "sound": kept.get("sound") != "off"}

    def configure(self, setting: Literal["warnings", "sound"], is_on: bool) -> Reading[None]:
        yield from prefer(self._store, setting, "on" if is_on else "off")

    def _enter(self, level: Level, origin: Origin | None) -> Reading[None]:
        """Go on where the level was left. With no origin, its game keeps its title and shelf."""
        games = yield from self._store.read(GAME, level_key(level))
        key, record = leading(games) or ("", None)
        if record and not record["ending"] and (play := self._load(key, record)):
            if origin:
                play.shelve(level, origin)
            yield from self._tab.open(play, key)
        else:
            yield from self._tab.open(Play(Session(level), origin or _origin_among(games)))

    def _show(self, session: Session) -> Reading[None]:
        """Open exactly this position, as a game of its own: opening one never costs another."""
        others = yield from self._store.read(GAME, level_key(session.level))
        play = Play(session, _origin_among(others), ["imported"] * bool(session.cursor))
        keep_win(self._store, play)
        yield from self._tab.open(play)

    def _load(self, key: str, record: GameRecord) -> Play | None:
        try:
            return Play.of(record)
        except SnackobanError:
            self._store.set_aside(key, record)
            return None


def _origin_among(games: dict[str, GameRecord]) -> Origin:
    return next((Origin(it["shelf"], it["index"]) for _, it in latest_first(games)), Origin())


def _replay(file: InputFile, count: int | None) -> Generator[None, None, Session]:
    session = Session(file.level)
    for command in file.commands()[:count]:
        if not session.game.ending:
            session.send(command)
            yield
    return session
