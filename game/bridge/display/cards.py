"""A shelf as the Levels view shows it."""

from itertools import groupby
from typing import TypedDict

from game.bridge.display.endings import Helping, Standing, StarCount, plate, star_count
from game.bridge.display.looks import glaze
from game.bridge.display.scenes import Scene, scene
from game.core.model import Level
from game.core.rules import Game
from game.errors import SnackobanError
from game.formats.text import encoding_label
from game.keeping.records import level_key, subject
from game.keeping.store import Reading, Store
from game.keeping.stored_games import unfinished_keys
from game.keeping.wins import NO_WINS, Win, Wins, wins_by_level
from game.library.kinds import ShelfKind
from game.library.pars import KeptPar, can_have_par, kept_pars
from game.library.shelves import Shelf, ShelfLevel
from game.library.titles import label
from game.play.words import counted, sentence

_HOW = {"alone": "", "hints": " with hints", "imported": " (imported)"}


class Card(TypedDict):
    index: int
    title: str
    label: str
    detail: str  # its author or its difficulty, or why it cannot be played
    thumbnail: Scene | None
    stars: int | None
    isPerfect: bool
    awaitsPar: bool  # it is won, but its stars cannot be counted until its par is found
    result: str
    state: str
    isInPlay: bool
    record: str  # set for a level that can be deleted
    canBeRenamed: bool


class CardGroup(TypedDict):
    """A chapter of the campaign, or a page of any other shelf."""

    title: str
    stars: StarCount | None
    plate: list[Helping]  # the snacks that have been saved
    cards: list[Card]


def matching(shelf: Shelf, search: str) -> list[int]:
    """The levels that a search finds: by number, or by any part of a name here or in Play."""
    words = search.strip().casefold()
    if not words:
        return list(range(len(shelf.levels)))
    return [
        index
        for index, level in enumerate(shelf.levels)
        if words in (str(index + 1), f"level {index + 1}")
        or words in level.title.casefold()
        or words in shelf.name_in_play(index).casefold()
    ]


def tally(shelf: Shelf, solved: set[str], groups: list[CardGroup]) -> str:
    """The line under a shelf's title, such as "12 levels · 3 solved"."""
    count = counted(len(shelf.levels), "level")
    author = shelf.record["author"] if shelf.record else ""
    parts = [f"{count} by {author}" if author else count]
    if shelf.is_indexed:
        parts.append(f"{sum(level.key in solved for level in shelf.levels):,} solved")
    cards = [card for group in groups for card in group["cards"]]
    stars = [card["stars"] for card in cards if card["stars"] is not None]
    if stars and len(cards) == len(shelf.levels):  # only the cards in sight are known
        parts.append(f"{sum(stars)} of {3 * len(stars)} stars")
    if shelf.collection and shelf.collection.encoding:
        parts.append(f"read as {encoding_label(shelf.collection.encoding)}")
    return " · ".join(parts)


def card_groups(
    store: Store, shelf: Shelf, indexes: list[int], in_play: int | None
) -> Reading[list[CardGroup]]:
    """The cards of these levels. Only their own wins and games are read, and their chapters'."""
    if shelf.levels and not indexes:
        return [{"title": "No level matches", "stars": None, "plate": [], "cards": []}]
    levels = {index: _level_or_fault(shelf.levels[index]) for index in indexes}
    playable = {index: it for index, it in levels.items() if isinstance(it, Level)}
    keys = {index: shelf.levels[index].key or level_key(it) for index, it in playable.items()}
    shown = set(keys.values())
    needing_par = [n for n, it in playable.items() if can_have_par(it) and not shelf.levels[n].par]
    pars = yield from kept_pars(store, [keys[index] for index in needing_par])
    stages = shelf.levels if shelf.kind is ShelfKind.CAMPAIGN else []  # for the chapters' stars
    wins = yield from wins_by_level(store, shown | {stage.key for stage in stages})
    standings = [Standing(number, it, wins[it.key]) for number, it in enumerate(stages)]
    unfinished = set(map(subject, (yield from unfinished_keys(store, shown))))

    groups: list[CardGroup] = []
    for chapter, members in groupby(indexes, lambda index: shelf.levels[index].chapter):
        in_chapter = [it for it in standings if it.level.chapter == chapter]
        first = in_chapter[0].number if in_chapter else 0
        cards = []
        for index in members:
            key = keys.get(index, "")
            card = _card(shelf, index, index - first + 1, levels[index])
            _add_result(card, wins.get(key, NO_WINS), shelf.levels[index].par, pars.get(key))
            if index == in_play:
                card["state"] = "In play"
                card["isInPlay"] = True
            elif key in unfinished:
                card["state"] = "Unfinished"
            cards.append(card)
        stars = star_count(chapter, in_chapter) if chapter else None
        groups.append(
            {"title": chapter, "stars": stars, "plate": plate(in_chapter), "cards": cards}
        )
    return groups


def _level_or_fault(shelved: ShelfLevel) -> Level | str:
    try:
        return shelved.level()
    except SnackobanError as error:
        return sentence(error)


def _card(shelf: Shelf, index: int, number: int, level: Level | str) -> Card:
    """The card of a level that has not been played."""
    shelved = shelf.levels[index]
    title = shelved.title if shelf.kind is ShelfKind.COLLECTION else shelf.name_in_play(index)
    if isinstance(level, Level):
        detail = level.author or shelved.difficulty.capitalize()
        picture = scene(Game(level), glaze(shelf.kind, index))
    else:
        detail, picture = level, None
    return {
        "index": index,
        "title": title,
        "label": label(title, number),
        "detail": detail,
        "thumbnail": picture,
        "stars": None,
        "isPerfect": False,
        "awaitsPar": False,
        "result": "",
        "state": "",
        "isInPlay": False,
        "record": "" if shelf.kind is ShelfKind.DAILY else shelved.record,  # the streak needs those
        "canBeRenamed": shelf.kind is ShelfKind.PASTED,
    }


def _add_result(card: Card, wins: Wins, own_par: int, found: KeptPar | None) -> None:
    """Put the player's result on the card. `found` is for a level whose par must be found."""
    par = own_par or (found["moves"] if found else 0)
    wins = wins.judged(not found or found["countsFood"])
    card["result"] = _result(wins.best(par))
    if par:
        card["stars"] = wins.stars(par)
        card["isPerfect"] = wins.is_perfect(par)
    if found and not found["isSettled"]:
        card["stars"] = card["stars"] or 0
        card["awaitsPar"] = wins.own_best(par) is not None


def _result(best: Win | None) -> str:
    if not best:
        return ""
    if best.assistance == "solver":
        return "Shown by the solver"
    return f"✓ {counted(best.moves, 'move')}{_HOW[best.assistance]}"
