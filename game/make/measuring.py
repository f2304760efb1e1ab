"""Measuring a level: whether it can be won, in how few moves, and what makes it a puzzle.

Each answer takes a search, and all of them share one limit on time. An answer that is not found
within it is None.
"""

from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeVar

from game.core.commands import Move
from game.core.model import Coord, Direction, Level, require_playable, require_sound
from game.core.rules import Game
from game.core.work import TimeLimit, finish, yielding
from game.errors import MovesError
from game.formats import lurd
from game.formats.listing import SavedGame
from game.make.measures import measure_solution
from game.make.needs import NEEDS, Need, lightened, one_at_a_time
from game.make.spare_squares import spare_squares
from game.solver import Result, finding_shortest, solving
from game.solver.board.memory import DEFAULT_MEGABYTES
from game.solver.par import Par, ParFinding, finding_par, with_saved_games

T = TypeVar("T")
_Solver = Callable[[Level, float, bool, float], Generator[object, None, Result]]

MOST_BOXES_FOR_DIFFICULTY = 6  # since retreats try every way to match the boxes to the targets


class Finding(NamedTuple):
    """What is known about one kind of win."""

    is_possible: bool | None = None
    lurd: str = ""  # the best such win that was found
    is_shortest: bool = False  # whether it is proved that none has fewer moves

    @property
    def moves(self) -> int:
        return len(self.lurd)


@dataclass(frozen=True)
class Measurement:
    """What is known of a level. The measures after the two findings are about the win `best`."""

    level: Level = field(repr=False)
    win: Finding = field(default_factory=Finding)
    win_with_food: Finding = field(default_factory=Finding)
    needs: dict[Need, bool | None] = field(default_factory=lambda: dict.fromkeys(NEEDS))
    spare_squares: frozenset[Coord] | None = None
    changes: int | None = None
    retreats: int | None = None
    longest_row: int | None = None
    difficulty: int | None = None
    par: Par | None = None  # as `find_par` gives it; a classic level has none

    @property
    def best(self) -> Finding:
        """The win that carries all the food or, where none is known, any win."""
        return self.win_with_food if self.win_with_food.is_possible else self.win


_Measuring = Generator[Measurement, None, T]
"""Work that gives the measurement so far at each pause."""


def measure(
    level: Level,
    seconds: float = 10.0,
    solution: str = "",
    megabytes: float = DEFAULT_MEGABYTES,
    saved_games: Iterable[SavedGame] = (),
) -> Measurement:
    """Measure a level. A known solution, in LURD, is used unless a shorter one is found.

    It counts towards par, as do the author's saved games.
    """
    return finish(measuring(level, seconds, solution, megabytes, saved_games))


def measuring(
    level: Level,
    seconds: float = 10.0,
    solution: str = "",
    megabytes: float = DEFAULT_MEGABYTES,
    saved_games: Iterable[SavedGame] = (),
) -> _Measuring[Measurement]:
    """`measure`, pausing every few milliseconds with what it has found so far."""
    measurer = _Measurer(level, seconds, megabytes)
    saved_games = list(saved_games)
    if solution:
        measurer.take_solution(lurd.read(solution))
        saved_games.append(SavedGame("", solution))
    measurer.take_par(with_saved_games(ParFinding(), level, saved_games).par)
    yield from measurer.find_wins()
    if measurer.found.win.is_possible:
        yield from measurer.find_par(saved_games)
        yield from measurer.examine_any_win()
        yield from measurer.prove_shortest()
        yield from measurer.examine_shortest_win()
    return measurer.found


def checking(
    level: Level, seconds: float, megabytes: float, saved_games: Iterable[SavedGame] = ()
) -> _Measuring[Measurement]:
    """The quick first part of `measuring`, which finds only `win` and `win_with_food`."""
    measurer = _Measurer(level, seconds, megabytes)
    measurer.take_par(with_saved_games(ParFinding(), level, saved_games).par)
    yield from measurer.find_wins()
    return measurer.found


