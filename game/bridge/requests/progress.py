"""Export and import of everything that is kept."""

from typing import Any

from game.bridge.tab import RequestGroup
from game.keeping.merging import merge
from game.keeping.own_games import own_game_at
from game.keeping.progress import gather, is_progress, read_progress, write_progress
from game.keeping.records import (
    BEST_SCORE,
    COLLECTION,
    CURRENT,
    DRAFT,
    GAME,
    LEVEL,
    SAVED,
    SOLUTION,
    kind_name,
    subject,
)
from game.keeping.roles import OwnGame
from game.keeping.store import ReadError, Reading, wholly
from game.play.words import counted


class ProgressRequests(RequestGroup):
    def recognise(self, source: bytes) -> bool:
        return is_progress(source)

    def is_empty(self) -> Reading[bool]:
        """Whether nothing has been played, made or opened here."""
        kinds = GAME, SAVED, SOLUTION, BEST_SCORE, COLLECTION, LEVEL, DRAFT
        try:
            return not (yield from wholly(self._store.fetch_keys([it.key("") for it in kinds])))
        except ReadError:
            return False

    def export(self) -> Reading[str]:
        try:
            records = yield from wholly(gather(self._store))
        except ReadError:
            notice = "Storage could not be read, so the file may hold only what you did just now."
            self._store.notices.append(notice)
            records = yield from gather(self._store)
        return write_progress(records)

    def take(self, source: bytes) -> Reading[str]:
        """Merge a progress file. Says what it held."""
        records, damaged = read_progress(source)
        has_played = bool((yield from self._store.keys(GAME)))
        fates = yield from merge(self._store, records, later_wins=False)
        if not has_played and isinstance(self._tab.role, OwnGame):
            yield from self._go_to(records.get(CURRENT.key()))
        yield from self._tab.refresh()

        win_kinds = SOLUTION.name, BEST_SCORE.name
        won = {subject(key) for key in records if kind_name(key) in win_kinds}
        sentences = [f"your progress, with wins on {counted(len(won), 'level')}."]
        if fates["continued"]:
            sentences.append(f"Brought {counted(fates['continued'], 'game')} of yours up to date.")
        if fates["forked"]:
            games = counted(fates["forked"], "game")
            sentences.append(f"Kept {games} that went another way under saved positions.")
        if damaged:
            sentences.append(f"Skipped {counted(damaged, 'damaged record')}.")
        return " ".join(sentences)

    def _go_to(self, current: Any) -> Reading[None]:
        """On a new device, the player goes on where they left off."""
        own = (yield from own_game_at(self._store, current)) if current else None
        if own:
            yield from self._tab.resume(own)
