"""A level of a collection: classic, from a pack, or one that could not be read at all."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from game.core.commands import line_reader
from game.core.model import Level, require_playable
from game.core.outcomes import changes_game
from game.core.rules import Game
from game.errors import LevelError, excerpt
from game.formats import lurd
from game.formats.headings import LevelHeading
from game.formats.input_file import read_input_level
from game.formats.listing import ListedLevel, SavedGame
from game.formats.pack import PackedLevel
from game.formats.text import split_lines
from game.formats.xsb import ClassicLevel, Grid


@dataclass
class Entry:
    """A level of a collection. It is checked, and built, only when asked for."""

    number: int  # from 1
    title: str
    author: str
    notes: str  # what the file says of it

    @property
    def fault(self) -> str | None:
        """Why the level cannot be opened, if it cannot."""
        return str(self._checked) if isinstance(self._checked, LevelError) else None

    @property
    def remarks(self) -> list[str]:
        """Whatever was not read just as it is written."""
        return []

    @property
    def solutions(self) -> tuple[SavedGame, ...]:
        """The games that the file holds for this level."""
        return ()

    def level(self) -> Level:
        """Raises `LevelError` for a bad level."""
        if isinstance(self._checked, LevelError):
            raise LevelError(f"level {self.number}: {self.fault}")
        return self._credited(self._checked)

    def playable_level(self) -> Level:
        """`level`, but one too large to play raises `LimitError`, before it is checked or built."""
        try:
            level, _remarks = self.read_to_play()
        except LevelError as error:
            raise LevelError(f"level {self.number}: {error}") from None
        return level

    def read_to_play(self, *, unfinished: bool = False) -> tuple[Level, list[str]]:
        """The level and its remarks, read afresh. An unfinished one may have unequal counts."""
        board = self._read(to_play=True, unfinished=unfinished)
        remarks = board.remarks if isinstance(board, ClassicLevel) else []
        return self._credited(board), remarks

    def _read(self, *, to_play: bool, unfinished: bool) -> ClassicLevel | Level:
        raise NotImplementedError

    @cached_property
    def _checked(self) -> ClassicLevel | Level | LevelError:
        """The level or its fault. A fault drops its traceback, which would hold on to the board."""
        try:
            return self._read(to_play=False, unfinished=False)
        except LevelError as error:
            return error.with_traceback(None)

    def _credited(self, board: ClassicLevel | Level) -> Level:
        level = board.level() if isinstance(board, ClassicLevel) else board
        return replace(level, title=self.title, author=self.author)


@dataclass
class ClassicEntry(Entry):
    """A level of a .sok, XSB or SLC file."""

    listed: ListedLevel = field(repr=False)
    rows: str | LevelError = field(repr=False)  # without run lengths, or why they cannot be had

    @property
    def remarks(self) -> list[str]:
        return self._checked.remarks if isinstance(self._checked, ClassicLevel) else []

    @property
    def solutions(self) -> tuple[SavedGame, ...]:
        return self.listed.solutions

    def _read(self, *, to_play: bool, unfinished: bool) -> ClassicLevel:
        if isinstance(self.rows, LevelError):
            raise LevelError(str(self.rows))
        if to_play:
            grid = Grid(self.rows)
            require_playable(grid.rows, grid.cols)
        return ClassicLevel(self.rows, unfinished=unfinished)


@dataclass
class PackEntry(Entry):
    """An input file, alone or in a pack. Each of its <command> sections is a saved game."""

    packed: PackedLevel = field(repr=False)

    @property
    def remarks(self) -> list[str]:
        ignored = self.packed.ignored().partition("\n")[0]
        return [f"The text after </command> is ignored: {excerpt(ignored)}"] if ignored else []

    @property
    def solutions(self) -> tuple[SavedGame, ...]:
        if self.fault:
            return ()
        games = [_saved_game(self.level(), *script) for script in self.packed.scripts()]
        return tuple(game for game in games if game.moves)

    def _read(self, *, to_play: bool, unfinished: bool) -> Level:
        try:
            return read_input_level(self.packed.text, to_play=to_play, unfinished=unfinished)
        except LevelError as error:
            line = error.line + self.packed.lines_above if error.line else None
            raise LevelError(error.cause, line, error.text) from None


@dataclass
class UnreadableEntry(Entry):
    """Holds the place of a file in an archive that could not be read."""

    cause: str

    def _read(self, *, to_play: bool, unfinished: bool) -> Level:
        raise LevelError(self.cause)


def _saved_game(level: Level, heading: LevelHeading, script: str) -> SavedGame:
    """The game that a script plays, without the commands that change nothing."""
    game = Game(level)
    commands, outcomes = [], []
    read_line = line_reader(level.edition)
    for line in split_lines(script):
        echo, command = read_line(line)
        outcome = game.play(command)
        if changes_game(outcome):
            commands.append(echo)
            outcomes.append(outcome)
        if game.ending:
            break
    moves = lurd.write(outcomes)
    return SavedGame(heading.solution_name, moves, heading.solution_note, tuple(commands))
