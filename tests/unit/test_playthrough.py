"""The game that scripts play, and the package's front door."""

import copy
import importlib
import pickle
import pkgutil
import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest

import game as package
from game import (
    EAST,
    NORTH,
    SOUTH,
    WEST,
    Blocked,
    Box,
    CommandError,
    LevelError,
    Playthrough,
    Session,
    SnackobanError,
    Stepped,
    read_input_file,
)
from game.core.model import DIRECTIONS, EDITION_1
from tests.random_files import small_file
from tests.support import ROOT, draw, state


@pytest.mark.parametrize("seed", range(20))
def test_it_agrees_with_the_commands_and_undoes_to_its_start(seed):
    rng, level = Random(seed), read_input_file(small_file(seed)).level
    play, session = Playthrough(level), Session(level)
    assert str(play) == str(level)
    while len(session.log) < 150 and not play.won:
        assert session.send("DISPLAY").startswith(f"({len(session.log)}) [DISPLAY]\n{play}\n\n")
        before, legal = state(play.game), play.legal_steps()
        assert state(play.game) == before
        direction = rng.choice(DIRECTIONS)
        outcome, said = play.step(direction), session.send(f"MOVE {direction.letter} 1")
        assert isinstance(outcome, Stepped) == (direction in legal) == ("successfully" in said)
        assert said.endswith("currently at ({},{})\n".format(*play.player))
    assert len(play.history) == play.moves == session.game.moves
    while play.undo():
        pass
    assert state(play.game) == state(Playthrough(level).game)


def test_a_step_tells_what_it_did():
    play = Playthrough(draw("=a@@b. ...... ....++", strength=2))
    a, b = play.level.food
    assert play.step(EAST) == Stepped(EAST, (0, 1), picked_up=a)
    assert (play.food, play.carried) == ((b,), (a,))
    assert play.step(EAST) == Stepped(EAST, (0, 2), pushed=((0, 3), (0, 4)), crushed=b)
    assert (play.boxes, play.food, play.moves, play.pushes) == (((0, 3), (0, 4)), (), 2, 1)


@pytest.mark.parametrize(
    ("level", "obstacle"),
    [
        (draw("=#. ... ..."), "wall"),
        (draw(".=@ ... ..+"), "outer wall"),
        (draw("=@@. .... ..++"), "weight"),
        (draw("=@@. .... ....", edition=EDITION_1), "box"),
    ],
)
def test_a_blocked_step_changes_nothing(level, obstacle):
    play = Playthrough(level)
    assert play.step(EAST) == Blocked(EAST, obstacle)
    assert not play.step(EAST)
    assert (play.position(), play.undo()) == (level, False)


def test_letters_are_directions_and_nothing_else_is():
    play = Playthrough(draw("... .=. ..."))
    assert [play.step(letter).direction for letter in "NsLr"] == [NORTH, SOUTH, WEST, EAST]
    with pytest.raises(CommandError, match="not 'up'"):
        play.step("up")


def test_a_winning_step_is_listed_without_winning_and_ends_the_game():
    play = Playthrough(draw("=@+ ... ..."))
    assert (play.legal_steps(), play.won) == ([SOUTH, EAST], False)
    play.step(EAST)
    assert (play.legal_steps(), play.won) == ([], True)
    with pytest.raises(CommandError, match="won"):
        play.step(SOUTH)


@pytest.mark.parametrize(
    "duplicate",
    [Playthrough.copy, copy.copy, copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))],
)
def test_a_copy_is_a_game_of_its_own(duplicate):
    play = Playthrough(draw("=a@. .... ...+"))
    play.step(EAST)
    before, twin = state(play.game), duplicate(play)
    twin.step(EAST)
    assert twin.history == [EAST, EAST]
    assert twin.undo() and twin.undo()
    assert (state(play.game), play.history) == (before, [EAST])


def test_a_sessions_game_prints_and_is_played_on_as_a_copy():
    session = Session(draw("=a@. .... ...+"))
    session.send("MOVE E 1", 'DROP "a" box1')
    play, before = Playthrough(session.game), state(session.game)
    assert (play.player, str(session.game).splitlines()[1]) == ((0, 1), "0  . = $ .")
    assert play.step(EAST)
    assert (play.boxes, play.moves, play.history) == (((0, 3),), 2, [EAST])
    assert state(session.game) == before


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"player": (3, 0)}, r"\(3,0\) is off the board"),
        ({"targets": {(0, -1)}}, "off the board"),
        ({"boxes": (Box((0, 0)),)}, r"two things are on \(0,0\)"),
    ],
)
def test_a_level_built_wrongly_is_refused(change, said):
    level = replace(draw("=@+ ... ..."), **change)
    for use in Playthrough, str:
        with pytest.raises(LevelError, match=said):
            use(level)


def test_every_name_and_every_kind_of_refusal_is_exported():
    for module in pkgutil.walk_packages(package.__path__, "game."):
        if module.name != "game.__main__":
            importlib.import_module(module.name)
    exported = [getattr(package, name) for name in package.__all__]
    assert [kind for kind in SnackobanError.__subclasses__() if kind not in exported] == []
    assert set(package.__all__) <= set(dir(package))


def test_importing_the_package_loads_nothing_heavy():
    code = "import game, sys; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    heavy = ("solver", "make", "levels", "grading", "formats.collection", "formats.xsb")
    heavy += ("play.playthrough", "keeping")
    assert [name for name in loaded if name.removeprefix("game.").startswith(heavy)] == []
