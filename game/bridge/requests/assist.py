"""Help with the game in play: completions, warnings, the way back, hints and solutions."""

from collections.abc import Generator, Iterable
from typing import TypedDict

from game.bridge.display import speech
from game.bridge.display.scenes import spot, spots_of
from game.bridge.display.updates import Event, news
from game.bridge.searching import MEGABYTES, SECONDS, reporting
from game.bridge.tab import RequestGroup, Tab
from game.core.commands import Move
from game.core.model import Direction, Level
from game.core.outcomes import Moved, PickedUp
from game.core.rules import Game
from game.core.work import T, as_long_as, finish, yielding
from game.errors import SnackobanError
from game.formats import lurd
from game.keeping import solutions
from game.keeping.bookmarks import Hint, layout_of
from game.keeping.store import Job, Reading
from game.keeping.wins import wins_on
from game.play import ideas
from game.play.completion import complete
from game.play.names import WAYS, as_seen, box_name
from game.play.session import Logged, Session
from game.solver import Adviser, Lookout, Progress, dead_squares, optimising, with_pick_ups
from game.solver.warnings import WarningSearch

_PATIENT_SECONDS = 10  # for the way back and for shortening, which give their best so far


class Stuck(TypedDict):
    said: str  # empty unless the position is proved lost
    byEar: str  # the same, with the way out
    boxes: list[int]
    awaitsPause: bool  # whether to ask again once the player pauses


def _stuck(reason: str, boxes: list[int]) -> Stuck:
    said = f"Stuck: {reason}."
    return {"said": said, "byEar": f"{said} {speech.WAY_OUT}", "boxes": boxes, "awaitsPause": False}


_SAFE: Stuck = {"said": "", "byEar": "", "boxes": [], "awaitsPause": False}
_UNSEARCHED: Stuck = {**_SAFE, "awaitsPause": True}
_LOST = _stuck("no win is left from here", [])
_NO_PUSH: Hint = {"commands": [], "trail": []}


class Question(TypedDict):
    words: str
    label: str  # of the button that agrees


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
        if stuck := self._lost_boxes(game):
            return stuck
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

    def rescue(self) -> Job[str, None]:
        """Go back to the latest position that is proved winnable."""
        tab = self._tab
        search = self._searchers().adviser.way_back(tab.game.positions_backward(), _PATIENT_SECONDS)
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
        tab.game.seek(tab.session.cursor - way.back)
        yield from tab.commit(Event(said, is_news=True, by_ear=tab.with_whereabouts("")))

    def hint(self) -> Job[str, Stuck | None]:
        """The next of three steps: the idea, where the boxes end, and from then on a push.

        Each is read from one win, which `_way_to_win` gives. `play/ideas.py` words the first two,
        `first_push` makes the third, and `Tab` keeps the `Hint` while `after_a_move` lets it stand.
        Like `solve`, it gives a warning for a lost position.
        """
        tab = self._tab
        tab.require_play()
        tab.session.require_unfinished()
        game = tab.session.game.copy()
        shown = tab.hint or _NO_PUSH
        wants_push = "goals" in shown or tab.game.assistance == "hints"
        wants_idea = not wants_push and "layout" not in shown
        if wants_idea and (words := ideas.authors_idea(game, tab.session.level.idea)):
            yield from self._give_idea(game, ideas.Idea(words, words))
            return None
        position = tab.position
        commands, stuck = yield from self._way_to_win()
        if not commands:
            return stuck
        if wants_push:
            yield from give_push(tab, commands)
            return None
        plan = yield from ideas.plan_of(game, list(map(Move, lurd.steps(game, commands))))
        if tab.position != position:
            return None
        if wants_idea:
            yield from self._give_idea(game, ideas.idea_of(plan))
        else:
            goals = ideas.goals_of(plan)
            words = ideas.goals_in_words(game, goals)
            yield from tab.give_hint(_goals_hint(game, goals), words, "H again gives a push.")
        return None

    def question_before_solving(self) -> Reading[Question | None]:
        """None if a solution would spoil nothing."""
        tab = self._tab
        tab.require_play()
        tab.session.require_unfinished()
        if tab.role.play_test or tab.game.assistance == "solver":
            return None
        if (yield from wins_on(self._store, tab.game.level_key)).own_best(tab.place.par):
            return None
        words = "You have not won this level yet. Watch the whole solution? A hint gives less away."
        return {"words": words, "label": "Show the solution"}

    def solve(self) -> Job[str, Stuck | None]:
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

    def shorten(self, solution: str) -> Job[str, str]:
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

    def _give_idea(self, game: Game, idea: ideas.Idea) -> Reading[None]:
        ringed = spots_of(game, idea.squares)
        hint: Hint = {**_NO_PUSH, "words": idea.words, "ringed": ringed, "layout": layout_of(game)}
        yield from self._tab.give_idea(hint, idea.spoken)

    def _way_to_win(self) -> Job[str, tuple[list[str], Stuck | None]]:
        """Commands that win from here, unless there are none or the player has moved on."""
        tab = self._tab
        tab.session.require_unfinished()
        game = tab.session.game.copy()
        if known := _rest_of_known_win(game, tab.place.solution):
            return list(map(str, finish(with_pick_ups(game, known)))), None
        advice = yield from self._while_unmoved(self._searchers().adviser.advise(game, SECONDS))
        if not advice:
            return [], None
        commands = finish(with_pick_ups(game, advice.directions))
        if not commands:
            yield from tab.tell(news(advice.reason))
        stuck = (self._lost_boxes(game) or _LOST) if advice.verdict == "unsolvable" else None
        return list(map(str, commands)), stuck

    def _lost_boxes(self, game: Game) -> Stuck | None:
        lost = self._searchers().lookout.lost(game)
        if not lost:
            return None
        boxes = box_name(game, lost[0])
        if len(lost) > 1:
            boxes += f" and {len(lost) - 1} more"
        return _stuck(f"{boxes} can never reach a target", lost)

    def _while_unmoved(
        self, search: Generator[Progress, None, T]
    ) -> Generator[str, None, T | None]:
        """A search that is dropped as soon as the position changes."""
        position = self._tab.position
        return as_long_as(reporting(search), lambda: self._tab.position == position)

    def _searchers(self) -> _Searchers:
        level = self._tab.session.level
        if not self._kept_searchers or self._kept_searchers.level != level:
            self._kept_searchers = _Searchers(level)
        return self._kept_searchers


