"""The mender by itself, from empty lines, against brute force."""

import random
from collections import Counter

import pytest

from game.core.dice import Dice
from game.core.work import finish
from game.solver.board.bits import numbers
from game.solver.board.course import Shove
from game.solver.board.macro_moves import as_pushes
from game.solver.board.memory import Memory
from game.solver.board.pairs import pair_off, pairs_after
from game.solver.board.walker import Walker
from game.solver.prunings.windows import Windows
from game.solver.searches.mending import mender
from game.solver.searches.mending.costs import CostFunction
from game.solver.searches.mending.line import Line, Segment
from game.solver.searches.mending.repair import Repair
from game.solver.searches.mending.shove_rules import ShoveRules
from tests.solver.oracle import fewest_moves, random_level, surveyed
from tests.support import draw, runs


def empty_line(survey, pulling):
    heading = survey.heading(pulling)
    root = Segment([], 0, heading.boxes, sum(heading.players))
    return Line(ShoveRules(survey.course(), Windows(), pulling), [root])


def mended(puzzle, survey):
    lines = empty_line(survey, False), empty_line(survey, True)
    return finish(mender.Mender(puzzle.maze, Dice("test"), Memory()).outcome(*lines))


def random_shove(line, dice):
    reach, boxes = finish(line.reach()), line.end.boxes
    shoves = [shove for box in numbers(boxes) for shove in line.rules.shoves_of(box)]
    possible = [s for s in shoves if reach >> s.stand & 1 and not boxes >> s.clear & 1]
    return dice.choice(possible) if possible else None


def test_what_the_mender_finds_is_a_win_and_it_finds_most():
    found = Counter()
    for seed in range(runs(60, 200)):
        level = random_level(seed, (4, 5), (2, 4), classic=True)
        if not (posed := surveyed(level)):
            continue
        puzzle, survey = posed
        macro_moves = mended(puzzle, survey)
        assert macro_moves != [], "that would be a proof"
        if macro_moves:
            walker = Walker(puzzle)
            finish(walker.follow(finish(as_pushes(survey.terrain, puzzle, macro_moves))))
            assert walker.won, level
        found[bool(fewest_moves(level)), bool(macro_moves)] += 1
    assert found[False, True] == 0
    assert found[False, False] > runs(2, 10)
    assert found[True, True] > max(runs(6, 20), 5 * found[True, False])


def test_two_empty_lines_are_no_win_where_the_level_starts_solved():
    assert mended(*surveyed(draw("..... .=*.. ....."))) is None


def test_a_ruin_also_drops_the_macro_moves_that_needed_a_dropped_one():
    _, survey = surveyed(draw("=@...+ .##### .@.+##"))
    line = empty_line(survey, False)
    top, bottom = numbers(line.end.boxes)

    def east(*squares):
        return [Shove.of(square, square + 1, pulling=False) for square in squares]

    line = finish(line.extended([east(top, top + 1), east(bottom), east(top + 2)]))
    assert len(line.segments) == 4
    assert line.segments_at(1 << top) == [1]
    ruined = finish(line.without(1 << top, first=1))
    assert [segment.shoves for segment in ruined.segments[1:]] == [east(bottom)]


@pytest.mark.parametrize("pulling", [False, True])
def test_a_repair_follows_a_box_out_of_its_focus(pulling):
    _, survey = surveyed(draw("=.@..........+."))
    line, aim = empty_line(survey, pulling), empty_line(survey, not pulling).end
    repair = Repair(line, aim, CostFunction(line.rules.maze), Dice("test"))
    assert finish(repair.run(focus=line.end.boxes)).end.boxes == aim.boxes


def test_a_macro_move_that_brings_its_box_back_can_be_ruined():
    _, survey = surveyed(draw("..... =@..+ ....."))
    line = empty_line(survey, False)
    (box,) = numbers(line.end.boxes)
    there_and_back = [Shove.of(box, box + 1, False), Shove.of(box + 1, box, False)]
    assert finish(line.extended([there_and_back])).segments_at(1 << box) == [1]


def test_pairs_stay_between_the_boxes_astray_and_the_goals_with_no_box():
    dice, shoved = random.Random(0), 0
    for seed in range(300):
        if not (posed := surveyed(random_level(seed, (5, 7), (3, 6), classic=True))):
            continue
        _, survey = posed
        pulling = seed % 2 > 0
        line, goals = empty_line(survey, pulling), survey.heading(pulling).goals
        pairs = pair_off(line.end.boxes, goals, line.rules.distances)
        for _ in range(20):
            boxes = line.end.boxes
            assert sorted(pairs) == list(numbers(boxes & ~goals))
            assert sorted(pairs.values()) == list(numbers(goals & ~boxes))
            if shove := random_shove(line, dice):
                line = finish(line.extended([[shove]]))
                if line.end.boxes != boxes:
                    pairs = pairs_after(pairs, shove.box, shove.to, line.rules.distances)
                    shoved += 1
    assert shoved > 500


def test_a_penalty_adds_to_the_cost_until_enough_newer_ones_cancel_it():
    puzzle, _ = surveyed(draw("=.@.+"))
    costs, corral = CostFunction(puzzle.maze), puzzle.layout << 1
    square, plain = corral.bit_length() - 1, finish(costs.of_corrals(corral))
    costs.penalise(square, in_corral=True)
    costs.penalise(square, in_corral=False)
    assert finish(costs.of_corrals(corral)) == plain + 1
    for _ in range(1000):
        costs.penalise(square - 1, in_corral=True)
    assert finish(costs.of_corrals(corral)) == plain
