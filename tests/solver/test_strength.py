"""The solver's strength, in pauses: unlike seconds, they are the same on every machine.

Each level was made at random, by pulling boxes off their targets or by placing both in a pattern,
and kept since one of the searches, for which it is named, finds it easy.
"""

import pytest

from game.core.rules import Game
from game.core.work import capped, finish
from game.solver.board.memory import Memory
from game.solver.board.puzzle import pose
from game.solver.searches.portfolio import find_win
from tests.support import draw

# By search: the pauses allowed, and the level.
LEVELS = {
    "plan": (1800, ".....+. .#.*#@+ .+@=@.. .++@@#. .@.#.@+ +@.#+@+ #+...@."),
    "plan back": (1600, ".+....+. .@@@@.#. +.++..+. #++..*@. ..@*@@.. #.#=.#.."),
    "vacating plan back": (
        2000,
        "+++....@..@.. ++++........# +#####.#..... +++..@.#.##@. .....@.#@.@=# "
        "..#.###....@. @.#..####@@.. ..#..#.......",
    ),
    "count": (
        2250,
        "...##..=.#. ..+####@##. ......@..#. +..@.#...#* ..@...#+#.* .@...+..... "
        ".@@...##++# ......@.... .#.#+++.@..",
    ),
    "count back": (
        1850,
        "..+.@=#.+..#. #..#@####@.#. ..*#.*#....#. *..#....@+.#. ...#+#@.+@.+. "
        ".....#...#.@. .....#+..#+@. #*..#........",
    ),
    "restarts": (
        50_000,
        "=.......... ....@#++@.. .@+.@.@.+.. .+.**.+*... .+@+@+@*@@. .#..+.+..#. "
        ".@@*@+@+@+. ...*+.**.+. ..+.@.@.+@. ..@++#@.... ...........",
    ),
    "bulk": (10_500, "#=*..*+. .@*@++.. .#+#@@#. ....+... *+.@@##* .....@.+"),
    "mender": (
        70_000,
        "=........... ..+@#@+@+@+. .+@+@+@+.+@. .@+@+@..+@+. .+@+@+@+@+@. .@#@+@+@+@.. "
        ".+@.@*@+..@. .@#@+@+@+@+. .+@+.+.+.+*. .@+.+@+@*@+. ..*.@+@+*+@. ............",
    ),
}


@pytest.mark.parametrize("search", LEVELS)
def test_a_level_that_suits_one_search_is_soon_won(search):
    pauses, picture = LEVELS[search]
    puzzle = finish(pose(Game(draw(picture))))
    assert finish(capped(find_win(puzzle, Memory()), pauses))
