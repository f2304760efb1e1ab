"""Finding, in the background, the par of a level that comes with none."""

from contextlib import suppress

from game.bridge.display.findings import sharing_warning
from game.bridge.tab import RequestGroup
from game.core.model import Level
from game.errors import SnackobanError
from game.keeping.games import Address
from game.keeping.store import Job
from game.library.kinds import ShelfKind, kind_of
from game.library.par_finding import settle_drafts_par, settle_par


class ParRequests(RequestGroup):
    def find(self) -> Job[None, None]:
        """Find the par of the level in view. The page asks again after a win, for an author's."""
        tab = self._tab
        if not tab.place.seeks_par:
            return
        if tab.role.play_test:
            yield from settle_drafts_par(self._store, tab.session.level)
        else:
            yield from self._settle(tab.session.level, tab.place.address)
        yield from tab.refresh()

    def find_on_shelf(self, shelf: str, indexes: list[int]) -> Job[None, None]:
        """Find the pars of levels that were won without one, so that their cards can show stars."""
        found = yield from self._tab.shelves.open(shelf)
        for index in indexes:
            if found and index < len(found.levels):
                with suppress(SnackobanError):
                    yield from self._settle(found.levels[index].level(), Address(shelf, index))

    def warning(self) -> Job[None, str]:
        """What the author of the level in view should know before they share it."""
        tab = self._tab
        if not (tab.role.play_test or tab.place.kind is ShelfKind.OWN):
            return ""
        return (yield from sharing_warning(self._store, tab.session.level))

    def _settle(self, level: Level, address: Address) -> Job[None, None]:
        filed = None
        if kind_of(address.shelf) is not ShelfKind.OWN:
            filed = yield from self._tab.shelves.filed_games(address)
        yield from settle_par(self._store, level, filed)
