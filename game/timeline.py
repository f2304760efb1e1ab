"""Any moment of an input file's run, reached without replaying it from the start."""

from collections.abc import Iterator
from functools import cache

from game.commands import Command, parse, tidy
from game.formats.input_file import InputFile
from game.model import require_playable
from game.rules import Game
from game.wording import Narrator


class Timeline:
    """Exhaust `index()` once; then `at` costs a few hundred commands, whatever the file's length."""

    def __init__(self, file: InputFile) -> None:
        level = file.level
        require_playable(level.rows, level.cols)
        self.file = file
        self.commands: list[tuple[str, Command]] = []  # those that run, with their echoes
        self._snapshots = [Game(level)]
        # A larger position is dearer to keep, so it is kept less often.
        self._interval = max(200, (len(level.boxes) + len(level.food)) // 8, level.rows * 4)

    def index(self) -> Iterator[int]:
        """Run the file, keeping snapshots. Yields the number of commands run so far."""

        @cache
        def read(line: str) -> tuple[str, Command]:
            return tidy(line), parse(tidy(line), self.file.level.edition)

        game = self._snapshots[0].copy()
        for line in self.file.commands():
            self.commands.append(read(line))
            game.play(self.commands[-1][1])
            if len(self.commands) % self._interval == 0:
                self._snapshots.append(game.copy())
                yield len(self.commands)
            if game.ending:
                break

    def at(self, count: int, context: int = 0) -> tuple[Game, list[str]]:
        """The game after `count` commands, and the transcript entries of the last `context`."""
        first_told = max(0, count - context)
        snapshot = first_told // self._interval
        game = self._snapshots[snapshot].copy()
        for _, command in self.commands[snapshot * self._interval : first_told]:
            game.play(command)
        narrator = Narrator(game)
        told = enumerate(self.commands[first_told:count], first_told + 1)
        return game, [narrator.entry(n, echo, game.play(command)) for n, (echo, command) in told]
