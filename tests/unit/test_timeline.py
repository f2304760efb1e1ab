"""Any moment of a run, reached from a snapshot."""

from dataclasses import replace

import pytest

from game import LimitError, Session, read_input_file, write_input_file
from game.core.commands import Move
from game.core.model import DIRECTIONS
from game.play.timeline import Timeline
from tests.random_files import mixed_file, small_file
from tests.support import draw, state

LEVEL = draw("=@+ ... ...")


def indexed(text):
    timeline = Timeline(read_input_file(text))
    list(timeline.index())
    return timeline


@pytest.mark.parametrize("text", [mixed_file(1, 450), *map(small_file, range(6))], ids=len)
def test_every_moment_equals_a_fresh_run(text):
    timeline = indexed(text)
    session = Session(timeline.file.level)
    commands = iter(timeline.file.commands())
    for count in range(len(timeline.commands) + 1):
        game, entries = timeline.at(count, context=3)
        assert state(game) == state(timeline.at(count)[0]) == state(session.game)
        assert entries == [entry.text for entry in session.log[-3:]]
        if count < len(timeline.commands):
            session.send(next(commands))
    assert session.game.ending or next(commands, None) is None


def test_it_stops_at_a_win_and_counts_out_of_range_give_its_ends():
    timeline = indexed(write_input_file(LEVEL, ["", "DISPLAY", "MOVE E 1", "MOVE S 1"]))
    assert [echo for echo, _ in timeline.commands] == ["DISPLAY", "MOVE E 1"]
    assert timeline.at(10**9)[0].won
    assert state(timeline.at(-5, 2)[0]) == state(timeline.at(0)[0])


def test_indexing_again_and_playing_on_from_a_moment_change_nothing():
    timeline = indexed(mixed_file(2, 400))
    game, _ = timeline.at(400)
    end = state(game)
    for direction in DIRECTIONS:
        game.move(Move(direction, 9))
    assert state(game) != end
    assert list(timeline.index()) == [200, 400]
    assert state(timeline.at(400)[0]) == end


def test_a_long_file_keeps_few_snapshots():
    assert len(indexed(write_input_file(LEVEL, ["x"] * 300_000))._snapshots) <= 501


def test_a_board_too_large_to_play_is_refused():
    with pytest.raises(LimitError, match="256×256"):
        indexed(write_input_file(replace(LEVEL, rows=257)))
