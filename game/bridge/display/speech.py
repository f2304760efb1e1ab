"""The game in plain sentences, for the status line and for screen readers."""

from itertools import groupby
from weakref import WeakKeyDictionary

from game.core.commands import Invalid
from game.core.model import DIRECTIONS
from game.core.outcomes import Moved
from game.core.rules import BOX, FOOD, OUTER_WALL, TARGET, WALL, Game
from game.play.names import WAYS, has_plain_boxes, look_of, row_and_column
from game.play.session import Logged

_plain_games: WeakKeyDictionary[Game, bool] = WeakKeyDictionary()


def what_happened(game: Game, entries: list[Logged]) -> str:
    """What a gesture did."""
    moves = [entry.outcome for entry in entries if isinstance(entry.outcome, Moved)]
    last = entries[-1]
    if isinstance(last.outcome, Invalid):
        return f"Invalid command: {last.outcome.cause}."
    if not moves:
        return last.text.partition("\n")[2].strip()
    food = game.level.food
    pushed = dict.fromkeys(box for move in moves for box, at, to in move.row if at != to)
    sentences = []
    for box in pushed:
        landing = " onto a target" if _on_target(game, box) else ""
        sentences.append(f"Pushed the {box_look(game, box)}{landing}.")
    sentences += [f"Picked up {food[item].name}." for move in moves for item in move.picked]
    sentences += [f"Crushed {food[item].name}!" for move in moves for item in move.crushed]
    if reason := why_blocked(game, moves[-1]):
        sentences.append(f"Blocked: {reason}.")
    return " ".join([*sentences, "Solved!" if game.won else whereabouts(game)])


def why_blocked(game: Game, moved: Moved) -> str | None:
    if moved.obstacle is None:
        return None
    if moved.obstacle == "weight" and _is_plain(game):
        return "only one box can be pushed at a time"
    if moved.obstacle == "weight":
        return f"{moved.weight} is more than your strength, {game.level.strength}"
    obstacle = "another box" if moved.obstacle == "box" else "a wall"
    return f"{obstacle} is in the way"


def whereabouts(game: Game) -> str:
    return f"You are at {_row_and_column(game, game.player)}."


def box_look(game: Game, box: int) -> str:
    """Such as "red 70", for a sentence that says by itself which box it means."""
    return "box" if _is_plain(game) else look_of(game.level, game.level.boxes[box])


def describe(game: Game, square: int) -> str:
    return f"{_row_and_column(game, square).capitalize()}: {_content(game, square)}."


def surroundings(game: Game) -> str:
    sentences = [whereabouts(game)]
    for way in DIRECTIONS:
        beside = _content(game, game.player + game.offset(way))
        sentences.append(f"{WAYS[way].capitalize()}: {beside}.")
    if game.targets:
        sentences.append(f"{game.covered} of {len(game.targets)} targets covered.")
    return " ".join(sentences)


def read_rows(game: Game) -> list[str]:
    """The board, a sentence a row, from left to right."""
    rows = []
    for row in range(game.level.rows):
        contents = (_content(game, game.square((row, col))) for col in range(game.level.cols))
        runs = ((content, len(list(run))) for content, run in groupby(contents))
        words = (content if length == 1 else f"{length} × {content}" for content, length in runs)
        rows.append(f"Row {row}: {'; '.join(words)}.")
    return rows


def _is_plain(game: Game) -> bool:
    """Whether the boxes have no names or weights to speak of.

    The answer is remembered, since it looks at every box and is asked for each.
    """
    if game not in _plain_games:
        _plain_games[game] = has_plain_boxes(game.level)
    return _plain_games[game]


def _row_and_column(game: Game, square: int) -> str:
    return row_and_column(game.coord(square))


def _on_target(game: Game, box: int) -> bool:
    return bool(game.cells[game.box_squares[box]] & TARGET)


def _content(game: Game, square: int) -> str:
    cell, level = game.cells[square], game.level
    if cell & (WALL | OUTER_WALL):
        return "wall"
    if square == game.player:
        thing = "you"
    elif cell & BOX:
        box = game.box_at[square]
        load = " and ".join(level.food[item].name for item in game.box_food.get(box, ()))
        thing = box_look(game, box)
        if load:
            thing += f", holding {load}"
    elif cell & FOOD:
        name, points, _ = level.food[game.ground_food()[square]]
        thing = f"{name}, {points} points"
    else:
        return "target" if cell & TARGET else "floor"
    return f"{thing}, on a target" if cell & TARGET else thing
