"""No false verdict: the solver and the warnings against brute force."""

import random
from collections import Counter
from functools import cache, partial
from pathlib import Path

import pytest

from game import read_input_file
from game.core.dice import Dice
from game.core.rules import Game
from game.core.work import finish
from game.solver import results, shortest, solve
from game.solver.board import memory
from game.solver.board.macro_moves import as_pushes
from game.solver.board.walker import Walker
from game.solver.prunings import windows
from game.solver.prunings.deadlocks import Deadlocks
from game.solver.searches.bulk import Bulk
from game.solver.searches.planner import Style
from game.solver.searches.team import Team
from game.solver.searches.trial import Trial
from game.solver.searches.waypoints import Looseness
from game.solver.stuck import Lookout
from tests.solver.oracle import STEPS, fewest_moves, played, random_level, surveyed
from tests.support import runs

AMPLE = 600


def check(level, keep_food=False):
    """Both searches agree with brute force. Returns the result of `solve`."""
    moves = fewest_moves(level, keep_food)
    verdict = "unsolvable" if moves is None else "solved"
    found, exact = solve(level, AMPLE, keep_food), shortest(level, AMPLE, keep_food)
    assert (found.verdict, exact.verdict, exact.moves) == (verdict, verdict, moves or 0), level
    for result in (found, exact) if moves else ():
        assert result.moves == moves or not result.is_shortest
        game = played(level, result.directions)
        assert game.won
        assert (game.moves, game.pushes) == (result.moves, result.pushes)
        assert result.keeps_food == (len(game.carried) == len(level.food))
        assert result.keeps_food or not keep_food
    return found


@pytest.mark.parametrize(
    ("count", "shape"),
    [
        (runs(400, 2000), {}),
        (runs(20, 60), {"sides": (4, 4), "boxes": (4, 5)}),
        (runs(60, 300), {"sides": (4, 5), "boxes": (2, 3), "classic": True}),
    ],
    ids=["weighted", "crowded", "classic"],
)
def test_verdicts_on_seeded_boards(count, shape):
    verdicts = Counter(check(random_level(seed, **shape)).verdict for seed in range(count))
    assert min(verdicts["solved"], verdicts["unsolvable"]) > count / 10


def in_bulk(survey, deadlocks, budget):
    return Bulk(survey.course(), deadlocks.windows, budget, None).solution()


def by_plan(style, survey, deadlocks, budget):
    team = Team(survey, deadlocks, budget)
    yield from team.start()
    return (yield from team.by_plan(style))


def by_a_hasty_trial(kind, survey, deadlocks, budget):
    """With so little patience, even a small board may get as far as the mender."""
    return Trial(survey, deadlocks, budget, Dice("test")).outcome(kind, patience=4)


SEARCHES = {
    "bulk": in_bulk,
    "plan": partial(by_plan, Style(pulling=False)),
    "plan back": partial(by_plan, Style(pulling=True)),
    "vacating plan back": partial(by_plan, Style(pulling=True, far_half=True, vacate=True)),
    "trial from the start": partial(by_a_hasty_trial, Looseness(pulling=False)),
    "trial from the win": partial(by_a_hasty_trial, Looseness(pulling=True, frees_boxes=True)),
    "trial by a plan": partial(by_a_hasty_trial, Style(pulling=False, far_half=True)),
}


@cache
def classic_boards():
    """Each with whether it can be won. None starts solved, which not every search allows."""
    levels = (random_level(seed, (4, 5), (2, 4), classic=True) for seed in range(runs(150, 500)))
    unsolved = (it for it in levels if it.targets != {box.at for box in it.boxes})
    return [(level, bool(fewest_moves(level))) for level in unsolved if surveyed(level)]


