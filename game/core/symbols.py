"""The board's symbols, shared by DISPLAY and the canvas."""

from itertools import cycle
from string import ascii_lowercase

from game.core.rules import BOX, OUTER_WALL, TARGET, WALL, Game

_PLAIN = {TARGET: "+", BOX: "@", BOX | TARGET: "*", WALL: "#", OUTER_WALL: "#"}
_TABLE = bytes(ord(_PLAIN.get(cell, ".")) for cell in range(256))


def box_symbol(game: Game, box: int) -> str:
    cell = game.cells[game.box_squares[box]]
    if box in game.box_food:
        return "!" if cell & TARGET else "$"
    return _PLAIN[cell]


def food_letters(game: Game) -> dict[int, str]:
    """Square to letter for the food on the ground, dealt in order of name."""
    cells = game.cells
    return {
        square: letter.upper() if cells[square] & TARGET else letter
        for square, letter in zip(game.ground_food(), cycle(ascii_lowercase))
    }


def board_symbols(game: Game, letters: dict[int, str]) -> str:
    """A symbol for each of the game's squares, leaving the player out."""
    symbols = game.cells.translate(_TABLE)
    for square, letter in letters.items():
        symbols[square] = ord(letter)
    for box in game.box_food:
        symbols[game.box_squares[box]] = ord(box_symbol(game, box))
    return symbols.decode("ascii")
