"""Going back for the food that a win has lost."""

from game.bridge.display.updates import news
from game.bridge.searching import MEGABYTES
from game.bridge.tab import RequestGroup
from game.core.rules import Game
from game.core.work import silently
from game.keeping.store import Job
from game.solver import Adviser

_MOST_POSITIONS = 8  # that are searched; before those, the level's start serves
_SECONDS_EACH = 0.5


class FoodRequests(RequestGroup):
    def go_back(self) -> Job[None, None]:
        """Undo pushes until a search finds a win with all the food, or back to the start."""
        tab = self._tab
        position = tab.position
        adviser = Adviser(tab.session.level, MEGABYTES)
        cursor = tab.session.cursor + 1
        pushes = searched = 0
        for game in tab.game.positions_backward():
            cursor -= 1
            is_before_a_push = game.pushes < pushes
            pushes = game.pushes
            if not is_before_a_push or _has_left_food_behind(game) or searched == _MOST_POSITIONS:
                continue
            searched += 1
            advice = yield from silently(adviser.advise(game, _SECONDS_EACH))
            if advice.verdict == "solved" and advice.keeps_food:
                break
        if tab.position == position and tab.session.game.won:
            tab.game.seek(cursor)
            yield from tab.commit(news("From here you can still win with every snack."))


def _has_left_food_behind(game: Game) -> bool:
    """A walk back to a box for a dropped snack would cost the star for par."""
    return not all(map(game.within_reach, game.box_food)) or "crushed" in game.places
