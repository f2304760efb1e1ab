"""A month of daily puzzles, and the player's statistics, as the calendar shows them."""

from calendar import Calendar
from collections import Counter
from datetime import date
from typing import TypedDict

from game.keeping.solutions import allowance, is_perfect
from game.library.dailies import FIRST_DAY, ONE_DAY, DayResult, Results, best_streak, streak
from game.play.words import counted

_NEARNESS = ("At par", "Within 15%", "Within 50%", "Further", "Snacks missed")


class Day(TypedDict):
    day: str
    number: int
    label: str
    stars: int  # 0 if it is not won
    isPerfect: bool
    isToday: bool
    hasCome: bool


class Figure(TypedDict):
    label: str
    count: int


class Month(TypedDict):
    title: str
    earlier: str  # a day of the month before, or nothing if there is no such month to show
    later: str
    weeks: list[list[Day | None]]  # from Monday to Sunday
    totals: list[Figure]
    nearness: list[Figure]  # how many days were won so near par


def month_of(day: date, today: date, results: Results) -> Month:
    weeks = Calendar().monthdatescalendar(day.year, day.month)
    days = [it for week in weeks for it in week if it.month == day.month]
    nearness = Counter(map(_nearness, results.values()))
    return {
        "title": f"{day:%B %Y}",
        "earlier": str(days[0] - ONE_DAY) if days[0] > FIRST_DAY else "",
        "later": str(days[-1] + ONE_DAY) if days[-1] < today else "",
        "weeks": [
            [_day(it, today, results.get(it)) if it in days else None for it in week]
            for week in weeks
        ],
        "totals": [
            {"label": "Days won", "count": len(results)},
            {"label": "Streak", "count": streak(results, today)},
            {"label": "Best streak", "count": best_streak(results)},
        ],
        "nearness": [{"label": label, "count": nearness[label]} for label in _NEARNESS],
    }


def _day(day: date, today: date, result: DayResult | None) -> Day:
    perfect = result is not None and is_perfect(result.win, result.level["par"])
    label = [f"{day:%A} {day.day} {day:%B}"]
    if result:
        label.append(counted(result.stars, "star"))
    if perfect:
        label.append("at par")
    return {
        "day": str(day),
        "number": day.day,
        "label": ", ".join(label),
        "stars": result.stars if result else 0,
        "isPerfect": perfect,
        "isToday": day == today,
        "hasCome": day <= today or result is not None,
    }


def _nearness(result: DayResult) -> str:
    at_par, near, within_half, further, snacks_missed = _NEARNESS
    moves, par = result.win["moves"], result.level["par"]
    if not result.win["fed"]:
        return snacks_missed
    if moves <= par:
        return at_par
    if moves <= allowance(par):
        return near
    return within_half if moves <= par + par / 2 else further
