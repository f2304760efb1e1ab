"""Levels that are being made in the background."""

from collections.abc import Callable

from game.keeping.store import Job
from game.make.generator import Generated, Making


class Makings:
    """The work under way, by name. A request goes on with the work that another has begun."""

    def __init__(self) -> None:
        self._begun: dict[str, Making] = {}

    def __getstate__(self) -> dict[str, object]:
        """Paused work cannot be pickled, and is simply begun again."""
        return {"_begun": {}}

    def finish(self, name: str, begin: Callable[[], Making]) -> Job[float, Generated | None]:
        """The level, or None if another request took the last step and so has it."""
        if name not in self._begun:
            self._begun[name] = begin()
        making = self._begun[name]
        while self._begun.get(name) is making:
            try:
                yield next(making)
            except StopIteration as finished:
                del self._begun[name]
                made: Generated = finished.value
                return made
        return None
