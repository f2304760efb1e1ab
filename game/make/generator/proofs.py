"""What the solver proves of a small level: its shortest win, and which of our rules it needs."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Literal, get_args

from game.core.commands import Move
from game.core.model import Level
from game.core.rules import Game
from game.core.work import Work, finish
from game.solver.board.memory import Memory
from game.solver.board.puzzle import Stop, pose
from game.solver.board.walker import Walker
from game.solver.searches.exact import fewest_moves

Need = Literal["rows", "weights", "food"]
NEEDS: tuple[Need, ...] = get_args(Need)

_POSITIONS_BETWEEN_PAUSES = 160


def shortest_win(level: Level) -> Work[list[Move] | None]:
    """The fewest single steps that win with all the food, or None if none do."""
    puzzle = finish(pose(Game(level)))
    if puzzle is None:
        return None
    memory = Memory()
    search = fewest_moves(puzzle, memory)
    due = 0
    try:
        while True:
            next(search)
            # The generator counts pauses as work, so each must stand for about as much.
            if memory.positions >= due:
                due += _POSITIONS_BETWEEN_PAUSES
                yield
    except StopIteration as end:
        return moves_through(level, end.value) if end.value else None


def moves_through(level: Level, stops: Iterable[Stop]) -> list[Move]:
    game = Game(level)
    puzzle = finish(pose(game))
    assert puzzle
    walker = Walker(puzzle)
    finish(walker.follow(stops))
    directions = game.directions()
    return [Move(directions[step]) for step in walker.steps]


def needs(level: Level, par: int, need: Need) -> Work[bool]:
    """Whether the rule sets the level apart from classic Sokoban."""
    if need == "rows":  # with boxes that move only one at a time, there is no win at all
        single = _reweighed(level, lambda weight: max(weight, level.strength))
        return (yield from shortest_win(replace(single, food=()))) is None
    win = yield from shortest_win(replace(level, food=()) if need == "food" else lightened(level))
    return win is not None and len(win) < par


def lightened(level: Level) -> Level:
    """Every box weighs what the lightest does."""
    lightest = min(box.weight for box in level.boxes)
    return _reweighed(level, lambda _: lightest)


def _reweighed(level: Level, weigh: Callable[[int], int]) -> Level:
    boxes = tuple(box._replace(weight=weigh(box.weight)) for box in level.boxes)
    return replace(level, boxes=boxes)
