"""A case of `snackoban check`, and a short way to write one."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from itertools import count
from typing import NamedTuple

from game.core.model import Edition, Food
from game.formats.input_writer import write_input_file
from game.grading.pictures import draw
from game.grading.topics import Topic

Texts = dict[str, str]
"""Input files, by the names of their cases."""

OPEN_FLOOR = "=.. ... .@+"  # a picture in which nothing is in the player's way

# These names are in no order and in mixed case, so that a list which is wrongly sorted shows.
_DEFAULT_FOOD = ("pie", "Tea", "apple", "FIG", "bun2", "applesauce")


class Case(NamedTuple):
    """An input file, and the topic that it counts towards.

    Its `subject` is the topic of the lines that it is there to check. That is its own topic, unless
    that prints no lines: a large case may be about the lines of SHOW_FOOD, say. In a case with no
    subject, every line counts alike.
    """

    name: str
    content: bytes
    topic: Topic = Topic.FILES
    subject: Topic | None = None


@dataclass(frozen=True)
class CaseWriter:
    """Called with a picture and commands, it gives an input file's text.

    With `spare_food`, a level that has food gets two more items, on a row below the picture. They
    are the first and the last by name, and are never taken. A program whose sorted list breaks when
    an end is removed then fails only the cases that ask about that.
    """

    edition: Edition
    spare_food: bool = False

    def __call__(
        self,
        picture: str,
        commands: str,
        strength: int = 10,
        weights: Iterable[int] = (),
        *,
        food: Iterable[str] = _DEFAULT_FOOD,
        points: Iterable[int] | None = None,
        colours: Iterable[str] = (),
        quits: bool = True,
    ) -> str:
        """The picture is as `draw` takes it, and the commands are separated by `;`.

        Names, points, weights and colours are given out in reading order. The default points are
        7, 14, 21 and so on. In edition 1 the picture is the board's north-west corner, and its
        targets are floor.
        """
        level = draw(picture, strength, weights, edition=self.edition)
        squares = [item.at for item in level.food]
        items = tuple(map(Food, food, points or count(7, 7), squares))
        unused_colours = iter(colours)
        boxes = tuple(box._replace(colour=next(unused_colours, box.colour)) for box in level.boxes)
        level = replace(level, food=items, boxes=boxes)
        if items and self.spare_food:
            spares = Food("aa", 1, (level.rows, 0)), Food("zz", 2, (level.rows, 1))
            level = replace(level, rows=level.rows + 1, food=spares + items)
        lines = commands.split(";") if commands else []
        return write_input_file(level, [*lines, "QUIT"] if quits else lines)


def cases_of(topic: Topic, subject: Topic | None, texts: Texts) -> list[Case]:
    return [Case(name, text.encode(), topic, subject) for name, text in texts.items()]


def repeated(commands: str, times: int) -> str:
    return ";".join([commands] * times)


def steps_east(count: int) -> str:
    """One square at a time, since many items in one move are a matter for the large cases."""
    return repeated("MOVE E 1", count)


def for_each(commands: str, values: Iterable[object]) -> str:
    """The commands once for each value, which stands in place of `{0}`."""
    return ";".join(commands.format(value) for value in values)


def on_one_line(text: str, section: str) -> str:
    return _rearranged(text, section, "".join)


def in_reverse(text: str, section: str) -> str:
    return _rearranged(text, section, lambda lines: "\n".join(reversed(lines)))


def _rearranged(text: str, section: str, join: Callable[[list[str]], str]) -> str:
    """The file, with the lines between the section's two tags put together anew by `join`."""
    entries = rf"(?s)(?<=<{section}>\n).*(?=\n</{section}>)"
    return re.sub(entries, lambda match: join(match[0].split("\n")), text)
