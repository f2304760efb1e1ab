"""Sets of squares as integers: bit n stands for square n of `game.core.rules.Game.cells`."""

from collections.abc import Iterable, Iterator


def flagged(cells: bytearray, flags: int) -> int:
    """The squares whose cell has any of the flags."""
    digits = bytes(b"01"[cell & flags > 0] for cell in range(32)).ljust(256)
    return int(cells.translate(digits)[::-1], 2)


def singles(squares: int) -> Iterator[int]:
    """Each square as a set of its own."""
    while squares:
        single = squares & -squares
        yield single
        squares ^= single


def numbers(squares: int) -> Iterator[int]:
    """Each square's number, in time that is linear however many there are."""
    digits = bin(squares)[::-1]
    number = digits.find("1")
    while number >= 0:
        yield number
        number = digits.find("1", number + 1)


def shift(squares: int, step: int) -> int:
    return squares << step if step > 0 else squares >> -step


def slide(squares: int, step: int, onto: int) -> int:
    """The squares, and all that repeated steps lead to without leaving `onto`."""
    while further := shift(squares, step) & onto & ~squares:
        squares |= further
        onto &= shift(onto, step)
        step *= 2
    return squares


def total(squares: int, digits: Iterable[int]) -> int:
    """The sum of a number kept for each square, given as one set for each binary digit."""
    result = 0
    for place, digit in enumerate(digits):
        result += (squares & digit).bit_count() << place
    return result
