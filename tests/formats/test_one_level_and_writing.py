"""One level from any file, and a collection written as .sok."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import LevelError, LimitError, write_input_file
from game.core.commands import tidy
from game.errors import MovesError
from game.formats.collection import read_collection, read_level
from game.formats.listing import SavedGame
from game.formats.sok_writer import write_sok
from tests.memory import memory_under
from tests.strategies import seeded
from tests.support import draw

BOARD = "#####\n#@$.#\n#####\n"
LEVEL = read_level(BOARD).level


def test_a_level_comes_from_xsb_or_an_input_file():
    assert read_level(write_input_file(LEVEL)) == (LEVEL, [], None)
    level, remarks, _ = read_level(f"One\n{BOARD}\nTwo\n{BOARD}")
    assert (level, level.title, remarks) == (LEVEL, "One", ["This is the first of 2 levels."])


@pytest.mark.parametrize(
    "text", ["######\n#@$$.#\n######", write_input_file(draw("=@@ +.. ..."))], ids=["xsb", "input"]
)
def test_only_an_unfinished_level_may_have_unequal_counts(text):
    level = read_level(text, unfinished=True).level
    assert (len(level.boxes), len(level.targets)) == (2, 1)
    with pytest.raises(LevelError, match="counts of boxes"):
        read_level(text)


def test_a_fault_in_an_input_file_keeps_its_line():
    with pytest.raises(LevelError) as refusal:
        read_level("\n<player> (10,0) </player>", unfinished=True)
    assert refusal.value.line == 2


def test_an_input_file_without_one_sound_tag_is_still_told_what_to_mend():
    with pytest.raises(LevelError, match="line 1: this section must start with <player>"):
        read_level("[player] (0,0) [/player]")


def test_a_level_too_large_to_play_is_refused_before_it_is_built():
    text = "#@$.996#|999(1000#|)"
    for read in lambda: read_level(text), read_collection(text).entry(1).playable_level:
        with memory_under(10_000_000), pytest.raises(LimitError, match="1000×1000"):
            read()


def test_the_layout_of_a_written_collection():
    levels = [(replace(LEVEL, title="Nook", author="Bo"), [SavedGame("Best 1/1", "R")])]
    assert write_sok("Set", "Ann", levels) == (
        f"Collection: Set\nAuthor: Ann\n\nNook\n\n{BOARD}Title: Nook\nAuthor: Bo\n\nBest 1/1\nR\n"
    )


AWKWARD = [
    *("", "1", "D", "Lulu", "rR", "L 12", "#@$.#", "5#|#@$.#|5#", "B-B", "---", "; x", ":: x"),
    *("> x", "Author: x", "Game: Hexoban", "Comment:", "Comment-End:", "Solution: R", "Try this:"),
    *("<size> 3 3", "<SokobanLevels>", "[code]x", "`#`", "Can you solve this one?", "早晨", "Nook"),
    *("\u200fערב!\u200f", "Nook\u200e", "\u202b1 2\u202c", "\u200f> x", "a<br>b"),
]
NAMES = st.sampled_from(AWKWARD) | st.text("lRb#@ :;1é[", max_size=5).map(tidy)
SOLUTIONS = st.lists(st.builds(SavedGame, NAMES, st.sampled_from(["R", "rl2(rl)R"])), max_size=2)


@seeded
@given(NAMES, NAMES, st.lists(st.tuples(NAMES, NAMES, SOLUTIONS), min_size=1, max_size=3))
def test_a_written_collection_reads_back_whole(title, author, levels):
    written = [(replace(LEVEL, title=name, author=by), games) for name, by, games in levels]
    back = read_collection(write_sok(title, author, written).encode())
    assert (back.title, back.author) == (title, author)
    assert [(e.title, e.author, list(e.solutions), e.level()) for e in back.entries] == [
        (name, by or author, games, LEVEL) for name, by, games in levels
    ]


NOTE_LINES = st.sampled_from([*AWKWARD, "Solver: Al", "Solver: [code]Al"])
NOTES = st.lists(NOTE_LINES, max_size=3).map("\n".join)


@seeded
@given(NOTES, NOTES, NOTES)
def test_notes_of_any_text_read_back_and_change_nothing_else(description, on_level, on_game):
    levels = [(replace(LEVEL, notes=on_level), [SavedGame("Best", "R", on_game)])] * 2
    back = read_collection(write_sok("Set", "", levels, description))
    assert (back.title, back.description.split(), len(back)) == ("Set", description.split(), 2)
    for entry in back:
        [game] = entry.solutions
        assert (entry.title, entry.author, entry.level(), game) == ("", "", LEVEL, ("Best", "R"))
        assert (entry.notes.split(), game.notes.split()) == (on_level.split(), on_game.split())


def test_marks_of_direction_stay_in_right_to_left_text_but_not_in_a_board():
    [entry] = read_collection(f"ערב!\u200f\n\u200e{BOARD}")
    assert (entry.title, entry.level()) == ("ערב!\u200f", LEVEL)


def test_what_cannot_be_written_is_named():
    with pytest.raises(LevelError, match="level 2: XSB cannot express food"):
        write_sok("", "", [(LEVEL, []), (draw("=a. ... ..."), [])])
    with pytest.raises(MovesError, match="not LURD"):
        write_sok("", "", [(LEVEL, [SavedGame("Best", "north")])])
