"""Turning the cases' failures into a score, so that one fault costs one topic.

A case of DROP must first walk to some food, and so shows any slip in the lines of a MOVE as well.
That slip is paid for under its own topic, and the case of DROP is then excused. A mistake is
excused only if its topic does fail, so no program with a wrong line gets full marks.
"""

from collections.abc import Iterable
from typing import NamedTuple

from game.cli.check.judging import Failure
from game.grading.cases import Case
from game.grading.mistakes import Mistake
from game.grading.topics import Topic


class GradedCase(NamedTuple):
    case: Case
    failure: Failure | None  # None if the case passes
    excused: frozenset[Topic] = frozenset()  # the topics whose mistakes it passes with


class PassCount(NamedTuple):
    passed: int
    total: int


def grade(results: list[tuple[Case, Failure | None]]) -> list[GradedCase]:
    """Each case's grade. One whose mistakes are all paid for by other topics now passes."""
    at_fault = {case.topic for case, failure in results if _shows_own_fault(case, failure)}
    return [_grade(case, failure, at_fault) for case, failure in results]


def score(grades: Iterable[GradedCase]) -> PassCount:
    """The random cases mix every topic, so they are no part of the score."""
    return _count([grade for grade in grades if grade.case.topic != Topic.RANDOM])


def failure_to_run(grades: list[GradedCase]) -> Failure | None:
    """The first failure, if in all of them the program never read its input.

    A few cases ask for no output, so even such a program passes some.
    """
    failures = [it.failure for it in grades if it.failure and it.failure.trouble != "not run"]
    never_ran = all(failure.never_read_input for failure in failures)
    return failures[0] if failures and never_ran and not is_mostly_right(score(grades)) else None


def is_mostly_right(count: PassCount) -> bool:
    return count.passed > count.total / 2


def topic_scores(grades: list[GradedCase]) -> dict[Topic, PassCount]:
    topics = dict.fromkeys(grade.case.topic for grade in grades)
    return {topic: _count([it for it in grades if it.case.topic == topic]) for topic in topics}


def _count(grades: list[GradedCase]) -> PassCount:
    passed = sum(1 for grade in grades if grade.failure is None)
    return PassCount(passed, len(grades))


def _shows_own_fault(case: Case, failure: Failure | None) -> bool:
    """Whether the case is there to check its own topic's lines, and one of those is wrong."""
    return case.topic == case.subject and case.topic in _topics(failure)


def _topics(failure: Failure | None) -> set[Topic]:
    """The topics of the mistakes. A crash once all is printed is a mistake in quitting."""
    if failure is None or failure.mistakes is None:
        return set()
    topics = {mistake.topic for mistake in failure.mistakes}
    return topics | {Topic.QUIT} if failure.trouble else topics


def _grade(case: Case, failure: Failure | None, at_fault: set[Topic]) -> GradedCase:
    if failure is None or failure.mistakes is None or case.subject is None:
        return GradedCase(case, failure)
    for mistake in failure.mistakes:
        if not _is_excused(case, mistake, at_fault):
            return GradedCase(case, failure._replace(difference=mistake.difference))
    if failure.trouble and (case.topic == Topic.QUIT or Topic.QUIT not in at_fault):
        return GradedCase(case, failure)
    topics = _topics(failure)
    return GradedCase(case, None if topics else failure, frozenset(topics))


def _is_excused(case: Case, mistake: Mistake, at_fault: set[Topic]) -> bool:
    """Whether another topic pays for the mistake.

    In the lines that the case is there to check, only the wording can be excused, not the values.
    """
    if mistake.topic not in at_fault or mistake.topic == case.topic:
        return False
    return mistake.topic != case.subject or mistake.is_wording
