"""Help with the game in play: completions, warnings, the way back, hints and solutions."""

from collections.abc import Generator, Iterator
from contextlib import closing
from typing import TypedDict

from game.bridge.display.scenes import spots_of
from game.bridge.display.updates import news
from game.bridge.searching import MEGABYTES, SECONDS, Searched, reporting
from game.bridge.tab import Job, RequestGroup, Tab
from game.core.commands import parse
from game.core.model import Level
from game.core.outcomes import Moved, PickedUp
from game.core.rules import Game
from game.core.work import T, finish, yielding
from game.errors import SnackobanError
from game.keeping import solutions
from game.play.completion import complete
from game.play.names import WAYS, box_name
from game.play.session import Logged, Session
from game.solver import Adviser, Lookout, Progress, dead_squares, optimising, with_pick_ups
from game.solver.warnings import WarningSearch

_PATIENT_SECONDS = 10  # for the way back and for shortening, which give their best so far


class Stuck(TypedDict):
    said: str  # empty unless the position is proved lost
    boxes: list[int]
    awaitsPause: bool  # whether to ask again once the player pauses


_SAFE: Stuck = {"said": "", "boxes": [], "awaitsPause": False}
_UNSEARCHED: Stuck = {"said": "", "boxes": [], "awaitsPause": True}
_LOST: Stuck = {"said": "Stuck: no win is left from here.", "boxes": [], "awaitsPause": False}


class _Searchers:
    """What searches one level, and remembers what it has learnt there."""

    def __init__(self, level: Level) -> None:
        self.level = level
        self.lookout = Lookout(level)
        self.adviser = Adviser(level, MEGABYTES)
        self.warning_search = WarningSearch(self.lookout, self.adviser)


