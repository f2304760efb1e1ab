"""The kinds of record, their keys, and how to tell a sound one from a damaged one.

Tabs share storage without locks. That is safe because a key is made either from its record's
content or anew for each change, so no write can replace another tab's moves, wins or drafts.

A record may gain a `NotRequired` field at any time: one that lacks it is still sound.
"""

import hashlib
import json
import os
import time
from collections.abc import Callable, Mapping
from typing import (
    Any,
    Generic,
    Literal,
    NotRequired,
    TypedDict,
    TypeGuard,
    TypeVar,
    get_args,
    get_origin,
    is_typeddict,
)

from game.core.model import Level
from game.errors import SnackobanError

VERSION = 3

_LARGEST_IN_JAVASCRIPT = 2**53 - 1  # of the whole numbers that it holds exactly

Assistance = Literal["alone", "hints", "imported", "solver"]
"""How moves were made, from the most to the least the player's own."""

Record = Mapping[str, Any]
R = TypeVar("R", bound=Record)


class SavedDataError(SnackobanError):
    """Stored or exported data that is damaged, or from a newer release."""


class GameRecord(TypedDict):
    source: str  # the level's input file
    title: str
    shelf: str  # where the level stands, or empty
    index: int
    steps: list[str]
    cursor: int
    assistance: Assistance  # at the cursor
    attempts: list[Assistance]  # for the steps of each attempt
    moves: int
    ending: Literal["", "won", "quit"]
    time: int
    branch: NotRequired[int]  # only in a position that its visit may replace: see `Visit.branch`


class Score(TypedDict):
    moves: int
    pushes: int
    points: str


class Solution(Score):
    lurd: str
    commands: list[str]  # empty unless LURD cannot say them
    fed: bool  # whether it ends with all the food carried
    assistance: Assistance
    time: int


class BestScore(Score):
    """The best of each measure on a level, from version 1, which kept no moves."""

    stars: int


class CollectionRecord(TypedDict):
    title: str
    author: str
    count: int
    encoding: str  # the one that the player chose, if any
    time: int  # when its file was last opened
    added: NotRequired[int]  # when it first was


class FileRecord(TypedDict):
    packed: str


class IndexRecord(TypedDict):
    levels: list[str]  # each level's key, or nothing for one that cannot be played


class LevelRecord(TypedDict):
    level: str
    title: str
    source: str  # with a solution in par if it has a par, or with those that were pasted
    par: int  # or 0
    time: int
    order: NotRequired[int]  # its place, once the player has put the shelf in order
    difficulty: NotRequired[str]  # of a level of endless play


class DraftRecord(TypedDict):
    title: str
    draft: str
    typed: str  # text beside the board that is not yet applied
    time: int
    saved: NotRequired[str]  # the key of the one of My levels that it was opened from or saved as


class Preference(TypedDict):
    value: str
    time: int


class LevelReference(TypedDict):
    """Enough to open the player's game on a level."""

    level: str
    shelf: str
    index: int
    source: NotRequired[str]  # left out where a stored game has it


class Aside(TypedDict):
    """A damaged record, which is set aside so that it is not erased."""

    key: str
    json: str


class Mark(TypedDict):
    time: int


class Fingerprint(TypedDict):
    digest: str


class Kind(Generic[R]):
    """A kind of record. Its keys are its name and a fixed number of parts, joined by colons."""

    def __init__(self, name: str, shape: type[R], parts: int) -> None:
        self.name = name
        self._parts = parts
        self._fits = type_check(shape)

    def key(self, *parts: str) -> str:
        return ":".join([self.name, *parts])

    def is_key(self, key: str) -> bool:
        return key.count(":") == self._parts

    def holds(self, key: str, record: object) -> TypeGuard[R]:
        return self.is_key(key) and self._fits(record)


def type_check(hint: Any) -> Callable[[Any], bool]:
    """A test of whether a value from JSON has this type."""
    if is_typeddict(hint):
        return _fields_check(hint)
    if get_origin(hint) is NotRequired:
        return type_check(*get_args(hint))
    if get_origin(hint) is list:
        fits = type_check(*get_args(hint))
        return lambda value: type(value) is list and all(map(fits, value))
    if get_origin(hint) is Literal:
        allowed = get_args(hint)
        return lambda value: value in allowed
    if hint is int:
        return lambda value: type(value) is int and 0 <= value <= _LARGEST_IN_JAVASCRIPT
    return lambda value: type(value) is hint


def _fields_check(shape: Any) -> Callable[[Any], bool]:
    """Unknown fields pass, since a later release may have added them."""
    checks = {field: type_check(hint) for field, hint in shape.__annotations__.items()}

    def fits(value: Any) -> bool:
        if type(value) is not dict or not shape.__required_keys__ <= value.keys():
            return False
        return all(check(value[field]) for field, check in checks.items() if field in value)

    return fits


GAME = Kind("game", GameRecord, 3)  # game:LEVEL:REVISION:STATE
SAVED = Kind("saved", GameRecord, 2)  # saved:LEVEL:REVISION
SOLUTION = Kind("solution", Solution, 3)  # solution:LEVEL:ASSISTANCE:DIGEST
BEST_SCORE = Kind("result", BestScore, 2)  # result:LEVEL:DIGEST
COLLECTION = Kind("collection", CollectionRecord, 1)  # these three by the file's digest
FILE = Kind("file", FileRecord, 1)
INDEX = Kind("index", IndexRecord, 1)
LEVEL = Kind("level", LevelRecord, 2)  # level:SHELF:DIGEST, or level:daily:DAY
DRAFT = Kind("draft", DraftRecord, 2)  # draft:DRAFT:REVISION
PREFERENCE = Kind("preference", Preference, 2)  # preference:NAME:ID
CURRENT = Kind("current", LevelReference, 0)
ASIDE = Kind("aside", Aside, 1)
MIGRATED = Kind("migrated", Mark, 1)  # migrated:DIGEST, for each old record that is taken in
SCANNED = Kind("scanned", Fingerprint, 1)  # scanned:VERSION, for each old database


def kind_name(key: str) -> str:
    return key.partition(":")[0]


def subject(key: str) -> str:
    """What a record is about: the part of its key after the kind."""
    return key.split(":")[1]


def by_subject(records: dict[str, R]) -> dict[str, dict[str, R]]:
    groups: dict[str, dict[str, R]] = {}
    for key, record in records.items():
        groups.setdefault(subject(key), {})[key] = record
    return groups


def newest_first(records: dict[str, R]) -> list[tuple[str, R]]:
    return sorted(records.items(), key=lambda item: (item[1]["time"], item[0]), reverse=True)


def level_key(level: Level) -> str:
    """A name for the level's content alone. Records are stored under it, so it must not change."""
    content = [
        *(level.edition.number, level.rows, level.cols, level.player, level.strength),
        *map(sorted, (level.walls, level.targets, level.boxes, level.food)),
        (),  # holds nothing, but every stored key was made with it
    ]
    return digest(content)


def digest(content: object) -> str:
    """A short hash of bytes, or of anything that JSON can hold."""
    data = content if isinstance(content, bytes) else json.dumps(content, sort_keys=True).encode()
    return hashlib.sha256(data).hexdigest()[:20]


def new_id() -> str:
    return os.urandom(10).hex()


def now() -> int:
    return time.time_ns() // 1_000_000
