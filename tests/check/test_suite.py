"""What the built-in suite asks, and what it leaves alone."""

import re
import zlib
from collections import Counter

import pytest

from game import read_input_file, transcript, write_input_file
from game.grading.rulings import file_rulings, other_row_ends
from game.grading.suite import small_cases, suite
from game.grading.topics import Topic
from tests.support import draw

each_edition = pytest.mark.parametrize("edition", [1, 2])

# Every line of the output's grammar, in each form. @ is a square, # a number and ~ a name.
WAYS, OBSTACLES = ("NORTH", "SOUTH", "EAST", "WEST"), ("outer wall", "wall at @")
COMMON = [
    *(f"Player successfully moves # units {way}" for way in WAYS),
    *(f"Player ONLY moves # of # units {way}" for way in WAYS),
    *(f"Player is blocked by {obstacle}" for obstacle in OBSTACLES),
    *("Box is moved from @ to @", "Player picks up [~] at @", "Box crushed [~] at @"),
    *("Player is currently at @", "Legend", "------", "(a) [~] # pts", "(z) [~] # pts"),
    *("Food items", "----*----*", "(#) [~]# pts", "Player is not carrying any food items"),
    *("The player has (#) total pts", "Exiting program.  Thanks for playing!"),
]
FORMS = {
    1: [*COMMON, *(f"Box at @ is blocked by {obstacle}" for obstacle in (*OBSTACLES, "box at @"))],
    2: [
        *COMMON,
        *(f"Boxes between @ and @ is blocked by {obstacle}" for obstacle in OBSTACLES),
        "Boxes between @ and @ weigh too much (#) for player's strength (#)",
        *(
            f"  Player successfully {verb} [~] on [~] {bearing} of player at @"
            for verb in ("dropped", "picked up")
            for bearing in (*WAYS, "NE", "NW", "SE", "SW")
        ),
        "  DROP ERROR. Player not carrying  [~]",
        "  DROP ERROR. Player not adjacent to box [~]",
        "  PICKUP ERROR. Player not adjacent to item [~]",
        *("  The [~] box is at @", "  [~] box has no food items on it"),
        *("The box holds (#) total pts", "  The [~] box weighs # units"),
        *("  The [~] box IS on a target square", "  The [~] box IS NOT on a target square"),
        *("BOXES ON TARGET", "----*----*----*", "  No boxes lie on target squares", "  ~ @"),
        *("EMPTY TARGET SQUARES", "----*----*----*----*", "  @", "(A) [~] # pts"),
        *("  Player is carrying [~]", "  [~] is at @", "  [~] is on target square at @"),
        *("  [~] is on a box at @", "  [~] is on a box at @ which is on a target square"),
        *("  [~] has been crushed", "  [~] is an INVALID command"),
    ],
}
SYMBOLS = {1: ".P@#az", 2: ".=@#az+*!$A"}


@each_edition
def test_the_named_and_large_cases_print_every_form_and_symbol(edition):
    cases = [case for case in suite(edition) if case.topic != Topic.RANDOM]
    printed = "".join(transcript(case.content) for case in cases if len(case.content) < 2000)
    holes = {"@": r"\(\d+,\d+\)", "#": r"\d+", "~": r"[\w ]+"}
    for form in FORMS[edition]:
        pattern = "".join(holes.get(char) or re.escape(char) for char in form)
        assert re.search(f"(?m)^{pattern}$", printed), form
    boards = re.findall(r"(?m)^(?:\d  )?((?:\S ){2,}\S)$", printed)
    assert set(SYMBOLS[edition]) <= set("".join(boards))


@each_edition
def test_the_suite_needs_no_ruling_and_is_the_same_each_time(edition):
    cases = suite(edition)
    assert {
        case.name: found for case in cases if (found := file_rulings(case.content.decode()))
    } == {}
    assert {read_input_file(case.content).level.edition.number for case in cases} == {edition}
    with_rulings = suite(edition, rulings=True)
    assert [case for case in with_rulings if not case.name.startswith("ruling-")] == cases
    assert len({case.name for case in with_rulings}) == len(with_rulings)


@each_edition
def test_the_spare_food_is_never_taken(edition):
    cases = [case for case in small_cases(edition) if re.search(rb'aa"? 1 \(', case.content)]
    printed = "".join(transcript(case.content) for case in cases)
    assert len(cases) > 20
    assert not re.search(r"(picks up|crushed) \[(aa|zz)\]", printed)


def test_the_order_of_digits_needs_a_ruling_only_where_it_is_printed():
    def rulings(command):
        text = write_input_file(draw("=ab ... .@+"), [command])
        return file_rulings(text.replace('"b"', '"7up"'))

    assert rulings("MOVE E 2") == set()
    assert rulings("DISPLAY") == {"the order of blanks and digits in names"}


def test_the_random_cases_are_the_same_on_every_python():
    cases = [case for edition in (1, 2) for case in suite(edition) if case.topic == Topic.RANDOM]
    assert zlib.crc32(b"".join(case.content for case in cases)) == 1781831237


def test_the_random_cases_get_things_done():
    printed = "".join(transcript(case.content) for case in suite(2) if "random" in case.name)
    deeds = Counter(re.findall(r"dropped|picked up|too much|Box crushed|is on a box", printed))
    assert len(deeds) == 5
    assert min(deeds.values()) >= 20


@each_edition
def test_each_ruled_case_needs_a_ruling_unless_it_is_about_layout(edition):
    ruled = [case for case in suite(edition, rulings=True) if case.topic == Topic.RULINGS]
    plain = [case.name for case in ruled if not file_rulings(case.content.decode())]
    assert {name.removeprefix("ruling-") for name in plain} == {
        *("crlf-line-ends", "tabs-for-blanks", "no-final-line-end", "tags-in-capitals"),
        *("title-above-the-level", "empty-sections-left-out"),
    }


@pytest.mark.parametrize(
    ("command", "is_settled"),
    [
        ("MOVE E 1", True),
        ("MOVE E 2", True),
        ("MOVE E 3", False),
        ("MOVE E 9", False),
        ("JUMP high", True),
        ("move high", False),
        ('DROP "a" box1', True),
        ('DROP "b" box1', False),
        ('DROP "a" box2', False),
    ],
)
def test_which_commands_are_settled(command, is_settled):
    text = write_input_file(draw("=@.+. a.... ....."), [command])
    assert (not file_rulings(text)) == is_settled


@pytest.mark.parametrize(
    ("theirs", "passes"),
    [
        (b"boxesbetween(2,4)and(2,3)isblockedbyouterwall", True),
        (b"boxesbetween(2,1)and(2,2)isblockedbyouterwall", True),
        (b"boxesbetween(3,2)and(4,2)isblockedbyouterwall", False),
        (b"boxesbetween(2,3)and(2,4)isblockedbywallat(2,5)", False),
    ],
)
def test_a_rows_ends_may_be_anywhere_on_its_line(theirs, passes):
    assert other_row_ends(b"boxesbetween(2,3)and(2,4)isblockedbyouterwall", theirs) == passes
