"""What happens in the game, in plain sentences, for the status line and for screen readers."""

from collections.abc import Iterable
from itertools import groupby
from weakref import WeakKeyDictionary

from game.core.commands import Invalid
from game.core.outcomes import Moved
from game.core.rules import TARGET, Game
from game.play.names import WAYS, has_plain_boxes, look_of, row_and_column
from game.play.session import Logged
from game.play.words import sentence

FIRST_KEYS = "Arrow keys move, B reads the board, and question mark gives help."
WAY_OUT = "Z undoes a move, and Shift R goes back to safety."
HOW_TO_WATCH = "Enter plays the next push, and P plays or pauses them all."

_MOST_NAMED = 4  # of the boxes in a row

_plain_games: WeakKeyDictionary[Game, bool] = WeakKeyDictionary()


def what_happened(game: Game, entries: list[Logged]) -> str:
    """What a gesture did."""
    moves = [entry.outcome for entry in entries if isinstance(entry.outcome, Moved)]
    last = entries[-1]
    if isinstance(last.outcome, Invalid):
        return f"Invalid command: {last.outcome.cause}."
    answer = last.text.partition("\n")[2].strip()
    if not moves:
        return answer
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
    if not isinstance(last.outcome, Moved):
        sentences.append(answer)
    return " ".join([*sentences, "Solved!" if game.won else whereabouts(game)])


def retell(game: Game, entries: list[Logged]) -> str:
    """What someone else's moves did. The listener pressed no arrow, so it also says which way."""
    moves = [entry.outcome for entry in entries if isinstance(entry.outcome, Moved)]
    walk = f"{sentence(route(moves))}. " if moves else ""
    return walk + what_happened(game, entries)


def why_blocked(game: Game, moved: Moved) -> str | None:
    if moved.obstacle is None:
        return None
    if moved.obstacle == "weight" and _is_plain(game):
        return "only one box can be pushed at a time"
    if moved.obstacle == "weight":
        return _too_heavy(game, moved)
    obstacle = "another box" if moved.obstacle == "box" else "a wall"
    if moved.row:
        return f"{obstacle} is behind the {box_look(game, moved.row[-1][0])}"
    return f"{obstacle} is in the way"


def whereabouts(game: Game) -> str:
    return f"You are at {row_and_column(game.coord(game.player))}."


def box_look(game: Game, box: int) -> str:
    """Such as "red 70", for a sentence that says by itself which box it means."""
    return "box" if _is_plain(game) else look_of(game.level, game.level.boxes[box])


def route(moves: Iterable[Moved]) -> str:
    """The keys that make these moves, such as "right 2, up 1"."""
    legs = []
    for way, run in groupby(moves, lambda move: move.command.direction):
        legs.append(f"{WAYS[way]} {sum(move.steps for move in run)}")
    return ", ".join(legs)


def approach(before: Game, commands: list[str]) -> str:
    """Where to stand once these commands are played, and the keys that lead there."""
    game = before.copy()
    outcomes = map(game.play_line, commands)
    walk = route(outcome for outcome in outcomes if isinstance(outcome, Moved))
    if not walk:
        return "You are in place."
    return f"Stand at {row_and_column(game.coord(game.player))}: go {walk}."


def _too_heavy(game: Game, moved: Moved) -> str:
    names = [f"the {box_look(game, box)}" for box, *_ in moved.row[:_MOST_NAMED]]
    limit = f"more than your strength, {game.level.strength}"
    if len(names) == 1:
        return f"{names[0]} weighs {limit}"
    if len(moved.row) > _MOST_NAMED:
        names.append(f"{len(moved.row) - _MOST_NAMED} more")
    return f"{', '.join(names[:-1])} and {names[-1]} weigh {moved.weight}, {limit}"


def _is_plain(game: Game) -> bool:
    """Whether the boxes have no names or weights to speak of.

    The answer is remembered, since it looks at every box and is asked for each.
    """
    if game not in _plain_games:
        _plain_games[game] = has_plain_boxes(game.level)
    return _plain_games[game]


def _on_target(game: Game, box: int) -> bool:
    return bool(game.cells[game.box_squares[box]] & TARGET)
