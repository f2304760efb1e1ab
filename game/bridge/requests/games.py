"""Choosing the game in view: the tab's last one, a level's, a link's or a file's."""

from collections.abc import Generator, Iterable
from importlib import import_module
from typing import Literal, TypedDict

from game.bridge.tab import RequestGroup
from game.core.work import finish
from game.errors import SnackobanError, excerpt
from game.formats.input_file import InputFile, read_input_file
from game.formats.link import Link, is_pack_link, read_fragment, read_link
from game.keeping.bookmarks import read_bookmark
from game.keeping.games import Address
from game.keeping.migration import take_in_old_databases
from game.keeping.own_games import stored_own_game
from game.keeping.preferences import prefer, preferences
from game.keeping.records import LEVEL, level_key
from game.keeping.roles import OwnGame, require_visitable
from game.keeping.store import Job, Reading
from game.keeping.wins import solved_levels
from game.levels.campaign import Stage, campaign
from game.library.choosing import first_playable, game_to_continue
from game.library.kinds import ShelfKind
from game.library.pars import offer_solution
from game.play.session import Session
from game.play.words import sentence


class Settings(TypedDict):
    warnings: bool
    sound: bool


class Arrival(TypedDict):
    """What opening a link has done, beside putting a game in view."""

    left: str  # the level of an unfinished game that it took the player from
    shelf: str  # of the pack that it held, which the page then shows
    day: str  # of the daily puzzle that it names, if that has yet to be made


_NOTHING_MORE: Arrival = {"left": "", "shelf": "", "day": ""}


