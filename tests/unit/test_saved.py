"""Level keys, stored games and progress files."""

import json
from dataclasses import replace

import pytest
from hypothesis import given

from game import CommandError, LevelError, Session, write_input_file
from game.core.model import EDITION_1
from game.keeping.games import read_game, write_step
from game.keeping.progress import read_progress, write_progress
from game.keeping.records import VERSION, SavedDataError, level_key
from tests.strategies import seeded, sessions
from tests.support import draw, state

LEVEL = draw("=a@b+ .@... #..+.", strength=9, weights=(2, 3))
FILE = write_input_file(LEVEL)


def test_a_levels_key_never_changes():
    assert level_key(LEVEL) == "5b696f70a9ed29418789"


def test_the_key_is_blind_to_credits_and_ordering():
    twin = replace(LEVEL, boxes=LEVEL.boxes[::-1], food=LEVEL.food[::-1])
    assert level_key(replace(twin, title="T", author="A", notes="N")) == level_key(LEVEL)


def test_the_key_tells_all_else_apart():
    changes = {"edition": EDITION_1, "rows": 4, "cols": 6, "player": (1, 0), "strength": 8}
    changes |= {"walls": frozenset(), "targets": frozenset(), "boxes": (), "food": ()}
    keys = [level_key(replace(LEVEL, **{name: value})) for name, value in changes.items()]
    keys += [level_key(LEVEL)]
    assert len(set(keys)) == len(keys)


def seen(session):
    return state(session.game), session.transcript(), session.cursor


@seeded
@given(sessions())
def test_a_stored_game_comes_back_with_its_whole_history(session):
    steps = list(map(write_step, session.steps))
    again = read_game(write_input_file(session.level), steps, session.cursor)
    assert (seen(again), again.steps) == (seen(session), session.steps)
    for travel in Session.redo, Session.undo:
        while travel(session):
            assert travel(again)
            assert seen(again) == seen(session)
        assert not travel(again)


@pytest.mark.parametrize(
    ("level", "steps", "cursor"),
    [
        (FILE, [], 0),
        (FILE, [""], 1),
        (FILE, [""], -1),
        (FILE, [""], "0"),
        (FILE, [""], 0.0),
        (FILE, ["", None], 0),
        (FILE, "MOVE E 1", 0),
        (FILE, None, 0),
        (None, [""], 0),
    ],
    ids=lambda value: "file" if value == FILE else repr(value),
)
def test_a_damaged_history_is_refused(level, steps, cursor):
    with pytest.raises(SavedDataError, match="damaged"):
        read_game(level, steps, cursor)


def test_a_damaged_level_or_command_is_refused():
    with pytest.raises(LevelError):
        read_game(FILE[:40], [""], 0)
    with pytest.raises(CommandError):
        read_game(FILE, ["", "MOVE E 1\n</command>"], 0)


def test_commands_stored_after_an_ending_are_dropped():
    session = read_game(FILE, ["", "MOVE E 1", "QUIT\nMOVE S 1", "MOVE S 1"], 3)
    assert [entry.command for entry in session.log] == ["MOVE E 1", "QUIT"]
    assert [session.undo() for _ in range(4)] == [True, True, True, False]
    assert state(session.game) == state(Session(LEVEL).game)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_progress_comes_back(encoding):
    records = {"level:own:1": {"level": "1", "title": "Crème", "source": FILE, "par": 0, "time": 1}}
    assert read_progress(write_progress(records).encode(encoding)) == (records, 0)


def progress(**changes):
    return json.dumps(json.loads(write_progress({})) | changes)


@pytest.mark.parametrize(
    "text",
    [
        progress()[:-1],
        progress(format="other"),
        progress(version=0),
        progress(version="1"),
        progress(records=[]),
        progress(records={"a": float("nan")}),
    ],
    ids=len,
)
def test_a_damaged_progress_file_is_refused(text):
    with pytest.raises(SavedDataError, match="damaged"):
        read_progress(text)


@pytest.mark.parametrize("text", ["", "[]", "[" * 100_000, "1" * 5000, FILE], ids=len)
def test_what_is_no_progress_file_is_refused(text):
    with pytest.raises(SavedDataError, match="not a progress file"):
        read_progress(text)


def test_a_newer_progress_file_is_named_as_such_whatever_its_shape():
    with pytest.raises(SavedDataError, match="newer"):
        read_progress(progress(version=VERSION + 1, records=[]))
