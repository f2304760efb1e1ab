"""What a newcomer is told of a level's rules, and what can wait."""

from typing import TypedDict

from game.core.model import Level
from game.levels.campaign import chapter_of
from game.library.kinds import ShelfKind
from game.library.places import Place
from game.play.names import has_plain_boxes

_CHAPTERS_BEFORE_STRENGTH = 2


class Rule(TypedDict):
    picture: list[str]  # the board's symbols, or a box's weight
    words: str


def needs_strength(level: Level, place: Place) -> bool:
    """Whether the player must know their strength. The campaign's first wins push no row."""
    if place.kind is ShelfKind.CAMPAIGN:
        return chapter_of(place.address.number) >= _CHAPTERS_BEFORE_STRENGTH
    return bool(level.boxes) and not has_plain_boxes(level)


def rules_for(level: Level, place: Place) -> list[Rule]:
    rules: list[Rule] = []
    if level.targets:
        box = "@" if has_plain_boxes(level) or not level.boxes else str(level.boxes[0].weight)
        rules.append({"picture": ["=", box, "+"], "words": "Push a box onto every target."})
    if level.food:
        rules.append({"picture": ["=", "a"], "words": "Collect the snacks. A box crushes them."})
    if needs_strength(level, place):
        words = f"You can push a row that weighs up to {level.strength:,}."
        light = level.strength * 2 // 5
        rules.append({"picture": ["=", str(light), str(level.strength - light)], "words": words})
    return rules
