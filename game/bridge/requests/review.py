"""The review of a win: a game with a step for each push, and what each push cost."""

from typing import TypedDict

from game.bridge.display.updates import Event
from game.bridge.requests.assist import first_push, give_push
from game.bridge.searching import MEGABYTES
from game.bridge.tab import RequestGroup, Tab
from game.core.model import Level
from game.core.rules import Game
from game.errors import SnackobanError
from game.keeping.roles import ReviewedGame
from game.keeping.store import Job, Reading
from game.play.words import counted
from game.solver.par import Par
from game.solver.reviews import Grade, Review, ReviewedPush, reviewing, split_after_pushes

_MOST_LABELS = 14  # that fit side by side above the bars, on a phone


class Pointer(TypedDict):
    """A walk and a push, to draw as a hint is drawn and to say."""

    trail: list[int]
    words: str


class PushView(TypedDict):
    moves: int  # that were made before its walk
    grade: Grade
    cost: int
    height: float  # of its bar, from 0 to 1
    label: str  # of its bar; empty where it would run into that of a costlier push
    verdict: str
    played: Pointer
    better: Pointer | None


class ReviewView(TypedDict):
    summary: str
    pushes: list[PushView]


class Reviews:
    """Reviews wins. It remembers the latest, since the page asks for it more than once."""

    _latest: tuple[tuple[Level, list[str], Par | None], Review] | None = None

    def of(self, level: Level, commands: list[str], par: Par | None = None) -> Job[float, Review]:
        if not self._latest or self._latest[0] != (level, commands, par):
            review = yield from reviewing(level, commands, MEGABYTES, par)
            self._latest = (level, commands, par), review
        return self._latest[1]


class ReviewRequests(RequestGroup):
    def __init__(self, tab: Tab) -> None:
        super().__init__(tab)
        self._reviews = Reviews()

    def open(self) -> Reading[None]:
        tab = self._tab
        if not (tab.session.game.won and tab.place.par):
            raise SnackobanError("only a win on a level with a par can be reviewed.")
        commands = [entry.command for entry in tab.session.log]
        yield from tab.review(split_after_pushes(tab.session.level, commands))

    def strip(self) -> Job[float, ReviewView | None]:
        """What each push cost. None if no review is in view."""
        review = yield from self._review_in_view()
        if not review:
            return None
        level = self._tab.session.level
        game = Game(level)
        pushes = []
        labels = _labels(review.pushes)
        for number, push in enumerate(review.pushes):
            pushes.append(_push_view(game, push, labels.get(number, ""), review))
            for command in push.commands:
                game.play_line(command)
        left = sum(map(len, game.box_food.values())) if self._tab.place.counts_food else 0
        return {"summary": _summary(review, left), "pushes": pushes}

    def choose(self, push: int) -> Reading[None]:
        """Show the position before the walk to this push, which is counted from 0."""
        tab = self._tab
        if isinstance(tab.role, ReviewedGame) and tab.game.seek(push):
            yield from tab.commit(Event(""))

    def try_from(self, push: int, with_better: bool) -> Job[float, None]:
        """Play on from before this push, as after a hint. The better push can be the hint."""
        tab = self._tab
        review = yield from self._review_in_view()
        if not review:
            return
        yield from self.choose(push)
        yield from tab.visit(tab.game.continued([], "hints"), "Playing on from the review")
        better = review.pushes[push].better if with_better else None
        if better:
            yield from give_push(tab, better)

    def _review_in_view(self) -> Job[float, Review | None]:
        """None if there is none, or the player leaves it while it is worked out."""
        role = self._tab.role
        if not isinstance(role, ReviewedGame):
            return None
        commands = [command for step in role.game.session.steps for command in step.commands]
        level, place = role.game.session.level, self._tab.place
        par = Par(place.solution, place.par, place.counts_food, place.is_par_proved)
        review = yield from self._reviews.of(level, commands, par if par.moves else None)
        return review if self._tab.role is role else None


def _summary(review: Review, left: int) -> str:
    """`left` counts the snacks that end on boxes."""
    sentences = [f"{counted(review.moves, 'move')}, par {review.par}."]
    costly = [push for push in review.pushes if push.cost > 0 and not push.snacks_lost]
    lost = sum(push.snacks_lost for push in review.pushes)
    if costly:
        sentences.append(f"{counted(len(costly), 'push', 'pushes')} cost moves.")
    if lost:
        sentences.append(f"{counted(lost, 'snack')} lost.")
    if not (costly or lost):
        sentences.append("No move was wasted." if review.is_proved else "No waste was found.")
    if left:
        sentences.append(f"Leaving {counted(left, 'snack')} on a box lost the star for the food.")
    if not review.is_proved:
        sentences.append("Costs are not proved: a shorter win may exist.")
    return " ".join(sentences)


def _labels(pushes: list[ReviewedPush]) -> dict[int, str]:
    """The labels that there is room for, by their pushes' numbers. The costliest has one."""
    room = len(pushes) / _MOST_LABELS
    labels: dict[int, str] = {}
    for number, push in sorted(enumerate(pushes), key=lambda it: -it[1].cost):
        is_apart = all(abs(number - other) >= room for other in labels)
        if is_apart and (push.snacks_lost or push.cost > 0):
            labels[number] = "×" if push.snacks_lost else str(push.cost)
    return labels


def _push_view(game: Game, push: ReviewedPush, label: str, review: Review) -> PushView:
    """`game` stands before the push's walk."""
    played = _pointer(game, [command for command in push.commands if command.startswith("MOVE")])
    better = _pointer(game, push.better) if push.better else None
    # A trail ends with the box's spot and the one that it goes to.
    if better and better["trail"][-2:] == played["trail"][-2:]:
        better["words"] = "The same push, by another walk."
    costliest = max(1, *(it.cost for it in review.pushes))
    return {
        "moves": game.moves,
        "grade": push.grade,
        "cost": push.cost,
        "height": 1 if push.snacks_lost else max(0, push.cost) / costliest,
        "label": label,
        "verdict": _verdict(push, review.is_proved),
        "played": played,
        "better": better,
    }


def _pointer(game: Game, commands: list[str]) -> Pointer:
    hint = first_push(game, commands)
    return {"trail": hint["trail"], "words": hint["words"]}


def _verdict(push: ReviewedPush, is_proved: bool) -> str:
    effects = []
    if push.snacks_lost:
        effects.append(f"loses {counted(push.snacks_lost, 'snack')}")
    if push.cost:
        verb = "costs" if push.cost > 0 else "saves"
        effects.append(f"{verb} {counted(abs(push.cost), 'move')}")
    best = "a shortest way" if is_proved else "the shortest way found"
    return " and ".join(effects) or f"is on {best}"
