"""A board as text: its symbols, and their layout in DISPLAY."""

from collections.abc import Container, Iterable
from dataclasses import dataclass
from itertools import cycle
from string import ascii_lowercase
from typing import TypeVar

Square = TypeVar("Square")

FLOOR_SYMBOL = "."
WALL_SYMBOL = "#"
TARGET_SYMBOL = "+"

_MARGIN = 3  # characters before a row's first symbol, if there are rulers


def box_symbol_for(on_target: bool, has_food: bool) -> str:
    if has_food:
        return "!" if on_target else "$"
    return "*" if on_target else "@"


def deal_letters(food: Iterable[Square], targets: Container[Square]) -> dict[Square, str]:
    """A letter for each square of food, in the order given. Food on a target gets a capital."""
    return {
        square: letter.upper() if square in targets else letter
        for square, letter in zip(food, cycle(ascii_lowercase))
    }


@dataclass(slots=True)
class Drawing:
    """A board's text without the player, who moves far more often than anything else does."""

    text: str
    first_square: int  # where (0,0) is in the text
    line_length: int

    def with_player(self, row: int, col: int, symbol: str) -> str:
        at = self.first_square + row * self.line_length + 2 * col
        return f"{self.text[:at]}{symbol}{self.text[at + 1 :]}"


def draw_board(symbols: str, cols: int, rulers: bool) -> Drawing:
    """Lay out a board's symbols. They come row by row, with the outer wall at each row's ends.

    The text is worked on a column at a time, which is far quicker than a row at a time.
    With rulers, the symbols `#.@+#` become ` # . @ + #`, and then `0  . @ +` and a line end.
    """
    rows = len(symbols) // (cols + 2)
    length = 2 * (cols + 2)  # of a line, so that the slice `[n::length]` is column n of the text
    text = bytearray(b" ") * (rows * length)
    text[1::2] = symbols.encode()
    text[length - 2 :: length] = b"\n" * rows
    del text[length - 1 :: length]  # the east wall
    length -= 1
    if not rulers:
        for _ in range(_MARGIN):  # the west wall, and the blank on each side of it
            del text[::length]
            length -= 1
        return Drawing(text.decode(), 0, length)
    text[0::length] = (b"0123456789" * (rows // 10 + 1))[:rows]  # a ruler shows the last digit
    text[1::length] = b" " * rows  # the west wall
    numbers = "0 1 2 3 4 5 6 7 8 9 " * (cols // 10 + 1)
    ruler = f"   {numbers[: 2 * cols - 1]}\n"
    return Drawing(ruler + text.decode(), len(ruler) + _MARGIN, length)
