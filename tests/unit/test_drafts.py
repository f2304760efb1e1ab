"""Editing a level, and storing the draft."""

import json
from dataclasses import replace
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import LevelError, LimitError, read_input_file, write_input_file
from game.core.model import EDITION_2
from game.keeping.records import SavedDataError
from game.make.drafts import BLANK, Brush, paint, resize, start_from
from game.make.faults import first_fault
from game.make.stored_drafts import read_draft, write_draft
from tests.strategies import levels, seeded
from tests.support import draw

TOOLS = get_args(Brush.__annotations__["tool"])
BRUSHES = {"box": Brush("box", "box1"), "food": Brush("food", "a", 5)}


@pytest.mark.parametrize(
    ("before", "tool", "after"),
    [
        *[(before, "wall", "#") for before in ".#+*A"],
        *[("#", "target", "+"), ("@", "target", "*"), ("a", "target", "A")],
        *[("#", "box", "@"), ("A", "box", "*"), ("*", "food", "A")],
        *[("*", "erase", "+"), ("A", "erase", "+"), ("+", "erase", "."), ("#", "erase", ".")],
    ],
)
def test_painting_replaces_what_cannot_share_the_square(before, tool, after):
    painted = paint(draw(f"={before}. ... ..."), BRUSHES.get(tool, Brush(tool)), (0, 1))
    assert painted == draw(f"={after}. ... ...")


@pytest.mark.parametrize("tool", ["wall", "box", "food", "erase"])
def test_the_player_is_never_painted_over(tool):
    assert paint(BLANK, Brush(tool), BLANK.player) == BLANK


def test_a_name_that_is_taken_gives_way_to_a_free_one():
    draft = BLANK
    for col, name in enumerate(["tomato", "TOMATO", ""]):
        draft = paint(paint(draft, Brush("box", name), (0, col)), Brush("food", name), (1, col))
    assert [box.colour for box in draft.boxes] == ["tomato", "gold", "teal"]
    assert [food.name for food in draft.food] == ["tomato", "TOMATO 2", "snack"]


@pytest.mark.parametrize(
    ("brush", "at", "cause"),
    [
        (Brush("box", "light blue"), (0, 0), "one word"),
        (Brush("food", "“pie”"), (0, 0), "double quotes"),
        (Brush("wall"), (7, 0), "off the board"),
        (Brush("target"), (0, -1), "off the board"),
    ],
)
def test_what_cannot_be_painted_is_refused(brush, at, cause):
    with pytest.raises(LevelError, match=cause):
        paint(BLANK, brush, at)


def test_resizing_crops_and_moves_the_player_in():
    assert resize(draw("@+.# ...a ..#+ .@.="), 3, 3) == draw("@+. ... ..=")
    assert resize(draw("=@+ ... ..."), 3, 4) == draw("=@+. .... ....")
    with pytest.raises(LevelError, match="3×3"):
        resize(BLANK, 2, 5)
    with pytest.raises(LimitError, match="256×256"):
        resize(BLANK, 5, 257)


@pytest.mark.parametrize(
    ("draft", "fault"),
    [
        (draw("=@@ ... ..."), "2 boxes but no target."),
        (draw("=.+ ... ..."), "1 target but no box."),
        (draw("=@+ ..+ ..."), "1 box but 2 targets."),
        (draw("=@+ ... ...", strength=0), "The player has no strength: make it 1 or more."),
        (draw("=@+ ... ...", weights=[0]), "The box at row 0, column 1 weighs nothing"),
        (paint(draw("=.+ ... ..."), Brush("box", "</box>"), (0, 1)), "A level's file cannot hold"),
    ],
)
def test_a_fault_is_in_the_authors_words(draft, fault):
    assert first_fault(draft).startswith(fault)


_NAMES = st.sampled_from(["", "red", "RED", "crème", "(1,1)", "7"])
_SQUARES = st.tuples(st.integers(0, 2), st.integers(0, 2))
_BRUSHES = st.builds(Brush, st.sampled_from(TOOLS), _NAMES, st.integers(1, 10**18 - 1))
_STROKES = st.lists(st.tuples(_BRUSHES, _SQUARES))


@seeded
@given(levels(), _STROKES, st.integers(3, 8), st.integers(3, 8))
def test_any_editing_can_be_stored_and_has_no_fault_but_its_counts(level, strokes, rows, cols):
    draft = replace(start_from(level), title="Crème", author="A", notes="N")
    assert draft.edition == EDITION_2
    for brush, at in strokes:
        draft = paint(draft, brush, at)
    draft = resize(draft, rows, cols)
    assert vars(read_draft(write_draft(draft))) == vars(draft)
    if len(draft.boxes) == len(draft.targets):
        assert read_input_file(write_input_file(draft)).level == draft
    else:
        with pytest.raises(LevelError, match="counts of boxes"):
            read_input_file(write_input_file(draft))


STORED = json.loads(write_draft(draw("=@+ #a. ...")))


@pytest.mark.parametrize("field", STORED)
def test_a_field_that_is_missing_or_of_the_wrong_type_is_refused(field):
    wrong = [None, True, 4.0, [None], {"a": 1}, 4 if isinstance(STORED[field], str) else "4"]
    missing = {name: value for name, value in STORED.items() if name != field}
    damaged = [STORED | {field: value} for value in wrong]
    if field != "idea":  # which the drafts of earlier releases lack
        damaged.append(missing)
    for fields in damaged:
        with pytest.raises(SavedDataError, match="damaged"):
            read_draft(json.dumps(fields))


@pytest.mark.parametrize(
    "changes",
    [
        *({"rows": 2}, {"cols": 257}, {"strength": -1}, {"strength": 10**18}),
        *({"player": at} for at in ([0.0, 0], [0, 0, 0], [3, 0], [-1, 0], [1, 0])),
        *({"targets": [at]} for at in ([1, 0], [0, 3])),
        *({"boxes": [box]} for box in ([[0, 1], 5, 1], [[0, 1], "a", "1"], [[1, 1], "a", 1])),
        *({"food": [food]} for food in ([None, 1, [1, 1]], ["a", 1.5, [1, 1]])),
    ],
    ids=str,
)
def test_a_draft_that_the_editor_could_not_have_made_is_refused(changes):
    with pytest.raises(SavedDataError, match="damaged"):
        read_draft(json.dumps(STORED | changes))


@pytest.mark.parametrize("text", ["", "[]", "null", "[" * 100_000], ids=len)
def test_what_is_no_draft_is_refused(text):
    with pytest.raises(SavedDataError, match="damaged"):
        read_draft(text)
