"""Playing one gesture at a time, with undo, redo and restart."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import CommandError, Level, LimitError, Session, transcript
from tests.strategies import games, seeded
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


@pytest.mark.parametrize("text", ["MOVE E 1\nQUIT", "x </COMMAND>"])
def test_text_that_no_file_could_hold_is_refused(session, text):
    with pytest.raises(CommandError):
        session.send(text)
    assert session.transcript() == ""


def test_a_board_past_the_limit_is_not_played():
    with pytest.raises(LimitError, match="256×256"):
        Session(Level(rows=3, cols=257, player=(0, 0)))


@seeded
@given(games(), st.lists(st.sampled_from(["undo", "redo", "restart", *["send"] * 6]), min_size=30))
def test_the_input_file_gives_the_transcript_and_resuming_gives_the_session(case, actions):
    level, commands = case
    session = Session(level)
    for action, command in zip(actions, commands, strict=False):
        if action != "send":
            getattr(session, action)()
        elif not session.game.ending:
            session.send(command)
    assert transcript(session.input_file()) == session.transcript()
    resumed = Session.resume(level, session.steps, session.cursor)
    assert (state(resumed.game), resumed.transcript()) == (
        state(session.game),
        session.transcript(),
    )
    assert resumed.can_redo == session.can_redo