def _goes_on_from(log: list[Logged], earlier: list[Logged]) -> bool:
    """Whether the earlier log's last entry has not been undone since."""
    return 0 < len(earlier) <= len(log) and log[len(earlier) - 1] is earlier[-1]


def _rest_of_known_win(game: Game, solution: Iterable[str]) -> list[Direction]:
    """What is left of the level's own solution, if that passes through the game's position."""
    known = Game(game.level)
    steps = lurd.steps(known, solution)
    for count, step in enumerate(steps):
        is_same_place = (known.player, known.box_squares) == (game.player, game.box_squares)
        if is_same_place and known.ground_food() == game.ground_food():
            return steps[count:]
        known.move(Move(step))
    return []


def _goals_hint(game: Game, goals: dict[int, int]) -> Hint:
    words = "The arrows show where the boxes end."
    if len(goals) < len(game.targets):
        words = "The arrows show where the next boxes end."
    pairs = [[box, spot(game, square)] for box, square in goals.items()]
    return {**_NO_PUSH, "words": words, "goals": pairs}


def give_push(tab: Tab, commands: list[str]) -> Reading[None]:
    hint = first_push(tab.session.game, commands)
    how = f"{speech.approach(tab.session.game, hint['commands'][:-1])} Enter follows the hint."
    yield from tab.give_hint({**hint, "words": as_seen(hint["words"])}, hint["words"], how)


def first_push(before: Game, commands: list[str]) -> Hint:
    """The commands up to their first push or PICKUP, as the third step of a hint."""
    game = before.copy()
    trail = [game.player]
    for count, command in enumerate(commands, 1):
        outcome = game.play_line(command)
        if isinstance(outcome, PickedUp):
            trail += [game.box_squares[outcome.box]] * 2  # the box stays where it is
            item = game.level.food[outcome.item].name
            words = f"Pick up {item} from {box_name(before, outcome.box)}."
        elif isinstance(outcome, Moved) and outcome.pushes:
            box, _, to = outcome.row[0]
            trail += [game.player, to]
            words = f"Push {box_name(before, box)} {WAYS[outcome.command.direction]}."
        else:
            trail.append(game.player)
            continue
        spots = spots_of(game, trail)
        return {"commands": commands[:count], "trail": spots, "words": words, "goals": []}
    raise AssertionError("a win ends with a push")
