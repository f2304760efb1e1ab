"""What holds for every level and every list of commands."""

from hypothesis import given
from hypothesis import strategies as st

from game import SnackobanError, read_input_file, transcript, write_input_file
from game.core.commands import Move, parse, tidy
from game.core.model import DIRECTIONS
from game.core.rules import BOX, FOOD, OUTER_WALL, WALL, Game
from tests.strategies import damaged, games, levels, seeded
from tests.support import state


def played(game, commands):
    for command in commands:
        if not game.ending:
            yield game.play(parse(tidy(command), game.level.edition))


@seeded
@given(games())
def test_boxes_and_food_are_conserved(case):
    level, commands = case
    game = Game(level)
    crushed = []
    for outcome in played(game, commands):
        crushed += getattr(outcome, "crushed", [])
        ground = game.ground_food()
        on_boxes = [item for items in game.box_food.values() for item in items]
        items = [*ground.values(), *game.carried, *on_boxes, *crushed]
        assert sorted(items) == list(range(len(level.food)))
        assert sum(bool(cell & BOX) for cell in game.cells) == len(level.boxes)
        assert sum(bool(cell & FOOD) for cell in game.cells) == len(ground)
        occupied = [game.player, *game.box_squares, *ground]
        assert len(set(occupied)) == len(occupied)
        assert not any(game.cells[square] & (WALL | OUTER_WALL) for square in occupied)


@seeded
@given(levels(), st.lists(st.builds(Move, st.sampled_from(DIRECTIONS), st.integers(0, 9))))
def test_a_move_leaves_the_board_as_single_steps_do_short_of_a_win(level, moves):
    at_once, stepwise = Game(level), Game(level)
    for move in moves:
        at_once.move(move)
        for _ in range(move.units):
            stepwise.move(Move(move.direction))
        if stepwise.won:
            return
        assert state(at_once) == state(stepwise)


@seeded
@given(games())
def test_reversing_outcomes_restores_everything(case):
    level, commands = case
    game = Game(level)
    states, outcomes = [state(game)], []
    for outcome in played(game, [*commands, "QUIT"]):
        outcomes.append(outcome)
        states.append(state(game))
    for outcome, before in reversed(list(zip(outcomes, states, strict=False))):
        game.reverse(outcome)
        assert state(game) == before


@seeded
@given(games())
def test_a_copy_is_untouched_by_play(case):
    level, commands = case
    game = Game(level)
    list(played(game, commands[:40]))
    twin, before = game.copy(), state(game)
    list(played(game, commands[40:]))
    assert state(twin) == before


@seeded
@given(games())
def test_a_written_file_reads_back_the_same(case):
    level, commands = case
    file = read_input_file(write_input_file(level, commands))
    assert file.level == level
    assert [line.strip() for line in file.commands()] == commands


FILES = games().map(lambda case: write_input_file(case[0], case[1][:5]))
SCRAPS = ['"', "(", ")", "<box>", "</food>", "<command>", "<size>", "0", "-", "9" * 30, "\n", "\0"]


@seeded
@given(damaged(FILES, SCRAPS) | st.binary())
def test_a_damaged_file_gives_a_transcript_or_a_one_line_refusal(source):
    try:
        text = transcript(source)
    except SnackobanError as refusal:
        assert len(str(refusal).splitlines()) == 1
    else:
        assert text == "" or (text.startswith("(1) [") and text.endswith("\n"))
