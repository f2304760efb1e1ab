"""Export and import of everything that is kept."""

from game.bridge.games import Games
from game.bridge.tab import Desk
from game.play.keeping.games import replaces
from game.play.keeping.merging import merge
from game.play.keeping.progress import gather, is_progress, read_progress, write_progress
from game.play.keeping.records import CURRENT, GAME, RESULT, SOLUTION, subject
from game.play.keeping.store import Reading
from game.play.words import counted


class Progress(Desk):
    def recognise(self, source: bytes) -> bool:
        return is_progress(source)

    def export(self) -> Reading[str]:
        failures = self._store.failures
        records = yield from gather(self._store)
        if self._store.failures > failures:
            notice = "Storage could not be read, so the file may hold only what you did just now."
            self._store.notices.append(notice)
        return write_progress(records)

    def take(self, source: bytes) -> Reading[str]:
        """Merge a progress file. Says what it held."""
        records, damaged = read_progress(source)
        has_played = any(it["played"] for it in (yield from self._store.read(GAME)).values())
        yield from merge(self._store, records)
        tab, games = self._tab, Games(self._tab)
        if not has_played and tab.key.startswith(GAME.key("")) and CURRENT.key() in records:
            yield from games.resume(records[CURRENT.key()]["game"])
        elif tab.key.startswith(GAME.key("")):
            mine = tab.own.record()
            for key, game in (yield from self._store.read(GAME, tab.own.level_key)).items():
                if game["steps"] != mine["steps"] and game["played"] and replaces(game, mine):
                    yield from games.resume(key)
                    mine = game
        won = {subject(key) for key in records if key.split(":")[0] in (SOLUTION.name, RESULT.name)}
        skipped = f" Skipped {counted(damaged, 'damaged record')}." * bool(damaged)
        return f"your progress, with wins on {counted(len(won), 'level')}.{skipped}"
