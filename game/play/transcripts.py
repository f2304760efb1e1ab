"""An input file's transcript, whole or as a stream."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.core.commands import Invalid, line_reader
from game.core.rules import Game
from game.core.wording import Narrator
from game.formats.input_file import InputFile, read_input_file
from game.formats.text import Source

_CHUNK = 1 << 16  # characters


class Note(NamedTuple):
    """A remark that stands outside the transcript."""

    line: int | None
    text: str

    def __str__(self) -> str:
        return f"line {self.line}: {self.text}" if self.line else self.text


class Run:
    """Iterating gives the transcript in chunks of whole entries, and passes notes to `on_note`."""

    def __init__(self, file: InputFile, on_note: Callable[[Note], object] = lambda _: None) -> None:
        self.file = file
        self.on_note = on_note
        self.line = file.first_line  # how far the run has come, as of the latest chunk

    def __iter__(self) -> Iterator[str]:
        if self.file.script is None:
            self.on_note(Note(None, "the file has no <command> section, so nothing is printed"))
        if self.file.late_line:
            self.on_note(Note(self.file.late_line, "a section after </command> is ignored"))
        game = Game(self.file.level)
        play, entry = game.play, Narrator(game).entry
        read = line_reader(game.level.edition)
        lines = enumerate(self.file.lines(), self.file.first_line)
        chunk: list[str] = []
        count = size = number = 0
        for number, line in lines:
            echo, command = read(line)
            if not echo:
                continue
            count += 1
            outcome = play(command)
            text = entry(count, echo, outcome)
            chunk.append(text)
            size += len(text)
            if isinstance(outcome, Invalid):
                self.on_note(Note(number, outcome.cause))
            if game.ending:
                break
            if size > _CHUNK:
                self.line = number
                yield "".join(chunk)
                chunk.clear()
                size = 0
        yield "".join(chunk)
        if game.won and (unrun := sum(1 for _, line in lines if line.strip())):
            rest = "1 later command was" if unrun == 1 else f"{unrun} later commands were"
            self.on_note(Note(number, f"the game was won at command {count}; {rest} not run"))


def transcript(source: Source) -> str:
    """The transcript of an input file's text or bytes. A broken level raises `LevelError`."""
    return "".join(Run(read_input_file(source)))
