"""Endless play: generated levels, of which the next is made while this one is played."""

import random
from functools import partial

from game.bridge.makings import Makings
from game.bridge.tab import RequestGroup, Tab
from game.formats.input_file import read_input_file
from game.keeping.games import Address
from game.keeping.preferences import prefer, preferences
from game.keeping.records import GAME, SOLUTION, LevelRecord, level_key, subject
from game.keeping.store import Job, Reading
from game.library.kinds import ShelfKind
from game.library.singles import single_levels
from game.make.generator import DIFFICULTIES, Difficulty, Generated, Making, book, generating

_SEED_BITS = 48


class MakerRequests(RequestGroup):
    def __init__(self, tab: Tab) -> None:
        super().__init__(tab)
        self._makings = Makings()

    def difficulty(self) -> Reading[Difficulty | None]:
        """The player's setting, if they have made one."""
        chosen = (yield from preferences(self._store, ["difficulty"])).get("difficulty")
        return next((it for it in DIFFICULTIES if it == chosen), None)

    def set_difficulty(self, difficulty: Difficulty) -> Reading[None]:
        if difficulty != (yield from self.difficulty()):
            yield from prefer(self._store, "difficulty", difficulty)

    def endless(self, difficulty: Difficulty, is_next: bool = False) -> Job[float, None]:
        """Open the first unplayed level of the difficulty, or the first after the one in view."""
        in_view = self._tab.game.level_key
        yield from self.set_difficulty(difficulty)
        found = yield from self._unplayed(difficulty, after=in_view if is_next else "")
        if found and self._tab.game.level_key == in_view:  # or the player has gone elsewhere
            number, record = found
            level = read_input_file(record["source"]).level
            yield from self._tab.enter(level, Address(ShelfKind.ENDLESS, number))

    def prepare(self, difficulty: Difficulty) -> Job[float, None]:
        """See that an unplayed level follows the one in view."""
        yield from self._unplayed(difficulty, after=self._tab.game.level_key)

    def _unplayed(
        self, difficulty: Difficulty, after: str
    ) -> Job[float, tuple[int, LevelRecord] | None]:
        """An unplayed level and its number on the shelf. One is added if there is none."""
        shelf = yield from self._shelf()
        found = yield from self._first_unplayed(shelf, difficulty, after)
        if found:
            return found
        made: Generated | None = None
        if not any(record.get("difficulty") == difficulty for record in shelf):
            made = book.starter(difficulty)
        # The starter's card may have been deleted after it was played.
        if not made or (yield from self._played([level_key(made.level)])):
            made = yield from self._makings.finish(
                difficulty, partial(making_at_random, difficulty)
            )
        if made:
            self._tab.shelves.keep(made.level, ShelfKind.ENDLESS, made.solution, difficulty)
        shelf = yield from self._shelf()
        return (yield from self._first_unplayed(shelf, difficulty, after))

    def _shelf(self) -> Reading[list[LevelRecord]]:
        keyed = yield from single_levels(self._store, ShelfKind.ENDLESS)
        return [record for _, record in keyed]

    def _first_unplayed(
        self, shelf: list[LevelRecord], difficulty: Difficulty, after: str
    ) -> Reading[tuple[int, LevelRecord] | None]:
        levels = [record["level"] for record in shelf]
        played = yield from self._played(levels)
        first = levels.index(after) + 1 if after in levels else 0
        for number, record in enumerate(shelf[first:], first):
            if record.get("difficulty") == difficulty and record["level"] not in played:
                return number, record
        return None

    def _played(self, levels: list[str]) -> Reading[set[str]]:
        games = yield from self._store.keys(GAME, levels)
        solutions = yield from self._store.keys(SOLUTION, levels)
        return {subject(key) for key in games + solutions}


def making_at_random(difficulty: Difficulty) -> Making:
    return generating(random.getrandbits(_SEED_BITS), difficulty)
