"""One call on the solver: its steps in order, its limits, and the best answer so far."""

import sys
from collections.abc import Generator
from dataclasses import replace
from itertools import chain
from math import inf

from game.core.commands import Move
from game.core.model import Level
from game.core.rules import Game
from game.core.work import TimeLimit, Work, capped
from game.errors import LevelError, SnackobanError
from game.play.words import counted
from game.solver import results
from game.solver.board.memory import Memory, sweep
from game.solver.board.puzzle import Puzzle, Stop, pose
from game.solver.board.walker import Walker
from game.solver.refiners.tidy import tidy, trips_of
from game.solver.refiners.vicinity import FOR_MOVES, SMALLEST, Prices, Vicinity
from game.solver.results import Progress, Result
from game.solver.searches.beam import Beam
from game.solver.searches.exact import fewest_moves
from game.solver.searches.food import keeping_food
from game.solver.searches.portfolio import find_win

# What may be spent on improving a win, in pauses times squares.
_TIDY = 20_000_000
_SHORTEN = 5_000_000
_NARROW = 8  # the widest vicinity that a win gets unasked

BRIEF = 40_000  # waves, for the beam search that every win gets
_MANY_BOXES = 6  # with so many, one brief beam can end far above par
_LONGER_WITH_FOOD = 3  # how many times as long a win may be sought, to carry more food


def brief_budgets(level: Level) -> tuple[int, ...]:
    """The waves for each beam search of a win that somebody is waiting for."""
    if level.is_classic or len(level.boxes) < _MANY_BOXES:
        return (BRIEF,)
    return BRIEF // 2, 4 * BRIEF


class Effort:
    """Each step improves `result`, so the time may run out anywhere. The clock starts at once."""

    def __init__(
        self,
        seconds: float,
        megabytes: float,
        prices: Prices = FOR_MOVES,
        patience: int = sys.maxsize,
        demands_food: bool = False,
    ) -> None:
        """`patience` is the pauses that a search for a first win may take.

        With `demands_food`, a win that misses food is of no use, and so is not shortened.
        """
        if not megabytes > 0:
            raise SnackobanError(f"the memory budget must be more than 0 MB, not {megabytes}")
        self.time = TimeLimit(seconds)
        self._prices = prices
        self._patience = patience
        self._demands_food = demands_food
        self.must_lose_food = False  # whether that is proved, of single steps
        self.memory = Memory(megabytes)
        self._game: Game  # set by `pose`
        self.result: Result | None = None
        self.line: Walker | None = None  # the solution in `result`
        self.surrender = results.OUT_OF_TIME  # what to say if the work was cut short

    def run(self, work: Work[None]) -> Generator[Progress, None, Result]:
        """Do the work within the limits."""
        try:
            yield from map(self._progress, self.time.ticks(chain(sweep(), work)))
        except MemoryError:
            self.surrender = results.OUT_OF_MEMORY
        finally:
            work.close()
            self.memory.discard()
        self.time.seconds = inf
        yield from map(self._progress, self.time.ticks(sweep()))
        return self.result or self.surrender

    def _progress(self, seconds: float) -> Progress:
        return Progress(self.memory.all_positions(), seconds)

    def limit_rest(self, share: float) -> None:
        """From now on, spend no more than this share of the whole time."""
        self.time.seconds = min(self.time.seconds, self.time.spent + share * self.time.seconds)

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
        stops = yield from capped(find_win(puzzle, self.memory), self._patience)
        if stops:
            yield from self._accept(puzzle, stops)
        elif stops is not None:
            self.result = results.NO_WIN

    def keep_food(self, puzzle: Puzzle) -> Work[None]:
        """Improve on a win that misses food, or prove that no win keeps it all."""
        if self.line and self.line.missed and not self.must_lose_food:
            stops = yield from capped(keeping_food(puzzle, self.memory), self._patience)
            if stops:
                yield from self._accept(puzzle, stops)
            self.must_lose_food = stops == []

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

    def polish(self, puzzle: Puzzle, *budgets: int) -> Work[None]:
        """Seek a short win with all the food, by a beam search of each number of waves in turn.

        If there is no such win, shorten the win that there is, with the food that it carries.
        """
        if self.result == results.NO_WIN:
            return
        self.must_lose_food = bool(puzzle.food & ~puzzle.maze.floor)
        yield from self.keep_food(puzzle)
        if not self.line or (self.must_lose_food and self._demands_food):
            return
        food = puzzle.food & ~self.line.missed if self.must_lose_food else puzzle.food
        for waves in budgets:
            yield from self._beam(puzzle, food, waves)
        yield from capped(self._shorten(puzzle, _NARROW), _SHORTEN // puzzle.maze.size)

    def optimise(self, puzzle: Puzzle) -> Work[None]:
        """Shorten the win until the time runs out, or there is nothing left to try."""
        if not self.line or self.line.missed:
            return
        yield from self._accept(puzzle, self.line.stops)
        yield from self._shorten(puzzle, _NARROW)
        if self._prices == FOR_MOVES:
            yield from self._beam(puzzle, puzzle.food, 10 * BRIEF)
        yield from self._shorten(puzzle)

    def _beam(self, puzzle: Puzzle, food: int, waves: int) -> Work[None]:
        """Spend about so many waves on a shorter win that carries this part of the food."""
        line = self.line
        if not line or self._is_shortest or puzzle.maze.is_large:
            return
        moves = len(line.steps)
        beam = Beam(puzzle._replace(food=food), waves // moves + 1, self.memory)
        misses_food = line.missed & food
        stops = yield from beam.search(_LONGER_WITH_FOOD * moves if misses_food else moves - 1)
        yield from self.offer(puzzle, stops)
        if beam.is_complete and food == puzzle.food and self.result and (stops or not misses_food):
            self.result = replace(self.result, is_shortest=True)

    @property
    def _is_shortest(self) -> bool:
        return bool(self.result and self.result.is_shortest)

    def _shorten(self, puzzle: Puzzle, widest: float = inf) -> Work[None]:
        """Search the vicinity of the win, and a larger one whenever that brings nothing."""
        size = SMALLEST
        while (line := self.line) and size.width <= widest and not self._is_shortest:
            memory = self.memory.part()
            kept = puzzle._replace(food=puzzle.food & ~line.missed)
            vicinity = Vicinity(kept, self._prices, size, memory)
            yield from self.offer(puzzle, (yield from vicinity.search(line.stops)))
            yield from memory.free()
            if self.line is line:
                if not (larger := vicinity.larger()):
                    return
                size = larger

    def shortest(self, puzzle: Puzzle) -> Work[None]:
        """Find the shortest win, unless its positions outgrow the memory budget."""
        yield from self.offer(puzzle, (yield from fewest_moves(puzzle, self.memory)))
        if self.result:
            self.result = replace(self.result, is_shortest=True)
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
