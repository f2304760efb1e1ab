"""Taking back the food that rides on boxes, of which the searches know nothing."""

from collections.abc import Iterable, Sequence

from game.core.commands import Move, PickUp
from game.core.model import Direction
from game.core.rules import Game
from game.core.work import Work
from game.play.floor import Floor


def with_pick_ups(game: Game, win: Sequence[Direction]) -> Work[list[Move | PickUp]]:
    """The win's moves, with a PICKUP as they pass each laden box, and a detour to any other."""
    if not game.box_food:
        return list(map(Move, win))
    _, unpassed = yield from _follow(game.copy(), win, set())
    commands, _ = yield from _follow(game.copy(), win, unpassed)
    return commands


def _follow(
    game: Game, win: Sequence[Direction], to_fetch: set[int]
) -> Work[tuple[list[Move | PickUp], set[int]]]:
    """The commands played, and the boxes that are still laden after them."""
    commands: list[Move | PickUp] = []

    def play(command: Move | PickUp) -> None:
        commands.append(command)
        game.play(command)

    def walk(steps: Iterable[int]) -> None:
        directions = game.directions()
        for step in steps:
            play(Move(directions[step]))

    def unload() -> None:
        for box in [box for box in game.box_food if game.within_reach(box)]:
            for item in game.box_food[box].copy():
                play(PickUp(game.level.food[item].name))

    pushes = None
    for direction in win:
        yield
        unload()
        if pushes != game.pushes:  # only a push can open a way
            pushes = game.pushes
            for box in sorted(to_fetch):
                if box in game.box_food and (way := (yield from _way_to(game, box))):
                    walk(way)
                    unload()
                    walk(-step for step in reversed(way))
        play(Move(direction))
    return commands, set(game.box_food)


def _way_to(game: Game, box: int) -> Work[list[int] | None]:
    """The steps of a shortest walk to within reach of the box, if there is one."""
    floor, ways = Floor(game), []
    for square in game.around(game.box_squares[box]):
        yield
        if way := floor.path(game.player, square):
            ways.append(way)
    return min(ways, key=len, default=None)
