"""The tool that stores a level's solution and prints its measures."""

import pytest

from game import write_input_file
from game.levels.campaign import Stage
from tests.campaign import judge
from tests.support import draw


def test_it_stores_a_shortest_solution(tmp_path, capsys):
    file = tmp_path / "level.txt"
    file.write_text(write_input_file(draw("=@@++ ##### #####", 100, [40, 60], title="Pair")))
    judge.main(["--store", str(file)])
    assert Stage(file).solution == ["MOVE E 1"] * 2
    assert "| Pair | 3×5 | 100 | 40 60 | 2 | 1 | 0 | 2 | 2 | rows |" in capsys.readouterr().out


def test_it_leaves_a_level_without_a_win_alone(tmp_path):
    file = tmp_path / "level.txt"
    file.write_text(text := write_input_file(draw("=@a+ #### ####")))
    with pytest.raises(SystemExit, match="no win"):
        judge.main(["--store", str(file)])
    assert file.read_text() == text
