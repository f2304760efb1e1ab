"""The par of any level: its proved shortest win where that is quick, and else its author's."""

import math
from collections.abc import Generator, Iterable
from typing import NamedTuple

from game.core.commands import Move, parse
from game.core.model import Level
from game.core.rules import Game
from game.core.work import finish
from game.errors import SnackobanError
from game.formats import lurd
from game.formats.listing import SavedGame
from game.solver import finding_shortest

# The search is limited by what it may store and not by the clock, so that a level has the same
# par on every device.
_MEGABYTES = 24


class Par(NamedTuple):
    solution: tuple[str, ...]  # the commands of a win in par
    moves: int
    keeps_food: bool  # whether that win carries all the food
    is_proved: bool  # if not, it is the author's solution, and a shorter one may exist


def find_par(level: Level, saved_games: Iterable[SavedGame] = ()) -> Par | None:
    """The fewest moves that win with all the food or, if no win keeps it all, that win at all.

    Where that cannot be proved quickly, it is the best win among the author's saved games.
    None if there is no win to go by.
    """
    return finish(finding_par(level, saved_games))


def finding_par(
    level: Level, saved_games: Iterable[SavedGame] = ()
) -> Generator[object, None, Par | None]:
    """`find_par`, pausing every few milliseconds."""
    result = yield from finding_shortest(level, math.inf, keep_food=True, megabytes=_MEGABYTES)
    if result.verdict == "solved":
        return Par(result.commands, result.moves, keeps_food=True, is_proved=True)
    authors = best_win(level, saved_games)
    # A typed MOVE can slide boxes over their targets, and so keep food that single steps cannot.
    if result.verdict == "unsolvable" and level.food and not (authors and authors.keeps_food):
        result = yield from finding_shortest(level, math.inf, keep_food=False, megabytes=_MEGABYTES)
        if result.verdict == "solved":
            return Par(result.commands, result.moves, keeps_food=False, is_proved=True)
    return authors


def best_win(level: Level, saved_games: Iterable[SavedGame]) -> Par | None:
    """The shortest of the games that win with all the food or, failing that, that win."""
    wins = filter(None, (_win(level, saved) for saved in saved_games))
    return min(wins, key=lambda win: (not win.keeps_food, win.moves), default=None)


def _win(level: Level, saved: SavedGame) -> Par | None:
    try:
        commands = saved.commands or tuple(str(Move(step)) for step in lurd.read(saved.moves))
    except SnackobanError:
        return None
    game = Game(level)
    for count, command in enumerate(commands, 1):
        game.play(parse(command, level.edition))
        if game.won:
            keeps_food = len(game.carried) == len(level.food)
            return Par(commands[:count], game.moves, keeps_food, is_proved=False)
    return None