class GamesRequests(RequestGroup):
    def start(self, bookmark: str, fragment: str = "", today: str = "") -> Job[float, Arrival]:
        """Show what the URL's fragment names, and otherwise what the tab last had in view.

        A new tab has no bookmark, and takes the last game of any tab. Progress is that of a
        migration.
        """
        link = read_fragment(fragment, today)
        if link.day:
            # A request that imports from a part that is still downloading is begun again.
            import_module("game.bridge.requests.daily")

        yield from take_in_old_databases(self._store)
        yield from self._tab.restore(bookmark)
        arrival = _NOTHING_MORE
        try:
            # The address follows the level in view, so at a reload it must leave a visit alone.
            if not (bookmark and (yield from self._is_in_view(link))):
                arrival = yield from self.follow(fragment, today)
        except SnackobanError as error:
            self._store.notices.append(sentence(error))
        if not self._tab.position:
            yield from self._tab.show()
        return arrival

    def follow(self, fragment: str, today: str) -> Reading[Arrival]:
        """Open what a URL's fragment names, if anything."""
        link = read_fragment(fragment, today)
        if link.file is not None:
            return (yield from self.open_link(link.file))
        if link.day:
            from game.bridge.requests.daily import DailyRequests  # not needed for the first move

            if not (yield from DailyRequests(self._tab).open_if_ready(link.day, today)):
                return {**_NOTHING_MORE, "day": link.day}
        elif link.name:
            number, stage = _stage_named(link.name)
            yield from self._tab.enter(stage.level, Address(ShelfKind.CAMPAIGN, number))
        return _NOTHING_MORE

    def go_back(self, bookmark: str) -> Reading[None]:
        """Return to the level of an earlier bookmark: to its play-test, or the player's game."""
        role, _ = yield from read_bookmark(self._store, bookmark)
        if role and role.play_test:
            yield from self._tab.play_test(role.game.session.level, role.play_test.draft)
        elif role:
            yield from self._tab.enter(role.game.session.level, role.game.address)

    def refresh(self) -> Reading[None]:
        yield from self._tab.refresh()

    def resume(self, level: str) -> Reading[None]:
        """Open the player's stored game on the level with this key."""
        own = yield from stored_own_game(self._store, level)
        if not own:
            raise SnackobanError("this game is no longer kept")
        yield from self._tab.resume(own)

    def go_on(self) -> Reading[None]:
        """Open what Continue offers."""
        tab = self._tab
        own = yield from game_to_continue(self._store, tab.shelves, tab.role)
        yield from tab.resume(own)

    def choose(self, shelf: str, index: int) -> Reading[None]:
        found = yield from self._tab.shelves.open(shelf)
        if not found or index >= len(found.levels):
            raise SnackobanError("this level is no longer here")
        yield from self._tab.enter(found.levels[index].level(), Address(shelf, index))

    def go(self, way: Literal["previous", "next", "unsolved"]) -> Reading[bool]:
        """Open a neighbour on the shelf, past any that cannot be played. False if there is none."""
        yield from self._tab.refresh()  # another tab may have changed the shelf
        name, here = self._tab.place.address
        shelf = yield from self._tab.shelves.open(name)
        if not shelf:
            return False
        before = range(min(here, len(shelf.levels)))
        after = range(here + 1, len(shelf.levels))
        order: dict[str, Iterable[int]] = {
            "previous": reversed(before),
            "next": after,
            "unsolved": [*after, *before],
        }
        skipped = (yield from solved_levels(self._store)) if way == "unsolved" else set()
        if found := first_playable(shelf, order[way], skipped):
            number, level = found
            yield from self._tab.enter(level, Address(name, number))
        return found is not None

    def open_link(self, source: str) -> Reading[Arrival]:
        """Open a link's pack, moves or level."""
        left = self._tab.role
        text = read_link(source)
        if is_pack_link(source):
            return {**_NOTHING_MORE, "shelf": (yield from self._open_pack(text))}
        file = read_input_file(text)
        commands = file.commands()
        if commands:
            yield from self._tab.visit_from_outside(
                finish(_replay(file, None)), "Moves from a link"
            )
        else:
            # The reader remarks on a second <command> section, where par travels.
            commands = _attached_commands(text) if file.remark else []
            yield from self._tab.enter(file.level)
        yield from self._offer(commands, is_shared=not file.commands())
        if not isinstance(left, OwnGame) or left.game.level_key == self._tab.game.level_key:
            return _NOTHING_MORE
        game = left.game.session.game
        is_unfinished = game.moves > 0 and not game.ending
        return {**_NOTHING_MORE, "left": left.game.level_key if is_unfinished else ""}

    def open_level(self, source: str) -> Reading[None]:
        """The level of an input file, or a classic board."""
        from game.formats.collection import read_level  # not needed for the first move

        commands = _attached_commands(source)
        yield from self._tab.enter(read_level(source).level)
        yield from self._offer(commands)

    def open_moment(self, source: str, count: int) -> Job[None, None]:
        """Visit an input file, with its first `count` commands played."""
        file = read_input_file(source)
        session = yield from _replay(file, count)
        yield from self._tab.visit_from_outside(session, "Moves from a file")
        yield from self._offer(file.commands())

    def settings(self) -> Reading[Settings]:
        kept = yield from preferences(self._store, ["warnings", "sound"])
        return {"warnings": kept.get("warnings") != "off", "sound": kept.get("sound") != "off"}

    def configure(self, setting: Literal["warnings", "sound"], is_on: bool) -> Reading[str]:
        """Gives the new state in words."""
        state = "on" if is_on else "off"
        yield from prefer(self._store, setting, state)
        return f"{setting.capitalize()} {state}."

    def _is_in_view(self, link: Link) -> Reading[bool]:
        in_view = self._tab.game.level_key
        if link.day:
            record = yield from self._store.get(LEVEL, LEVEL.key(ShelfKind.DAILY, link.day))
            return record is not None and record["level"] == in_view
        return bool(link.name) and level_key(_stage_named(link.name)[1].level) == in_view

    def _open_pack(self, text: str) -> Reading[str]:
        """Shelve it, and have Continue lead to its first unsolved level. Gives its shelf."""
        shelves = self._tab.shelves
        name, _ = yield from shelves.add_file(text.encode(), "Levels from a link", "")
        shelf = yield from shelves.open(name)
        solved = yield from solved_levels(self._store)
        found = None
        if shelf:
            numbers = range(len(shelf.levels))
            found = first_playable(shelf, numbers, solved) or first_playable(shelf, numbers, ())
        if not found:
            raise SnackobanError("no level of this pack can be played. Its shelf says why.")
        number, level = found
        yield from self._tab.enter(level, Address(name, number))
        return name

    def _offer(self, commands: list[str], is_shared: bool = False) -> Reading[None]:
        """Commands that came with the level in view may be its author's solution."""
        if self._tab.place.seeks_par:
            yield from offer_solution(self._store, self._tab.game.level_key, commands, is_shared)


def _stage_named(name: str) -> tuple[int, Stage]:
    for number, stage in enumerate(campaign()):
        if stage.name == name:
            return number, stage
    raise SnackobanError(f"this link names no level: {excerpt(name)}")


def _attached_commands(text: str) -> list[str]:
    """The first commands in any <command> section of a file's first level."""
    from game.formats.pack import split_pack  # not needed for the first move

    first_level = next(iter(split_pack(text)), None)
    if first_level is None:
        return []
    for _, script in first_level.scripts():
        if script.strip():
            return script.strip().split("\n")
    return []


def _replay(file: InputFile, count: int | None) -> Generator[None, None, Session]:
    commands = file.commands()[:count]
    require_visitable(len(commands))
    session = Session(file.level)
    for command in commands:
        if not session.game.ending:
            session.send(command)
            yield
    return session
