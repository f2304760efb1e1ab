"""How far the campaign has got: the end of a chapter, and the finale."""

from collections import Counter
from typing import NamedTuple, TypedDict

from game.bridge.display.looks import Snack, glaze, snack
from game.bridge.display.scenes import Scene, scene
from game.core.rules import Game
from game.keeping.solutions import commands_of
from game.keeping.wins import Wins
from game.levels.campaign import chapters
from game.library.kinds import ShelfKind
from game.library.shelves import ShelfLevel
from game.play.session import Session
from game.play.words import counted

_PROMISES = {
    "Pushing": "Every box has a target, and every snack is yours.",
    "Fragile food": "The obvious push now flattens something tasty.",
    "Strength": "The numbers on the boxes begin to matter.",
    "Rows of boxes": "One push can move a whole train.",
    "There and back": "The way home may start in the wrong direction.",
    "Heavy boxes": "The weights decide what goes first.",
    "Helping hands": "A box can reach where you cannot stand.",
    "Rescues": "Each snack takes a plan of its own.",
    "All together": "Rows, weights and snacks, all at once.",
    "Optional feasts": "The longest levels, for a real appetite.",
}


class Standing(NamedTuple):
    """A campaign level, and what the player has won on it."""

    number: int
    level: ShelfLevel
    wins: Wins

    @property
    def stars(self) -> int:
        return self.wins.stars(self.level.par)

    def saved_snacks(self) -> list[Snack]:
        """The food that the player's best-fed win carried."""
        level = self.level.level()
        solutions = self.wins.own_solutions()
        # Version 1 kept only a count of stars, of which the second was for the food.
        is_fed = any(score["stars"] > 1 for score in self.wins.best_scores.values())
        if is_fed or any(solution["fed"] for solution in solutions):
            return [snack(food.name) for food in level.food]
        if not solutions:
            return []
        session = Session(level)
        session.send(*commands_of(max(solutions, key=lambda it: int(it["points"]))))
        return [snack(level.food[item].name) for item in session.game.carried]


class Helping(TypedDict):
    snack: Snack
    count: int


class StarCount(TypedDict):
    label: str
    stars: int
    most: int


class Onward(TypedDict):
    """The level that an ending offers."""

    index: int
    label: str
    words: str
    thumbnail: Scene


class Ending(TypedDict):
    isFinale: bool
    eyebrow: str
    title: str
    summary: str
    rows: list[StarCount]  # a chapter's levels, or the finale's chapters
    plate: list[Helping]
    onward: Onward | None
    boast: str  # the finale, as lines to share
    byEar: str


def star_count(label: str, standings: list[Standing]) -> StarCount:
    return {"label": label, "stars": sum(it.stars for it in standings), "most": 3 * len(standings)}


def plate(standings: list[Standing]) -> list[Helping]:
    saved = Counter(name for standing in standings for name in standing.saved_snacks())
    return [{"snack": name, "count": count} for name, count in saved.most_common()]


def ending_after(number: int, campaign: list[Standing]) -> Ending | None:
    """What follows a win on this level: an ending if it is the last of its kind, or to be won."""
    won = campaign[number]
    chapter = _in_chapter(won.level.chapter, campaign)
    is_first_win = len(won.wins.own_solutions()) == 1 and not won.wins.best_scores

    def ends(standings: list[Standing]) -> bool:
        return won is standings[-1] or (is_first_win and all(it.stars for it in standings))

    if ends(campaign):
        return finale(campaign)
    return _chapter_ending(chapter, campaign) if ends(chapter) else None


def finale(campaign: list[Standing]) -> Ending:
    unsolved = [it for it in campaign if not it.stars]
    rows = [star_count(it.title, _in_chapter(it.title, campaign)) for it in chapters()]
    saved = plate(campaign)
    summary = _summary(campaign, saved)
    solved = f"{len(campaign) - len(unsolved)} of {len(campaign)}" if unsolved else len(campaign)
    medals = "".join(map(_medal, rows))
    onward = None
    if unsolved:
        words = f"{counted(len(unsolved), 'level')} still to win."
        onward = _onward(unsolved[0], f"Back to {unsolved[0].level.title}", words)
    title = "The last crumb!" if unsolved else "A clean plate!"
    return {
        "isFinale": True,
        "eyebrow": f"Snackoban · {solved} levels won",
        "title": title,
        "summary": summary,
        "rows": rows,
        "plate": saved,
        "onward": onward,
        "boast": f"Snackoban: {solved} levels won\n{medals}\n{summary}",
        "byEar": _spoken(f"{title} {solved} levels won.", summary, "Play today’s puzzle"),
    }


def _chapter_ending(chapter: list[Standing], campaign: list[Standing]) -> Ending:
    title = chapter[0].level.chapter
    titles = [it.title for it in chapters()]
    after = chapter[-1].number + 1
    candidates = [it for it in campaign[after:] + campaign[:after] if not it.stars]
    following = candidates[0] if candidates else campaign[after]
    saved = plate(chapter)
    next_title = following.level.chapter
    eyebrow = f"Chapter {titles.index(title) + 1} of {len(titles)}"
    is_done = all(it.stars for it in chapter)
    heading = f"{title}: {'done!' if is_done else 'so far'}"
    summary = _summary(chapter, saved)
    onward = _onward(following, f"On to {next_title}", _PROMISES[next_title])
    return {
        "isFinale": False,
        "eyebrow": eyebrow,
        "title": heading,
        "summary": summary,
        "rows": [star_count(it.level.title, [it]) for it in chapter],
        "plate": saved,
        "onward": onward,
        "boast": "",
        "byEar": _spoken(f"{eyebrow}. {heading}{'' if is_done else ','}", summary, onward["label"]),
    }


def _spoken(heading: str, summary: str, button: str) -> str:
    return f"{heading} {summary.replace(' ·', ',')}. Enter: {button}."


def _in_chapter(title: str, campaign: list[Standing]) -> list[Standing]:
    return [it for it in campaign if it.level.chapter == title]


def _summary(standings: list[Standing], saved: list[Helping]) -> str:
    count = star_count("", standings)
    snacks = sum(len(it.level.level().food) for it in standings)
    eaten = sum(helping["count"] for helping in saved)
    return f"{count['stars']} of {count['most']} stars · {eaten} of {snacks} snacks saved"


def _medal(chapter: StarCount) -> str:
    if chapter["stars"] == chapter["most"]:
        return "🏆"
    return "⭐" if 3 * chapter["stars"] >= 2 * chapter["most"] else "🍪"


def _onward(standing: Standing, label: str, words: str) -> Onward:
    picture = scene(Game(standing.level.level()), glaze(ShelfKind.CAMPAIGN, standing.number))
    return {"index": standing.number, "label": label, "words": words, "thumbnail": picture}
