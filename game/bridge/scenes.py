"""What the canvas draws. The page names a square by its *spot*: row × columns + column.

Weights and points travel as text, since 18 digits are more than a JavaScript number holds.
"""

from collections.abc import Iterable

from game.bridge import Json
from game.core.model import Level
from game.core.rules import OUTER_WALL, TARGET, WALL, Game
from game.core.symbols import board_symbols, box_symbol, food_letters

# Floor is "-", out of the player's reach, until a flood fill makes it ".".
_TERRAIN = bytes(ord("#" if cell & WALL else "+" if cell & TARGET else "-") for cell in range(256))


def spot(game: Game, square: int) -> int:
    return spots_of(game, [square])[0]


def spots_of(game: Game, squares: Iterable[int]) -> list[int]:
    """Leaves out the outer wall: the row above, and two squares for each row."""
    stride = game.stride
    return [square - stride + 1 - 2 * (square // stride) for square in squares]


def square_at(game: Game, spot: int) -> int:
    return game.square(divmod(spot, game.level.cols))


def scene(game: Game) -> Json:
    """The whole board."""
    level = game.level
    terrain, framed = _terrain(game)
    return {
        "rows": level.rows,
        "cols": level.cols,
        "terrain": terrain,
        "framed": framed,
        "playerSymbol": level.edition.player_symbol,
        "player": spot(game, game.player),
        "boxes": [_box(game, box) for box in range(len(level.boxes))],
        "food": _ground_food(game),
    }


def thumbnail(level: Level) -> Json:
    """The terrain, with the symbols of what stands on it."""
    game = Game(level)
    things = _without_border(game, board_symbols(game, food_letters(game)))
    terrain, _ = _terrain(game)
    return {
        "cols": level.cols,
        "terrain": terrain,
        "things": things,
        "player": spot(game, game.player),
    }


class Changes:
    """Tells the page how a level's position differs from the one that it last drew."""

    def __init__(self, game: Game) -> None:
        self._squares = game.box_squares.copy()
        self._places = game.places.copy()
        self._laden = set(game.box_food)

    def since_last(self, game: Game) -> Json:
        changed: set[int] = set()
        if game.box_squares != self._squares:
            pairs = enumerate(zip(game.box_squares, self._squares, strict=True))
            changed = {box for box, (now, before) in pairs if now != before}
            self._squares = game.box_squares.copy()
        food = None
        if game.places != self._places:
            changed |= self._laden | set(game.box_food)
            self._places, self._laden = game.places.copy(), set(game.box_food)
            food = _ground_food(game)
        boxes = [(box, _box(game, box)) for box in changed]
        return {"player": spot(game, game.player), "boxes": boxes, "food": food}


def _box(game: Game, box: int) -> Json:
    level = game.level
    _, colour, weight = level.boxes[box]
    return {
        "at": spot(game, game.box_squares[box]),
        "symbol": box_symbol(game, box),
        "colour": colour,
        "weight": str(weight) if colour else "",
        "food": [level.food[item].name for item in game.box_food.get(box, ())],
    }


def _ground_food(game: Game) -> list[Json]:
    items = zip(food_letters(game).items(), game.ground_food().values(), strict=True)
    food = game.level.food
    return [
        {
            "at": spot(game, at),
            "symbol": letter,
            "name": food[n].name,
            "points": str(food[n].points),
        }
        for (at, letter), n in items
    ]


def _terrain(game: Game) -> tuple[str, bool]:
    """A symbol for each spot, and whether the outer wall is ever met."""
    cells = game.cells
    terrain = cells.translate(_TERRAIN)
    steps = list(game.directions())
    inside = [game.player]
    seen = {game.player}
    framed = False
    for square in inside:
        if not cells[square] & TARGET:
            terrain[square] = ord(".")
        for step in steps:
            to = square + step
            if cells[to] >= WALL:
                framed |= cells[to] == OUTER_WALL
            elif to not in seen:
                seen.add(to)
                inside.append(to)
    return _without_border(game, terrain.decode()), framed


def _without_border(game: Game, symbols: str) -> str:
    starts = (game.square((row, 0)) for row in range(game.level.rows))
    return "".join(symbols[start : start + game.level.cols] for start in starts)
