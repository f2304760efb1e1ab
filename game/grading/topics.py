"""The topics by which a program is scored, and the topic of each line of a transcript."""

import re
from enum import StrEnum


class Topic(StrEnum):
    """A part of the game that is scored by itself. Each comes after those that it builds on."""

    COMMANDS = "reading commands"
    MOVING = "moving"
    QUIT = "QUIT"
    PUSHING = "pushing"
    FOOD = "food"
    LAYOUT = "reading the level"
    DISPLAY = "the display"
    SHOW_FOOD = "SHOW_FOOD"
    DROP = "DROP"
    PICKUP = "PICKUP"
    BOX_INFO = "BOX_INFO"
    BOX_INFO_SORTED = "BOX_INFO_SORTED"
    TARGET_INFO = "TARGET_INFO"
    ITEM_INFO = "ITEM_INFO"
    INVALID = "invalid commands"
    WINNING = "winning"
    NAMES = "names"
    LARGE = "large cases"
    RULINGS = "rulings"
    RANDOM = "random cases"
    FILES = "files"  # the user's own


_BY_VERB = {
    "DISPLAY": Topic.DISPLAY,
    "DISPLAY_BACKWARD": Topic.DISPLAY,
    "SHOW_FOOD": Topic.SHOW_FOOD,
    "QUIT": Topic.QUIT,
    "DROP": Topic.DROP,
    "PICKUP": Topic.PICKUP,
    "BOX_INFO": Topic.BOX_INFO,
    "BOX_INFO_SORTED": Topic.BOX_INFO,  # the two print the same words
    "TARGET_INFO": Topic.TARGET_INFO,
    "ITEM_INFO": Topic.ITEM_INFO,
}
_FOOD_LIST = re.compile(r"Food items|----\*----\*|\([0-9]+\) \[.*\][0-9]+ pts")


def wording_topic(topic: Topic, line: str) -> Topic:
    """The topic of a line's wording. A box's food is listed in the words of SHOW_FOOD."""
    return Topic.SHOW_FOOD if _FOOD_LIST.fullmatch(line) else topic


def line_topic(echo: str, line: str) -> Topic:
    """The topic of a line that the command with this echo prints."""
    if line.endswith("is an INVALID command"):
        return Topic.INVALID
    verb = echo.partition(" ")[0].upper()
    if verb != "MOVE":
        return _BY_VERB[verb]
    if line.startswith(("Player picks up", "Box crushed")):
        return Topic.FOOD
    return Topic.PUSHING if line.startswith("Box") else Topic.MOVING
