"""Measuring a level, from Python and from the command line."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from game import MovesError, Playthrough, find_par, measure, write_input_file
from game.formats.listing import SavedGame
from game.make import measurement_words as words
from tests.support import draw, runs, snackoban

PAIR = draw("=@@++ ##### #####", 100, [40, 60], title="Pair")
CRUSHED = draw("=@a+ #### ####")


def squares_of_shortest_wins(level, keep_food):
    """The fewest moves, and every square that such a win uses, by trying all play."""

    def key(play):
        return play.player, play.boxes, play.food, len(play.carried)

    start = Playthrough(level)
    layer, seen = [(start, {start.player, *start.boxes})], {key(start)}
    while layer:
        reached, wins = {}, set()
        for play, used in layer:
            for direction in play.legal_steps():
                after = play.copy()
                stepped = after.step(direction)
                squares = used | {after.player, *after.boxes}
                if keep_food and (stepped.crushed or (after.won and after.food)):
                    continue
                if after.won:
                    wins |= squares
                elif key(after) not in seen:
                    reached.setdefault(key(after), (after, set()))[1].update(squares)
        if wins:
            return layer[0][0].moves + 1, wins
        seen.update(reached)
        layer = list(reached.values())
    return None, set()


def random_level(seed):
    chance = Random(seed)
    symbols = chance.choice(["=@@++a##", "=@+ab#", "=@*+a#", "=*#"]).ljust(16, ".")
    squares = "".join(chance.sample(symbols, 16))
    picture = " ".join(squares[start : start + 4] for start in range(0, 16, 4))
    return draw(picture, 10, [chance.choice([3, 5, 6, 11]), 5])


def test_the_moves_and_the_spare_squares_are_those_that_trying_all_play_gives():
    winnable = 0
    for level in map(random_level, range(runs(100, 400))):
        found = measure(level)
        fewest, used = squares_of_shortest_wins(replace(level, food=()), keep_food=False)
        assert (found.win.is_possible, found.win.moves or None) == (bool(fewest), fewest), level
        if not fewest:
            continue
        winnable += 1
        with_food, used_with_food = squares_of_shortest_wins(level, keep_food=True)
        assert (found.win_with_food.moves or None) == with_food, level
        floor = set(product(range(4), range(4))) - level.walls
        assert found.spare_squares == floor - (used_with_food or used), level
        assert not words.unsettled(found)
    assert winnable > runs(5, 20)


@pytest.mark.parametrize(
    ("level", "needs"),
    [
        (draw("=@+ ... ..."), []),
        (PAIR, ["rows"]),
        (draw("...... =@@++. ...... ......", 100, [50, 60]), ["weights"]),
        (draw("=@+ a.. ..."), ["food"]),
        (CRUSHED, ["food"]),
        (draw("=a@+ .... ...."), []),
    ],
)
def test_what_a_level_needs(level, needs):
    assert measure(level).needs == {need: need in needs for need in ("rows", "weights", "food")}


@pytest.mark.parametrize(
    ("picture", "summary"),
    [
        ("=@+ ... ...", "It can be won in 1 move."),
        ("=a@+ .... ....", "It can be won in 2 moves, with every snack."),
        ("=@+ a.. ...", "It can be won in 1 move, or with every snack in 3 moves."),
        ("=@a+ #### ####", "It can be won in 2 moves, but never with every snack."),
        ("=+@ ... ...", "It cannot be won: the box can never reach a target."),
        ("=#... #.@+. .....", "It cannot be won."),
        ("=.. ... ...", "It has no target, so it cannot be won."),
    ],
)
def test_the_summary(picture, summary):
    assert words.summary(measure(draw(picture))) == summary


def test_a_short_cut_that_loses_food_is_shown_beside_the_shortest_win():
    wins = words.wins(measure(draw("=@+ a.. ...")))
    assert wins == {"the shortest win": "duR", "the short cut that loses food": "R"}


def test_what_time_leaves_open_is_said_to_be_so():
    assert words.summary(measure(PAIR, seconds=0)) == "Not settled: whether it can be won."
    found = measure(PAIR, seconds=0, solution="RR")
    assert words.summary(found) == "It can be won in at most 2 moves."
    assert words.unsettled(found) == (
        "Not settled: the fewest moves; whether rows matter; whether weights matter; "
        "which squares no shortest win uses; the difficulty."
    )


def test_a_given_solution_is_kept_unless_a_shorter_one_is_found():
    level = draw("=... ..@+ ....")
    assert [measure(level, solution=moves).best.lurd for moves in ("drR", "rdR")] == ["drR", "rdR"]
    assert measure(level, solution="ddruR").best.moves == 3
    with pytest.raises(MovesError, match="do not win"):
        measure(level, solution="d")


def test_the_command_reports_on_each_level_and_on_a_bad_one():
    collection = b"Good\n######\n#@$. #\n######\n\nBad\n#####\n#@$ #\n#####\n"
    result = snackoban("measure", "-", stdin=collection)
    good, bad = result.stdout.decode().split("Level 2: Bad\n")
    assert result.returncode == 0
    assert good.startswith("Level 1: Good\n  It can be won in 1 move.\n")
    assert "  The shortest win: R\n  # # # # # #\n  # = @ + × #\n" in good
    assert bad.startswith("  It cannot be measured: ")


def test_the_command_writes_a_level_with_its_shortest_win():
    result = snackoban("measure", "-", "--input-file", stdin=write_input_file(PAIR).encode())
    assert result.stdout.decode() == write_input_file(PAIR, ["MOVE E 1"] * 2)
    result = snackoban("measure", "-", "--input-file", stdin=write_input_file(CRUSHED).encode())
    assert (result.returncode, result.stdout) == (1, b"")
    assert b"never with every snack" in result.stderr


def test_measure_gives_the_par_that_find_par_does_with_the_author_s_wins():
    for level in PAIR, CRUSHED, draw("=@+ a.. ..."):
        assert measure(level).par == find_par(level)
    assert words.details(measure(CRUSHED))[0] == "Par is 2 moves, which is proved."
    authors = [SavedGame("Slip", "u"), SavedGame("Mine", "", commands=("MOVE E 2",))]
    assert measure(PAIR, seconds=0, saved_games=authors).best.lurd == "RR"
