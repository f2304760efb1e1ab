"""A game in progress: one gesture at a time, with undo, redo and restart."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from game.core.commands import Move, parse, tidy
from game.core.limits import MAX_PLAYED_TRANSCRIPT, MEGABYTE
from game.core.model import Level, require_playable
from game.core.outcomes import Moved, Outcome, changes_game
from game.core.rules import Game
from game.core.wording import Narrator
from game.errors import CommandError, LimitError
from game.formats.input_writer import write_input_file
from game.formats.sections import find_closing_tag

_NOT_TEXT = re.compile("[\0\ud800-\udfff]")  # a saved file holds no NUL and no half character


class Logged(NamedTuple):
    """One command in the log."""

    command: str
    outcome: Outcome
    text: str  # its part of the transcript


@dataclass
class Step:
    """What one undo takes away: a gesture or a restart, and all that was logged after it."""

    commands: list[str] = field(default_factory=list)
    restart: bool = False


class _Attempt:
    """The play since the start or a restart."""

    def __init__(self, level: Level) -> None:
        self.game = Game(level)
        self.narrator = Narrator(self.game)
        self.log: list[Logged] = []
        self.size = 0  # of the log's text

    def run(self, commands: list[str]) -> list[Logged]:
        start = len(self.log)
        for command in commands:
            if self.game.ending:
                break
            outcome = self.game.play(parse(command, self.game.level.edition))
            text = self.narrator.entry(len(self.log) + 1, command, outcome)
            self.log.append(Logged(command, outcome, text))
            self.size += len(text)
            if self.size > MAX_PLAYED_TRANSCRIPT:
                self.take_back(len(self.log) - start)
                limit = MAX_PLAYED_TRANSCRIPT // MEGABYTE
                raise LimitError(f"this game's transcript would pass the limit, {limit} MB")
        return self.log[start:]

    def replay(self, step: Step) -> None:
        entries = self.run(step.commands)
        # Undo takes back one entry for each command, so a step keeps only the commands that ran.
        del step.commands[len(entries) :]

    def take_back(self, count: int) -> None:
        for _ in range(count):
            entry = self.log.pop()
            self.game.reverse(entry.outcome)
            self.size -= len(entry.text)


class Session:
    """A level and the commands played on it, which together always make a valid input file.

    `steps[0]` holds what was logged before the first gesture. The steps up to `cursor` are
    played, and those after it can be redone. Undoing a restart replays the attempt before it.
    """

    def __init__(self, level: Level) -> None:
        require_playable(level.rows, level.cols)
        self.level = level
        self.steps = [Step()]
        self.cursor = 0
        self.restarts = 0  # among the steps that are played
        self._attempt = _Attempt(level)

    @property
    def game(self) -> Game:
        return self._attempt.game

    @property
    def log(self) -> list[Logged]:
        return self._attempt.log

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.steps) - 1

    def send(self, *commands: str) -> str:
        """Play the commands as one gesture, and return what they add to the transcript.

        A gesture that changes nothing is logged, but costs no undo step and keeps the redo list.
        """
        lines = loggable(list(commands))
        if lines:
            self.require_unfinished()
        entries = self._attempt.run(lines)
        if any(changes_game(entry.outcome) for entry in entries):
            self._begin(Step())
        self.steps[self.cursor].commands += [entry.command for entry in entries]
        return "".join(entry.text for entry in entries)

    def require_unfinished(self) -> None:
        if self.game.ending:
            over = "won" if self.game.won else "ended by QUIT"
            raise CommandError(f"the game is {over}; undo or restart to play on")

    def restart(self, even_if_unplayed: bool = False) -> bool:
        """Go back to the start, as a step that can be undone. False if nothing was played."""
        if not (self.log or even_if_unplayed):
            return False
        self._begin(Step(restart=True))
        self.restarts += 1
        self._attempt = _Attempt(self.level)
        return True

    def undo(self) -> bool:
        """Take back the latest step. False if there is none."""
        if not self.can_undo:
            return False
        step = self.steps[self.cursor]
        if step.restart:
            self._attempt = self._rebuilt(self.cursor - 1)
            self.restarts -= 1
        else:
            self._attempt.take_back(len(step.commands))
        self.cursor -= 1
        return True

    def undo_move(self) -> bool:
        """Take back one square's move, DROP or PICKUP. It becomes a step of its own, to redo."""
        step = self.steps[self.cursor]
        logged = self.log[len(self.log) - len(step.commands) :]
        changes = [n for n, entry in enumerate(logged) if changes_game(entry.outcome)]
        last = logged[changes[-1]].outcome if changes else None
        long_move = last if isinstance(last, Moved) and last.steps > 1 else None
        if len(changes) < 2 and not long_move:
            return self.undo()  # the step holds no more than that
        undone = step.commands[changes[-1] :]
        del step.commands[changes[-1] :]
        self._attempt.take_back(len(undone))
        if long_move:  # play it again, a square shorter
            way = long_move.command.direction
            for units in range(long_move.steps - 1, 0, -1):
                shorter = str(Move(way, units))
                self._attempt.run([shorter])
                if not self.game.won:  # a box that slid across its target must not stop on it
                    step.commands.append(shorter)
                    undone[0] = str(Move(way, long_move.steps - units))
                    break
                self._attempt.take_back(1)
        if step.commands:
            self.steps.insert(self.cursor + 1, Step(undone))
        else:
            step.commands = undone
            self.cursor -= 1
        return True

    def undo_push(self) -> bool:
        """Take back moves up to and including the latest push, or else back to the start."""
        pushes = self.game.pushes
        if not self.undo_move():
            return False
        while self.game.pushes == pushes and self.can_undo and not self.steps[self.cursor].restart:
            self.undo_move()
        return True

    def seek(self, cursor: int) -> bool:
        """Undo or redo until that many steps are played. False if that changes nothing."""
        before = self.cursor
        while self.cursor > cursor and self.undo():
            pass
        while self.cursor < cursor and self.redo():
            pass
        return self.cursor != before

    def redo(self) -> bool:
        """Play the step that was last undone. False if there is none."""
        if not self.can_redo:
            return False
        step = self.steps[self.cursor + 1]
        attempt = _Attempt(self.level) if step.restart else self._attempt
        attempt.replay(step)
        if step.restart:
            self._attempt = attempt
            self.restarts += 1
        self.cursor += 1
        return True

    @classmethod
    def resume(cls, level: Level, steps: list[Step], cursor: int) -> "Session":
        """The session that had these steps and this cursor."""
        session = cls(level)
        session.steps = [Step(loggable(step.commands), step.restart) for step in steps]
        session.cursor = min(cursor, len(steps) - 1)
        session.restarts = sum(step.restart for step in steps[: session.cursor + 1])
        session._attempt = session._rebuilt(session.cursor)
        return session

    def transcript(self) -> str:
        return "".join(entry.text for entry in self.log)

    def input_file(self) -> str:
        """The file whose transcript is this session's."""
        return write_input_file(self.level, (entry.command for entry in self.log))

    def _begin(self, step: Step) -> None:
        """Add a step, in place of all that could be redone."""
        self.cursor += 1
        self.steps[self.cursor :] = [step]

    def _rebuilt(self, cursor: int) -> _Attempt:
        """The attempt as it stands with the cursor there."""
        first = next((n for n in range(cursor, 0, -1) if self.steps[n].restart), 0)
        attempt = _Attempt(self.level)
        for step in self.steps[first : cursor + 1]:
            attempt.replay(step)
        return attempt


def loggable(commands: list[str]) -> list[str]:
    """The commands as they are echoed, without blank ones. Refuses what no file could hold."""
    for command in commands:
        if any(end in command.strip() for end in "\r\n"):
            raise CommandError("a command must stand on one line")
        if _NOT_TEXT.search(command):
            raise CommandError("a command must be text that a file can hold")
        if "</" in command and find_closing_tag(command, "command") is not None:
            raise CommandError("</command> would end the input file, so it cannot be a command")
    return [echo for echo in map(tidy, commands) if echo]
