"""Playing. These requests answer by updates, which the page draws whoever asked."""

from time import monotonic
from typing import Literal, TypedDict

from game.bridge.display import speech, survey
from game.bridge.display.scenes import by_spot, rewind, spots_of, square_at
from game.bridge.display.updates import Event, news, played
from game.bridge.tab import RequestGroup
from game.core.commands import Invalid, Move
from game.errors import CommandError
from game.keeping.roles import ReviewedGame, Visit
from game.keeping.store import Job, Reading
from game.play.names import box_name
from game.play.routes import destinations, push, walk
from game.play.words import sentence

# A box's nearer destinations are drawn before the search ends, once both of these have passed.
_PUSHES_TO_FILL_THE_VIEW = 20
_UNNOTICED_SECONDS = 0.02

_LONGEST_REWIND = 8  # commands


class Reach(TypedDict):
    said: str
    spots: str  # a 1 for each that it can reach, and a 0 for the others


class Paths(TypedDict):
    """The spots that the player and the box would visit. Both are empty if there is no route."""

    player: list[int]
    box: list[int]


class PlayRequests(RequestGroup):
    def send(self, commands: list[str]) -> Reading[str]:
        """Play the commands as one gesture. Gives the cause if the last is invalid."""
        entries = yield from self._tab.send(commands)
        if entries and isinstance(entries[-1].outcome, Invalid):
            return speech.what_happened(self._tab.session.game, entries)
        return ""

    def undo(self, by: Literal["step", "move", "push"] = "step") -> Reading[None]:
        tab, session = self._tab, self._tab.session
        if isinstance(tab.role, ReviewedGame):
            by = "step"  # or a push would no longer be one step
        undo = {"step": session.undo, "move": session.undo_move, "push": session.undo_push}[by]
        # A short gesture slides back, so that the eye can follow it.
        step = session.steps[session.cursor]
        slides = by == "step" and not step.restart and len(step.commands) <= _LONGEST_REWIND
        undone = session.log[len(session.log) - len(step.commands) :] if slides else []
        if tab.game.travel(undo):
            said = tab.with_whereabouts("Undone.")
            yield from tab.commit(Event(said, rewind(session.game, undone)))
        else:
            yield from tab.tell(news("Nothing to undo."))

    def redo(self) -> Reading[None]:
        tab, session = self._tab, self._tab.session
        logged = len(session.log)
        if not tab.game.travel(session.redo):
            yield from tab.tell(news("Nothing to redo."))
            return
        entries = session.log[logged:]
        if self._is_watching() and entries:
            said = speech.retell(session.game, entries)
        else:
            said = tab.with_whereabouts("Redone.")
        yield from tab.commit(played(said, session.game, entries))

    def seek(self, cursor: int) -> Reading[None]:
        tab = self._tab
        if tab.game.seek(cursor):
            yield from tab.commit(Event(tab.with_whereabouts(f"Step {tab.session.cursor}.")))

    def restart(self) -> Reading[None]:
        if not (yield from self._tab.restart()):
            yield from self._tab.tell(news("Nothing to restart."))

    def again(self) -> Reading[None]:
        """After any win, the next attempt is in the player's own game."""
        yield from self._tab.end_visit()
        game = self._tab.session.game
        was_unfinished = game.moves and not game.ending
        if (yield from self._tab.restart()) and was_unfinished:
            yield from self._tab.tell(news("Restarted. Undo brings back your unfinished game."))

    def walk(self, level: str, to: int) -> Reading[None]:
        """Walk to a spot. `level` is the one that the player saw: another may have opened since."""
        if self._can_point(level):
            game = self._tab.session.game
            yield from self._follow(walk(game, square_at(game, to)), "you cannot walk there.")

    def push(self, level: str, box: int, to: int) -> Reading[None]:
        if self._can_point(level):
            game = self._tab.session.game
            yield from self._follow(
                push(game, box, square_at(game, to)), "that box cannot go there."
            )

    def preview(self, level: str, box: int, to: int) -> Paths:
        """The paths that `push` would take, with the same arguments."""
        game = self._tab.session.game.copy()
        moves = push(game, box, square_at(game, to)) if level == self._tab.game.level_key else None
        if not moves:
            return {"player": [], "box": []}
        player_path, box_path = [game.player], [game.box_squares[box]]
        for move in moves:
            for _ in range(move.units):
                game.move(Move(move.direction))
                player_path.append(game.player)
                if game.box_squares[box] != box_path[-1]:
                    box_path.append(game.box_squares[box])
        return {"player": spots_of(game, player_path), "box": spots_of(game, box_path)}

    def destinations(self, level: str, box: int) -> Job[Reach, Reach]:
        """Where the box can go. Progress holds the nearer spots, to show at once."""
        if not self._can_point(level):
            return {"said": "", "spots": ""}
        game = self._tab.session.game.copy()
        name = box_name(game, box)
        late = monotonic() + _UNNOTICED_SECONDS
        has_shown_some = False
        for pushes, marks in enumerate(destinations(game, box)):
            if not has_shown_some and pushes >= _PUSHES_TO_FILL_THE_VIEW and monotonic() > late:
                has_shown_some = True
                yield {"said": f"Finding where {name} can go…", "spots": by_spot(game, marks)}
            yield None
        if 1 in marks:
            said = f"Choose a marked square for {name}."
        else:
            said = f"{sentence(name)} cannot be pushed now."
        return {"said": said, "spots": by_spot(game, marks)}

    def describe(self, at: int) -> str:
        game = self._tab.session.game
        return survey.describe(game, square_at(game, at))

    def follow_hint(self) -> Reading[None]:
        hint = self._tab.hint
        if hint and hint["commands"]:
            yield from self.send(hint["commands"])

    def cancel(self, has_stopped: bool) -> Reading[None]:
        """Put a hint away. `has_stopped` is whether the page has ended something of its own."""
        yield from self._tab.dismiss_hint("Cancelled." if has_stopped or self._tab.hint else "")

    def watch_on(self) -> Reading[None]:
        """The next of the moves that are being watched. They come too fast to be spoken."""
        session = self._tab.session
        logged = len(session.log)
        if self._is_watching() and self._tab.game.travel(session.redo):
            yield from self._tab.commit(played("", session.game, session.log[logged:]))

    def watch_push(self) -> Reading[None]:
        """Watch the next walk and the pushes that follow it in a straight line, and hear them."""
        tab, session = self._tab, self._tab.session
        if not (self._is_watching() and session.can_redo):
            yield from tab.tell(Event("Nothing to follow. H gives a hint."))
            return
        logged, pushes = len(session.log), session.game.pushes
        while tab.game.travel(session.redo) and session.can_redo:
            last, following = session.steps[session.cursor : session.cursor + 2]
            is_move = all(command.startswith("MOVE") for command in last.commands)
            has_pushed = session.game.pushes > pushes
            if not is_move or (has_pushed and following.commands != last.commands):
                break
        entries = session.log[logged:]
        said = speech.retell(session.game, entries)
        yield from tab.commit(played(said, session.game, entries))

    def watch_again(self) -> Reading[None]:
        tab = self._tab
        visit = tab.role
        if isinstance(visit, Visit) and visit.can_be_watched:
            tab.game.seek(visit.start)
            said = tab.with_whereabouts("Back at the start.")
            yield from tab.commit(Event(said, by_ear=speech.HOW_TO_WATCH))

    def end_visit(self) -> Reading[None]:
        yield from self._tab.end_visit()

    def adopt_visit(self) -> Reading[None]:
        if isinstance(self._tab.role, Visit):  # or else this is a second press
            yield from self._tab.adopt(self._tab.game)

    def _is_watching(self) -> bool:
        return isinstance(self._tab.role, Visit) and self._tab.role.can_be_watched

    def _can_point(self, level: str) -> bool:
        """Whether a tap on that level's board still applies. It is refused if the game is over."""
        self._tab.require_play()
        self._tab.session.require_unfinished()
        return level == self._tab.game.level_key

    def _follow(self, route: list[Move] | None, otherwise: str) -> Reading[None]:
        if route is None:
            raise CommandError(otherwise)
        yield from self.send(list(map(str, route)))
