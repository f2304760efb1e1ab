"""The Transcript view: run an input file, step through it, check an expected output."""

from game.bridge import Job, Json
from game.bridge.scenes import Changes, scene
from game.core.limits import MAX_PAGE_TRANSCRIPT, MEGABYTE
from game.errors import LimitError
from game.formats.input_file import read_input_file
from game.formats.text import read_output, read_text
from game.grading.compare import comparing
from game.play.timeline import Timeline
from game.play.transcripts import Note, Run

_NOTES_SHOWN = 100
_ENTRIES_SHOWN = 12
_TOO_LONG = (
    f"the transcript is past the page's limit, {MAX_PAGE_TRANSCRIPT // MEGABYTE} MB; "
    "the snackoban command has no such limit"
)


class Workbench:
    _timeline: Timeline | None = None
    _changes: Changes

    def text(self, source: bytes) -> str:
        return read_text(source)

    def output(self, source: bytes) -> str:
        return read_output(source)

    def run(self, source: str) -> Job:
        file = read_input_file(source)
        lines = (file.script or "").count("\n") + 1
        notes: list[Note] = []
        unshown = size = 0

        def keep(note: Note) -> None:
            nonlocal unshown
            if len(notes) > _NOTES_SHOWN:
                unshown += 1
                notes.pop()  # the last note is always shown: it may tell of a win
            notes.append(note)

        run = Run(file, keep)
        for chunk in run:
            yield (data := chunk.encode())
            yield {"fraction": (run.line - file.first_line) / lines}
            if (size := size + len(data)) > MAX_PAGE_TRANSCRIPT:
                raise LimitError(_TOO_LONG)
        return {"notes": [note._asdict() for note in notes], "unshown": unshown}

    def compare(self, source: str, expected: str) -> Job:
        difference = yield from comparing(Run(read_input_file(source)), expected)
        return difference and {
            "command": difference.command,
            "text": str(difference),
        }

    def follow(self, source: str) -> Job:
        """Make ready to step through the file."""
        timeline = Timeline(read_input_file(source))
        yield from timeline.index()
        game, _ = timeline.at(0)
        self._timeline, self._changes = timeline, Changes(game)
        return {"scene": scene(game), "length": len(timeline.commands)}

    def seek(self, count: int) -> Json | None:
        if self._timeline is None:
            return None
        game, entries = self._timeline.at(count, _ENTRIES_SHOWN)
        return {"changes": self._changes.since_last(game), "entries": entries}


desk = Workbench()
