"""A game together with what is stored beside its moves, and its form as a record."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from game.core.model import Level
from game.core.rules import Game
from game.formats.input_file import read_input_file
from game.formats.input_writer import write_input_file
from game.keeping.assistance import AssistanceMarks, is_own
from game.keeping.records import Assistance, GameRecord, SavedDataError, level_key, now
from game.play.session import Logged, Session, Step

RESTART = "</command>"  # stands for a restart, being the one line that can never be a command


class Address(NamedTuple):
    """Where a level stands: on which shelf, if any, and where on it."""

    shelf: str = ""
    number: int = 0  # from 0


NOWHERE = Address()


class MarkedGame:
    """A session, its level's address, and the marks of the help that it has had.

    Change the session through this class, so that the marks follow it.
    """

    def __init__(self, session: Session, address: Address = NOWHERE) -> None:
        self.session = session
        self.address = address
        self.marks = AssistanceMarks()
        self.source = write_input_file(session.level)
        self.level_key = level_key(session.level)
        self.time = 0  # of the latest change that was stored
        self.key = ""  # of the record that its next change replaces, if there is one
        # A record is made after every move, so only the steps that may have changed are written.
        self._written: list[str] = []
        self._unchanged = 0  # the steps before this one are as they were last written

    @classmethod
    def of(cls, record: GameRecord, key: str = "") -> "MarkedGame":
        session = read_game(record["source"], record["steps"], record["cursor"])
        game = cls(session, Address(record["shelf"], record["index"]))
        game.marks = AssistanceMarks(record["assistance"], record["attempts"])
        game.time = record["time"]
        game.key = key
        return game

    @property
    def assistance(self) -> Assistance:
        return self.marks.present

    @property
    def is_at_start(self) -> bool:
        """Whether the present attempt has no step played."""
        return self.session.cursor == 0 or self.session.steps[self.session.cursor].restart

    def send(self, commands: list[str]) -> list[Logged]:
        """Play the commands as one gesture, and give what they add to the log."""
        cursor = self.session.cursor
        logged = len(self.session.log)
        self.session.send(*commands)
        if self.session.cursor != cursor:
            self.marks.begin_step(self.session.restarts)
        return self.session.log[logged:]

    def travel(self, go: Callable[[], bool]) -> bool:
        """Undo, redo or seek, by one of the session's methods. Gives whether it went anywhere."""
        before = self.session.restarts
        if not go():
            return False
        attempt = self.session.restarts
        if self.is_at_start:
            self.marks.present = "alone"
            return True
        if attempt == before:
            self.marks.spread(attempt)
        self.marks.present = self.marks.of_attempt(attempt)
        return True

    def seek(self, cursor: int) -> bool:
        return self.travel(lambda: self.session.seek(cursor))

    def restart(self) -> bool:
        if not self.session.restart(even_if_unplayed=self.assistance != "alone"):
            return False
        self.marks.present = "alone"
        self.marks.begin_step(self.session.restarts)
        return True

    def take_help(self, assistance: Assistance) -> None:
        self.marks.add(assistance)
        if not self.is_at_start:
            self.marks.spread(self.session.restarts)

    def continued(self, commands: list[str], assistance: Assistance) -> "MarkedGame":
        """A copy as far as it is played, with the commands waiting to be redone one by one."""
        played = self.session.steps[: self.session.cursor + 1]
        steps = played + [Step([command]) for command in commands]
        copy = MarkedGame(Session.resume(self.session.level, steps, len(played) - 1), self.address)
        copy.marks = AssistanceMarks(self.marks.present, self.marks.attempts)
        copy.marks.add(assistance)
        copy.marks.begin_step(copy.session.restarts)
        return copy

    def positions_backward(self) -> Iterator[Game]:
        """The present attempt's positions, from the latest back: one copy that is being undone."""
        past = self.copy_as_played()
        yield past.session.game
        while not past.is_at_start:
            past.session.undo()
            yield past.session.game

    def copy_as_played(self) -> "MarkedGame":
        """A copy with nothing to redo."""
        return self.continued([], "alone")  # which adds no mark

    def in_steps(self, turns: list[list[str]]) -> "MarkedGame":
        """A game at the start, with this one's mark and a step to redo for each of the turns."""
        steps = [Step(), *map(Step, turns)]
        game = MarkedGame(Session.resume(self.session.level, steps, 0), self.address)
        game.marks = AssistanceMarks("alone", [self.assistance])
        return game

    def without_others_moves(self) -> "MarkedGame":
        """This game if all its history is the player's own, or else just its present attempt."""
        if all(map(is_own, self.marks.attempts)):
            return self
        played = self.session.steps[: self.session.cursor + 1]
        start = max((number for number, step in enumerate(played) if step.restart), default=0)
        steps = [Step(step.commands) for step in played[start:]]
        own = MarkedGame(Session.resume(self.session.level, steps, len(steps) - 1), self.address)
        own.take_help(self.assistance)
        return own

    def fresh(self) -> "MarkedGame":
        """A new game on the same level."""
        return MarkedGame(Session(self.session.level), self.address)

    def shelve(self, level: Level, address: Address) -> None:
        """Take the heading and the address under which the player chose the level."""
        self.session.level = replace(
            self.session.level,
            title=level.title,
            author=level.author,
            notes=level.notes,
            idea=level.idea,
        )
        self.source = write_input_file(self.session.level)
        self.address = address

    def touch(self, after: int = 0) -> None:
        """Date a change. It comes after the last one even if the clock has been put back."""
        self.time = max(now(), self.time + 1, after + 1)

    def record(self) -> GameRecord:
        session = self.session
        first = min(self._unchanged, session.cursor)
        self._written[first:] = map(write_step, session.steps[first:])
        self._unchanged = session.cursor
        return {
            "source": self.source,
            "title": session.level.title,
            "shelf": self.address.shelf,
            "index": self.address.number,
            "steps": self._written.copy(),
            "cursor": session.cursor,
            "assistance": self.marks.present,
            "attempts": self.marks.attempts.copy(),
            "moves": session.game.moves,
            "ending": session.game.ending or "",
            "time": self.time,
        }


