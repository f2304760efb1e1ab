"""Shortening a solution."""

from collections.abc import Generator, Iterable, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from game.core.commands import line_reader
from game.core.model import Level, require_playable
from game.core.outcomes import Moved
from game.core.rules import Game
from game.core.work import Work, finish, yielding
from game.errors import MovesError, SnackobanError
from game.formats import lurd
from game.play.words import counted
from game.solver.board.memory import DEFAULT_MEGABYTES
from game.solver.board.puzzle import Stop
from game.solver.effort import Effort
from game.solver.refiners.vicinity import FOR_MOVES, FOR_PUSHES
from game.solver.results import Result

Goal = Literal["moves", "pushes"]


class Shortening(NamedTuple):
    positions: int
    seconds: float
    best: Result | None  # None until the given solution has been checked


class _Given(NamedTuple):
    result: Result
    stops: list[Stop]
    food: int  # the squares of the items that it keeps


def optimise(
    level: Level,
    solution: str | Sequence[str],
    seconds: float = 10.0,
    goal: Goal = "moves",
    megabytes: float = DEFAULT_MEGABYTES,
) -> Result:
    """A win that is no longer than `solution`, which is LURD or commands, and keeps its food."""
    return finish(optimising(level, solution, seconds, goal, megabytes))


def optimising(
    level: Level,
    solution: str | Sequence[str],
    seconds: float = 10.0,
    goal: Goal = "moves",
    megabytes: float = DEFAULT_MEGABYTES,
) -> Generator[Shortening, None, Result]:
    """`optimise`, pausing every few milliseconds. Closing the generator cancels it."""
    if goal not in ("moves", "pushes"):
        raise SnackobanError(f"the goal is 'moves' or 'pushes', not {goal!r}")
    require_playable(level.rows, level.cols)
    effort = Effort(seconds, megabytes, FOR_MOVES if goal == "moves" else FOR_PUSHES)
    if isinstance(solution, str):
        solution = lurd.step_commands(lurd.replay(level, lurd.read(solution)).directions)
    given = yield from yielding(
        _check(level, solution), lambda _: Shortening(0, effort.time.spent, None)
    )

    def work() -> Work[None]:
        if puzzle := (yield from effort.pose(Game(level))):
            puzzle = puzzle._replace(food=given.food)
            yield from effort.offer(puzzle, given.stops)
            yield from effort.keep_food(puzzle)  # a long MOVE may have slid across the win
            yield from effort.optimise(puzzle)

    def size(result: Result) -> tuple[int, int]:
        return (result.moves, result.pushes) if goal == "moves" else (result.pushes, result.moves)

    best, weighed = _explained(given.result, given.result), None

    def update() -> Result:
        nonlocal best, weighed
        if effort.result is not weighed and effort.line and not effort.line.missed:
            weighed = effort.result
            if weighed and size(weighed) < size(best):
                best = _explained(weighed, given.result)
        return best

    yield from yielding(effort.run(work()), lambda progress: Shortening(*progress, update()))
    return update()


def _check(level: Level, commands: Iterable[str]) -> Work[_Given]:
    """Play the commands through the rules, up to the win."""
    game, read = Game(level), line_reader(level.edition)
    played: list[str] = []
    moves: list[Moved] = []
    stops: list[Stop] = []
    for line in commands:
        if game.ending:
            break
        echo, command = read(line)
        played.append(echo)
        if isinstance(outcome := game.play(command), Moved):
            moves.append(outcome)
            step = game.offset(outcome.command.direction)
            stops += [Stop(game.food_squares[item]) for item in outcome.picked]
            stops += [Stop(outcome.end - n * step, step) for n in range(outcome.pushes, 0, -1)]
        if not len(played) % 128:
            yield
    if not game.won:
        raise MovesError(f"these moves do not win: {_why_not(game)}")
    directions = tuple(moved.command.direction for moved in moves for _ in range(moved.steps))
    result = Result(
        "solved", "", lurd.write(moves), directions, game.carries_all_food, tuple(played)
    )
    return _Given(result, stops, sum(1 << stop.square for stop in stops if not stop.step))


def _why_not(game: Game) -> str:
    if not game.targets:
        return "the level has no targets"
    if game.ending:
        return "they QUIT first"
    if empty := len(game.targets) - game.covered:
        return f"after {counted(game.moves, 'move')} they leave {counted(empty, 'target')} empty"
    return "a level that starts solved needs a push"


def _explained(best: Result, given: Result) -> Result:
    def counts(result: Result) -> str:
        return f"{counted(result.moves, 'move')} and {counted(result.pushes, 'push', 'pushes')}"

    if best is given:
        return replace(best, reason=f"Found nothing shorter than {counts(given)}.")
    return replace(best, reason=f"Shortened from {counts(given)} to {counts(best)}.")
