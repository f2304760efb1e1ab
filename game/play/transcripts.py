"""An input file's transcript, whole or as a stream."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.core.commands import Invalid, line_reader
from game.core.outcomes import Moved
from game.core.rules import Game
from game.core.wording import Narrator
from game.formats.input_file import InputFile, read_input_file
from game.formats.text import Source

_CHUNK_CHARACTERS = 65_536
_MOST_WALKS = 16_384  # that are remembered at once, which bounds their memory


class Note(NamedTuple):
    """A remark that stands outside the transcript."""

    line: int | None
    text: str

    def __str__(self) -> str:
        return f"line {self.line}: {self.text}" if self.line else self.text


class Run:
    """The run of an input file's commands.

    Iterating over it gives the transcript in chunks of whole entries. Notes go to `on_note`.
    """

    def __init__(self, file: InputFile, on_note: Callable[[Note], object] = lambda _: None) -> None:
        self.file = file
        self.on_note = on_note
        self.line = file.first_line  # how far the run has come, as of the latest chunk
        self.commands = 0  # how many were run, once it is over

    def __iter__(self) -> Iterator[str]:
        if self.file.script is None:
            self.on_note(Note(None, "the file has no <command> section, so nothing is printed"))
        game = Game(self.file.level)
        # The loop runs for each of perhaps millions of lines, so it looks these up only once.
        play = game.play
        words = Narrator(game).words
        read = line_reader(game.level.edition)
        lines = self.file.lines()
        # Most moves of a long file only walk. Until a box or an item leaves its square, the same
        # line from the same square gives the same entry and ends on the same square. So `walks`
        # holds, by square and then by line, the entry's text and the square where it ends.
        walks: defaultdict[int, dict[str, tuple[str, int]]] = defaultdict(dict)
        walks_from_here = walks[game.player]
        chunk: list[str] = []
        count = 0  # of the commands run
        size = 0  # of the chunk
        remembered = 0  # of the walks
        skipped = self.file.first_line - 1  # the lines so far that hold no command
        for line in lines:
            count += 1
            if line in walks_from_here:
                text, game.player = walks_from_here[line]
                walks_from_here = walks[game.player]
            else:
                echo, command = read(line)
                if not echo:
                    count -= 1
                    skipped += 1
                    continue
                outcome = play(command)
                text = words(echo, outcome)
                if type(outcome) is Moved:
                    walks_from_here[line] = text, outcome.end
                    remembered += 1
                    if outcome.pushes or outcome.picked or remembered > _MOST_WALKS:
                        walks.clear()
                        remembered = 0
                    walks_from_here = walks[game.player]
                elif type(outcome) is Invalid:
                    self.on_note(Note(count + skipped, outcome.cause))
            chunk.append(f"({count}) {text}")
            size += len(text)
            if game.ending:
                break
            if size > _CHUNK_CHARACTERS:
                self.line = count + skipped
                yield "".join(chunk)
                chunk.clear()
                size = 0
        yield "".join(chunk)
        self.commands = count
        number = count + skipped
        if unrun := sum(1 for line in lines if line.strip()):
            rest = "1 later command was" if unrun == 1 else f"{unrun} later commands were"
            ending = "won" if game.won else "ended by QUIT"
            self.on_note(Note(number, f"the game was {ending} at command {count}; {rest} not run"))
        if self.file.remark:
            self.on_note(Note(*self.file.remark))


def transcript(source: Source) -> str:
    """The transcript of an input file's text or bytes. A broken level raises `LevelError`."""
    return "".join(Run(read_input_file(source)))
