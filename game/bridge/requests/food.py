"""Going back for the food that a win has lost."""

from game.bridge.display.updates import news
from game.bridge.searching import MEGABYTES
from game.bridge.tab import RequestGroup
from game.core.rules import Game
from game.core.work import yielding
from game.keeping.store import Job
from game.play.session import Session
from game.solver import Adviser

_MOST_POSITIONS = 8  # that are searched; before those, the level's start serves
_SECONDS_EACH = 0.5


class FoodRequests(RequestGroup):
    def go_back(self) -> Job[None, None]:
        """Undo pushes until a search finds a win with all the food, or back to the start."""
        tab = self._tab
        position = tab.position
        past = tab.game.copy_as_played().session
        end = past.cursor
        adviser = Adviser(past.level, MEGABYTES)
        searched = 0
        while _undo_to_before_a_push(past):
            if _has_left_food_behind(past.game) or searched == _MOST_POSITIONS:
                continue
            searched += 1
            advice = yield from yielding(adviser.advise(past.game, _SECONDS_EACH), lambda _: None)
            if advice.verdict == "solved" and advice.keeps_food:
                break
        if tab.position == position and tab.session.game.won:
            steps_back = end - past.cursor
            tab.game.travel(lambda: tab.session.seek(tab.session.cursor - steps_back))
            yield from tab.commit(news("From here you can still win with every snack."))


def _has_left_food_behind(game: Game) -> bool:
    """A walk back to a box for a dropped snack would cost the star for par."""
    around = game.around(game.player)
    is_on_a_far_box = any(game.box_squares[box] not in around for box in game.box_food)
    return is_on_a_far_box or "crushed" in game.places


def _undo_to_before_a_push(session: Session) -> bool:
    """False at the start, or at the latest restart."""
    pushes = session.game.pushes
    while not session.steps[session.cursor].restart and session.undo():
        if session.game.pushes < pushes:
            return True
    return False
