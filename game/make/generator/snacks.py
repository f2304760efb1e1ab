"""More snacks for a finished level, where its solution picks them up anyway.

Food never shortens a win, so a shortest win that passes more snacks is still a shortest.
"""

from dataclasses import replace

from game.core.commands import Move
from game.core.dice import Dice
from game.core.model import Coord, Food, Level
from game.core.rules import Game


def _snack_squares(level: Level, solution: list[Move]) -> dict[Coord, bool]:
    """The empty squares that the player enters before any box does, and whether one does later."""
    game = Game(level)
    touched = {game.player, *game.box_squares, *game.food_squares, *game.targets}
    is_crossed: dict[int, bool] = {}
    for move in solution:
        game.move(move)
        if game.player not in touched:
            is_crossed[game.player] = False
        for square in is_crossed.keys() & game.box_squares:
            is_crossed[square] = True
        touched.update((game.player, *game.box_squares))
    return {game.coord(square): crossed for square, crossed in is_crossed.items()}


def with_snacks(dice: Dice, level: Level, solution: list[Move], count: int) -> Level:
    """The level with up to so many snacks. The first new one lies where a box could crush it."""
    is_crossed = _snack_squares(level, solution)
    squares = dice.shuffled(is_crossed)
    at_risk = [at for at in squares if is_crossed[at]][:1]
    squares = at_risk + [at for at in squares if at not in at_risk]
    more = [Food("", 0, at) for at in squares[: count - len(level.food)]]
    return replace(level, food=(*level.food, *more))
