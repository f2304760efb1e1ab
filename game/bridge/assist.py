"""Help with the game in play: completions, stuck warnings, hints and solutions."""

from collections.abc import Generator
from typing import TYPE_CHECKING, TypeVar

from game.bridge import Job, Json, speech
from game.bridge.play import desk as table
from game.bridge.scenes import spot
from game.commands import Move
from game.completion import complete
from game.model import Level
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
        """The way to a win from here, and its first push."""
        from game.solver.hints import Adviser

        self._follow_level()
        self._adviser = self._adviser or Adviser(table.session.level)
        game = table.session.game.copy()
        advice = yield from reporting(self._adviser.advise(game, seconds))
        moves = [Move(direction) for direction in advice.directions]
        trail = [spot(game, game.player)]
        hint = None
        for move in moves:
            moved = game.move(move)
            trail.append(spot(game, moved.end))
            if moved.pushes:
                box, _, to = moved.row[0]
                said = f"Push {speech.box_name(game, box)} {move.direction.name.lower()}."
                hint = {"trail": [*trail, spot(game, to)], "steps": len(trail) - 1, "said": said}
                break
        return {
            "reason": advice.reason,
            "commands": list(map(str, moves)),
            "hint": hint,
        }

    def _follow_level(self) -> None:
        if self._level is not table.session.level:
            self._level = table.session.level
            self._lookout, self._adviser = Lookout(self._level), None


desk = Assistant()
