"""The tools that make and judge levels, on boards whose answers are plain to see."""

import pytest

from game import read_input_file, write_input_file
from game.levels.campaign import Stage
from tests.campaign import generate, judge
from tests.campaign.measures import measure, rooms
from tests.campaign.needs import UnsettledError, best_solution, needs
from tests.support import draw

OPEN_ROOM = "....... =.@@.++ ....... ......."


def steps(letters):
    return [f"MOVE {letter} 1" for letter in letters]


@pytest.mark.parametrize(
    ("picture", "weights", "needed"),
    [
        ("=a@+ .... ....", [50], []),
        ("=@@++ ##### #####", [40, 60], ["rows"]),
        (OPEN_ROOM, [40, 70], ["weights"]),
        (OPEN_ROOM, [70, 70], []),
        ("=@a+ #### ####", [50], None),
        (".... =@a+ ....", [50], ["food"]),
    ],
)
def test_needs(picture, weights, needed):
    level = draw(picture, 100, weights)
    solution = best_solution(level)
    assert (solution and list(needs(level, len(solution)))) == needed


def test_giving_up_is_not_taken_for_a_proof():
    with pytest.raises(UnsettledError):
        best_solution(draw(OPEN_ROOM), seconds=0)


def test_a_row_is_one_change_and_a_run_away_from_the_target_one_retreat():
    row = measure(draw("=@@.++ ...... ......", strength=2), steps("EEE"))
    assert (row.changes, row.retreats, row.longest_row) == (1, 0, 2)
    there_and_back = measure(draw("...... +=@... ......"), steps("EENEESWWWW"))
    assert (there_and_back.changes, there_and_back.retreats, there_and_back.moves) == (1, 1, 10)


def test_floor_far_from_the_solution_is_idle():
    assert measure(draw("=@+ ... #.#"), steps("E")).idle_floor == {(2, 1)}


def test_a_room_is_the_same_turned_mirrored_or_walled_in():
    room = set(rooms(draw("=.. .## .## .##")))
    assert room == set(rooms(draw("##### ...=# ###.# ###.#")))
    assert room != set(rooms(draw("=.. ..# .## .##")))


def test_the_judge_stores_a_shortest_solution(tmp_path, capsys):
    file = tmp_path / "level.txt"
    file.write_text(write_input_file(draw("=@@++ ##### #####", 100, [40, 60], title="Pair")))
    judge.main(["--store", str(file)])
    assert Stage(file).solution == steps("EE")
    assert "| Pair | 3×5 | 40 60 | 2 | 1 | 0 | 2 | 2 | rows |" in capsys.readouterr().out


def test_the_generator_prints_a_level_with_its_best_solution(capsys):
    generate.main(["--size", "4", "5", "--weights", "40", "60", "--tries", "300", "--seed", "1"])
    printed = read_input_file(capsys.readouterr().out)
    assert [box.weight for box in printed.level.boxes] == [40, 60]
    assert [line.strip() for line in printed.commands()] == best_solution(printed.level)
