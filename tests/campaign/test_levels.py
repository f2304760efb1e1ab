"""What every level of the campaign promises."""

import re
from itertools import combinations

import pytest

from game import Session, write_input_file
from game.core.outcomes import changes_game
from game.levels.campaign import chapters, stars
from tests.campaign.measures import measure, rooms
from tests.campaign.needs import best_solution, needs

STAGES = [stage for chapter in chapters() for stage in chapter.stages]
each_stage = pytest.mark.parametrize("stage", STAGES, ids=lambda stage: stage.file.name)
each_chapter = pytest.mark.parametrize("chapter", chapters(), ids=lambda chapter: chapter.title)


def test_there_are_at_least_thirty_levels_each_with_its_own_title():
    assert len({stage.level.title for stage in STAGES}) == len(STAGES) >= 30


@each_stage
def test_the_solution_earns_three_stars_with_its_last_command(stage):
    session = Session(stage.level)
    session.send(*stage.solution)
    assert [entry.command for entry in session.log] == stage.solution
    assert all(changes_game(entry.outcome) for entry in session.log)
    assert all(re.fullmatch("MOVE . 1|(DROP|PICKUP) .*", command) for command in stage.solution)
    assert stars(session.game, stage.par) == (True, True, True)


@each_stage
def test_par_is_the_least_possible(stage):
    assert stage.par == len(best_solution(stage.level))


@each_stage
def test_a_level_is_a_plain_input_file_with_a_title_a_note_and_food(stage):
    level = stage.level
    assert level.title and level.notes and level.food
    assert stage.file.read_text(encoding="utf-8") == write_input_file(level, stage.solution)


@each_stage
def test_a_level_fits_a_phone_and_has_no_dead_floor(stage):
    assert max(stage.level.rows, stage.level.cols) <= 9
    assert not measure(stage.level, stage.solution).idle_floor


def test_two_thirds_need_what_is_special_here():
    special = [stage for stage in STAGES if any(needs(stage.level, stage.par))]
    assert 3 * len(special) >= 2 * len(STAGES)


def test_no_two_levels_share_a_floor_plan_even_turned_or_mirrored():
    plans = {stage.level.title: set(rooms(stage.level)) for stage in STAGES}
    assert not [(a, b) for a, b in combinations(plans, 2) if plans[a] == plans[b]]


@each_chapter
def test_a_chapter_grows_harder(chapter):
    difficulties = [measure(stage.level, stage.solution).difficulty for stage in chapter.stages]
    assert difficulties == sorted(difficulties)


@pytest.mark.parametrize("verb", ["DROP", "PICKUP"])
def test_the_first_chapter_teaches(verb):
    assert any(
        verb in stage.level.notes and any(command.startswith(verb) for command in stage.solution)
        for stage in chapters()[0].stages
    )
