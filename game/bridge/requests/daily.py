"""The daily puzzle: opening a day, and what the page says of the player's days.

Every request is told `today`, since only the page knows the player's time zone.
"""

from datetime import date
from functools import partial

from game.bridge.display.calendar import Month, month_of
from game.bridge.makings import Makings
from game.bridge.requests.review import Reviews
from game.bridge.tab import RequestGroup, Tab
from game.errors import SnackobanError, excerpt
from game.formats.input_file import read_input_file
from game.keeping.records import LEVEL
from game.keeping.solutions import commands_of
from game.keeping.store import Job, Reading
from game.library import dailies
from game.library.dailies import ONE_DAY, DayResult, daily_key
from game.make.generator import Generated, book, daily_difficulty, generating_daily
from game.make.generator.week import WEEK
from game.play.words import counted

_DAYS_OF_A_HABIT = 7  # whoever has opened a daily this lately will probably want today's


class DailyRequests(RequestGroup):
    def __init__(self, tab: Tab) -> None:
        super().__init__(tab)
        self._makings = Makings()
        self._reviews = Reviews()

    def play(self, day: str, today: str) -> Job[float, None]:
        wanted = _playable_day(day, today)
        in_view = self._tab.game.level_key
        if not (yield from self._shelve_from_book(wanted)):
            yield from self._make(wanted)
        if self._tab.game.level_key == in_view:  # or else the player has gone elsewhere meanwhile
            yield from self._enter(wanted)

    def open_if_ready(self, day: str, today: str) -> Reading[bool]:
        """`play`, for a puzzle that need not be made. Gives whether it was one."""
        wanted = _playable_day(day, today)
        is_ready = yield from self._shelve_from_book(wanted)
        if is_ready:
            yield from self._enter(wanted)
        return is_ready

    def prepare(self, today: str) -> Job[float, None]:
        """Outside the book, make today's puzzle before a regular player asks for it."""
        day = _day(today)
        if book.look_up(day):
            return
        recent = [daily_key(day - ONE_DAY * back) for back in range(_DAYS_OF_A_HABIT + 1)]
        opened = yield from self._store.fetch_keys(recent)
        if opened and daily_key(day) not in opened:
            yield from self._make(day)

    def recognise(self, today: str) -> Reading[bool]:
        """Shelve the level in view if it is a day's puzzle that came another way, as by a link.

        Gives whether it was one.
        """
        level = self._tab.session.level
        if self._tab.place.day or not level.title:
            return False
        for day, line in book.lines().items():
            is_candidate = level.title in line and _has_come(_day(day), _day(today))
            if is_candidate and book.read_line(line).level == level:
                yield from self._shelve_from_book(_day(day))
                yield from self._tab.refresh()
                return True
        return False

    def is_won(self, today: str) -> Reading[bool]:
        return (yield from dailies.result_of(self._store, _day(today))) is not None

    def summary(self, today: str) -> Reading[str]:
        """Of today's puzzle."""
        day = _day(today)
        results = yield from dailies.all_results(self._store)
        streak = _streak(dailies.streak(results, day))
        result = _score(results[day]) if day in results else ""
        parts = [f"{day:%A}: {_theme_and_difficulty(day)}", result, streak]
        return " · ".join(filter(None, parts))

    def month(self, day: str, today: str) -> Reading[Month]:
        """The calendar's page that has the day."""
        return month_of(_day(day), _day(today), (yield from dailies.all_results(self._store)))

    def result(self, day: str, today: str) -> Job[float, str]:
        """Lines to share, which give away no move. Empty if the player has not won that day."""
        results = yield from dailies.all_results(self._store)
        result = results.get(_day(day))
        if not result:
            return ""
        level = read_input_file(result.level["source"]).level
        review = yield from self._reviews.of(level, commands_of(result.win))
        streak = _streak(dailies.streak_with(results, _day(day), _day(today)))
        score = " · ".join(filter(None, [_score(result), streak]))
        heading = f"Snackoban {day} · {_theme_and_difficulty(_day(day))}"
        return f"{heading}\n{score}\n{review.squares()}"

    def _shelve_from_book(self, day: date) -> Reading[bool]:
        """Gives whether the day's puzzle is now on the shelf. One that is there stays as it is."""
        if (yield from self._store.get(LEVEL, daily_key(day))):
            return True
        if made := book.look_up(day):
            self._keep(day, made)
        return made is not None

    def _make(self, day: date) -> Job[float, None]:
        made = yield from self._makings.finish(str(day), partial(generating_daily, day))
        if made:
            self._keep(day, made)

    def _keep(self, day: date, made: Generated) -> None:
        self._tab.shelves.keep(made.level, daily_key(day), made.solution)

    def _enter(self, day: date) -> Reading[None]:
        record = yield from self._store.get(LEVEL, daily_key(day))
        if record:
            address = yield from self._tab.shelves.address_of(daily_key(day))
            yield from self._tab.enter(read_input_file(record["source"]).level, address)


def _day(text: str) -> date:
    if not (day := dailies.read_day(text)):
        raise SnackobanError(
            f"a puzzle's day is a date such as 2027-01-31, from 2000 on, not {excerpt(text)}"
        )
    return day


def _has_come(day: date, today: date) -> bool:
    """Tomorrow counts, since it has begun for a friend further east."""
    return day <= today + ONE_DAY


def _playable_day(day: str, today: str) -> date:
    if not _has_come(_day(day), _day(today)):
        raise SnackobanError(f"the puzzle of {day} has not come yet.")
    return _day(day)


def _theme_and_difficulty(day: date) -> str:
    """Such as "Rows, medium". The book's first days have no theme."""
    made = book.look_up(day)
    theme = made.theme if made else WEEK[day.weekday()].name
    return f"{theme}, {daily_difficulty(day)}" if theme else daily_difficulty(day)


def _score(result: DayResult) -> str:
    stars = ("★" * result.stars).ljust(3, "☆")
    hints = ", with hints" if result.win["assistance"] == "hints" else ""
    return f"{stars} {counted(result.win['moves'], 'move')}, par {result.level['par']}{hints}"


def _streak(days: int) -> str:
    return f"{counted(days, 'day')} in a row" if days else ""
