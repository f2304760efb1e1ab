"""Solving a level from its start."""

from collections.abc import Generator

from game.core.model import Level, require_playable
from game.core.rules import Game
from game.core.work import Work, finish
from game.solver import results
from game.solver.board.memory import DEFAULT_MEGABYTES
from game.solver.board.puzzle import Puzzle
from game.solver.effort import Effort, brief_budgets
from game.solver.results import Progress, Result


def solve(
    level: Level,
    seconds: float = 10.0,
    keep_food: bool = False,
    megabytes: float = DEFAULT_MEGABYTES,
) -> Result:
    """Find a win, or prove that there is none. With `keep_food` it must carry all the food."""
    return finish(solving(level, seconds, keep_food, megabytes))


def solving(
    level: Level,
    seconds: float = 10.0,
    keep_food: bool = False,
    megabytes: float = DEFAULT_MEGABYTES,
) -> Generator[Progress, None, Result]:
    """`solve`, pausing every few milliseconds. Closing the generator cancels it."""
    effort = Effort(seconds, megabytes, demands_food=keep_food)
    return short_win(effort, level, keep_food, *brief_budgets(level))


def short_win(
    effort: Effort, level: Level, keep_food: bool, *budgets: int
) -> Generator[Progress, None, Result]:
    """Find a win, and then a shorter one by a beam search of each number of waves."""

    def work() -> Work[None]:
        if puzzle := (yield from _pose(effort, level, keep_food)):
            yield from effort.win(puzzle)
            yield from effort.polish(puzzle, *budgets)

    result = yield from effort.run(work())
    if effort.line and effort.line.missed:
        return results.NO_WIN_WITH_FOOD if effort.must_lose_food else effort.surrender
    return result


def shortest(
    level: Level,
    seconds: float = 10.0,
    keep_food: bool = False,
    megabytes: float = DEFAULT_MEGABYTES,
) -> Result:
    """`solve`, but a solution has the fewest single steps possible. For small levels.

    It gives up once its positions outgrow the memory budget.
    """
    return finish(finding_shortest(level, seconds, keep_food, megabytes))


def finding_shortest(
    level: Level,
    seconds: float = 10.0,
    keep_food: bool = False,
    megabytes: float = DEFAULT_MEGABYTES,
) -> Generator[Progress, None, Result]:
    """`shortest`, pausing every few milliseconds. Closing the generator cancels it."""
    effort = Effort(seconds, megabytes)

    def work() -> Work[None]:
        if puzzle := (yield from _pose(effort, level, keep_food)):
            yield from effort.shortest(puzzle)

    return effort.run(work())


def _pose(effort: Effort, level: Level, keep_food: bool) -> Work[Puzzle | None]:
    require_playable(level.rows, level.cols)
    game = Game(level)
    yield
    puzzle = yield from effort.pose(game)
    return puzzle._replace(food=0) if puzzle and not keep_food else puzzle
