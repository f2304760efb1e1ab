"""The board in words, for a player who cannot see it: the whole, a row, or one square."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby, islice

from game.bridge.display.speech import box_look, whereabouts
from game.core.model import DIRECTIONS, Direction
from game.core.rules import BOX, FOOD, OUTER_WALL, TARGET, WALL, Game
from game.play.names import WAYS, row_and_column
from game.play.words import counted, sentence

_MOST_LISTED = 20  # of the boxes, of the targets, and of the snacks
_PLURALS = {"box": "boxes", "box on a target": "boxes on targets", "target": "targets"}


def overview(game: Game) -> str:
    """The size, the strength, and all but the walls. The first square shows how to read all."""
    level = game.level
    sentences = [f"{counted(level.rows, 'row')}, {counted(level.cols, 'column')}."]
    if level.boxes and box_look(game, 0) != "box":
        sentences.append(f"Strength {level.strength}.")
    sentences.append(whereabouts(game))
    boxes = ((_content(game, square), square) for square in sorted(game.box_squares))
    sentences += _listing(game, boxes, len(level.boxes))
    empty = [square for square in game.targets if square not in game.box_at]
    sentences += _listing(game, (("target", square) for square in empty), len(empty))
    food = game.ground_food()
    snacks = ((level.food[food[square]].name, square) for square in sorted(food))
    sentences += _listing(game, snacks, len(food))
    return " ".join(sentences)


def surroundings(game: Game) -> str:
    """What is next to the player in each direction, and what comes after that."""
    sentences = []
    for way in DIRECTIONS:
        runs = []
        for content, run in islice(groupby(_line_of_sight(game, way)), 2):
            length = len(list(run))
            runs.append(content if length == 1 else f"{length} {_PLURALS.get(content, content)}")
        sentences.append(f"{WAYS[way].capitalize()}: {', then '.join(runs)}.")
    return " ".join(sentences)


def read_row(game: Game, row: int) -> str:
    """From left to right, with the columns, since nobody can count squares by ear."""
    parts = []
    columns = range(game.level.cols)
    for content, run in groupby(columns, lambda col: _content(game, game.square((row, col)))):
        first, *rest = run
        parts.append(f"{content} {first} to {rest[-1]}" if rest else f"{content} at {first}")
    return f"Row {row}: {', '.join(parts)}."


def describe(game: Game, square: int) -> str:
    content = _content(game, square)
    if game.cells[square] & FOOD and square != game.player:
        points = game.level.food[game.ground_food()[square]].points
        content += f", {counted(points, 'point')}"
    return f"{sentence(row_and_column(game.coord(square)))}: {content}."


def bearing(game: Game, square: int) -> str:
    """Where a square lies from the player, in rows and columns."""
    (row, col), (own_row, own_col) = game.coord(square), game.coord(game.player)
    parts = []
    for way in DIRECTIONS:
        distance = way.rows * (row - own_row) + way.cols * (col - own_col)
        if distance > 0:
            parts.append(f"{distance} {WAYS[way]}")
    return f"{' and '.join(parts)} from you." if parts else ""


def progress(game: Game, par: int) -> str:
    """What the counters above the board show."""
    moves = counted(game.moves, "move")
    sentences = [f"{moves}, par {par}." if par else f"{moves}."]
    if game.targets:
        sentences.append(f"{game.covered} of {counted(len(game.targets), 'target')} covered.")
    if food := game.level.food:
        sentences.append(f"{len(game.carried)} of {counted(len(food), 'snack')} carried.")
    if crushed := game.places.count("crushed"):
        sentences.append(f"{crushed} crushed.")
    return " ".join([*sentences, whereabouts(game)])


def _listing(game: Game, things: Iterable[tuple[str, int]], count: int) -> list[str]:
    """A sentence for each kind of thing, with its squares. There are `count` things in all."""
    squares_of = defaultdict(list)
    for name, square in islice(things, _MOST_LISTED):
        row, col = game.coord(square)
        squares_of[name].append(f"{row}, {col}")
    sentences = []
    for name, squares in squares_of.items():
        subject = _PLURALS.get(name, name) if len(squares) > 1 else name
        sentences.append(f"{sentence(subject)} at {' and '.join(squares)}.")
    if count > _MOST_LISTED:
        sentences.append(f"And {count - _MOST_LISTED:,} more.")
    return sentences


def _line_of_sight(game: Game, way: Direction) -> Iterator[str]:
    """What each square holds, from the one beside the player to the first wall."""
    square = game.player
    while not game.cells[square] & (WALL | OUTER_WALL):
        square += game.offset(way)
        yield _content(game, square)


def _content(game: Game, square: int) -> str:
    cell, food = game.cells[square], game.level.food
    if cell & (WALL | OUTER_WALL):
        return "wall"
    if square == game.player:
        thing = "you"
    elif cell & BOX:
        box = game.box_at[square]
        thing = box_look(game, box)
        if load := game.box_food.get(box):
            thing += f" holding {' and '.join(food[item].name for item in load)}"
    elif cell & FOOD:
        thing = food[game.ground_food()[square]].name
    else:
        return "target" if cell & TARGET else "floor"
    return f"{thing} on a target" if cell & TARGET else thing
