"""What the card of a win says."""

from typing import Literal, TypedDict

from game.bridge.display.destinations import Destination, after_winning
from game.bridge.display.par_words import beaten_par, par_on_card
from game.keeping.assistance import is_own
from game.keeping.records import Assistance
from game.keeping.roles import Role
from game.keeping.solutions import allowance, excused, is_perfect, solution_key, solution_of, stars
from game.keeping.wins import NO_WINS, Wins
from game.library.kinds import ShelfKind
from game.library.places import Place
from game.play.words import counted

_WINNERS: dict[Assistance, str] = {
    "alone": "",
    "hints": "Won with hints.",
    "imported": "These moves came from elsewhere. Win it yourself for your own result.",
    "solver": "This is the solver’s win. Win it yourself for your own result.",
}


class Star(TypedDict):
    goal: str
    isWon: bool


class Victory(TypedDict):
    title: str
    isPerfect: bool
    stars: list[Star]
    score: str
    summary: str  # what stays in view once the card is closed
    day: str  # if it is the player's own win of a daily puzzle
    next: Destination
    wayToFood: str  # the label of the button that goes back for lost food, if there is one
    main: Literal["next", "food", "share"]  # the button that Enter presses
    byEar: str  # the card, for a listener


def victory(role: Role, place: Place, wins: Wins | None) -> Victory:
    """`wins` are all that are kept for the level, or None if storage cannot be read."""
    win = solution_of(role.game.session, role.game.assistance)
    is_kept = wins is None or solution_key(role.game.level_key, win) in wins.solutions
    is_mine = is_own(win["assistance"]) and is_kept
    wins = (wins or NO_WINS).judged(place.counts_food)
    if not place.counts_food:
        win = excused(win)
    score = [counted(win["moves"], "move"), counted(win["pushes"], "push", "pushes")]
    if role.game.session.level.food:
        score.append(f"{win['points']} points")
    sentences = [f"{', '.join(score)}.", _WINNERS[win["assistance"]]]
    if not is_kept:
        sentences.append("You deleted this solution, so it no longer counts.")
    best = wins.own_best(place.par)
    if best and (best.moves != win["moves"] or not is_mine):
        sentences.append(f"Best: {counted(best.moves, 'move')}.")
    beaten = beaten_par(win, place) if is_mine else 0
    sentences.append(par_on_card(place, beaten))
    if place.is_last and place.kind in (ShelfKind.OWN, ShelfKind.PASTED, ShelfKind.COLLECTION):
        sentences.append("That was the last level.")
    food = "All the food" if place.counts_food else "Food excused"
    goals = "Solved", food, f"Within {counted(allowance(place.par), 'move')}"
    earned = zip(goals, stars(win, place.par), strict=True) if place.par else ()
    is_my_perfect = is_mine and is_perfect(win, place.par)
    day = place.day if is_mine else ""
    game = role.game.session.game
    lost = len(game.level.food) - len(game.carried)
    has_food_star = any(it["fed"] for it in wins.own_solutions())
    way_to_food = ""
    if is_mine and place.par and not win["fed"] and not has_food_star:
        way_to_food = f"Go back for the {'snack' if lost == 1 else 'snacks'}"
    onward = after_winning(role, place)
    main = _main_button(way_to_food, day)
    labels = {"next": onward["label"], "food": way_to_food, "share": "Share result"}
    keys = f"Enter: {labels[main]}." + ("" if main == "next" else f" N: {onward['label']}.")
    card_stars: list[Star] = [{"goal": goal, "isWon": won and is_mine} for goal, won in earned]
    spoken = [_result(card_stars, win["moves"], place.par), *sentences[1:], keys]
    return {
        "title": _title(is_my_perfect and win["assistance"] == "alone", beaten > 0),
        "isPerfect": is_my_perfect,
        "stars": card_stars,
        "score": " ".join(filter(None, sentences)),
        "summary": f"Solved in {counted(win['moves'], 'move')}.",
        "day": day,
        "next": onward,
        "wayToFood": way_to_food,
        "main": main,
        "byEar": " ".join(filter(None, spoken)),
    }


def _result(card_stars: list[Star], moves: int, par: int) -> str:
    if not par:
        return f"Won in {counted(moves, 'move')}."
    count = sum(star["isWon"] for star in card_stars)
    return f"{count} of 3 stars. Won in {counted(moves, 'move')}, par {par}."


def _title(is_perfect_alone: bool, has_beaten_par: bool) -> str:
    if has_beaten_par:
        return "You beat par!"
    return "Perfect!" if is_perfect_alone else "Solved!"


def _main_button(way_to_food: str, day: str) -> Literal["next", "food", "share"]:
    if way_to_food:
        return "food"
    return "share" if day else "next"
