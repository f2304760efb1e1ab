"""Playing by ear, with the Orca screen reader. The test sees nothing of the page but its speech.

It listens in Chromium, or in Firefox with SNACKOBAN_ORCA_BROWSER=firefox. It is one test, since a
user can run only one Orca at a time.
"""

import os
import re

import pytest

from tests.browser import missing_for_screen_reader
from tests.e2e.orca import Listener
from tests.e2e.player import FILE_URL

pytestmark = pytest.mark.thorough


@pytest.fixture
def listener(tmp_path_factory):
    if missing := missing_for_screen_reader():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {', '.join(missing)}")
    # A short name, since it holds sockets, whose paths have a limit.
    with Listener(tmp_path_factory.mktemp("ear")) as listener:
        listener.start_orca()
        if os.environ.get("SNACKOBAN_ORCA_BROWSER") == "firefox":
            listener.open_in_firefox(FILE_URL)
        else:
            listener.open_in_chromium(FILE_URL)
        yield listener


def squares(words):
    return [(int(row), int(col)) for row, col in re.findall(r"(\d+), (?:column )?(\d+)", words)]


def walk(listener, start, end):
    """Along the column and then the row. Gives the answer to the last key."""
    row, col = start
    while (row, col) != end:
        if row != end[0]:
            key, row = ("Down", row + 1) if row < end[0] else ("Up", row - 1)
        else:
            key, col = ("Right", col + 1) if col < end[1] else ("Left", col - 1)
        answer = listener.press(key, f"You are at row {row}, column {col}|Solved")
    return answer


def move_on_to(listener, key, words):
    """Presses Tab or Shift+Tab until the words are heard."""
    for _ in range(20):
        heard = listener.press(key, "button|link|entry|box")
        if words in heard:
            return heard
    pytest.fail(f"never heard {words!r} in:\n{listener.speech}")


def test_win_a_level_choose_another_and_get_a_transcript(listener):
    arrival = listener.hear("Arrow keys move, B reads the board")
    assert "Snackoban, a box-pushing puzzle. First Bite." in arrival
    for _ in range(2):
        listener.press("Left", "Blocked: a wall is in the way")
    assert listener.speech.count("Arrow keys move") == 1

    board = listener.press("b", "5 rows, 7 columns")
    you, first_box, second_box, first_target, second_target, *_ = squares(board)
    assert (first_box[0], second_box[0]) == (first_target[0], second_target[0])
    beside_first = first_target[0], first_target[1] - 1
    assert "onto a target" in walk(listener, you, beside_first)
    win = walk(listener, beside_first, (second_target[0], second_target[1] + 1))
    assert "3 of 3 stars. Won in 11 moves, par 11. Enter: Next level." in win

    listener.press("question", "Read on for the keys", "Browse mode")
    listener.press("Down", "Arrow keys move. Z undoes")
    listener.press("Escape", "Focus mode")

    listener.press("l", "Levels heading", "Browse mode")
    move_on_to(listener, "Tab", "Room Service")
    listener.press("Return", r"Room Service\. Pushing, 3 of 6", "Focus mode")
    listener.press("v", "Up: .* Down: .* Left: .* Right: ")

    listener.press("XF86Back", "Levels", "Browse mode")
    move_on_to(listener, "shift+Tab", "Transcript")
    listener.press("Return", "Transcript")
    move_on_to(listener, "Tab", "Edition 2 example")
    listener.press("Return", "The example is now the input file")
    move_on_to(listener, "Tab", "Run")
    listener.press("Return", r"Ran \d+ commands of edition 2")
    move_on_to(listener, "Tab", "Play this level")
    assert "DISPLAY" in listener.press("Tab", "Output")
    listener.press("Down", "0 1 2 3")


def test_levels_can_be_read_by_its_headings(listener):
    """No Tab may follow at once: the browser's focus trails Orca's cursor, and would undo it."""
    listener.hear("Arrow keys move, B reads the board")
    listener.press("l", "Levels heading", "Browse mode")
    listener.press("3", "Pushing heading")
