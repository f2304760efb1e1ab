"""The Transcript view: run an input file, step through it, check another program's output."""

from typing import Literal, TypedDict

from game.bridge.display.scenes import Scene, SceneChanges, SceneTracker, scene
from game.bridge.tab import RequestGroup
from game.core.limits import MAX_PAGE_TRANSCRIPT, MEGABYTE
from game.errors import LimitError
from game.formats.input_file import read_input_file
from game.formats.pack import is_pack
from game.formats.sections import is_input_file
from game.formats.text import decode
from game.grading.compare import comparing
from game.keeping.store import Job
from game.play.timeline import Timeline
from game.play.transcripts import Note, Run
from game.play.words import counted, sentence

_NOTES_SHOWN = 100
_ENTRIES_SHOWN = 12
_TOO_LONG = (
    f"the transcript is past the page's limit, {MAX_PAGE_TRANSCRIPT // MEGABYTE} MB; "
    "the snackoban command has no such limit"
)


class DecodedFile(TypedDict):
    text: str
    encoding: str


class Remark(TypedDict):
    line: int | None
    text: str


class RunReport(TypedDict):
    summary: str
    notes: list[Remark]


class LabelledText(TypedDict):
    """One of the two lines that differ: the user's or the correct one."""

    label: str
    text: str


class Mismatch(TypedDict):
    heading: str
    command: int
    yours: LabelledText
    correct: LabelledText
    line: int  # of their output


class Followed(TypedDict):
    """A file that is ready to step through: its first board, and how many commands it runs."""

    scene: Scene
    length: int


class Moment(TypedDict):
    count: int
    changes: SceneChanges  # since the start
    entries: list[str]


class TranscriptRequests(RequestGroup):
    _timeline: Timeline | None = None

    def recognise(self, source: str) -> bool:
        """Whether pasted text is meant as one input file, sound or broken."""
        return is_input_file(source) and not is_pack(source)

    def decode(self, source: bytes, encoding: str, kind: Literal["input", "output"]) -> DecodedFile:
        text, used = decode(source, encoding or None, kind)
        return {"text": text, "encoding": used or ""}

    def run(self, source: str) -> Job[float, RunReport]:
        """Output the file's transcript."""
        file = read_input_file(source)
        lines = (file.script or "").count("\n") + 1
        notes: list[Note] = []
        unshown = 0

        def keep(note: Note) -> None:
            nonlocal unshown
            if len(notes) > _NOTES_SHOWN:
                unshown += 1
                notes.pop()  # the last note is always shown: it may tell of a win
            notes.append(note)

        run = Run(file, keep)
        size = 0
        for chunk in run:
            data = chunk.encode()
            yield data
            yield (run.line - file.first_line) / lines
            size += len(data)
            if size > MAX_PAGE_TRANSCRIPT:
                raise LimitError(_TOO_LONG)
        noted = f", and {counted(len(notes) + unshown, 'note')}" if notes else ""
        if unshown:
            notes.insert(-1, Note(None, f"{counted(unshown, 'more note')}…"))
        ran = f"Ran {counted(run.commands, 'command')} of edition {file.level.edition.number}"
        remarks = [Remark(line=line, text=text if line else sentence(text)) for line, text in notes]
        return {"summary": f"{ran}: {counted(size, 'byte')} of output{noted}.", "notes": remarks}

    def compare(self, source: str, expected: str) -> Job[int, Mismatch | None]:
        difference = yield from comparing(Run(read_input_file(source)), expected)
        if difference is None:
            return None
        yours, correct = (LabelledText(label=label, text=text) for label, text in difference.sides)
        return {
            "heading": difference.heading,
            "command": difference.command,
            "yours": yours,
            "correct": correct,
            "line": difference.yours.number,
        }

    def __getstate__(self) -> dict[str, object]:
        """A new worker follows the file again, since its timeline may be large."""
        return {**vars(self), "_timeline": None}

    def follow(self, source: str) -> Job[int, Followed]:
        """Make ready to step through the file."""
        timeline = Timeline(read_input_file(source))
        yield from timeline.index()
        self._timeline = timeline
        return {"scene": scene(timeline.start), "length": len(timeline.commands)}

    def seek(self, count: int) -> Moment | None:
        """The moment after so many commands. None from a new worker, which must `follow` first."""
        if self._timeline is None:
            return None
        game, entries = self._timeline.at(count, _ENTRIES_SHOWN)
        changes = SceneTracker(self._timeline.start).since_last(game)
        return {"count": count, "changes": changes, "entries": entries}
