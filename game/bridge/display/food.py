"""A game's food, as the Play view lists it."""

from functools import cache, partial
from itertools import islice
from typing import Literal, TypedDict

from game.bridge.display.looks import Snack, snack
from game.core.commands import VERBS, Drop, PickUp
from game.core.rules import Game
from game.core.symbols import food_letters
from game.play.names import box_name

_MOST_LISTED = 60  # of the food carried, on boxes, and on the ground

Fate = Literal["carried", "crushed", "left"]


class FoodAction(TypedDict):
    label: str
    command: str
    box: int
    verb: str  # its label beside that box


class Portion(TypedDict):
    """One snack in the `tray`."""

    snack: Snack
    fate: Fate
    words: str


class Item(TypedDict):
    """One line of the `inventory`."""

    badge: str
    snack: Snack | None
    name: str
    detail: str
    actions: list[FoodAction]


def inventory(game: Game) -> list[Item]:
    """What is carried, what rides on boxes, and what lies on the ground."""
    food, boxes = game.level.food, game.level.boxes
    if not food:
        return []
    can_reach = "DROP" in VERBS[game.level.edition.number] and not game.ending
    around = game.around(game.player) if can_reach else []
    near = [game.box_at[at] for at in around if at in game.box_at]
    name_of = cache(partial(box_name, game))
    items: list[Item] = []

    def add(badge: str, item: int, detail: str, actions: list[FoodAction]) -> None:
        name = food[item].name
        items.append(
            {
                "badge": badge,
                "snack": snack(name),
                "name": name,
                "detail": detail,
                "actions": actions,
            }
        )

    def drop(name: str, box: int) -> FoodAction:
        command = str(Drop(name, boxes[box].colour))
        return {"label": f"Drop on {name_of(box)}", "command": command, "box": box, "verb": "Drop"}

    def pick_up(name: str, box: int) -> FoodAction:
        return {"label": "Pick up", "command": str(PickUp(name)), "box": box, "verb": "Pick up"}

    for item in list(game.carried)[-_MOST_LISTED:]:
        add("✓", item, "carried", [drop(food[item].name, box) for box in near])
    nearest_first = sorted(game.box_food, key=lambda box: box not in near)
    riding = ((box, item) for box in nearest_first for item in game.box_food[box])
    for box, item in islice(riding, _MOST_LISTED):
        actions = [pick_up(food[item].name, box)] if box in near else []
        add("$", item, f"on {name_of(box)}", actions)
    ground = zip(food_letters(game).values(), game.ground_food().values(), strict=True)
    for letter, item in islice(ground, _MOST_LISTED):
        add(letter, item, f"{food[item].points} pts", [])
    unlisted = len(food) - game.places.count("crushed") - len(items)
    if unlisted:
        more = f"and {unlisted:,} more"
        items.append({"badge": "…", "snack": None, "name": more, "detail": "", "actions": []})
    return items


def reminder(game: Game) -> str:
    """For a level with a star for its snacks, so that a DROP never costs it unawares."""
    if game.ending or not game.box_food:
        return ""
    items = [item for pile in game.box_food.values() for item in pile]
    if len(items) > 1:
        return "Pick your snacks up from the boxes before you win."
    (box,) = game.box_food
    name = game.level.food[items[0]].name
    return f"Pick the {name} up from {box_name(game, box)} before you win."


def tray(game: Game) -> list[Portion]:
    """What has become of each snack, for a level with a star for them all."""
    portions: list[Portion] = []
    for item, (name, *_) in enumerate(game.level.food[:_MOST_LISTED]):
        fate: Fate = "left"
        if item in game.carried:
            fate = "carried"
        elif game.places[item] == "crushed":
            fate = "crushed"
        words = f"{name}: {'still to collect' if fate == 'left' else fate}"
        portions.append({"snack": snack(name), "fate": fate, "words": words})
    return portions
