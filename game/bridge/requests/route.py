"""What pushing a box to a square would do, for the page to show before it is played."""

from typing import TypedDict

from game.bridge.display.scenes import spots_of, square_at
from game.bridge.tab import RequestGroup
from game.core.commands import Move
from game.play.routes import push


class Paths(TypedDict):
    """The spots that the player and the box would visit. Both are empty if there is no route."""

    player: list[int]
    box: list[int]


class RouteRequests(RequestGroup):
    def preview(self, level: str, box: int, to: int) -> Paths:
        """The paths that `play.push` would take, with the same arguments."""
        game = self._tab.session.game.copy()
        moves = push(game, box, square_at(game, to)) if level == self._tab.game.level_key else None
        if not moves:
            return {"player": [], "box": []}
        player_path, box_path = [game.player], [game.box_squares[box]]
        for move in moves:
            for _ in range(move.units):
                game.move(Move(move.direction))
                player_path.append(game.player)
                if game.box_squares[box] != box_path[-1]:
                    box_path.append(game.box_squares[box])
        return {"player": spots_of(game, player_path), "box": spots_of(game, box_path)}
