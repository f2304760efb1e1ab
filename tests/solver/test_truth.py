"""No false verdict: the solver and the warnings against brute force."""

import random
from collections import Counter
from pathlib import Path

import pytest

from game import read_input_file
from game.core.rules import Game
from game.solver import results, shortest, solve
from game.solver.board import memory
from game.solver.prunings import windows
from game.solver.searches import bulk, portfolio, restarts, team
from game.solver.searches.mending import mender, repair
from game.solver.stuck import Lookout
from tests.solver.oracle import STEPS, fewest_moves, played, random_level

AMPLE = 600


def check(level, keep_food=False):
    """Both searches agree with brute force. Returns the result of `solve`."""
    moves = fewest_moves(level, keep_food)
    verdict = "unsolvable" if moves is None else "solved"
    found, exact = solve(level, AMPLE, keep_food), shortest(level, AMPLE, keep_food)
    assert (found.verdict, exact.verdict, exact.moves) == (verdict, verdict, moves or 0), level
    for result in (found, exact) if moves else ():
        game = played(level, result.directions)
        assert game.won
        assert (game.moves, game.pushes) == (result.moves, result.pushes)
        assert result.keeps_food == (len(game.carried) == len(level.food))
        assert result.keeps_food or not keep_food
    return found


@pytest.mark.parametrize(
    ("count", "shape"),
    [
        (2000, {}),
        (60, {"sides": (4, 4), "boxes": (4, 5)}),
        (300, {"sides": (4, 5), "boxes": (2, 3), "classic": True}),
    ],
    ids=["weighted", "crowded", "classic"],
)
def test_verdicts_on_seeded_boards(count, shape):
    verdicts = Counter(check(random_level(seed, **shape)).verdict for seed in range(count))
    assert min(verdicts["solved"], verdicts["unsolvable"]) > count / 10


@pytest.fixture
def narrow_windows(monkeypatch):
    """Boxes then come and go even on a small board."""
    monkeypatch.setattr(windows, "SQUARES", 6)
    monkeypatch.setattr(windows, "_CORE", 3)


@pytest.mark.parametrize("classic", [True, False], ids=["classic", "weighted"])
def test_verdicts_of_the_bulk_search(classic, monkeypatch, unpolished, narrow_windows):
    """The other classic searches would settle these boards first, so they are held back."""
    monkeypatch.setattr(portfolio, "_HEAD_START", 0)
    monkeypatch.setattr(bulk, "_BATCH", 4)
    monkeypatch.setattr(bulk, "_SAMPLED", 1)
    verdicts = Counter()
    for seed in range(250):
        shares = dict.fromkeys(portfolio.SHARES, 0) | {"bulk": 100}
        level = random_level(seed, (4, 5), (2, 3), classic=classic)
        if seed % 2 or level.targets == {box.at for box in level.boxes}:  # then they sow seeds
            shares |= {"count": 1, "count back": 1}
        monkeypatch.setattr(portfolio, "SHARES", shares)
        verdict = solve(level, AMPLE).verdict
        assert verdict == ("solved" if fewest_moves(level) else "unsolvable"), level
        verdicts[verdict] += 1
    assert min(verdicts["solved"], verdicts["unsolvable"]) > 25


@pytest.mark.parametrize("search", portfolio._PLANS)
def test_verdicts_of_each_search_by_a_plan(search, monkeypatch, unpolished, narrow_windows):
    """Alone, through a restart, and with plans that keep changing."""
    monkeypatch.setattr(portfolio, "SHARES", dict.fromkeys(portfolio.SHARES, 0) | {search: 1})
    monkeypatch.setattr(portfolio, "_HEAD_START", 1)
    monkeypatch.setattr(team, "_FIRST_PLAN", 2)
    verdicts = Counter()
    for seed in range(120):
        level = random_level(seed, (4, 5), (2, 3), classic=seed % 3 > 0)
        verdict = solve(level, AMPLE).verdict
        assert verdict == ("solved" if fewest_moves(level) else "unsolvable"), level
        verdicts[verdict] += 1
    assert min(verdicts["solved"], verdicts["unsolvable"]) > 12


@pytest.fixture
def hasty(monkeypatch):
    """Every stage of the work then comes even on a small board."""
    monkeypatch.setattr(portfolio, "_HEAD_START", 0)
    monkeypatch.setattr(portfolio, "_FIRST_SEARCHES", 4)
    monkeypatch.setattr(restarts, "_FIRST_PATIENCE", 4)
    monkeypatch.setattr(restarts, "_MORE_PATIENCE", 4)
    monkeypatch.setattr(mender, "_PATIENCE", 4)
    monkeypatch.setattr(repair, "_PATIENCE", 4)
    monkeypatch.setattr(bulk, "_BATCH", 4)