def write_step(step: Step) -> str:
    return "\n".join([RESTART, *step.commands] if step.restart else step.commands)


def read_game(source: str, steps: list[str], cursor: int) -> Session:
    """The session from its level's input file and its steps, as `write_step` wrote them."""
    is_text = isinstance(steps, list) and all(isinstance(text, str) for text in (source, *steps))
    if not (is_text and type(cursor) is int and 0 <= cursor < len(steps)):
        raise SavedDataError("the stored game's history is damaged")
    read = [
        Step(step.removeprefix(RESTART).split("\n"), step.startswith(RESTART)) for step in steps
    ]
    return Session.resume(read_input_file(source).level, read, cursor)


def script(steps: list[str]) -> str:
    """All that was played or can be redone, however it is parted into steps."""
    return "".join([f"{step}\n" for step in steps if step])


def includes(game: GameRecord, other: GameRecord) -> bool:
    """Whether the game has all of the other's history, as much the player's own as it was."""
    moves, other_moves = script(game["steps"]), script(other["steps"])
    if moves == other_moves:
        return _marks(game) == _marks(other)
    # A game that went on may have taken a hint since.
    attempts = zip(_marks(game), _marks(other), strict=False)
    return moves.startswith(other_moves) and all(is_own(a) == is_own(b) for a, b in attempts)


def is_same_game(game: GameRecord, other: GameRecord) -> bool:
    """Whether they have the same moves, made in the same way, and stand at the same one."""
    is_same_position = (game["steps"], game["cursor"]) == (other["steps"], other["cursor"])
    return is_same_position and _marks(game) == _marks(other)


def _marks(game: GameRecord) -> list[Assistance]:
    """The mark of each attempt."""
    restarts = sum(step.startswith(RESTART) for step in game["steps"])
    marks = AssistanceMarks(game["assistance"], game["attempts"])
    return [marks.of_attempt(attempt) for attempt in range(restarts + 1)]
