"""What the canvas draws. The page names a square by its *spot*: row × columns + column.

Weights and points travel as text, since 18 digits are more than a JavaScript number holds.
"""

from collections.abc import Iterable
from dataclasses import replace
from typing import TypedDict

from game.bridge.display.looks import Glaze, Heft, Snack, heft, snack, strains
from game.core.model import Coord, Level
from game.core.outcomes import Moved
from game.core.rules import OUTER_WALL, TARGET, WALL, Game
from game.core.symbols import box_symbol, food_letters
from game.play.names import has_plain_boxes, look_of, looks_classic
from game.play.paints import paint_of
from game.play.session import Logged
from game.play.words import sentence

# Floor is "-", out of the player's reach, until a flood fill makes it ".".
_TERRAIN = bytes(ord("#" if cell & WALL else "+" if cell & TARGET else "-") for cell in range(256))
_DIGITS = bytes.maketrans(b"\0\1", b"01")
_LONGEST_SUM = 4  # terms


class SceneBox(TypedDict):
    at: int
    symbol: str
    colour: str  # its name in commands
    paint: str  # in CSS
    name: str  # such as "Red 70"; these two are empty for a plain box
    weight: str  # empty for a plain box
    heft: Heft
    food: list[str]
    snacks: list[Snack]  # how its food looks


class SceneFood(TypedDict):
    at: int
    symbol: str
    name: str
    points: str
    snack: Snack


class Scene(TypedDict):
    rows: int
    cols: int
    terrain: str  # for each spot: # wall, + target, . floor, - floor that cannot be reached
    framed: bool  # whether the player can meet the outer wall
    glaze: Glaze
    classic: bool
    playerSymbol: str
    player: int
    boxes: list[SceneBox]
    food: list[SceneFood]
    crumbs: list[int]  # where food was crushed


class SceneChanges(TypedDict):
    player: int
    boxes: list[tuple[int, SceneBox]]  # each with its index
    food: list[SceneFood] | None  # None if unchanged, as are the crumbs
    crumbs: list[int] | None


class Patch(TypedDict):
    terrain: list[tuple[int, str]]  # each spot that is drawn anew
    boxes: list[SceneBox]  # on those spots
    player: int
    food: list[SceneFood]  # all of it, since one item shifts the others' letters


class Overload(TypedDict):
    sum: str  # such as "60 + 70 = 130"
    strength: str


class Motion(TypedDict):
    player: int
    facing: tuple[int, int]  # columns and rows
    boxes: list[tuple[int, int]]  # the row ahead, nearest first: each box's index and its spot
    picked: list[int]
    crushed: list[int]
    pushed: bool
    landed: list[int]  # the targets that a box was pushed onto
    strains: bool
    wins: bool
    blocked: bool  # stopped short, by anything
    overload: Overload | None  # stopped by weight, on a level that shows weights


def spot(game: Game, square: int) -> int:
    return spots_of(game, [square])[0]


