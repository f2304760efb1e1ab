"""Finding, in the background, the par of a level that comes with none."""

from contextlib import suppress

from game.bridge.tab import Job, RequestGroup
from game.core.model import Level
from game.core.work import silently
from game.errors import SnackobanError
from game.formats.listing import SavedGame
from game.keeping.games import Address
from game.keeping.records import level_key
from game.keeping.store import Reading
from game.keeping.wins import wins_on
from game.library.kinds import ShelfKind, kind_of
from game.library.pars import KeptPar, keep_par, kept_par
from game.library.saving import saved_game
from game.solver.par import ParFinding, finding_par, with_saved_games


class ParRequests(RequestGroup):
    def find(self) -> Job[None, None]:
        """Find the par of the level in view. The page asks again after a win, for an author's."""
        tab = self._tab
        address = Address(ShelfKind.OWN) if tab.role.play_test else tab.place.address
        if tab.place.seeks_par and (yield from self._settle(tab.session.level, address)):
            yield from tab.refresh()

    def find_on_shelf(self, shelf: str, indexes: list[int]) -> Job[None, None]:
        """Find the pars of levels that were won without one, so that their cards can show stars."""
        found = yield from self._tab.shelves.open(shelf)
        for index in indexes:
            if found and index < len(found.levels):
                with suppress(SnackobanError):
                    yield from self._settle(found.levels[index].level(), Address(shelf, index))

    def _settle(self, level: Level, address: Address) -> Job[None, bool]:
        """Bring the level's kept par up to date. Gives whether that changed it."""
        key = level_key(level)
        kept = yield from kept_par(self._store, key)
        if kept["isProved"]:
            return False
        games = yield from self._authors_games(key, address)
        # The kept commands compete if they are a par already. A link's count only as a last resort.
        if kept["moves"] or not games:
            games.append(SavedGame("", "", commands=tuple(kept["solution"])))
        if kept["isSearched"]:
            par = with_saved_games(ParFinding(), level, games).par
        else:
            par = (yield from silently(finding_par(level, games))).par
        settled: KeptPar = {
            "moves": par.moves if par else 0,
            "solution": list(par.solution) if par else [],
            "isProved": par.is_proved if par else False,
            "isSearched": True,
        }
        if settled != kept:
            yield from keep_par(self._store, key, settled)
        return settled != kept

    def _authors_games(self, key: str, address: Address) -> Reading[list[SavedGame]]:
        """The games in the level's file or, if the player is its author, their wins."""
        if kind_of(address.shelf) is ShelfKind.OWN:
            wins = yield from wins_on(self._store, key)
            return [saved_game(solution) for solution in wins.listed().values()]
        return list((yield from self._tab.shelves.filed_games(address)))
