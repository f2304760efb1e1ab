"""The daily puzzles that a player has started, and the streak that they make."""

from datetime import date, timedelta
from typing import NamedTuple

from game.play.keeping.records import LEVEL, LevelRecord
from game.play.keeping.solutions import UNSOLVED, Standing, standings, stars
from game.play.keeping.store import Reading, Store
from game.play.words import counted

DAILY = "daily"


class Dailies(NamedTuple):
    levels: dict[str, LevelRecord]  # by their keys, which end in their days
    wins: dict[str, Standing]

    def result(self, day: date) -> str:
        """The player's own best, in words that give away no move. Empty if they have not won."""
        level = self.levels.get(daily_key(day))
        standing = self.wins.get(level["level"], UNSOLVED) if level else UNSOLVED
        if not (level and (wins := standing.own_solutions())):
            return ""
        par = level["par"]
        win = min(wins, key=lambda it: (-sum(stars(it, par)), it["moves"], it["made"] != "alone"))
        earned = ("★" * sum(stars(win, par))).ljust(3, "☆")
        hints = ", with hints" * (win["made"] == "hints")
        return f"{earned} {counted(win['moves'], 'move')}, par {par}{hints}"

    def streak(self, today: date) -> int:
        """The days in a row that are won, up to today or, while it is still open, yesterday."""
        day, count = today - timedelta(days=not self.result(today)), 0
        while self.result(day - timedelta(days=count)):
            count += 1
        return count


def dailies(store: Store) -> Reading[Dailies]:
    return Dailies((yield from store.read(LEVEL, DAILY)), (yield from standings(store)))


def daily_key(day: date) -> str:
    return LEVEL.key(DAILY, day.isoformat())


def is_daily(key: str) -> bool:
    return key.startswith(LEVEL.key(DAILY, ""))
