"""What `snackoban check` says: a report to read, and a record for a gradebook."""

from collections.abc import Iterator
from os.path import commonprefix

from game.cli.check.checking import MOST_HANGS, NOT_RUN, Smallest
from game.cli.check.judging import Failure
from game.cli.check.scoring import GradedCase, PassCount, failure_to_run, score, topic_scores
from game.formats.input_file import read_input_file
from game.formats.text import read_text
from game.grading.cases import Case
from game.grading.compare import Difference
from game.grading.grammar import grammar_note
from game.grading.rulings import rulings_behind
from game.grading.topics import Topic
from game.play.words import counted

_SHOWN_LINES = 60  # of the smallest file
_CONTEXT = 40  # characters before the place where two long lines differ
_LONG_SHARED_START = 3 * _CONTEXT
_MAY_BE_SLOW = "The program may only be slow. To give it more time, raise --seconds."


def score_lines(grades: list[GradedCase]) -> Iterator[str]:
    """The suite's score, and a line for each topic with its first failure."""
    passed, total = score(grades)
    yield f"Score: {passed} of {total}"
    yield ""
    scores = topic_scores(grades)
    random_cases = scores.pop(Topic.RANDOM)
    width = max(map(len, scores))
    for topic, (passed, total) in scores.items():
        failures = failure_lines([it for it in grades if it.case.topic == topic])
        first = next(failures, "" if passed == total else "not run")
        yield f"  {topic:{width}}  {passed:2} of {total:2}  {first}".rstrip()
    yield ""
    yield f"Random cases, which mix all topics and are not scored: {_of(random_cases)} agree."
    if excused := sum(1 for grade in grades if grade.excused):
        cases = counted(excused, "case")
        yield f"Passed, but with a mistake that another topic has already paid for: {cases}."


def not_running_lines(failure: Failure) -> Iterator[str]:
    """What stands in place of the score if the program never got as far as its input."""
    yield f"No score: the program {failure.description}."
    if failure.errors.lines:
        yield "It says:"
        yield from (f"    {line}" for line in failure.errors.lines)
    if _may_be_slow(failure):
        yield _MAY_BE_SLOW
    else:
        yield "Try the command after -- by itself, with an input file on its standard input."


def failure_lines(grades: list[GradedCase]) -> Iterator[str]:
    for case, failure, _ in grades:
        if failure and failure != NOT_RUN:
            yield f"{case.name}: {failure.summary}"


def closing_lines(grades: list[GradedCase]) -> Iterator[str]:
    not_run = sum(1 for grade in grades if grade.failure == NOT_RUN)
    done = len(grades) - not_run
    if failed := len(list(failure_lines(grades))):
        yield f"{failed} of {counted(done, 'case')} failed."
    else:
        yield "The one case agrees." if done == 1 else f"All {done} cases agree."
    if not_run:
        yield f"The program hung {MOST_HANGS} times in a topic, so {not_run} more were not run."
    notes = (_note(case, failure) for case, failure, _ in grades)
    yield from dict.fromkeys(filter(None, notes))  # each note once


def other_edition_line(edition: int, other_score: PassCount) -> str:
    return (
        f"This looks like an edition {edition} program: it passes {_of(other_score)} small cases "
        f"of that edition. To check it as one, add --edition {edition}."
    )


def smallest_lines(case: Case, smallest: Smallest) -> Iterator[str]:
    text = read_text(smallest.content)
    failure = smallest.failure
    lines = text.splitlines()
    yield f"{case.name} fails. {smallest.remark}" if smallest.remark else f"{case.name}, shrunk:"
    yield ""
    yield from (f"    {line}" for line in lines[:_SHOWN_LINES])
    if len(lines) > _SHOWN_LINES:
        yield f"    … and {counted(len(lines) - _SHOWN_LINES, 'more line')}"
    yield ""
    if failure.description:
        yield f"The program {failure.description}."
    if failure.difference:
        yield from str(_near_the_difference(failure.difference)).split("\n")
    elif failure.is_cut_short and not failure.never_read_input:
        yield "It printed no wrong line, but its output stops short. Output that a program has"
        yield "not flushed is lost, so where it stops does not show which command is at fault."
    elif failure.has_right_transcript:
        yield "The transcript that it printed was whole, and right. Only its ending is wrong."
    if failure.errors.lines:
        yield "It says:" if failure.never_read_input else "From its standard error:"
        yield from (f"    {line}" for line in failure.errors.lines)
    if rulings := rulings_behind(text, failure.difference):
        yield f"This file asks what only our rulings settle: {'; '.join(sorted(rulings))}."


def gradebook_record(grades: list[GradedCase], edition: int | None, other: int | None) -> object:
    """What `--json` writes. docs/checking.md describes it."""
    not_running = failure_to_run(grades)
    return {
        "version": 1,
        "edition": edition,
        "looks_like_edition": other,
        "did_not_run": not_running.summary if not_running else None,
        **score(grades)._asdict(),
        "topics": {topic: it._asdict() for topic, it in topic_scores(grades).items()},
        "cases": [_case_record(grade) for grade in grades],
    }


def _case_record(grade: GradedCase) -> object:
    case, failure, excused = grade
    return {
        "name": case.name,
        "topic": case.topic,
        "result": (failure.trouble or "differs") if failure else "passed",
        "detail": failure.summary if failure else None,
        "note": _note(case, failure),
        "excused": sorted(excused),
    }


def _note(case: Case, failure: Failure | None) -> str | None:
    if failure and _may_be_slow(failure):
        return _MAY_BE_SLOW
    if failure is None or failure.difference is None:
        return None
    return grammar_note(read_input_file(case.content).level.edition.number, failure.difference)


def _may_be_slow(failure: Failure) -> bool:
    """Whether it was stopped with nothing wrong so far, and with more to print."""
    return failure.trouble == "hung" and (failure.is_cut_short or failure.never_read_input)


def _near_the_difference(difference: Difference) -> Difference:
    """The difference with any long start that its lines share cut off, to make the rest show."""
    yours, correct = difference.yours, difference.correct
    shared = len(commonprefix([yours.text or "", correct.text or ""]))  # noqa: RUF071
    if not (yours.text and correct.text) or shared < _LONG_SHARED_START:
        return difference
    start = shared - _CONTEXT
    return difference._replace(
        yours=yours._replace(text=f"({start:,} characters) …{yours.text[start:]}"),
        correct=correct._replace(text=f"({start:,} characters) …{correct.text[start:]}"),
    )


def _of(score: PassCount) -> str:
    return f"{score.passed} of {score.total}"
