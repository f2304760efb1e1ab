"""One call on the solver: its steps in order, its limits, and the best answer so far."""

from collections.abc import Generator, Iterable
from itertools import chain
from math import inf
from time import perf_counter

from game.core.commands import Move
from game.core.rules import Game
from game.core.work import Work, capped
from game.errors import LevelError, SnackobanError
from game.play.words import counted
from game.solver import results
from game.solver.board.memory import Memory, OverBudgetError, sweep
from game.solver.board.puzzle import Puzzle, Stop, pose
from game.solver.board.walker import Walker
from game.solver.refiners.tidy import tidy, trips_of
from game.solver.refiners.vicinity import FOR_MOVES, SMALLEST, Prices, Vicinity
from game.solver.results import Progress, Result
from game.solver.searches.deepening import fewest_moves_by_deepening
from game.solver.searches.exact import fewest_moves
from game.solver.searches.food import keeping_food
from game.solver.searches.portfolio import find_win

_SECONDS_BETWEEN_REPORTS = 0.002
# What may be spent on improving a win, in pauses times squares.
_TIDY = 20_000_000
_POLISH = 150_000
_SHORTEN = 5_000_000
_NARROW = 8  # the widest vicinity that a win gets unasked


class Effort:
    """Each step improves `result`, so the time may run out anywhere. The clock starts at once."""

    def __init__(self, seconds: float, megabytes: float, prices: Prices = FOR_MOVES) -> None:
        if not megabytes > 0:
            raise SnackobanError(f"the memory budget must be more than 0 MB, not {megabytes}")
        self._started = perf_counter()
        self._limit = seconds
        self._prices = prices
        self.memory = Memory(megabytes)
        self._game: Game  # set by `pose`
        self.result: Result | None = None
        self.line: Walker | None = None  # the solution in `result`
        self.surrender = results.OUT_OF_TIME  # what to say if the work was cut short

    @property
    def seconds(self) -> float:
        return perf_counter() - self._started

    def run(self, work: Work[None]) -> Generator[Progress, None, Result]:
        """Do the work within the limits."""
        try:
            yield from self._report(chain(sweep(), work), stop_at_limit=True)
        except MemoryError:
            self.surrender = results.OUT_OF_MEMORY
        finally:
            work.close()
            self.memory.discard()
        yield from self._report(sweep(), stop_at_limit=False)
        return self.result or self.surrender

    def _report(self, work: Iterable[None], stop_at_limit: bool) -> Generator[Progress, None, None]:
        due = 0.0
        for _ in work:
            seconds = self.seconds
            if stop_at_limit and not seconds < self._limit:
                return
            if seconds >= due:
                yield Progress(self.memory.all_positions(), seconds)
                due = self.seconds + _SECONDS_BETWEEN_REPORTS

    def limit_rest(self, share: float) -> None:
        """From now on, spend no more than this share of the whole time."""
        self._limit = min(self._limit, self.seconds + share * self._limit)

    def pose(self, game: Game) -> Work[Puzzle | None]:
        """The puzzle in a game, which the effort keeps. None if the result is plain already."""
        if not game.targets:
            self.result = results.NO_GOAL
            return None
        if len(game.targets) != len(game.box_squares):
            raise LevelError("the solver needs as many boxes as targets")
        self._game = game
        puzzle = yield from pose(game)
        if puzzle is None:
            self.result = results.NO_WIN
        return puzzle

    def win(self, puzzle: Puzzle) -> Work[None]:
        """Find a win, gathering what it can of the puzzle's food."""
        stops = yield from find_win(puzzle, self.memory)
        if stops is None:
            self.result = results.NO_WIN
            return
        yield from self._accept(puzzle, stops)

    def keep_food(self, puzzle: Puzzle) -> Work[bool]:
        """Improve on a win that misses food. False if no win keeps it all."""
        if self.line and self.line.missed:
            stops = yield from keeping_food(puzzle, self.memory)
            if stops is None:
                return False
            yield from self._accept(puzzle, stops)
        return True

    def _accept(self, puzzle: Puzzle, stops: list[Stop]) -> Work[None]:
        """Make a search's pushes safe as the result first, and only then tidy them."""
        yield from self.offer(puzzle, stops, gather=True)
        assert self.line, "the search's pushes do not win"
        self.memory.discard()
        yield from sweep()
        walker = Walker(puzzle)
        yield from walker.follow(stops)  # this ends them at the first win
        trips = trips_of(walker.stops)
        yield from capped(tidy(puzzle, trips), _TIDY // puzzle.maze.size)
        yield from self.offer(puzzle, list(chain(*trips)), gather=True)

    def polish(self, puzzle: Puzzle) -> Work[None]:
        """Shorten the win by what can be found at once."""
        if self.line and not self.line.missed and not (yield from self._settle(puzzle, _POLISH)):
            yield from capped(self._shorten(puzzle, _NARROW), _SHORTEN // puzzle.maze.size)

    def optimise(self, puzzle: Puzzle) -> Work[None]:
        """Shorten the win until the time runs out, or there is nothing left to try."""
        if not self.line or self.line.missed:
            return
        yield from self._accept(puzzle, self.line.stops)
        yield from self._shorten(puzzle, _NARROW)
        if self._prices != FOR_MOVES or not (yield from self._settle(puzzle, 5 * _POLISH)):
            yield from self._shorten(puzzle)

    def _settle(self, puzzle: Puzzle, work: int) -> Work[bool]:
        """Take the shortest win, and say so, if this much work finds it."""
        # A search without the food is much smaller, and its win may well pass all of it.
        for food in dict.fromkeys((puzzle.food, 0)):
            search = fewest_moves(puzzle._replace(food=food), self.memory)
            if stops := (yield from capped(search, work // puzzle.maze.size)):
                yield from self.offer(puzzle, stops)
                if food != puzzle.food:
                    yield from self.offer(puzzle, stops, gather=True)
                return food == puzzle.food
        return False

    def _shorten(self, puzzle: Puzzle, widest: float = inf) -> Work[None]:
        """Search the vicinity of the win, and a larger one whenever that brings nothing."""
        size = SMALLEST
        while (line := self.line) and size.width <= widest:
            self.memory.discard()
            yield from sweep()
            vicinity = Vicinity(puzzle, self._prices, size, self.memory)
            yield from self.offer(puzzle, (yield from vicinity.search(line.stops)))
            if self.line is line:
                if not (larger := vicinity.larger()):
                    return
                size = larger

    def shortest(self, puzzle: Puzzle) -> Work[None]:
        """Find the shortest win. With no time limit, the memory budget ends the search."""
        try:
            stops = yield from fewest_moves(puzzle, self.memory)
        except OverBudgetError:
            if self._limit == inf:
                raise
            yield from self.memory.free()
            stops = yield from fewest_moves_by_deepening(puzzle, self.memory)
        if stops:
            yield from self.offer(puzzle, stops)
        else:
            self.result = results.NO_WIN_WITH_FOOD if puzzle.food else results.NO_WIN

    def offer(self, puzzle: Puzzle, stops: list[Stop], gather: bool = False) -> Work[None]:
        """Take the stops as the solution if they win with more food, or else more cheaply."""
        line = Walker(puzzle)
        yield from line.follow(stops, gather)
        if line.won and (self.line is None or self._cost(line) < self._cost(self.line)):
            self.result = yield from _replay(self._game.copy(), line.steps)
            self.line = line

    def _cost(self, line: Walker) -> tuple[int, int]:
        walk, push = self._prices
        return line.missed.bit_count(), (len(line.steps) - line.pushes) * walk + line.pushes * push


def _replay(game: Game, steps: list[int]) -> Work[Result]:
    """Play a solution through the real rules, which have the last word on it."""
    moves = {step: Move(direction) for step, direction in game.directions().items()}
    food_left = game.places.count("ground")
    game.ending = None
    letters: list[str] = []
    directions = []
    for step in steps:
        if not len(letters) % 64:
            yield
        direction = moves[step].direction
        if game.won or not (moved := game.move(moves[step])).steps:
            raise AssertionError("the solver's solution breaks the rules")
        food_left -= len(moved.picked)
        letters.append(direction.lurd.upper() if moved.pushes else direction.lurd)
        directions.append(direction)
    if not game.won:
        raise AssertionError("the solver's solution does not win")
    reason = f"Solved in {counted(len(steps), 'move')}."
    command_for = {step: str(move) for step, move in moves.items()}
    commands = tuple(command_for[step] for step in steps)
    return Result("solved", reason, "".join(letters), tuple(directions), not food_left, commands)
