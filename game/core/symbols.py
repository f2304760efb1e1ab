"""The symbols of a game in play, shared by DISPLAY and the canvas."""

from game.core.drawing import FLOOR_SYMBOL, TARGET_SYMBOL, WALL_SYMBOL, box_symbol_for, deal_letters
from game.core.rules import BOX, OUTER_WALL, TARGET, WALL, Game

_CELL_SYMBOLS = {
    TARGET: TARGET_SYMBOL,
    BOX: box_symbol_for(on_target=False, has_food=False),
    BOX | TARGET: box_symbol_for(on_target=True, has_food=False),
    WALL: WALL_SYMBOL,
    OUTER_WALL: WALL_SYMBOL,
}
_SYMBOL_OF_EACH_CELL = bytes(ord(_CELL_SYMBOLS.get(cell, FLOOR_SYMBOL)) for cell in range(256))


def box_symbol(game: Game, box: int) -> str:
    on_target = game.box_squares[box] in game.target_set
    return box_symbol_for(on_target, box in game.box_food)


def food_letters(game: Game) -> dict[int, str]:
    """The letter of each item on the ground, by its square, in order of name."""
    return deal_letters(game.ground_food(), game.target_set)


def board_symbols(game: Game, letters: dict[int, str]) -> str:
    """A symbol for each of the game's squares, leaving the player out."""
    symbols = game.cells.translate(_SYMBOL_OF_EACH_CELL)  # the table leaves out all food
    for square, letter in letters.items():
        symbols[square] = ord(letter)
    for box in game.box_food:
        symbols[game.box_squares[box]] = ord(box_symbol(game, box))
    return symbols.decode("ascii")