class _Measurer:
    """One level's searches. Each adds to `found`, and leaves some of the time to the later ones."""

    def __init__(self, level: Level, seconds: float, megabytes: float) -> None:
        require_playable(level.rows, level.cols)
        require_sound(level)
        self.found = Measurement(level)
        self._level = level
        self._megabytes = megabytes
        self._time = TimeLimit(seconds)

    def take_solution(self, directions: Sequence[Direction], is_shortest: bool = False) -> None:
        game = Game(self._level)
        replay = lurd.replay_in(game, directions)
        if not replay.won:
            raise MovesError("these moves do not win the level")
        finding = Finding(True, replay.lurd, is_shortest)
        self._record(finding, keep_food=game.carries_all_food)

    def take_par(self, par: Par | None) -> None:
        if par:
            self.take_solution(lurd.steps(Game(self._level), par.solution), par.is_proved)

    def find_wins(self) -> _Measuring[None]:
        for keep_food in False, True:
            if self._finding(keep_food).is_possible is None:
                is_last = keep_food or not self._level.food
                seconds = self._time.left * (1 if is_last else 2 / 3)
                result = yield from self._run(solving, self._level, seconds, keep_food)
                self._record_result(result, keep_food)

    def find_par(self, saved_games: list[SavedGame]) -> _Measuring[None]:
        if self._level.is_classic:  # its players count moves and pushes
            return
        found = yield from self._in_time(finding_par(self._level, saved_games))
        if found:
            self.found = replace(self.found, par=found.par)
            self.take_par(found.par)

    def examine_any_win(self) -> _Measuring[None]:
        """Settles what does not depend on the fewest moves, which may take long to prove."""
        self._record_need("food", self._needs_food())
        if len({box.weight for box in self._level.boxes}) == 1:
            self._record_need("weights", False)
        self._record_need("rows", (yield from self._needs_rows()))

    def prove_shortest(self) -> _Measuring[None]:
        for keep_food in (True, False) if self._level.food else (False,):
            known = self._finding(keep_food)
            if not known.is_shortest and known.is_possible is not False:
                seconds = self._time.left / 2
                result = yield from self._run(finding_shortest, self._level, seconds, keep_food)
                self._record_result(result, keep_food)

    def examine_shortest_win(self) -> _Measuring[None]:
        best, with_food = self.found.best, self.found.win_with_food
        self._measure_route(best)
        self._record_need("food", self._needs_food())
        if not best.is_shortest or with_food.is_possible is None:
            return
        # Where the food cannot all be kept, the best win pays no heed to it.
        level = self._level if with_food.is_possible else replace(self._level, food=())
        if self.found.needs["weights"] is None:
            seconds = self._time.left / 2
            lighter = yield from self._run(
                finding_shortest, lightened(level), seconds, keep_food=True
            )
            if lighter.verdict != "gave-up":
                is_shorter = lighter.verdict == "solved" and lighter.moves < best.moves
                self._record_need("weights", is_shorter)
        yield from self._find_spare_squares(level, best.moves)

    def _measure_route(self, win: Finding) -> None:
        boxes = len(self._level.boxes)
        if win.is_shortest and boxes <= MOST_BOXES_FOR_DIFFICULTY:
            route = measure_solution(self._level, map(Move, lurd.read(win.lurd)))
            self.found = replace(
                self.found,
                changes=route.changes,
                retreats=route.retreats,
                longest_row=route.longest_row,
                difficulty=route.decisions * boxes,
            )

    def _needs_food(self) -> bool | None:
        win, with_food = self.found.win, self.found.win_with_food
        if not self._level.food:
            return False
        if with_food.is_possible is False:
            return True
        if not with_food.is_shortest:
            return None
        if win.moves < with_food.moves:
            return True
        return False if win.is_shortest else None

    def _needs_rows(self) -> _Measuring[bool | None]:
        single = one_at_a_time(self._level)
        try:
            lurd.replay(single, lurd.read(self.found.win.lurd))
        except MovesError:  # this win pushes a row, but another may not
            result = yield from self._run(solving, single, self._time.left / 3, keep_food=False)
            return None if result.verdict == "gave-up" else result.verdict == "unsolvable"
        return False

    def _find_spare_squares(self, level: Level, moves: int) -> _Measuring[None]:
        with suppress(MemoryError):  # they stay unsettled, as when the time runs out
            spare = yield from self._in_time(spare_squares(level, moves, self._megabytes))
            self.found = replace(self.found, spare_squares=spare)

    def _in_time(self, work: Generator[object, None, T]) -> _Measuring[T | None]:
        return yielding(self._time.run(work), lambda _: self.found)

    def _run(
        self, solver: _Solver, level: Level, seconds: float, keep_food: bool
    ) -> _Measuring[Result]:
        return yielding(solver(level, seconds, keep_food, self._megabytes), lambda _: self.found)

    def _finding(self, keep_food: bool) -> Finding:
        return self.found.win_with_food if keep_food else self.found.win

    def _record_result(self, result: Result, keep_food: bool) -> None:
        if result.verdict == "solved":
            finding = Finding(is_possible=True, lurd=result.lurd, is_shortest=result.is_shortest)
            self._record(finding, keep_food)
            if result.keeps_food and not keep_food:
                self._record(finding, keep_food=True)
        elif result.verdict != "gave-up":
            impossible = Finding(is_possible=False)
            self.found = replace(self.found, win_with_food=impossible)
            if result.proves_lost or not keep_food:
                self.found = replace(self.found, win=impossible)

    def _record(self, finding: Finding, keep_food: bool) -> None:
        if keep_food:
            with_food = _better(self.found.win_with_food, finding)
            self.found = replace(self.found, win_with_food=with_food)
            if self._level.food:  # a win that leaves some may be shorter
                finding = finding._replace(is_shortest=False)
        self.found = replace(self.found, win=_better(self.found.win, finding))

    def _record_need(self, need: Need, answer: bool | None) -> None:
        self.found = replace(self.found, needs={**self.found.needs, need: answer})


def _better(known: Finding, new: Finding) -> Finding:
    """The shorter of two wins. In a tie the known one stays, and takes the other's proof."""
    if not known.lurd or new.moves < known.moves:
        return new
    return known._replace(is_shortest=known.is_shortest or new.is_shortest)
