"""The command language: a line of text becomes a typed command."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from game.core.limits import MAX_DIGITS
from game.core.model import DIRECTIONS, Direction, Edition
from game.errors import excerpt

QUOTES = '"“”„'  # word processors curl them
# A name in quotes, on one line. Its group leaves out the quotes and any leading blanks.
QUOTED_NAME = rf"[{QUOTES}][^\S\n]*([^{QUOTES}\s][^{QUOTES}\n]*)[{QUOTES}]"
WORD = rf"([^{QUOTES}\s]+)"
_APOSTROPHES = str.maketrans("‘’ʼ", "'''")


class Move(NamedTuple):
    """A MOVE command.

    No other command is a tuple, since tuples of two classes compare as equal if their fields do.
    """

    direction: Direction
    units: int = 1

    def __str__(self) -> str:
        return f"MOVE {self.direction.letter} {self.units}"


@dataclass(frozen=True, slots=True)
class Drop:
    item: str
    colour: str

    def __str__(self) -> str:
        return f'DROP "{self.item}" {self.colour}'


@dataclass(frozen=True, slots=True)
class PickUp:
    item: str

    def __str__(self) -> str:
        return f'PICKUP "{self.item}"'


@dataclass(frozen=True, slots=True)
class Display:
    backward: bool


@dataclass(frozen=True, slots=True)
class BoxInfo:
    colour: str
    by_name: bool


@dataclass(frozen=True, slots=True)
class ItemInfo:
    item: str


@dataclass(frozen=True, slots=True)
class ShowFood:
    pass


@dataclass(frozen=True, slots=True)
class TargetInfo:
    pass


@dataclass(frozen=True, slots=True)
class Quit:
    pass


@dataclass(frozen=True, slots=True)
class Invalid:
    cause: str


Command = (
    Move | Drop | PickUp | Display | BoxInfo | ItemInfo | ShowFood | TargetInfo | Quit | Invalid
)


class Syntax(NamedTuple):
    """How a command's arguments are written, and how the command is built from them."""

    usage: str  # the arguments, as a person is told them
    arguments: re.Pattern[str]
    build: Callable[..., Command]


def _syntax(build: Callable[..., Command], usage: str = "", pattern: str = "") -> Syntax:
    return Syntax(usage, re.compile(pattern), build)


_BY_LETTER = {direction.letter: direction for direction in DIRECTIONS}

_IN_EDITION_1 = {
    "MOVE": _syntax(
        lambda letter, units: Move(_BY_LETTER[letter.upper()], int(units)),
        f"N, S, E or W, then a whole number of up to {MAX_DIGITS} digits",
        rf"([NSEWnsew]) ([0-9]{{1,{MAX_DIGITS}}})",
    ),
    "DISPLAY": _syntax(lambda: Display(backward=False)),
    "DISPLAY_BACKWARD": _syntax(lambda: Display(backward=True)),
    "SHOW_FOOD": _syntax(ShowFood),
    "QUIT": _syntax(Quit),
}
SYNTAX = _IN_EDITION_1 | {
    "DROP": _syntax(Drop, "a name in double quotes, then a colour", f"{QUOTED_NAME} {WORD}"),
    "PICKUP": _syntax(PickUp, "a name in double quotes", QUOTED_NAME),
    "BOX_INFO": _syntax(lambda colour: BoxInfo(colour, by_name=False), "a colour", WORD),
    "BOX_INFO_SORTED": _syntax(lambda colour: BoxInfo(colour, by_name=True), "a colour", WORD),
    "TARGET_INFO": _syntax(TargetInfo),
    "ITEM_INFO": _syntax(ItemInfo, "a name in double quotes", QUOTED_NAME),
}
VERBS = {1: _IN_EDITION_1.keys(), 2: SYNTAX.keys()}  # by edition


def tidy(text: str) -> str:
    """The words, joined by single blanks: the form of an echo and of a name."""
    return " ".join(text.split())


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """What names are compared by. Case and the form of accents and apostrophes do not count."""
    if name.isascii():
        return name.lower()
    return unicodedata.normalize("NFD", name).casefold().translate(_APOSTROPHES)


def parse(echo: str, edition: Edition) -> Command:
    """The command in a tidy line. Anything else is `Invalid`, with the cause."""
    word, _, arguments = echo.partition(" ")
    verb = word.upper() if word.isascii() else word  # upper() would turn a dotless i into I
    if verb not in SYNTAX:
        return Invalid(f"there is no command {excerpt(word)}")
    if verb not in VERBS[edition.number]:
        return Invalid(f"{verb} needs edition 2: a file with a <size> section")
    syntax = SYNTAX[verb]
    if match := syntax.arguments.fullmatch(arguments):
        return syntax.build(*map(str.rstrip, match.groups()))
    return Invalid(f"{verb} takes {syntax.usage or 'no arguments'}")


def line_reader(edition: Edition) -> Callable[[str], tuple[str, Command]]:
    """A function from a file's line to its echo and its command."""

    @lru_cache(maxsize=8192)  # files repeat a few lines many times
    def read(line: str) -> tuple[str, Command]:
        echo = tidy(line)
        return echo, parse(echo, edition)

    return read
