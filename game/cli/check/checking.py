"""Judging a program on many cases at once, and finding the smallest file that it fails on."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, Future, wait
from time import monotonic
from typing import NamedTuple, TypeVar

from game.cli.check.programs import Conduct
from game.core.limits import MAX_INPUT_BYTES, MEGABYTE
from game.errors import LevelError
from game.formats.input_file import read_input_file
from game.formats.text import read_output, read_text, require_input_size
from game.grading.compare import Difference, first_difference
from game.grading.rulings import file_rulings, other_row_ends
from game.grading.shrinking import Shrinker
from game.grading.suite import Case
from game.play.transcripts import Run

T = TypeVar("T")

MOST_HANGS = 3  # each costs the whole time limit, so after these the other cases are not run
SECONDS_TO_SHRINK = 60


class Failure(NamedTuple):
    conduct: Conduct
    difference: Difference | None  # none if the transcript was right, and the program ended badly

    @property
    def summary(self) -> str:
        if self.conduct.mishap or not self.difference:
            return self.conduct.account
        return f"differs at {self.difference.place}"


class Smallest(NamedTuple):
    content: bytes
    failure: Failure
    remark: str = ""  # why it may not be the smallest


class _OutOfTimeError(Exception):
    pass


class Checker:
    """`program` takes an input file, a limit of seconds and one of output, as `Program` does.

    Every run is made in the pool, so that no Ctrl-C can fall between a start and its clearing up.
    Unless `exact`, the squares of "Boxes between" are the program's to choose.
    """

    def __init__(
        self,
        program: Callable[[bytes, float, int], Conduct],
        pool: Executor,
        seconds: float,
        exact: bool,
    ) -> None:
        self._program, self._pool, self._seconds = program, pool, seconds
        self._excuse = None if exact else other_row_ends
        self._slowest = 0.0  # of the runs that ended by themselves

    def check(self, cases: Sequence[Case]) -> Iterator[tuple[Case, Failure | None]]:
        """In the cases' order, until the program has hung too often."""
        runs = [self._pool.submit(self._judge, case.content, self._seconds) for case in cases]
        hangs = 0
        for case, run in zip(cases, runs, strict=True):
            failure = _result(run)
            yield case, failure
            hangs += bool(failure and failure.conduct.mishap == "hung")
            if hangs == MOST_HANGS:
                break
        for run in runs:
            run.cancel()

    def shrink(
        self, case: Case, failure: Failure, on_run: Callable[[], object] = lambda: None
    ) -> Smallest:
        """A file that fails in the same manner, and needs no ruling that the case does not."""
        text, mishap = read_text(case.content), failure.conduct.mishap
        allowed = file_rulings(text)
        deadline = monotonic() + SECONDS_TO_SHRINK

        def repeated(content: bytes, seconds: float = self._seconds) -> Failure | None:
            on_run()
            again = _result(self._pool.submit(self._judge, content, seconds))
            return again if again and again.conduct.mishap == mishap else None

        def fails(smaller: str) -> bool:
            if monotonic() > deadline:
                raise _OutOfTimeError
            # Waiting out every hang in full would take minutes. The last run below does wait.
            patience = min(self._seconds, max(0.5, 3 * self._slowest))
            seconds = patience if mishap == "hung" else self._seconds
            return file_rulings(smaller) <= allowed and bool(repeated(smaller.encode(), seconds))

        if text.encode() != case.content and not repeated(text.encode()):
            remark = "It does not fail so in plain UTF-8 with LF line ends, so it is not shrunk."
            return Smallest(case.content, failure, remark)
        shrinker, remark = Shrinker(text, fails), ""
        try:
            shrinker.run(failure.difference.command if failure.difference else None)
        except _OutOfTimeError:
            remark = f"Shrinking was stopped after {SECONDS_TO_SHRINK} s."
        if last := repeated(shrinker.text.encode()):
            return Smallest(shrinker.text.encode(), last, remark)
        return Smallest(case.content, failure, "The failure comes and goes, so it is not shrunk.")

    def _judge(self, content: bytes, seconds: float) -> Failure | None:
        correct = bounded_transcript(content)
        most_output = min(MAX_INPUT_BYTES, MEGABYTE + 4 * sum(map(len, correct)))
        started = monotonic()
        conduct = self._program(content, seconds, most_output)
        if conduct.mishap != "hung":
            self._slowest = max(self._slowest, monotonic() - started)
        difference = first_difference(correct, _text(conduct.output[:most_output]), self._excuse)
        if difference or conduct.mishap:
            return Failure(conduct._replace(output=b""), difference)
        return None


def bounded_transcript(content: bytes) -> list[str]:
    """In chunks. It has the limit of the output that it is compared with."""
    chunks, size = [], 0
    for chunk in Run(read_input_file(content)):
        chunks.append(chunk)
        size += len(chunk)
        require_input_size(size, "the transcript")
    return chunks


def _text(output: bytes) -> str:
    """Bytes that are no text are a difference like any other."""
    try:
        return read_output(output)
    except LevelError:
        return output.decode(errors="replace")


def _result(run: Future[T]) -> T:
    while not run.done():
        wait([run], 0.1)  # on Windows, Ctrl-C cannot break into a wait
    return run.result()
