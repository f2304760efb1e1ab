"""What the Play view draws. After each action it gets an *update*."""

from itertools import islice
from typing import Literal, TypedDict

from game.bridge import speech
from game.bridge.looks import Snack, glaze, snack
from game.bridge.scenes import Motion, Scene, SceneChanges, scene
from game.core.commands import VERBS, Drop, PickUp
from game.core.rules import Game
from game.core.symbols import food_letters
from game.levels.dailies import DAILY
from game.levels.shelves import CAMPAIGN, Place
from game.play.keeping.games import Play, is_own
from game.play.keeping.records import TEST, Solution
from game.play.keeping.solutions import Standing, allowance, is_perfect, stars
from game.play.session import Logged
from game.play.words import counted

_LOG_LENGTH = 400  # entries that the page keeps in view
_MOST_LISTED = 60  # of the food carried, on boxes, and on the ground
_WINNERS = {
    "alone": "",
    "hints": "Won with hints.",
    "imported": "These moves came from elsewhere. Win it yourself for your own result.",
    "solver": "This is the solver’s win. Win it yourself for your own result.",
}

Fate = Literal["carried", "crushed", "left"]


class About(TypedDict):
    key: str
    title: str
    place: str
    notes: str
    edition: int
    strength: str
    targets: int
    items: list[str]
    par: int  # or 0
    shelf: str
    index: int
    draft: str  # the one that is being play-tested


class Opening(TypedDict):
    about: About
    scene: Scene


class Offer(TypedDict):
    label: str
    command: str
    box: int
    deed: str  # its label beside that box


class Portion(TypedDict):
    snack: Snack
    fate: Fate
    words: str


class Item(TypedDict):
    badge: str
    snack: Snack | None
    name: str
    detail: str
    offers: list[Offer]


class Star(TypedDict):
    goal: str
    isWon: bool


class Victory(TypedDict):
    title: str
    isPerfect: bool
    stars: list[Star]
    score: str
    next: str


class Watched(TypedDict):
    name: str  # differs for each film
    start: int  # the cursor before its first move


class Status(TypedDict):
    moves: int
    pushes: int
    points: str
    covered: int
    ending: Literal["won", "quit"] | None
    cursor: int
    steps: int
    film: Watched | None
    inventory: list[Item]
    tray: list[Portion]
    victory: Victory | None
    hint: list[int] | None  # the walk, the box, and where the box goes


class LogChange(TypedDict):
    """The page keeps its entries from `first` up to `kept`, and adds the new ones."""

    first: int
    kept: int
    entries: list[str]


class Update(TypedDict):
    opening: Opening | None
    changes: SceneChanges
    motions: list[Motion]
    blocked: list[int]
    said: str
    isNews: bool  # false for what the board shows anyway, which is only spoken
    log: LogChange
    status: Status
    position: str  # differs for each position and level, so that stale answers can be dropped
    layout: str  # likewise, but a walk leaves it as it was
    game: str  # its key in storage


def opening(play: Play, place: Place) -> Opening:
    level, (shelf, index) = play.session.level, place.origin
    credit = level.author and f"by {level.author}"
    about: About = {
        "key": play.level_key,
        "title": level.title or "Untitled level",
        "place": " · ".join(filter(None, [place.words, "the last" * place.is_last, credit])),
        "notes": level.notes,
        "edition": level.edition.number,
        "strength": str(level.strength),
        "targets": len(level.targets),
        "items": [food.name for food in level.food],
        "par": place.par,
        "shelf": shelf if place.words else "",
        "index": index,
        "draft": _draft(place),
    }
    coat = glaze(index) if shelf == CAMPAIGN else "chocolate"
    return {"about": about, "scene": scene(play.session.game, coat)}


