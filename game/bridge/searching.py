"""Long work as a job, whose progress is in the page's terms."""

from collections.abc import Generator
from typing import Any

from game.core.work import T, yielding
from game.play.words import counted

SECONDS = 30
MEGABYTES = 100  # for a search: a phone may close a tab that holds much more


def reporting(search: Generator[Any, None, T]) -> Generator[str, None, T]:
    """A solver's search, with its progress put into words."""

    def report(progress: Any) -> str:
        positions = counted(progress.positions, "position")
        return f"Searching: {positions} in {int(progress.seconds)} s"

    return yielding(search, report)
