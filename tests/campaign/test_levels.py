"""What every level of the campaign promises."""

import re
from functools import cache

import pytest

from game import Session, measure, write_input_file
from game.core.commands import Move
from game.core.outcomes import changes_game
from game.formats import lurd
from game.levels.campaign import chapters
from game.make.measures import measure_solution
from tests.generator.promises import floor_plan

STAGES = [stage for chapter in chapters() for stage in chapter.stages]
each_stage = pytest.mark.parametrize("stage", STAGES, ids=lambda stage: stage.file.name)
each_chapter = pytest.mark.parametrize("chapter", chapters(), ids=lambda chapter: chapter.title)


def steps_of(stage):
    session = Session(stage.level)
    session.send(*stage.solution)
    return lurd.write(entry.outcome for entry in session.log)


@cache
def measured(stage):
    return measure(stage.level, 600, steps_of(stage))


def test_there_are_at_least_sixty_levels_each_with_its_own_title():
    assert len({stage.level.title for stage in STAGES}) == len(STAGES) >= 60


@each_stage
def test_the_solution_wins_at_par_with_all_the_food_by_its_last_command(stage):
    session = Session(stage.level)
    session.send(*stage.solution)
    assert [entry.command for entry in session.log] == stage.solution
    assert all(changes_game(entry.outcome) for entry in session.log)
    assert all(re.fullmatch("MOVE . 1|(DROP|PICKUP) .*", command) for command in stage.solution)
    game = session.game
    assert (game.won, len(game.carried), game.moves) == (True, len(stage.level.food), stage.par)


@each_stage
def test_par_is_the_least_possible(stage):
    win = measured(stage).win_with_food
    assert (win.moves, win.is_shortest) == (stage.par, True)


@each_stage
def test_a_level_is_a_plain_input_file_with_a_title_and_food(stage):
    level = stage.level
    assert level.title and level.food
    assert stage.file.read_text(encoding="utf-8") == write_input_file(level, stage.solution)


@each_stage
def test_a_level_fits_a_phone_and_has_no_dead_floor(stage):
    assert max(stage.level.rows, stage.level.cols) <= 9
    assert not measure_solution(stage.level, map(Move, lurd.read(steps_of(stage)))).dead_floor


def test_two_thirds_need_what_is_special_here():
    special = [stage for stage in STAGES if any(measured(stage).needs.values())]
    assert 3 * len(special) >= 2 * len(STAGES)


def test_no_two_levels_share_a_floor_plan_even_turned_or_mirrored():
    assert len({floor_plan(stage.level) for stage in STAGES}) == len(STAGES)


@each_chapter
def test_a_chapter_grows_harder(chapter):
    difficulties = [measured(stage).difficulty for stage in chapter.stages]
    assert difficulties == sorted(difficulties)


def test_the_long_levels_make_the_last_chapter():
    assert [stage for stage in STAGES if stage.par > 70] == list(chapters()[-1].stages)
    assert chapters()[-1].title.startswith("Optional")


def test_food_is_a_puzzle_within_the_first_ten_levels():
    assert any(measured(stage).needs["food"] for stage in STAGES[:10])


def test_a_few_levels_teach_a_rule_in_a_short_line_and_the_others_keep_their_idea_for_a_hint():
    assert STAGES[0].level.title == "First Bite"
    assert max(len(stage.level.notes) for stage in STAGES) <= 50
    assert sum(bool(stage.level.notes) for stage in STAGES) <= len(STAGES) / 5
    assert all(stage.level.notes or stage.level.idea for stage in STAGES)


@pytest.mark.parametrize("verb", ["DROP", "PICKUP"])
def test_the_first_chapter_teaches(verb):
    assert any(
        verb in stage.level.notes and any(command.startswith(verb) for command in stage.solution)
        for stage in chapters()[0].stages
    )
