"""The solver's strength, in pauses: unlike seconds, they are the same on every machine.

Each level was made at random, by pulling boxes off their targets or by placing both in a pattern,
and kept since one search alone finds it easy.
"""

import pytest

from game.core.rules import Game
from game.core.work import capped, finish
from game.solver.board.memory import Memory
from game.solver.board.puzzle import pose
from game.solver.searches import portfolio
from game.solver.searches.mending import mender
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
}


def is_won(picture, pauses):
    puzzle = finish(pose(Game(draw(picture))))
    return bool(finish(capped(portfolio.find_win(puzzle, Memory()), pauses)))


@pytest.mark.parametrize("search", sorted({*LEVELS, *portfolio.SHARES}))
def test_each_search_earns_its_share(search, monkeypatch):
    pauses, picture = LEVELS[search]
    assert is_won(picture, pauses)
    monkeypatch.setitem(portfolio.SHARES, search, 0)
    assert not is_won(picture, pauses), "the others have caught up: remove it, or find a new level"


def test_the_mender_earns_its_time(monkeypatch):
    picture = (
        "=........... ..+@#@+@+@+. .+@+@+@+.+@. .@+@+@..+@+. .+@+@+@+@+@. .@#@+@+@+@.. "
        ".+@.@*@+..@. .@#@+@+@+@+. .+@+.+.+.+*. .@+.+@+@*@+. ..*.@+@+*+@. ............"
    )
    assert is_won(picture, 70_000)
    monkeypatch.setattr(mender, "_PATIENCE", 0)
    assert not is_won(picture, 70_000)
