"""Help with the game in play: completions, stuck warnings, hints and solutions."""

from collections.abc import Generator
from typing import TYPE_CHECKING, TypeVar

from game.bridge import Job, Json, speech
from game.bridge.play import desk as table
from game.bridge.scenes import spots_of
from game.core.commands import Move, PickUp
from game.core.model import Level
from game.core.outcomes import Moved, PickedUp
from game.core.rules import Game
from game.play.completion import complete
from game.solver.stuck import Lookout

if TYPE_CHECKING:
    from game.solver import Progress
    from game.solver.hints import Adviser

T = TypeVar("T")


def reporting(search: "Generator[Progress, None, T]") -> Generator[Json, None, T]:
    """A search as a job."""
    try:
        while True:
            progress = next(search)
            yield {"positions": progress.positions, "seconds": progress.seconds}
    except StopIteration as finished:
        result: T = finished.value
        return result
    finally:
        search.close()


def _hint(game: Game, commands: list[Move | PickUp]) -> Json | None:
    """The commands' first push or PICKUP, and the trail that leads there. It plays them."""
    trail = [game.player]
    for steps, command in enumerate(commands, 1):
        outcome = game.play(command)
        if isinstance(outcome, PickedUp):
            trail += [game.box_squares[outcome.box]] * 2  # the box stays where it is
            item = game.level.food[outcome.item].name
            said = f"Pick up {item} from {speech.box_name(game, outcome.box)}."
            return {"trail": spots_of(game, trail), "steps": steps, "said": said}
        trail.append(game.player)
        if isinstance(outcome, Moved) and outcome.pushes:
            box, _, to = outcome.row[0]
            said = f"Push {speech.box_name(game, box)} {outcome.command.direction.name.lower()}."
            return {"trail": spots_of(game, [*trail, to]), "steps": steps, "said": said}
    return None


class Assistant:
    _level: Level | None = None
    _lookout: Lookout
    _adviser: "Adviser | None"

    def complete(self, typed: str) -> list[str]:
        return complete(typed, table.session.level)

    def lost(self) -> list[int]:
        """The boxes that can never reach a target."""
        self._follow_level()
        game = table.session.game
        return [] if game.won else self._lookout.lost(game)

    def rescue(self) -> Json:
        """Undo back to the last position that is not known to be lost."""
        while self.lost() and table.session.undo():
            pass
        return table.update(said="Undone." if not self.lost() else "The level starts out lost.")

    def advise(self, seconds: float) -> Job:
        """The way to a win from here, and a hint at its start."""
        from game.solver.hints import Adviser
        from game.solver.refiners.pick_ups import with_pick_ups

        self._follow_level()
        self._adviser = self._adviser or Adviser(table.session.level)
        game = table.session.game.copy()
        advice = yield from reporting(self._adviser.advise(game, seconds))
        commands = yield from with_pick_ups(game, advice.directions)
        return {
            "reason": advice.reason,
            "commands": list(map(str, commands)),
            "hint": _hint(game, commands),
        }

    def _follow_level(self) -> None:
        if self._level is not table.session.level:
            self._level = table.session.level
            self._lookout, self._adviser = Lookout(self._level), None


desk = Assistant()
