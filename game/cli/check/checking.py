"""Running a program on many cases at once, and finding the smallest file that it fails on."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, Future, wait
from time import monotonic
from typing import NamedTuple, TypeVar

from game.cli.check.judging import Failure, bounded_transcript, judge
from game.cli.check.programs import ProgramRun
from game.core.limits import MAX_INPUT_BYTES, MEGABYTE
from game.formats.input_file import read_input_file
from game.formats.text import read_text
from game.grading.cases import Case
from game.grading.rulings import file_rulings, other_row_ends
from game.grading.shrinking import Shrinker
from game.grading.topics import Topic

T = TypeVar("T")

MOST_HANGS = 3  # in a topic; each costs the whole time limit, so its other cases are then not run
SECONDS_TO_SHRINK = 60
SECONDS_TO_SHRINK_A_LARGE_CASE = 10  # its fault needs its size, so more time would gain little
LARGE_CASE_TIME_FACTOR = 4

# While shrinking, a run counts as hung after so many times the slowest run that ended by itself.
_QUICK_HANG_FACTOR = 3
_LEAST_SECONDS_TO_HANG = 0.5
_OUTPUT_FACTOR = 4  # an output may be so many times the transcript, and a megabyte more

NOT_RUN = Failure("not run", "was not run, because the program hung too often")


class Smallest(NamedTuple):
    """The smallest failing file that was found, and how the program fails on it."""

    content: bytes
    failure: Failure
    remark: str = ""  # why it may not be the smallest


class _OutOfTimeError(Exception):
    pass


class Checker:
    """Runs a program on cases, and judges it. `program` is a `Program`, or is called like one.

    Every run is made in the pool, so that no Ctrl-C can fall between a start and its clearing up.
    Unless `exact`, the squares of "Boxes between" are the program's to choose.
    """

    def __init__(
        self,
        program: Callable[[bytes, float, int], ProgramRun],
        pool: Executor,
        seconds: float,
        exact: bool,
    ) -> None:
        self._program = program
        self._pool = pool
        self._seconds = seconds
        self._excuse = None if exact else other_row_ends
        self._slowest = 0.0  # of the runs that ended by themselves

    def check(self, cases: Sequence[Case]) -> Iterator[tuple[Case, Failure | None]]:
        """Each case with its failure, if it has one, in the cases' order."""
        runs = [self._pool.submit(self._judge, case.content, self._limit(case)) for case in cases]
        hangs: Counter[Topic] = Counter()
        given_up: set[Topic] = set()
        for count, (case, run) in enumerate(zip(cases, runs, strict=True), 1):
            if case.topic in given_up:
                yield case, NOT_RUN
                continue
            failure = _result(run)
            yield case, failure
            if failure and failure.trouble == "hung":
                hangs[case.topic] += 1
            if hangs[case.topic] == MOST_HANGS:
                has_always_hung = count == MOST_HANGS
                given_up |= set(Topic) if has_always_hung else {case.topic}
                for other, other_run in zip(cases, runs, strict=True):
                    if other.topic in given_up:
                        other_run.cancel()

    def shrink(
        self, case: Case, failure: Failure, on_run: Callable[[], object] = lambda: None
    ) -> Smallest:
        """A file that fails in the same manner, and needs no ruling that the case does not."""
        text = read_text(case.content)
        limit = self._limit(case)
        allowed = file_rulings(text)
        budget = SECONDS_TO_SHRINK_A_LARGE_CASE if case.topic == Topic.LARGE else SECONDS_TO_SHRINK
        deadline = monotonic() + budget

        def failure_again(content: bytes, seconds: float = limit) -> Failure | None:
            """The program's failure on this file, if it is in the same manner as the first."""
            on_run()
            again = _result(self._pool.submit(self._judge, content, seconds))
            return again if again and _manner(again) == _manner(failure) else None

        def fails(smaller: str) -> bool:
            if monotonic() > deadline:
                raise _OutOfTimeError
            if failure.has_right_transcript and not read_input_file(smaller).commands():
                return False  # an empty transcript would not show that the program's was right
            if not file_rulings(smaller) <= allowed:
                return False
            seconds = limit
            if failure.trouble == "hung":
                # Waiting out every hang in full would take minutes. The last run below does wait.
                patience = max(_LEAST_SECONDS_TO_HANG, _QUICK_HANG_FACTOR * self._slowest)
                seconds = min(limit, patience)
            return failure_again(smaller.encode(), seconds) is not None

        if text.encode() != case.content and not failure_again(text.encode()):
            remark = "It does not fail so in plain UTF-8 with LF line ends, so it is not shrunk."
            return Smallest(case.content, failure, remark)
        shrinker = Shrinker(text, fails)
        remark = ""
        try:
            shrinker.run(failure.difference.command if failure.difference else None)
        except _OutOfTimeError:
            remark = f"Shrinking was stopped after {budget} s."
        if last := failure_again(shrinker.text.encode()):
            return Smallest(shrinker.text.encode(), last, remark)
        return Smallest(case.content, failure, "The failure comes and goes, so it is not shrunk.")

    def _limit(self, case: Case) -> float:
        return self._seconds * (LARGE_CASE_TIME_FACTOR if case.topic == Topic.LARGE else 1)

    def _judge(self, content: bytes, seconds: float) -> Failure | None:
        correct = bounded_transcript(content)
        most_output = min(MAX_INPUT_BYTES, MEGABYTE + _OUTPUT_FACTOR * len(correct))
        started = monotonic()
        run = self._program(content, seconds, most_output)
        if run.trouble != "hung":
            self._slowest = max(self._slowest, monotonic() - started)
        return judge(run, correct, self._excuse)


def _manner(failure: Failure) -> tuple[str | None, bool, bool]:
    return failure.trouble, failure.has_right_transcript, failure.never_read_input


def _result(run: Future[T]) -> T:
    while not run.done():
        wait([run], 0.1)  # on Windows, Ctrl-C cannot break into a wait
    return run.result()
