"""The daily puzzles that a player has opened, their results, and the streaks that they make."""

from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from game.keeping.records import LEVEL, LevelRecord, Solution, subject
from game.keeping.store import Reading, Store
from game.keeping.wins import wins_by_level
from game.library.kinds import ShelfKind

FIRST_DAY = date(2000, 1, 1)
ONE_DAY = timedelta(days=1)


class DayResult(NamedTuple):
    """The player's own best win of a day's puzzle."""

    level: LevelRecord
    win: Solution
    stars: int


Results = dict[date, DayResult]


def all_results(store: Store) -> Reading[Results]:
    levels = yield from store.read(LEVEL, ShelfKind.DAILY)
    return (yield from _results(store, levels))


def result_of(store: Store, day: date) -> Reading[DayResult | None]:
    levels = yield from store.get_each(LEVEL, [daily_key(day)])
    return (yield from _results(store, levels)).get(day)


def streak(results: Results, today: date) -> int:
    """The days in a row that are won, up to today or, while today is still open, yesterday."""
    day = today if today in results else today - ONE_DAY
    count = 0
    while day in results:
        count += 1
        day -= ONE_DAY
    return count


def streak_with(results: Results, day: date, today: date) -> int:
    """The present streak if the day is part of it, and otherwise 0."""
    count = streak(results, today)
    last = today if today in results else today - ONE_DAY
    return count if 0 <= (last - day).days < count else 0


def best_streak(results: Results) -> int:
    last_days = (day for day in results if day + ONE_DAY not in results)
    return max((streak(results, day) for day in last_days), default=0)


def daily_key(day: date) -> str:
    return LEVEL.key(ShelfKind.DAILY, day.isoformat())


def day_of(key: str) -> str:
    """The day in a daily's key, and nothing for any other level's."""
    return key.rpartition(":")[2] if subject(key) == ShelfKind.DAILY else ""


def read_day(text: str) -> date | None:
    """The date, if it can have a puzzle. In the year 9999, the days after it might overflow."""
    with suppress(ValueError):
        day = date.fromisoformat(text)
        if day >= FIRST_DAY and day.year < date.max.year:
            return day
    return None


def _results(store: Store, levels: dict[str, LevelRecord]) -> Reading[Results]:
    wins = yield from wins_by_level(store, [level["level"] for level in levels.values()])
    results = {}
    for key, level in levels.items():
        day = read_day(day_of(key))
        best = wins[level["level"]].own_best(level["par"])
        if day and best and best.solution:
            results[day] = DayResult(level, best.solution, best.stars)
    return results
