"""The suite catches faults, forgives other readings of the handouts, and shrinks what it finds."""

from concurrent.futures import ThreadPoolExecutor
from functools import cache

import pytest

from game import read_input_file
from game.cli.check.checking import Checker
from game.grading.cases import Case
from game.grading.rulings import file_rulings
from game.grading.suite import suite
from game.grading.topics import Topic
from tests.check.planted import FAULTS, READINGS, planted
from tests.random_files import mixed_file
from tests.support import runs

cases = cache(suite)


@pytest.fixture(scope="module")
def pool():
    with ThreadPoolExecutor(1) as pool:
        yield pool


def first_failure(checker, among):
    """One at a time, to stop there."""
    verdicts = (verdict for case in among for verdict in checker.check([case]))
    return next(((case, failure) for case, failure in verdicts if failure), None)


@pytest.mark.parametrize("fault", list(FAULTS)[:: runs(3, 1)])
def test_a_named_case_catches_the_fault_and_shrinks_to_five_commands(fault, pool):
    edition, *change = FAULTS[fault]
    checker = Checker(planted(*change), pool, 5, exact=False)
    case, failure = first_failure(checker, cases(edition))
    assert case.topic != Topic.RANDOM
    smallest = checker.shrink(case, failure)
    assert not smallest.remark
    assert len(read_input_file(smallest.content).commands()) <= 5
    assert file_rulings(smallest.content.decode()) == set()


@pytest.mark.parametrize("reading", list(READINGS)[:: runs(3, 1)])
def test_another_reading_fails_only_with_rulings(reading, pool):
    edition, *change = READINGS[reading]
    program = planted(*change)
    settled = [case for case in cases(edition) if len(case.content) < 100_000]
    assert first_failure(Checker(program, pool, 5, exact=False), settled) is None
    ruled = [case for case in cases(edition, True) if not case.name.startswith("random")]
    assert first_failure(Checker(program, pool, 5, exact=True), ruled)


def shrunk(fault, text, pool):
    checker = Checker(planted(*FAULTS[fault][1:]), pool, 5, exact=True)
    return checker.shrink(*first_failure(checker, [Case("", text.encode())])).content.decode()


def test_a_long_file_on_a_large_board_shrinks_to_the_bare_fault(pool):
    text = mixed_file(1, 1000, rows=20, cols=20, boxes=60, food=30)
    file = read_input_file(shrunk("the farthest box comes first", text, pool))
    level = file.level
    assert len(file.commands()) == 1
    assert (len(level.boxes), len(level.walls), len(level.food)) == (2, 0, 0)
    assert level.rows * level.cols <= 20


def test_a_layout_that_the_failure_needs_is_kept(pool):
    text = next(case.content for case in cases(2) if case.name == "sections-in-another-order")
    smallest = shrunk("sections in a fixed order", text.decode(), pool)
    assert smallest.index("<player>") < smallest.index("<wall>")
    assert "<food>\n</food>" in smallest