@pytest.mark.parametrize("search", SEARCHES)
def test_verdicts_of_each_search_alone(search, monkeypatch):
    """The windows are narrow, so that boxes come and go even on these boards."""
    monkeypatch.setattr(windows, "SQUARES", 6)
    monkeypatch.setattr(windows, "CORE", 3)
    verdicts = Counter()
    for level, is_winnable in classic_boards():
        puzzle, survey = surveyed(level)
        budget, opened = memory.Memory(1), windows.Windows()
        finish(opened.open(survey.course(), budget))
        deadlocks = Deadlocks(survey.terrain, survey.forward.quotas, opened, budget)
        macro_moves = finish(SEARCHES[search](survey, deadlocks, budget))
        if macro_moves is None and search.startswith("trial"):
            continue
        walker = Walker(puzzle)
        finish(walker.follow(finish(as_pushes(survey.terrain, puzzle, macro_moves))))
        assert walker.won == bool(macro_moves) == is_winnable, level
        verdicts[is_winnable] += 1
    assert min(verdicts[True], verdicts[False]) > runs(5, 20)


@pytest.mark.thorough
def test_verdicts_under_a_tiny_budget(monkeypatch, clock):
    """With rows and weights. Only the clock may end a search without a verdict, and all repeats."""
    overflows, after_overflow = [], 0
    monkeypatch.setattr(memory.OverBudgetError, "__init__", lambda _: overflows.append(1))
    for seed in range(runs(40, 100)):
        keep_food = seed % 3 > 0
        food = 2 if keep_food else 0
        level = random_level(seed, (4, 5), (3, 4), food=food, classic=seed % 4 == 0)
        verdict = "solved" if fewest_moves(level, keep_food) else "unsolvable"
        for megabytes in (0.08, 0.055, 0.04, 0.028, 0.02):
            overflows.clear()
            found = solve(level, 1.5, keep_food, megabytes)
            if found == results.OUT_OF_TIME:
                break
            assert found.verdict == verdict, level
            if overflows:
                after_overflow += 1
                assert solve(level, 1.5, keep_food, megabytes) == found
    assert after_overflow >= 2


def test_verdicts_wherever_memory_runs_out(monkeypatch):
    """Here it runs out by chance, so that even a search that needs very little is cut short."""
    dice, overflows, verdicts = random.Random(0), [], Counter()
    charge = memory.Memory.charge

    def charge_or_overflow(self, bits, slots=1):
        charge(self, bits, slots)
        if len(overflows) < 3 and dice.random() < 0.05:
            overflows.append(1)
            raise memory.OverBudgetError

    monkeypatch.setattr(memory.Memory, "charge", charge_or_overflow)
    for seed in range(runs(100, 300)):
        level = random_level(seed, (4, 5), (2, 3), food=seed % 2, classic=seed % 4 == 0)
        overflows.clear()
        verdict = solve(level, AMPLE, keep_food=True).verdict
        assert verdict == ("solved" if fewest_moves(level, keep_food=True) else "unsolvable"), level
        if overflows:
            verdicts[verdict] += 1
    assert min(verdicts["solved"], verdicts["unsolvable"]) > runs(3, 10)


def test_keeping_food_on_seeded_boards():
    reasons = Counter()
    for seed in range(runs(150, 500)):
        level = random_level(seed, boxes=(1, 2), food=3)
        if (found := check(level, keep_food=True)).verdict == "unsolvable":
            winnable = fewest_moves(level) is not None
            assert found == (results.NO_WIN_WITH_FOOD if winnable else results.NO_WIN)
            reasons[winnable] += 1
    assert min(reasons[True], reasons[False]) > runs(5, 20)


def test_a_warning_is_never_false():
    warnings = 0
    for seed in range(runs(500, 2000)):
        level = random_level(seed, sides=(4, 4), boxes=(2, 3))
        game, lookout, dice = Game(level), Lookout(level), random.Random(seed)
        while game.moves < 25 and not (lookout.lost(game) or game.won):
            game.moves += not game.move(dice.choice(STEPS)).steps
        if lookout.lost(game):
            warnings += 1
            assert fewest_moves(game.position()) is None, game.position()
    assert warnings > runs(120, 500)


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
