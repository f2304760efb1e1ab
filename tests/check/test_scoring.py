"""The score by topic: what a fault costs, what the report says, and which edition is meant."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from threading import Event

import pytest

from game import transcript
from game.cli import check as command
from game.cli.check.checking import Checker
from game.cli.check.programs import ProgramRun
from game.cli.check.scoring import grade, score, topic_scores
from game.grading.suite import suite
from game.grading.topics import Topic
from tests.check.planted import FAULTS, planted
from tests.support import snackoban

right = cache(transcript)


@cache
def cases(edition):
    """Without the few that take most of the time."""
    return [
        case
        for case in suite(edition)
        if len(case.content) < 10_000 and len(right(case.content)) < 50_000
    ]


def rewriting(pattern, replacement):
    """A program that prints the transcript with these changes."""

    def program(content, seconds, most_output):
        return ProgramRun(re.sub(pattern, replacement, right(content), flags=re.M).encode())

    return program


def returns_1(content, seconds, most_output):
    return ProgramRun(right(content).encode(), "", "crashed", "crashes: exit status 1")


def graded(program, edition=2):
    scored = [case for case in cases(edition) if case.topic != Topic.RANDOM]
    with ThreadPoolExecutor(1) as pool:
        return grade(list(Checker(program, pool, 5, exact=False).check(scored)))


def topics_lost(grades):
    return {topic for topic, (passed, total) in topic_scores(grades).items() if passed < total}


@pytest.fixture
def check(monkeypatch, tmp_path):
    """The command, on a program that is a function. It gives the report and the JSON."""

    def check(program, *options):
        program.cancelled = Event()
        monkeypatch.setattr(command, "Program", lambda _: program)
        monkeypatch.setattr(command, "suite", lambda edition, _: cases(edition))
        out = tmp_path / "score.json"
        result = snackoban("check", "--jobs", 1, "--json", out, *options, "--", "p")
        return result.stdout.decode(), json.loads(out.read_text())

    return check


@pytest.mark.parametrize(
    ("program", "topic"),
    [
        (rewriting(r"^\((\d+)\)(?= \[.*\]$)", lambda n: f"({int(n[1]) - 1})"), Topic.COMMANDS),
        (rewriting("is currently at", "is now at"), Topic.MOVING),
        (rewriting("Thanks for", "Thank you for"), Topic.QUIT),
        (returns_1, Topic.QUIT),
        (rewriting("Box is moved", "Box moved"), Topic.PUSHING),
        (rewriting("picks up", "takes"), Topic.FOOD),
        (rewriting("^------$", "-----"), Topic.DISPLAY),
        (rewriting(r"\]\d+ pts", "]"), Topic.SHOW_FOOD),
        (rewriting("successfully dropped", "dropped"), Topic.DROP),
        (rewriting("The box holds", "The player has"), Topic.BOX_INFO),
    ],
)
def test_a_slip_that_shows_everywhere_costs_one_topic(program, topic):
    assert topics_lost(graded(program)) == {topic}


@pytest.mark.parametrize(
    ("fault", "topic"),
    [
        ("capitals sort first", Topic.DISPLAY),
        ("QUIT does not end the game", Topic.QUIT),
        ("edition 1 pushes rows", Topic.PUSHING),
        ("PICKUP from any distance", Topic.PICKUP),
        ("a box never IS on a target", Topic.BOX_INFO),
    ],
)
def test_a_fault_in_the_rules_costs_one_topic(fault, topic):
    edition, *change = FAULTS[fault]
    assert topics_lost(graded(planted(*change), edition)) == {topic}


def test_a_mistake_is_charged_where_it_shows_if_its_own_topic_passes():
    grades = graded(rewriting(r"^\(17\) \[\w+\]\d+ pts\n", ""), 1)
    assert topics_lost(grades) == {Topic.LARGE}


def test_two_faults_cost_two_topics_and_each_is_shown_under_its_own():
    grades = graded(rewriting("picks up|successfully dropped", "gets"))
    assert topics_lost(grades) == {Topic.FOOD, Topic.DROP}
    drop = next(grade for grade in grades if grade.case.name == "drop")
    assert drop.failure.summary == 'differs at command 2 [DROP "pie" box1]'


def test_a_program_that_only_echoes_is_not_excused_the_rest():
    grades = graded(rewriting(r"^(?!\(\d+\) \[.*\]$).*\n", ""))
    passed = {grade.case.name for grade in grades if not grade.failure}
    echoes = {grade.case.name for grade in grades if grade.case.topic == Topic.COMMANDS}
    assert passed - echoes == {"end-without-quit", "no-commands"}


def test_hangs_in_one_topic_leave_the_others_their_score():
    def program(content, seconds, most_output):
        if b"TARGET_INFO" in content:
            return ProgramRun(b"", "", "hung", "hangs")
        return ProgramRun(right(content).encode())

    grades = graded(program)
    troubles = [grade.failure.trouble for grade in grades if grade.case.topic == Topic.TARGET_INFO]
    assert troubles == ["hung"] * 3 + ["not run"] * 3
    assert Topic.ITEM_INFO not in topics_lost(grades)
    assert score(grades).total == len(grades)


def test_the_report_opens_with_the_score_and_the_record_has_every_case(check):
    report, record = check(rewriting(r"\]\d+ pts", "]"), "--edition", 1)
    assert report.startswith(f"Score: {record['total'] - 4} of {record['total']}\n")
    assert "  SHOW_FOOD           1 of  5  one-item-carried: differs at command 2" in report
    assert "random-" not in report
    assert report.count("the grammar decides") == 1
    assert record["topics"]["SHOW_FOOD"] == {"passed": 1, "total": 5}
    by_name = {case["name"]: case for case in record["cases"]}
    assert list(by_name) == [case.name for case in cases(1)]
    failed, excused = by_name["one-item-carried"], by_name["26-items-carried"]
    assert (failed["topic"], failed["result"]) == ("SHOW_FOOD", "differs")
    assert "the grammar decides" in failed["note"]
    assert (excused["result"], excused["excused"]) == ("passed", ["SHOW_FOOD"])


@pytest.mark.parametrize(
    ("pattern", "replacement", "said"),
    [
        (r"(successfully moves.*\n)Player is currently.*\n", r"\1", "a successful MOVE"),
        ("The box holds", "The player has", "revised grammar"),
        (r".*box weighs.*\n", "", "leaves out the weight"),
        ("^BOXES ON TARGET", "1 BOXES ON TARGET", "no such count"),
        (r"(\]\d+) pts", r"\1 points", None),
    ],
)
def test_the_grammar_is_named_only_where_the_prose_was_followed(check, pattern, replacement, said):
    report, _ = check(rewriting(pattern, replacement))
    assert said in report if said else "grammar" not in report


@pytest.mark.parametrize("fails_by", ["crashed", "hung", None])
def test_an_edition_1_program_is_recognised(check, fails_by):
    def program(content, seconds, most_output):
        if b"<size>" in content:
            return ProgramRun(b"", "", fails_by, "fails")
        return ProgramRun(right(content).replace("picks up", "takes").encode())

    report, record = check(program)
    assert report.startswith("This looks like an edition 1 program")
    assert "add --edition 1" in report
    assert (record["edition"], record["looks_like_edition"]) == (2, 1)


def test_a_program_that_never_runs_is_given_the_cause_in_place_of_a_score(check):
    def program(content, seconds, most_output):
        return ProgramRun(b"", "Error: no class P2", "crashed", "crashes", has_read_input=False)

    report, record = check(program)
    assert report.startswith("No score: the program never read its input")
    assert "Error: no class P2" in report
    assert "Error: no class P2" in record["did_not_run"]


def test_a_program_whose_reading_does_not_show_keeps_its_score(check):
    def program(content, seconds, most_output):
        first_line = right(content).partition("\n")[0]
        return ProgramRun(first_line.encode(), has_read_input=False)

    report, record = check(program)
    assert (report[:7], record["did_not_run"]) == ("Score: ", None)


def test_a_program_that_is_wrong_in_both_editions_is_not_taken_for_either(check):
    report, record = check(rewriting(".+", "wrong"))
    assert report.startswith("Score: ")
    assert record["looks_like_edition"] is None