def test_verdicts_of_the_restarts(monkeypatch, unpolished, narrow_windows, hasty):
    outcome, mended = mender.Mender.outcome, Counter()

    def mend_and_tell(*arguments):
        hauls = yield from outcome(*arguments)
        mended[bool(hauls)] += 1
        return hauls

    monkeypatch.setattr(mender.Mender, "outcome", mend_and_tell)
    monkeypatch.setattr(portfolio, "SHARES", dict.fromkeys(portfolio.SHARES, 0) | {"restarts": 1})
    verdicts = Counter()
    for seed in range(400):
        level = random_level(seed, (4, 5), (3, 4), classic=seed % 3 > 0)
        verdict = solve(level, AMPLE).verdict
        assert verdict == ("solved" if fewest_moves(level) else "unsolvable"), level
        verdicts[verdict] += 1
    assert min(verdicts["solved"], verdicts["unsolvable"]) > 20
    assert min(mended[True], mended[False]) > 10


def test_verdicts_under_a_tiny_budget(monkeypatch, clock, unpolished, narrow_windows, hasty):
    """With rows and weights. Only the clock may end a search without a verdict, and all repeats."""
    overflows = []
    monkeypatch.setattr(memory.OverBudgetError, "__init__", lambda _: overflows.append(1))
    after_overflow = Counter()
    for seed in range(100):
        keep_food = seed % 3 > 0
        level = random_level(
            seed, (4, 5), (3, 4), food=2 if keep_food else 0, classic=seed % 4 == 0
        )
        verdict = "solved" if fewest_moves(level, keep_food) else "unsolvable"
        for megabytes in (0.08, 0.055, 0.04, 0.028, 0.02):
            overflows.clear()
            found = solve(level, 1.5, keep_food, megabytes)
            if found == results.OUT_OF_TIME:
                break
            assert found.verdict == verdict, level
            if overflows:
                after_overflow[verdict] += 1
                assert solve(level, 3, keep_food, megabytes) == found
    assert after_overflow["solved"] >= 2


def test_verdicts_wherever_memory_runs_out(monkeypatch, unpolished, narrow_windows, hasty):
    """Here it runs out by chance, so that even a search that needs very little is cut short."""
    dice, overflows, verdicts = random.Random(0), [], Counter()
    charge = memory.Memory.charge

    def charge_or_overflow(self, bits, slots=1):
        charge(self, bits, slots)
        if len(overflows) < 3 and dice.random() < 0.05:
            overflows.append(1)
            raise memory.OverBudgetError

    monkeypatch.setattr(memory.Memory, "charge", charge_or_overflow)
    for seed in range(300):
        level = random_level(seed, (4, 5), (2, 3), food=seed % 2, classic=seed % 4 == 0)
        overflows.clear()
        verdict = solve(level, AMPLE, keep_food=True).verdict
        assert verdict == ("solved" if fewest_moves(level, keep_food=True) else "unsolvable"), level
        if overflows:
            verdicts[verdict] += 1
    assert min(verdicts["solved"], verdicts["unsolvable"]) > 10


def test_keeping_food_on_seeded_boards():
    reasons = Counter()
    for seed in range(500):
        level = random_level(seed, boxes=(1, 2), food=3)
        if (found := check(level, keep_food=True)).verdict == "unsolvable":
            winnable = fewest_moves(level) is not None
            assert found == (results.NO_WIN_WITH_FOOD if winnable else results.NO_WIN)
            reasons[winnable] += 1
    assert min(reasons[True], reasons[False]) > 20


def test_a_warning_is_never_false():
    warnings = 0
    for seed in range(2000):
        level = random_level(seed, sides=(4, 4), boxes=(2, 3))
        game, lookout, dice = Game(level), Lookout(level), random.Random(seed)
        while game.moves < 25 and not (lookout.lost(game) or game.won):
            game.moves += not game.move(dice.choice(STEPS)).steps
        if lookout.lost(game):
            warnings += 1
            assert fewest_moves(game.position()) is None, game.position()
    assert warnings > 500


CASES = Path(__file__).with_name("cases")


@pytest.mark.parametrize(
    ("name", "moves"),
    [
        ("freeze", 2),
        ("two-by-two", 7),
        ("corral", 3),
        ("tunnel", 11),
        ("weights-in-key-solvable", 2),
        ("weights-in-key-unsolvable", 0),
        ("deleted-box", 10),
    ],
)
def test_boards_where_rows_break_a_classic_pruning(name, moves):
    level = read_input_file((CASES / f"{name}.txt").read_bytes()).level
    assert check(level).verdict == ("solved" if moves else "unsolvable")
    assert shortest(level, AMPLE).moves == moves
    if moves:
        assert Lookout(level).lost(Game(level)) == []
