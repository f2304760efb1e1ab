"""Playing one gesture at a time, with undo, redo and restart."""

import gc

import pytest
from hypothesis import given

from game import CommandError, Level, LimitError, Session, transcript
from game.play.session import Logged, Step
from tests.strategies import seeded, sessions
from tests.support import draw, state


@pytest.fixture
def session():
    return Session(draw("=a@b+ ..... ....."))


def test_send_returns_what_the_command_adds(session):
    first, second = session.send("move  e 1"), session.send('ITEM_INFO "a"')
    assert second == '(2) [ITEM_INFO "a"]\n  Player is carrying [a]\n'
    assert session.transcript() == first + second


def test_undo_and_redo_restore_carried_dropped_and_crushed_food_and_a_win(session):
    history = []
    for command in "MOVE E 1", 'DROP "a" box1', "MOVE E 1", 'PICKUP "a"', "MOVE E 1":
        history.append((state(session.game), session.transcript()))
        session.send(command)
    end = state(session.game), session.transcript()
    assert session.game.won
    for before in reversed(history):
        assert session.undo()
        assert (state(session.game), session.transcript()) == before
    assert not session.undo()
    assert [session.redo() for _ in range(6)] == [True] * 5 + [False]
    assert (state(session.game), session.transcript()) == end


def test_undo_takes_a_whole_gesture_and_the_queries_after_it(session):
    session.send("MOVE S 1", "MOVE E 1")
    session.send("DISPLAY")
    session.undo()
    assert session.transcript() == ""


def test_a_query_or_a_bump_keeps_the_redo_list_and_a_move_clears_it(session):
    session.send("MOVE S 1")
    session.undo()
    session.send("DISPLAY")
    session.send("MOVE N 1")
    assert (session.can_undo, session.can_redo) == (False, True)
    session.send("MOVE E 1")
    assert (session.can_undo, session.can_redo) == (True, False)


def test_a_restart_can_be_undone(session):
    assert not session.restart()
    start, text = state(session.game), session.send("MOVE E 2")
    assert session.restart()
    assert (state(session.game), session.transcript()) == (start, "")
    session.undo()
    assert session.transcript() == text


@pytest.mark.parametrize("ending", ["QUIT", "MOVE E 3"])
def test_nothing_is_logged_after_an_ending_until_it_is_undone(session, ending):
    session.send(ending, "DISPLAY")
    with pytest.raises(CommandError, match="undo or restart"):
        session.send("DISPLAY")
    assert len(session.log) == 1
    session.undo()
    assert session.send("DISPLAY").startswith("(1) [DISPLAY]")


@pytest.mark.parametrize("text", ["MOVE E 1\nQUIT", "x </COMMAND>", "a\0b", "\ud83d"])
def test_text_that_no_file_could_hold_is_refused(session, text):
    with pytest.raises(CommandError):
        session.send(text)
    assert session.transcript() == ""


def test_a_board_past_the_limit_is_not_played():
    with pytest.raises(LimitError, match="256×256"):
        Session(Level(rows=3, cols=257, player=(0, 0)))


def test_undo_goes_back_through_many_restarts(session):
    history = []
    for units in 1, 2, 1, 2:
        session.send(f"MOVE E {units}")
        history.append((state(session.game), session.transcript()))
        session.restart()
    for before in reversed(history):
        session.undo()
        assert (state(session.game), session.transcript()) == before
        session.undo()


@pytest.fixture
def limit(monkeypatch):
    monkeypatch.setattr("game.play.session.MAX_PLAYED_TRANSCRIPT", 1000)
    return 1000


def test_a_gesture_past_the_transcripts_limit_is_refused_whole(session, limit):
    text = session.send("MOVE E 1")
    before = state(session.game)
    with pytest.raises(LimitError, match="transcript"):
        session.send("MOVE S 1", *["DISPLAY"] * limit)
    assert (state(session.game), session.transcript(), session.cursor) == (before, text, 1)


def test_restarts_hold_no_more_than_the_limit_and_can_still_be_undone(session, limit):
    def held():
        return sum(len(it.text) for it in gc.get_objects() if isinstance(it, Logged))

    gc.collect()
    before = held()
    for _ in range(3):
        session.restart()
        text = session.send("MOVE E 1", *["DISPLAY"] * 6)
    gc.collect()
    assert limit / 2 < len(text) <= held() - before <= limit
    for _ in range(4):
        assert session.undo()
    assert session.transcript() == text


def test_a_redo_past_the_limit_changes_nothing(session, limit):
    steps = [Step(["DISPLAY"]), Step(["DISPLAY"] * limit, restart=True)]
    resumed = Session.resume(session.level, steps, 0)
    with pytest.raises(LimitError):
        resumed.redo()
    assert (resumed.cursor, len(resumed.log)) == (0, 1)


@seeded
@given(sessions())
def test_the_input_file_gives_the_transcript_and_resuming_gives_the_session(session):
    assert transcript(session.input_file()) == session.transcript()
    resumed = Session.resume(session.level, session.steps, session.cursor)
    assert (state(resumed.game), resumed.transcript()) == (
        state(session.game),
        session.transcript(),
    )
    assert resumed.can_redo == session.can_redo


@seeded
@given(sessions())
def test_undo_by_move_passes_every_square_and_redo_comes_back(session):
    end, cursor = state(session.game), session.cursor
    undone = 0
    while session.can_undo and not session.steps[session.cursor].restart:
        moves, ahead = session.game.moves, len(session.steps) - session.cursor
        assert session.undo_move()
        assert not session.game.ending
        assert moves - session.game.moves in (0, 1, 2)  # two past a target that would win
        assert len(session.steps) - session.cursor == ahead + 1
        assert transcript(session.input_file()) == session.transcript()
        undone += 1
    session.seek(session.cursor + undone)
    assert session.cursor >= cursor
    assert state(session.game) == end


def test_undo_by_push_and_by_move_within_one_gesture():
    session = Session(draw("=.@.+.. ....... ......."))
    session.send("MOVE E 4", "MOVE S 2")
    for undo, moves, pushes in [
        (Session.undo_move, 5, 3),
        (Session.undo_push, 2, 1),
        (Session.undo_push, 1, 0),
    ]:
        assert undo(session)
        assert (session.game.moves, session.game.pushes, session.game.won) == (moves, pushes, False)
