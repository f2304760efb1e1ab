"""What the Play view draws. After each action it gets an *update*."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypedDict

from game.bridge.display.destinations import Destination, after_skipping
from game.bridge.display.food import Item, Portion, inventory, reminder, tray
from game.bridge.display.log_window import LogChange, LogWindow
from game.bridge.display.looks import glaze
from game.bridge.display.par_words import par_note
from game.bridge.display.scenes import (
    Motion,
    Scene,
    SceneChanges,
    SceneTracker,
    motion,
    scene,
    spots_of,
)
from game.bridge.display.speech import FIRST_KEYS
from game.bridge.display.victory import Victory, victory
from game.bridge.display.welcome import Rule, needs_strength, rules_for
from game.core.outcomes import Moved
from game.core.rules import Game
from game.keeping.assistance import is_own
from game.keeping.bookmarks import Hint
from game.keeping.games import MarkedGame
from game.keeping.records import Assistance, new_id
from game.keeping.roles import ReviewedGame, Role, Visit
from game.keeping.wins import Wins
from game.library.kinds import ShelfKind
from game.library.places import Place
from game.library.titles import UNTITLED
from game.play.session import Logged

_LONGEST_ANIMATION = 80  # moves
_HELP: dict[Assistance, str] = {
    "alone": "",
    "hints": "Hinted",
    "imported": "Imported",
    "solver": "Solver’s",
}


class About(TypedDict):
    """The level in view."""

    key: str
    title: str
    place: str
    notes: str
    introduction: str  # the three above, for a listener
    greeting: str  # in its place when the page has just opened
    edition: int
    strength: str  # empty while the player need not know it
    rules: list[Rule]  # for a newcomer
    fragment: str  # its short address, if it has one
    targets: int
    items: list[str]
    seeksPar: bool  # whether the page should have one found
    shelf: str  # empty if it is on none
    index: int
    following: Destination | None
    makesLevels: bool  # whether another level should be made while this one is played
    draft: str  # the one that is being play-tested


class Opening(TypedDict):
    about: About
    scene: Scene


class VisitStatus(TypedDict):
    """The strip above a visit or a review."""

    name: str  # differs for each visit
    words: str  # whose moves these are, and what a win would earn
    start: int  # the cursor before the first move that can be watched
    isReview: bool
    canWatch: bool
    canAdopt: bool
    wayBack: str  # the label of the button that ends it


class HintView(TypedDict):
    words: str
    more: str  # the label of the button for the next step, before the last
    ringed: list[int]
    goals: list[list[int]]  # each a box, and the spot of its target


class Status(TypedDict):
    moves: int
    pushes: int
    points: str
    covered: int
    par: int  # or 0; it is here since it may be found in the middle of play
    isAuthorsPar: bool
    parNote: str  # where it comes from, and whether it is proved
    ending: Literal["won", "quit"] | None
    cursor: int
    steps: int
    help: str  # a word for the help that the game has had, if any
    visit: VisitStatus | None
    inventory: list[Item]
    tray: list[Portion]
    victory: Victory | None
    hint: list[int] | None  # the walk, the box, and where the box goes
    hintView: HintView
    reminder: str  # of a star that is about to be lost


class Update(TypedDict):
    opening: Opening | None  # only when the level, or what is said of it, changes
    changes: SceneChanges
    motions: list[Motion]
    blocked: list[int]
    said: str
    byEar: str  # what a listener hears after that
    isNews: bool  # false for what the board shows anyway, which is only spoken
    startsPlayback: bool
    log: LogChange
    status: Status
    position: str  # differs for each position and level, so that stale answers can be dropped
    layout: str  # likewise, but a walk leaves it as it was


class Event(NamedTuple):
    """What has just happened, as far as the new position does not show it."""

    said: str
    motions: Sequence[Motion] = ()
    blocked: Sequence[int] = ()
    is_news: bool = False
    starts_playback: bool = False
    by_ear: str = ""  # what the eye finds elsewhere on the screen, such as the key to press next


def news(said: str) -> Event:
    return Event(said, is_news=True)


def played(said: str, game: Game, entries: Sequence[Logged]) -> Event:
    """The event of these commands, which have just been played."""
    moves = [entry.outcome for entry in entries if isinstance(entry.outcome, Moved)]
    stopped = moves[-1].row if moves and moves[-1].obstacle else []
    motions = [motion(game, move) for move in moves[:_LONGEST_ANIMATION]]
    return Event(said, motions, spots_of(game, [to for *_, to in stopped]))


class Reporter:
    """Makes the updates. It remembers what the page has, so that only changes need be sent."""

    _tracker: SceneTracker  # set by each opening, of which the first update always has one

    def __init__(self) -> None:
        self._opened: tuple[str, Place, str] | None = None  # the level's source, place and draft
        self._log = LogWindow()
        self._layout = ""
        self._pushes_and_ending: tuple[int, str | None] = (0, None)

    def update(
        self,
        role: Role,
        place: Place,
        wins: Wins | None,
        position: str,
        hint: Hint | None,
        event: Event,
    ) -> Update:
        session = role.game.session
        game = session.game
        opening = self._opening(role, place)
        changes = self._tracker.since_last(game)
        if opening or changes["boxes"] or (game.pushes, game.ending) != self._pushes_and_ending:
            self._layout = new_id()
            self._pushes_and_ending = game.pushes, game.ending
        return {
            "opening": opening,
            "changes": changes,
            "motions": list(event.motions),
            "blocked": list(event.blocked),
            "said": event.said,
            "byEar": event.by_ear,
            "isNews": event.is_news,
            "startsPlayback": event.starts_playback,
            "log": self._log.follow(session.log),
            "status": _status(role, place, wins, hint),
            "position": position,
            "layout": self._layout,
        }

    def _opening(self, role: Role, place: Place) -> Opening | None:
        draft = role.play_test.draft if role.play_test else ""
        opened = (role.game.source, place.without_par(), draft)
        if opened == self._opened:
            return None
        self._opened = opened
        game = role.game.session.game
        self._tracker = SceneTracker(game)
        return {
            "about": _about(role, place, draft),
            "scene": scene(game, glaze(place.kind, place.address.number)),
        }


def _about(role: Role, place: Place, draft: str) -> About:
    level = role.game.session.level
    following = after_skipping(place)
    words = [place.words] if place.words else []
    if place.is_last and place.kind not in (ShelfKind.DAILY, ShelfKind.ENDLESS):
        words.append("the last")
    if level.author:
        words.append(f"by {level.author}")
    heading = ". ".join([level.title or UNTITLED, *words]).replace(" ·", ",")
    rules = rules_for(level, place)
    aim = level.notes or " ".join(rule["words"] for rule in rules)
    return {
        "key": role.game.level_key,
        "title": level.title or UNTITLED,
        "place": " · ".join(words),
        "notes": level.notes,
        "introduction": f"{heading}. {level.notes}".strip(),
        "greeting": f"Snackoban, a box-pushing puzzle. {heading}. {aim} {FIRST_KEYS}",
        "edition": level.edition.number,
        "strength": str(level.strength) if needs_strength(level, place) else "",
        "rules": rules,
        "fragment": "" if draft else place.fragment,
        "targets": len(level.targets),
        "items": [food.name for food in level.food],
        "seeksPar": place.seeks_par,
        "shelf": "" if place.kind is ShelfKind.NONE else place.address.shelf,
        "index": place.address.number,
        "following": following,
        "makesLevels": place.kind is ShelfKind.ENDLESS,
        "draft": draft,
    }


def _status(role: Role, place: Place, wins: Wins | None, hint: Hint | None) -> Status:
    session = role.game.session
    game = session.game
    return {
        "moves": game.moves,
        "pushes": game.pushes,
        "points": str(game.points(game.carried)),
        "covered": game.covered,
        "par": place.par,
        "isAuthorsPar": place.is_authors_par,
        "parNote": par_note(place),
        "ending": game.ending,
        "cursor": session.cursor,
        "steps": len(session.steps) - 1,
        "help": _HELP[role.game.assistance],
        "visit": _visit_status(role, place) if isinstance(role, Visit | ReviewedGame) else None,
        "inventory": inventory(game),
        "tray": tray(game) if place.par else [],
        "victory": victory(role, place, wins) if game.won else None,
        "hint": hint["trail"] if hint and hint["trail"] else None,
        "hintView": _hint_view(hint or {"commands": [], "trail": []}),
        "reminder": reminder(game) if place.par else "",
    }


def _hint_view(hint: Hint) -> HintView:
    more = ""
    if "layout" in hint:
        more = "Next: show where"
    elif hint.get("goals"):
        more = "Next: show a push"
    return {
        "words": hint.get("words", ""),
        "more": more,
        "ringed": hint.get("ringed", []),
        "goals": hint.get("goals", []),
    }


def _visit_status(role: Visit | ReviewedGame, place: Place) -> VisitStatus:
    status: VisitStatus = {
        "name": role.name,
        "words": f"{role.whose}.",
        "start": 0,
        "isReview": isinstance(role, ReviewedGame),
        "canWatch": False,
        "canAdopt": False,
        "wayBack": "Back to my test" if role.play_test else "Back to my game",
    }
    if isinstance(role, Visit):
        game = role.game
        status["words"] += f" {_outlook(game, place)}"
        status["start"] = role.start
        status["canWatch"] = role.can_be_watched
        status["canAdopt"] = is_own(game.assistance) and not (game.is_at_start or role.play_test)
        if role.is_new_level:
            status["wayBack"] = "Play it myself"
    return status


def _outlook(game: MarkedGame, place: Place) -> str:
    if not is_own(game.assistance):
        return "A win earns no stars." if place.par else "A win does not count as yours."
    # From the start, a redo may bring back the moves of others.
    win = "A win of your own from here" if game.is_at_start else "A win"
    return f"{win} earns stars." if place.par else f"{win} counts."
