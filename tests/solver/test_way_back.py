"""The quiet check, the way back and the dead squares, against brute force."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from game.core.commands import Move
from game.core.model import EDITION_1
from game.core.rules import Game
from game.core.work import finish
from game.formats import lurd
from game.levels.campaign import chapters
from game.solver import Adviser, WayBack, dead_squares, effort, proofs
from tests.solver.oracle import CROWD, STEPS, fewest_moves, random_level
from tests.support import draw

AMPLE = 600
LONG_ROOM = draw("=@" + "." * 40 + " " + "." * 42 + " .+" + "." * 40 + " " + "." * 42)


def history(level, moves):
    """The positions of a game, from the latest back."""
    game = Game(level)
    games = [game.copy()]
    for move in moves:
        if not game.won:
            game.move(move)
            games.insert(0, game.copy())
    return games


def steps(letters):
    return map(Move, lurd.read(letters))


@pytest.fixture
def searches(monkeypatch):
    """The puzzles that have been searched for a win."""
    puzzles, find_win = [], proofs.find_win

    def counted(puzzle, memory):
        puzzles.append(puzzle)
        return find_win(puzzle, memory)

    for module in (proofs, effort):
        monkeypatch.setattr(module, "find_win", counted)
    return puzzles


def test_the_way_back_ends_just_before_the_fatal_push():
    outlooks = Counter()
    for seed in range(200):
        level, dice = random_level(seed, (4, 4), (2, 3)), random.Random(seed)
        games, adviser = history(level, dice.choices(STEPS, k=20)), Adviser(level)
        if seed % 2:  # what it remembers must not mislead it
            finish(adviser.check(dice.choice(games), AMPLE))
        outlook, back, is_latest = finish(adviser.way_back(games, AMPLE))
        outlooks[outlook, back > 0] += 1
        if outlook == "lost":
            assert fewest_moves(level) is None
            continue
        assert (outlook, is_latest) == ("winnable", True)
        assert games[back].won or fewest_moves(games[back].position())
        assert not back or fewest_moves(games[back - 1].position()) is None
        checks = [finish(adviser.check(game, AMPLE)) for game in games]
        assert checks == ["lost"] * back + ["winnable"] * (len(games) - back)
    assert len(outlooks) == 3
    assert min(outlooks.values()) > 15


def test_a_loss_that_shows_only_later_is_undone_to_its_cause():
    levels = (stage.level for chapter in chapters() for stage in chapter.stages)
    level = next(level for level in levels if level.title == "Perfect Pairing")
    games = history(level, steps("llll"))
    _, back, _ = finish(Adviser(level).way_back(games, AMPLE))
    assert back > 1
    assert fewest_moves(games[back].position())


def test_a_long_game_takes_few_searches_and_none_the_second_time(searches):
    games, adviser = history(LONG_ROOM, steps("R" * 38)), Adviser(LONG_ROOM)
    assert finish(adviser.way_back(games, AMPLE)) == WayBack("lost")
    assert len(searches) <= 8
    searches.clear()
    assert finish(adviser.way_back(games[5:], AMPLE)) == WayBack("lost")
    assert finish(adviser.check(games[9], AMPLE)) == "lost"
    assert finish(adviser.advise(games[9], AMPLE)).proves_lost
    assert not searches


def test_following_a_hint_needs_no_check(searches):
    level = draw("=..... .@..+. ..@... ...+.. ......")
    adviser = Adviser(level)
    advice = finish(adviser.advise(Game(level), AMPLE))
    assert not advice.proves_lost
    for game in history(level, map(Move, advice.directions)):
        assert finish(adviser.check(game, AMPLE)) == "winnable"
    assert len(searches) == 1


def test_without_time_for_a_proof_no_safety_is_promised(clock):
    games, adviser = history(CROWD, steps("rrdLd")), Adviser(CROWD)
    assert finish(adviser.check(games[-1], 0.5)) == "unknown"
    assert finish(adviser.way_back(games, 0.9)) == WayBack("unknown", 2)


def test_a_known_win_is_offered_though_later_positions_are_not_settled(clock):
    games, adviser = history(CROWD, steps("dR")), Adviser(CROWD)
    assert finish(adviser.check(games[-1], AMPLE)) == "winnable"
    assert finish(adviser.way_back(games, 0.3)) == WayBack("winnable", 1, is_latest=False)


def test_no_targets_no_outlook_and_no_dead_squares():
    level = draw("=.@ ... ...", edition=EDITION_1)
    assert finish(Adviser(level).check(Game(level))) == "unknown"
    assert finish(dead_squares(Game(level), 0)) == []


@pytest.mark.parametrize(
    ("level", "box", "marked"),
    [
        (draw("=... .@+. ...."), 0, "xxxx x..x xxxx"),
        (draw("=... .@.+ ...."), 0, "xxxx x... xxxx"),
        (draw("=... .@+. ....", weights=(2,)), 0, ".... .x.. ...."),
        (draw("=..* .@+. ...."), 1, "xxx. x..x xxxx"),
    ],
    ids=["edges", "a target at the edge", "too heavy", "a target that is taken for good"],
)
def test_dead_squares(level, box, marked):
    game = Game(level)
    dead = {game.coord(square) for square in finish(dead_squares(game, box))}
    rows = enumerate(marked.split())
    assert dead == {(r, c) for r, row in rows for c, mark in enumerate(row) if mark == "x"}


def test_no_win_has_a_box_on_one_of_its_dead_squares():
    tried = 0
    for seed in range(150):
        level = random_level(seed, (4, 4), (2, 3))
        game, others = Game(level), level.boxes[1:]
        for at in map(game.coord, finish(dead_squares(game, 0))):
            if at not in (level.player, *(box.at for box in others)):
                moved = replace(level, boxes=(level.boxes[0]._replace(at=at), *others))
                assert fewest_moves(moved) is None, moved
                tried += 1
    assert tried > 300
