"""Comparing a transcript with an expected output."""

import os
import shutil
import subprocess
from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import transcript
from game.grading.compare import Difference, NumberedLine, comparing, first_difference
from tests.random_files import small_file
from tests.strategies import damaged, seeded

OURS = ["(1) [SHOW_FOOD]\n(1) [pie]5 pts\n\ntotal\n", "(2) [QUIT]\nBye\n"]
TEXT = "".join(OURS)


def test_case_blanks_blank_lines_and_the_way_of_saving_do_not_count():
    loose = TEXT.swapcase().replace(" ", "").replace("\n", " \t\r\n\r\n")
    assert first_difference(OURS, loose.encode("utf-16")) is None


@pytest.mark.parametrize(
    ("expected", "difference"),
    [
        (TEXT.replace("total", "sum"), (1, "SHOW_FOOD", (4, "sum"), (4, "total"))),
        (TEXT.replace("\n\ntotal", "\nsum"), (1, "SHOW_FOOD", (3, "sum"), (4, "total"))),
        (TEXT.replace("total\n", ""), (1, "SHOW_FOOD", (4, "(2) [QUIT]"), (4, "total"))),
        (TEXT.replace("total", "total\nmore"), (1, "SHOW_FOOD", (5, "more"), (5, "(2) [QUIT]"))),
        (OURS[0], (2, "QUIT", (5, None), (5, "(2) [QUIT]"))),
        (TEXT + "\nmore", (2, "QUIT", (8, "more"), (7, None))),
        ("", (1, "SHOW_FOOD", (1, None), (1, "(1) [SHOW_FOOD]"))),
    ],
)
def test_the_difference_names_its_command_and_lines(expected, difference):
    assert first_difference(OURS, expected) == Difference(*difference)


@pytest.mark.parametrize("echo", ["(2) [EXIT]\n", "(3) [QUIT]\n", "2) QUIT\n", "> quit\n", ""])
def test_a_wrong_or_missing_echo_is_blamed_on_its_own_command(echo):
    difference = first_difference(OURS, TEXT.replace("(2) [QUIT]\n", echo))
    assert (difference.command, difference.yours) == (2, (5, echo.strip() or "Bye"))


def test_the_wording_says_whose_line_each_is():
    assert str(first_difference(OURS, "\n" + TEXT.replace("Bye", ""))).splitlines() == [
        "The first difference is at command 2 [QUIT].",
        "  Your output, line 7:        (nothing more)",
        "  Correct transcript, line 6: Bye",
    ]


def test_a_cr_is_a_blank_unless_nothing_else_ends_the_lines():
    assert first_difference(OURS, TEXT.replace("]", "\r]").encode()) is None
    assert first_difference(OURS, TEXT.replace("\n", "\r").encode()) is None


@pytest.mark.parametrize(
    ("stray", "shown"), [("\0", r"\x00"), ("\xa0", r"\xa0"), ("\x1b", r"\x1b"), ("é\\", "é\\")]
)
def test_what_cannot_be_seen_is_spelled_out(stray, shown):
    difference = first_difference(OURS, TEXT.replace("Bye", f"Bye{stray}").encode())
    assert difference.yours == NumberedLine(6, f"Bye{shown}")


def test_an_empty_transcript():
    assert first_difference([], "x") == Difference(
        0, "", NumberedLine(1, "x"), NumberedLine(1, None)
    )


def test_it_reads_no_further_than_the_difference_and_pauses_on_the_way():
    expected = "".join(f"({n}) [X]\n" for n in range(1, 5001))
    assert first_difference((f"({n}) [X]\n" for n in count(1)), expected).command == 5001
    assert list(comparing([expected], expected)) == [2000, 4000]


@st.composite
def pairs(draw):
    """A transcript, and a copy with changes that may or may not count."""
    ours = "".join(transcript(small_file(draw(st.integers(0, 20)))).splitlines(True)[:12])
    ours += "[Crème\xa0brûlée]\n"
    theirs = ours
    changes = [
        (" ", ""),
        (" ", " \t"),
        ("\n", "\n \v\f\n"),
        ("\n", "\r\n"),
        ("]", "\r]"),
        ("e", "E"),
        ("r", "r "),
    ]
    changes = changes * 4 + [("è", "È"), ("\xa0", " "), ("\n", "\n\xa0\n"), ("]\n", "]")]
    for old, new in draw(st.lists(st.sampled_from(changes), max_size=4)):
        theirs = theirs.replace(old, new)
    theirs = draw(st.just(theirs) | damaged(st.just(theirs), [" ", "\n", "\x1c", "-"]))
    # We also drop a byte-order mark, and take CRs for line ends in a file without an LF.
    return ours, theirs.replace("\ufeff", "") + "\n"


@pytest.mark.skipif(not shutil.which("diff"), reason="there is no diff on PATH")
@seeded
@given(pairs())
def test_it_agrees_with_the_real_diff(tmp_path_factory, pair):
    files = [tmp_path_factory.getbasetemp() / name for name in ("ours", "theirs")]
    for file, text in zip(files, pair, strict=True):
        file.write_bytes(
            b"".join(line + b"\n" for line in text.encode().split(b"\n") if line.strip())
        )
    diff = subprocess.run(
        ["diff", "-abwi", *files], capture_output=True, env=os.environ | {"LC_ALL": "C"}
    )
    assert diff.returncode == (first_difference([pair[0]], pair[1]) is not None)
