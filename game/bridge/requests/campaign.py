"""The campaign's endings, and the way into it from elsewhere."""

from game.bridge.display.endings import Ending, Standing, ending_after, finale
from game.bridge.tab import RequestGroup
from game.keeping.games import Address
from game.keeping.store import Reading
from game.keeping.wins import wins_by_level
from game.library.kinds import ShelfKind
from game.library.shelves import campaign_levels


class CampaignRequests(RequestGroup):
    def ending(self) -> Reading[Ending | None]:
        """What follows the win in view, unless that is simply the next level."""
        place = self._tab.place
        if place.kind is not ShelfKind.CAMPAIGN:
            return None
        return ending_after(place.address.number, (yield from self._standings()))

    def finale(self) -> Reading[Ending]:
        return finale((yield from self._standings()))

    def go_on(self) -> Reading[bool]:
        """Open its first level that the player has not won. False if there is none."""
        for number, shelved, wins in (yield from self._standings()):
            if not wins.stars(shelved.par):
                yield from self._tab.enter(shelved.level(), Address(ShelfKind.CAMPAIGN, number))
                return True
        return False

    def _standings(self) -> Reading[list[Standing]]:
        levels = campaign_levels()
        wins = yield from wins_by_level(self._store, [level.key for level in levels])
        return [Standing(number, level, wins[level.key]) for number, level in enumerate(levels)]
