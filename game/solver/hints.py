"""Help with a game in play: hints, a check of its position, and the way back from a lost one."""

from collections.abc import Generator, Iterable, Iterator

from game.core.model import Level, require_playable
from game.core.rules import Game
from game.core.work import Work
from game.solver import results
from game.solver.board.memory import DEFAULT_MEGABYTES
from game.solver.board.puzzle import Stop
from game.solver.board.walker import Walker
from game.solver.effort import Effort, brief_budgets
from game.solver.proofs import Outlook, Proofs, WayBack
from game.solver.results import Progress, Result

_FOOD_SHARE = 0.3  # of the time, for a win that keeps the food once one that does not is known


class Adviser:
    """Advises on the games played on one level.

    Following its advice cannot loop: the rest of the last advice is always among the choices for
    the next, which therefore keeps more food or is shorter.
    """

    def __init__(self, level: Level, megabytes: float = DEFAULT_MEGABYTES) -> None:
        require_playable(level.rows, level.cols)
        self._megabytes = megabytes
        self._line: Walker | None = None
        self._proofs = Proofs()

    def check(self, game: Game, seconds: float = 10.0) -> Generator[Progress, None, Outlook]:
        """Whether the position can be won. The game may change as soon as this call returns."""
        search = self.way_back([game.copy()], seconds)

        def outlook() -> Generator[Progress, None, Outlook]:
            return (yield from search).outlook

        return outlook()

    def way_back(
        self, positions: Iterable[Game], seconds: float = 10.0
    ) -> Generator[Progress, None, WayBack]:
        """The latest position that is proved winnable, given a game's from the latest back.

        Each is read before the next is asked for, so they may be one game that is being undone.
        """
        effort, found = Effort(seconds, self._megabytes), [WayBack("unknown")]
        yield from effort.run(self._proofs.look_back(effort, positions, found))
        return found[-1]

    def advise(self, game: Game, seconds: float = 10.0) -> Generator[Progress, None, Result]:
        """The rest of a solution. The game may change as soon as this call returns."""
        effort = Effort(seconds, self._megabytes)
        return effort.run(self._advise(effort, game.copy()))

    def _advise(self, effort: Effort, game: Game) -> Work[None]:
        if game.won:
            effort.result = results.ALREADY_WON
            return
        puzzle = yield from effort.pose(game)
        if puzzle is None:
            return
        # Food that is walled off must not make it look hopeless to keep the rest.
        puzzle = puzzle._replace(food=puzzle.food & puzzle.maze.floor)
        if self._line:
            for stops in _ways_to_rejoin(self._line, puzzle.layout):
                yield from effort.offer(puzzle, stops)
            if effort.line and not effort.line.missed & ~self._line.missed:
                return
        if (yield from self._proofs.recall(puzzle)) is False:
            effort.result = results.NO_WIN
            return
        try:
            if not effort.line:
                yield from effort.win(puzzle)
            yield from self._proofs.record(puzzle, effort.line.stops if effort.line else None)
            effort.limit_rest(_FOOD_SHARE)
            yield from effort.polish(puzzle, *brief_budgets(game.level))
            if effort.line:
                yield from self._proofs.record(puzzle, effort.line.stops)
        finally:  # the time may run out with a solution in hand
            self._line = effort.line or self._line


def _ways_to_rejoin(line: Walker, layout: int) -> Iterator[list[Stop]]:
    """The rest of the line from each push made in this layout, after the food due before it."""
    for index, (stop, layout_then) in enumerate(zip(line.stops, line.layouts, strict=True)):
        if stop.step and layout_then == layout:
            snacks = [earlier for earlier in line.stops[:index] if not earlier.step]
            yield snacks + line.stops[index:]