def inventory(game: Game) -> list[Item]:
    """What is carried, what rides on boxes, and what lies on the ground."""
    food, boxes = game.level.food, game.level.boxes
    if not food:
        return []
    can_reach = "DROP" in VERBS[game.level.edition.number] and not game.ending
    near = [game.box_at[at] for at in game.around(game.player) if at in game.box_at] * can_reach
    items: list[Item] = []

    def add(badge: str, item: int, detail: str, offers: list[Offer]) -> None:
        name = food[item].name
        items.append(
            {"badge": badge, "snack": snack(name), "name": name, "detail": detail, "offers": offers}
        )

    def drop(name: str, box: int) -> Offer:
        colour = boxes[box].colour
        command = str(Drop(name, colour))
        return {"label": f"Drop on {colour}", "command": command, "box": box, "deed": "Drop"}

    def pick_up(name: str, box: int) -> Offer:
        return {"label": "Pick up", "command": str(PickUp(name)), "box": box, "deed": "Pick up"}

    for item in list(game.carried)[-_MOST_LISTED:]:
        add("✓", item, "carried", [drop(food[item].name, box) for box in near])
    laden = sorted(game.box_food, key=lambda box: box not in near)
    for box, item in islice(((b, n) for b in laden for n in game.box_food[b]), _MOST_LISTED):
        offers = [pick_up(food[item].name, box)] if box in near else []
        add("$", item, f"on {speech.box_name(game, box)}", offers)
    ground = zip(food_letters(game).values(), game.ground_food().values(), strict=True)
    for letter, item in islice(ground, _MOST_LISTED):
        add(letter, item, f"{food[item].points} pts", [])
    if unlisted := len(food) - game.places.count("crushed") - len(items):
        more = f"and {unlisted:,} more"
        items.append({"badge": "…", "snack": None, "name": more, "detail": "", "offers": []})
    return items


def tray(game: Game) -> list[Portion]:
    """What has become of each snack, for a level with a star for them all."""
    portions: list[Portion] = []
    for item, (name, *_) in enumerate(game.level.food[:_MOST_LISTED]):
        is_crushed = game.places[item] == "crushed"
        fate: Fate = "carried" if item in game.carried else "crushed" if is_crushed else "left"
        words = f"{name}: {'still to collect' if fate == 'left' else fate}"
        portions.append({"snack": snack(name), "fate": fate, "words": words})
    return portions


def victory(win: Solution, standing: Standing, place: Place, has_food: bool) -> Victory:
    score = [counted(win["moves"], "move"), counted(win["pushes"], "push", "pushes")]
    score += [f"{win['points']} points"] * has_food
    best = min((it["moves"] for it in standing.own()), default=None)
    sentences = [f"{', '.join(score)}.", _WINNERS[win["made"]]]
    if best is not None and (best < win["moves"] or not is_own(win["made"])):
        sentences.append(f"Best: {counted(best, 'move')}.")
    if place.is_last:
        sentences.append("That was the last level.")
    goals = "Solved", "All the food", f"Within {allowance(place.par)} moves"
    earned = zip(goals, stars(win, place.par), strict=True) if place.par else ()
    is_mine = is_own(win["made"])
    is_my_perfect = is_mine and is_perfect(win, place.par)
    follows = place.words and not place.is_last and place.origin.shelf != DAILY
    return {
        "title": "Perfect!" if is_my_perfect else "Solved!",
        "isPerfect": is_my_perfect,
        "stars": [{"goal": goal, "isWon": is_won and is_mine} for goal, is_won in earned],
        "score": " ".join(filter(None, sentences)),
        "next": (
            "Back to the editor" if _draft(place) else "Next level" if follows else "Choose a level"
        ),
    }


class LogWindow:
    """The part of a game's log that the page has."""

    def __init__(self) -> None:
        self._first = 0
        self._shown: list[Logged] = []

    def follow(self, log: list[Logged]) -> LogChange:
        first = self._first
        kept = min(first + len(self._shown), len(log))
        while kept > first and log[kept - 1] is not self._shown[kept - 1 - first]:
            kept -= 1
        if kept <= first or first > max(0, len(log) - _LOG_LENGTH // 4):
            first = kept = max(0, len(log) - _LOG_LENGTH // 2)
        first = max(first, len(log) - _LOG_LENGTH)
        kept = max(kept, first)
        self._first, self._shown = first, log[first:]
        return {"first": first, "kept": kept, "entries": [entry.text for entry in log[kept:]]}


def _draft(place: Place) -> str:
    kind, _, draft = place.origin.shelf.partition(":")
    return draft if kind == TEST.name else ""