class AssistRequests(RequestGroup):
    def __init__(self, tab: Tab) -> None:
        super().__init__(tab)
        self._kept_searchers: _Searchers | None = None
        self._log_of_last_loss: list[Logged] = []  # up to the last position proved lost

    def complete(self, typed: str) -> list[str]:
        return complete(typed, self._tab.session.level)

    def stuck(self, has_paused: bool = False) -> Job[Stuck, Stuck]:
        """Whether the position is proved lost: by a glance at the boxes, or else by a search."""
        searchers = self._searchers()
        game = self._tab.session.game
        log = self._tab.session.log.copy()
        if game.ending or not game.targets:
            return _SAFE
        if lost := searchers.lookout.lost(game):
            boxes = box_name(game, lost[0])
            if len(lost) > 1:
                boxes += f" and {len(lost) - 1} more"
            return {**_LOST, "said": f"Stuck: {boxes} can never reach a target.", "boxes": lost}
        if not game.pushes:
            return _SAFE
        if _goes_on_from(log, self._log_of_last_loss):
            return _LOST
        if not has_paused and searchers.warning_search.waits_for_pause(game):
            return _UNSEARCHED
        # While it searches, its progress tells the page that no warning holds.
        outlook = yield from yielding(searchers.warning_search.outlook(game), lambda _: _SAFE)
        if outlook != "lost":
            return _SAFE
        self._log_of_last_loss = log
        return _LOST

    def dead_squares(self, level: str, box: int) -> Job[None, list[int]]:
        """The spots from which the box could never reach a target."""
        game = self._tab.session.game.copy()
        if level != self._tab.game.level_key:
            return []
        return spots_of(game, (yield from dead_squares(game, box)))

    def rescue(self) -> Job[Searched, None]:
        """Go back to the latest position that is proved winnable."""
        tab = self._tab
        positions = _positions_backward(tab.game.copy_as_played().session)
        search = self._searchers().adviser.way_back(positions, _PATIENT_SECONDS)
        way = yield from self._while_unmoved(search)
        if not way:
            return
        if way.outlook == "lost":
            raise SnackobanError("this level cannot be won, even from its start.")
        if way.outlook == "unknown":
            said = "Back at the latest position not proved lost. It may not be safe: time ran out."
        elif way.is_latest:
            said = "Back at the latest position that can be won."
        else:
            said = "Back at the latest position that is proved winnable."
        tab.game.travel(lambda: tab.session.seek(tab.session.cursor - way.back))
        yield from tab.commit(news(said))

    def hint(self) -> Job[Searched, Stuck | None]:
        """Show the next push of a win. Like `solve`, it gives a warning for a lost position."""
        tab = self._tab
        tab.require_play()
        commands, stuck = yield from self._way_to_win()
        if commands:
            first, trail, said = first_push(tab.session.game.copy(), commands)
            yield from tab.give_hint({"commands": first, "trail": trail}, said)
        return stuck

    def solve(self) -> Job[Searched, Stuck | None]:
        """Watch a win from here. At the start, a level's stored solution saves the search."""
        tab = self._tab
        tab.require_play()
        commands = list(tab.place.solution)
        stuck = None
        if not commands or tab.session.game.moves or tab.session.game.ending:
            commands, stuck = yield from self._way_to_win()
        if commands:
            game = tab.game.continued(commands, "solver")
            yield from tab.visit(game, "The solver’s moves", is_watched=True)
        return stuck

    def shorten(self, solution: str) -> Job[Searched, str]:
        """Keeps a shorter solution beside this one, if it finds one. Says what it found."""
        level = self._tab.session.level
        key = self._tab.game.level_key
        given = yield from solutions.read_solution(self._store, key, solution)
        search = optimising(
            level, solutions.commands_of(given), _PATIENT_SECONDS, megabytes=MEGABYTES
        )
        best = yield from reporting(search)
        if (best.moves, best.pushes) < (given["moves"], given["pushes"]):
            session = Session(level)
            session.send(*best.commands)
            solutions.keep_solution(self._store, key, solutions.solution_of(session, "solver"))
        return best.reason

    def _way_to_win(self) -> Job[Searched, tuple[list[str], Stuck | None]]:
        """Commands that win from here, unless there are none or the player has moved on."""
        tab = self._tab
        tab.session.require_unfinished()
        game = tab.session.game.copy()
        advice = yield from self._while_unmoved(self._searchers().adviser.advise(game, SECONDS))
        if not advice:
            return [], None
        commands = finish(with_pick_ups(game, advice.directions))
        if not commands:
            yield from tab.tell(news(advice.reason))
        stuck = _LOST if advice.verdict == "unsolvable" else None
        return list(map(str, commands)), stuck

    def _while_unmoved(
        self, search: Generator[Progress, None, T]
    ) -> Generator[Searched, None, T | None]:
        """A search that is dropped as soon as the position changes."""
        position = self._tab.position
        with closing(reporting(search)) as job:
            try:
                while self._tab.position == position:
                    yield next(job)
            except StopIteration as finished:
                result: T = finished.value
                return result
        return None

    def _searchers(self) -> _Searchers:
        level = self._tab.session.level
        if not self._kept_searchers or self._kept_searchers.level != level:
            self._kept_searchers = _Searchers(level)
        return self._kept_searchers


def _goes_on_from(log: list[Logged], earlier: list[Logged]) -> bool:
    """Whether the earlier log's last entry has not been undone since."""
    return 0 < len(earlier) <= len(log) and log[len(earlier) - 1] is earlier[-1]


def _positions_backward(session: Session) -> Iterator[Game]:
    """The positions of the present attempt, from the latest back."""
    yield session.game
    while not session.steps[session.cursor].restart and session.undo():
        yield session.game


def first_push(game: Game, commands: list[str]) -> tuple[list[str], list[int], str]:
    """The commands up to their first push or PICKUP, their trail, and that in words.

    It plays them on the game.
    """
    trail = [game.player]
    for count, command in enumerate(commands, 1):
        outcome = game.play(parse(command, game.level.edition))
        if isinstance(outcome, PickedUp):
            trail += [game.box_squares[outcome.box]] * 2  # the box stays where it is
            item = game.level.food[outcome.item].name
            said = f"Pick up {item} from {box_name(game, outcome.box)}."
            return commands[:count], spots_of(game, trail), said
        trail.append(game.player)
        if isinstance(outcome, Moved) and outcome.pushes:
            box, _, to = outcome.row[0]
            game.reverse(outcome)  # a box is named by where it stands before the push
            said = f"Push {box_name(game, box)} {WAYS[outcome.command.direction]}."
            return commands[:count], spots_of(game, [*trail, to]), said
    raise AssertionError("a win ends with a push")