def spots_of(game: Game, squares: Iterable[int]) -> list[int]:
    """Each square's spot, which leaves out the outer wall."""
    stride = game.stride
    # Before a square come the wall's top row and, in each row since, a square at each end. Its own
    # row has had only the west one. `square // stride` counts those rows.
    return [square - stride + 1 - 2 * (square // stride) for square in squares]


def by_spot(game: Game, marks: bytearray) -> str:
    """A 0 or a 1 for each spot, from a byte for each square."""
    return _without_border(game, marks.translate(_DIGITS).decode())


def square_at(game: Game, spot: int) -> int:
    return game.square(divmod(spot, game.level.cols))


def scene(game: Game, glaze: Glaze = "chocolate") -> Scene:
    """The whole board."""
    level = game.level
    terrain, framed = _terrain(game)
    return {
        "rows": level.rows,
        "cols": level.cols,
        "terrain": terrain,
        "framed": framed,
        "glaze": glaze,
        "classic": looks_classic(level),
        "playerSymbol": level.edition.player_symbol,
        "player": spot(game, game.player),
        "boxes": _boxes(game, range(len(level.boxes)), has_plain_boxes(level)),
        "food": _ground_food(game),
        "crumbs": _crumbs(game),
    }


def patch(level: Level, squares: set[Coord]) -> Patch:
    """A few squares of a draft, without the cost of the others."""
    boxes = tuple([box for box in level.boxes if box.at in squares])
    walls, targets = level.walls & squares, level.targets & squares
    game = Game(replace(level, boxes=boxes, walls=walls, targets=targets))
    terrain = game.cells.translate(_TERRAIN).replace(b"-", b".")
    return {
        "terrain": [(spot(game, at), chr(terrain[at])) for at in map(game.square, squares)],
        "boxes": _boxes(game, range(len(boxes)), has_plain_boxes(level)),
        "player": spot(game, game.player),
        "food": _ground_food(game),
    }


def motion(game: Game, moved: Moved) -> Motion:
    """One MOVE, for the page to animate and sound. The game may have gone on since."""
    direction = moved.command.direction
    landed = (to for _, at, to in moved.row if at != to and game.cells[to] & TARGET)
    return {
        "player": spot(game, moved.end),
        "facing": (direction.cols, direction.rows),
        "boxes": [(box, spot(game, to)) for box, _, to in moved.row],
        "picked": spots_of(game, (game.food_squares[item] for item in moved.picked)),
        "crushed": spots_of(game, (game.food_squares[item] for item in moved.crushed)),
        "pushed": moved.pushes > 0,
        "landed": spots_of(game, landed),
        "strains": strains(moved.weight, game.level.strength),
        "wins": game.won and moved.pushes > 0 and moved.end == game.player,
        "blocked": moved.obstacle is not None,
        "overload": _overload(game.level, moved),
    }


def rewind(game: Game, undone: list[Logged]) -> list[Motion]:
    """The moves of an undone gesture, backward. The player still faces the way that they went."""
    moves = [it.outcome for it in undone if isinstance(it.outcome, Moved) and it.outcome.steps]
    return [motion(game, _slid_back(moved)) for moved in reversed(moves)]


def _slid_back(moved: Moved) -> Moved:
    """A move that ends where this one began, with nothing in it to sound or to show."""
    return replace(
        moved,
        end=moved.start,
        row=[(box, start, start) for box, start, _ in moved.row],
        pushes=0,
        weight=0,
        obstacle=None,
        picked=[],
        crushed=[],
    )


class SceneTracker:
    """Tells the page how a level's position differs from the one that it last drew."""

    def __init__(self, game: Game) -> None:
        self._squares = game.box_squares.copy()
        self._places = game.places.copy()
        self._boxes_with_food = set(game.box_food)
        self._plain = has_plain_boxes(game.level)

    def since_last(self, game: Game) -> SceneChanges:
        changed: set[int] = set()
        if game.box_squares != self._squares:
            pairs = enumerate(zip(game.box_squares, self._squares, strict=True))
            changed = {box for box, (now, before) in pairs if now != before}
            self._squares = game.box_squares.copy()
        food = crumbs = None
        if game.places != self._places:
            changed |= self._boxes_with_food | set(game.box_food)
            self._places = game.places.copy()
            self._boxes_with_food = set(game.box_food)
            food, crumbs = _ground_food(game), _crumbs(game)
        boxes = list(zip(changed, _boxes(game, changed, self._plain), strict=True))
        return {"player": spot(game, game.player), "boxes": boxes, "food": food, "crumbs": crumbs}


def _boxes(game: Game, indexes: range | set[int], plain: bool) -> list[SceneBox]:
    level = game.level
    spots = spots_of(game, [game.box_squares[box] for box in indexes])
    boxes: list[SceneBox] = []
    for box, at in zip(indexes, spots, strict=True):
        _, colour, weight = level.boxes[box]
        names = [level.food[n].name for n in game.box_food[box]] if box in game.box_food else []
        boxes.append(
            {
                "at": at,
                "symbol": box_symbol(game, box),
                "colour": colour,
                "paint": "" if plain else paint_of(colour).css,
                "name": "" if plain else sentence(look_of(level, level.boxes[box])),
                "weight": "" if plain else str(weight),
                "heft": "plain" if plain else heft(weight, level.strength),
                "food": names,
                "snacks": list(map(snack, names)) if names else [],
            }
        )
    return boxes


def _ground_food(game: Game) -> list[SceneFood]:
    letters = food_letters(game)
    food = [game.level.food[item] for item in game.ground_food().values()]
    items = zip(spots_of(game, letters), letters.values(), food, strict=True)
    return [
        {"at": at, "symbol": letter, "name": name, "points": str(points), "snack": snack(name)}
        for at, letter, (name, points, _) in items
    ]


def _crumbs(game: Game) -> list[int]:
    places = zip(game.food_squares, game.places, strict=True)
    return spots_of(game, [square for square, place in places if place == "crushed"])


def _overload(level: Level, moved: Moved) -> Overload | None:
    if moved.obstacle != "weight" or looks_classic(level):
        return None
    terms = " + ".join(str(level.boxes[box].weight) for box, _, _ in moved.row[:_LONGEST_SUM])
    working = f"{terms} = " if 1 < len(moved.row) <= _LONGEST_SUM else ""
    return {"sum": f"{working}{moved.weight}", "strength": str(level.strength)}


def _terrain(game: Game) -> tuple[str, bool]:
    """A symbol for each spot, and whether the outer wall is ever met."""
    unseen = game.cells.copy()  # a square that has been seen becomes a wall
    terrain = unseen.translate(_TERRAIN)
    stride = game.stride
    floor = ord(".")
    inside = [game.player]  # a flood fill: the list grows while the loop runs over it
    unseen[game.player] = WALL
    framed = False
    for square in inside:
        if not game.cells[square] & TARGET:
            terrain[square] = floor
        for to in square - stride, square + stride, square - 1, square + 1:
            cell = unseen[to]
            if cell < WALL:  # the two walls are the highest flags
                unseen[to] = WALL
                inside.append(to)
            elif cell == OUTER_WALL:
                framed = True
    return _without_border(game, terrain.decode()), framed


def _without_border(game: Game, symbols: str) -> str:
    cols, stride = game.level.cols, game.stride
    starts = range(stride + 1, len(symbols) - stride, stride)
    return "".join([symbols[start : start + cols] for start in starts])
