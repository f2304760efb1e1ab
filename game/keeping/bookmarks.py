"""A bookmark is what the page keeps for its tab, so that a reload comes back to the same view.

The reload may bring a new release, so a bookmark gains only fields that are `NotRequired`.
"""

import json
from typing import NotRequired, TypedDict

from game.core.rules import Game
from game.keeping.games import MarkedGame
from game.keeping.own_games import own_game_at, reference_to
from game.keeping.records import Assistance, GameRecord, LevelReference, digest, type_check
from game.keeping.roles import OwnGame, PlayTest, ReviewedGame, Role, Visit
from game.keeping.store import Reading, Store


class Hint(TypedDict):
    """A step of a hint. The first has a `layout`, and the later ones have `goals`."""

    commands: list[str]  # these two are empty before the third step
    trail: list[int]  # the spots of the walk, of the box, and of where the box goes
    words: NotRequired[str]
    ringed: NotRequired[list[int]]  # the spots of the things that the words are about
    layout: NotRequired[str]  # of the boxes and the food that the idea is true of
    goals: NotRequired[list[list[int]]]  # each a box, and the spot of its target


class HintBookmark(Hint):
    time: int  # of the game that it is for, which may have gone on in another tab


class PlayTestBookmark(TypedDict):
    draft: str
    game: GameRecord


class VisitBookmark(TypedDict):
    game: GameRecord
    label: str
    cameWith: Assistance
    start: int
    branch: NotRequired[int]
    isNewLevel: NotRequired[bool]
    position: NotRequired[str]  # the key of its own saved position


class Bookmark(TypedDict):
    ownGame: NotRequired[LevelReference]
    playTest: NotRequired[PlayTestBookmark]
    review: NotRequired[GameRecord]
    visit: NotRequired[VisitBookmark]
    hint: NotRequired[HintBookmark]


_is_bookmark = type_check(Bookmark)


def layout_of(game: Game) -> str:
    return digest([game.box_squares, game.places])


def after_a_move(hint: Hint, marked: MarkedGame) -> Hint | None:
    """An idea outlasts a walk, and the goals stay for as long as the game is marked as helped."""
    game = marked.session.game
    if game.ending:
        return None
    if "goals" in hint and marked.assistance != "alone":
        return {"commands": [], "trail": [], "goals": hint["goals"]}
    return hint if hint.get("layout") == layout_of(game) else None


def bookmark_of(role: Role, hint: Hint | None) -> Bookmark:
    bookmark: Bookmark = {}
    if hint:
        bookmark["hint"] = {**hint, "time": role.game.time}
    if role.play_test:
        bookmark["playTest"] = {"draft": role.play_test.draft, "game": role.play_test.game.record()}
    if isinstance(role, OwnGame):
        bookmark["ownGame"] = reference_to(role.game, with_source=True)
    elif isinstance(role, ReviewedGame):
        bookmark["review"] = role.game.record()
    elif isinstance(role, Visit):
        bookmark["visit"] = {
            "game": role.game.record(),
            "label": role.label,
            "cameWith": role.came_with,
            "start": role.start,
            "isNewLevel": role.is_new_level,
            "position": role.game.key,
        }
        if role.branch is not None:
            bookmark["visit"]["branch"] = role.branch
    return bookmark


def read_bookmark(store: Store, text: str) -> Reading[tuple[Role | None, Hint | None]]:
    """What a bookmark in JSON names. A damaged one names nothing."""
    try:
        bookmark: Bookmark = json.loads(text)
        role = (yield from _role(store, bookmark)) if _is_bookmark(bookmark) else None
    except ValueError:
        role = None
    if role and "hint" in bookmark and bookmark["hint"]["time"] == role.game.time:
        return role, bookmark["hint"]
    return role, None


def _role(store: Store, bookmark: Bookmark) -> Reading[Role | None]:
    if "ownGame" in bookmark:
        own = yield from own_game_at(store, bookmark["ownGame"])
        return OwnGame(own) if own else None
    play_test = None
    if tested := bookmark.get("playTest"):
        play_test = PlayTest(MarkedGame.of(tested["game"]), tested["draft"])
    if reviewed := bookmark.get("review"):
        return ReviewedGame(MarkedGame.of(reviewed), play_test)
    if visited := bookmark.get("visit"):
        return Visit(
            MarkedGame.of(visited["game"], visited.get("position", "")),
            play_test,
            visited["label"],
            visited["cameWith"],
            visited["start"],
            visited.get("branch"),
            visited.get("isNewLevel", False),
        )
    return play_test
