"""Playing. These requests answer by updates, which the page draws whoever asked."""

from collections.abc import Callable
from math import inf
from time import monotonic
from typing import Literal, TypedDict

from game.bridge import speech
from game.bridge.scenes import by_spot, rewind, square_at
from game.bridge.tab import Desk, Job
from game.core.commands import Invalid, Move
from game.errors import CommandError
from game.play.keeping.store import Reading
from game.play.routes import destinations, push, walk
from game.play.words import sentence

# The marks so far are worth drawing once they fill the view, unless the whole comes at once.
_NEAR = 20  # pushes
_AT_ONCE = 0.02  # seconds
_LONGEST_REWIND = 8  # commands


class Reach(TypedDict):
    said: str
    spots: str  # a 1 for each that it can reach, and a 0 for the others


class Play(Desk):
    def send(self, commands: list[str]) -> Reading[str]:
        """Play the commands as one gesture. Gives the cause if the last is invalid."""
        tab, session = self._tab, self._tab.session
        cursor, start = session.cursor, len(session.log)
        session.send(*commands)
        if not (entries := session.log[start:]):
            return ""
        said = speech.tell(session.game, entries)
        if has_moved := session.cursor != cursor:
            tab.adopt()
        tab.save()
        yield from (tab.moved if has_moved else tab.tell)(said, entries)
        return said if isinstance(entries[-1].outcome, Invalid) else ""

    def undo(self, by: Literal["step", "move", "push"] = "step") -> Reading[None]:
        session = self._tab.session
        undo = {"step": session.undo, "move": session.undo_move, "push": session.undo_push}[by]
        # A short gesture slides back, so that the eye can follow it.
        step = session.steps[session.cursor]
        is_whole = by == "step" and not step.restart and len(step.commands) <= _LONGEST_REWIND
        undone = session.log[len(session.log) - len(step.commands) :] if is_whole else []
        yield from self._travel(undo, "Undone.", "Nothing to undo.")
        if not self._tab.updates[-1]["isNews"]:
            self._tab.updates[-1]["motions"] = rewind(session.game, undone)

    def redo(self) -> Reading[None]:
        tab, session = self._tab, self._tab.session
        start = len(session.log)
        if not session.redo():
            return (yield from tab.announce("Nothing to redo."))
        entries = session.log[start:]
        tab.save()
        said = speech.tell(session.game, entries) if tab.film and entries else tab.at("Redone.")
        yield from tab.moved(said, entries)

    def seek(self, cursor: int) -> Reading[None]:
        session = self._tab.session
        if cursor != session.cursor:
            session.seek(cursor)
            self._tab.save()
            yield from self._tab.moved(self._tab.at(f"Step {session.cursor}."))

    def restart(self) -> Reading[None]:
        yield from self.stop_watching()
        yield from self._travel(self._tab.own.restart, "Restarted.", "Nothing to restart.")

    def walk(self, level: str, to: int) -> Reading[None]:
        """`level` is the one that the player saw, and another may have opened since."""
        if self._can_point(level):
            game = self._tab.session.game
            yield from self._follow(walk(game, square_at(game, to)), "you cannot walk there.")

    def push(self, level: str, box: int, to: int) -> Reading[None]:
        if self._can_point(level):
            game = self._tab.session.game
            yield from self._follow(
                push(game, box, square_at(game, to)), "that box cannot go there."
            )

    def destinations(self, level: str, box: int) -> Job[Reach, Reach]:
        """Where the box can go. Progress holds the nearer spots, to show at once."""
        if not self._can_point(level):
            return {"said": "", "spots": ""}
        game = self._tab.session.game.copy()
        name = speech.box_name(game, box)
        interim = monotonic() + _AT_ONCE
        for pushes, marks in enumerate(destinations(game, box)):
            if pushes >= _NEAR and monotonic() > interim:
                interim = inf
                yield {"said": f"Finding where {name} can go…", "spots": by_spot(game, marks)}
            yield None
        said = (
            f"Choose a marked square for {name}" if 1 in marks else f"{name} cannot be pushed now"
        )
        return {"said": f"{sentence(said)}.", "spots": by_spot(game, marks)}

    def describe(self, at: int) -> str:
        game = self._tab.session.game
        return speech.describe(game, square_at(game, at))

    def read_board(self) -> list[str]:
        game = self._tab.session.game
        return [speech.surroundings(game), *speech.read_rows(game)]

    def follow_hint(self) -> Reading[None]:
        if self._tab.hint:
            yield from self.send(self._tab.hint.commands)

    def watch_on(self) -> Reading[None]:
        """The next move of those being watched, if they still are."""
        if self._tab.film:
            yield from self.redo()

    def stop_watching(self) -> Reading[None]:
        if self._tab.film:
            self._tab.film = None
            yield from self._tab.moved(self._tab.at("Back in your own game."))

    def dismiss(self) -> Reading[None]:
        """Put away a hint, and whatever is being watched."""
        self._tab.hint = None
        yield from self.stop_watching() if self._tab.film else self._tab.tell("")

    def take_over(self) -> Reading[None]:
        self._tab.adopt()
        self._tab.save()
        yield from self._tab.moved(self._tab.at("Play on from here."))

    def _can_point(self, level: str) -> bool:
        self._tab.session.require_unfinished()
        return level == self._tab.own.level_key

    def _follow(self, route: list[Move] | None, otherwise: str) -> Reading[None]:
        if route is None:
            raise CommandError(otherwise)
        yield from self.send(list(map(str, route)))

    def _travel(self, action: Callable[[], bool], said: str, otherwise: str) -> Reading[None]:
        if action():
            self._tab.save()
            yield from self._tab.moved(self._tab.at(said))
        else:
            yield from self._tab.announce(otherwise)
