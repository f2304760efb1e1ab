"""Par: the shortest win with all the food that a fixed amount of work finds, or the author's.

The work is counted in steps and not by the clock, so a level has the same par on every device.
"""

import math
from collections.abc import Generator, Iterable
from typing import NamedTuple

from game.core.commands import parse
from game.core.model import Level
from game.core.rules import Game
from game.core.work import finish
from game.errors import SnackobanError
from game.formats import lurd
from game.formats.listing import SavedGame
from game.solver.api import short_win
from game.solver.effort import BRIEF, Effort
from game.solver.results import Progress

_MEGABYTES = 24
_PATIENCE = 400_000  # pauses, for any win at all, and again for one with all the food
_WAVES = {4: 80_000, 5: 250_000, 6: 330_000}  # by the number of boxes, or the nearest here


class Par(NamedTuple):
    solution: tuple[str, ...]  # the commands of a win in par
    moves: int
    keeps_food: bool  # whether that win carries all the food; if not, it is proved that none does
    is_proved: bool  # whether it is proved that no win has fewer moves
    is_authors: bool = False  # whether it is a saved game, and shorter than what the search found


class ParFinding(NamedTuple):
    par: Par | None = None
    is_winnable: bool | None = None  # with the food or without it; None if that is not settled
    must_lose_food: bool = False  # whether it is proved that no win in single steps keeps it all


def find_par(level: Level, saved_games: Iterable[SavedGame] = ()) -> Par | None:
    """The shortest win with all the food, among the saved games and what the search finds.

    The food does not count where it is proved that no win carries it all.
    """
    return finish(finding_par(level, saved_games)).par


def finding_par(
    level: Level, saved_games: Iterable[SavedGame] = ()
) -> Generator[Progress, None, ParFinding]:
    """`find_par`, pausing every few milliseconds. Closing the generator cancels it."""
    for keep_food in True, False:
        effort = Effort(math.inf, _MEGABYTES, patience=_PATIENCE, demands_food=keep_food)
        result = yield from short_win(effort, level, keep_food, *budgets(level))
        if not effort.must_lose_food:
            break
    found = ParFinding(must_lose_food=not keep_food)
    if result.verdict == "solved":
        par = Par(result.commands, result.moves, keep_food, result.is_shortest)
        found = found._replace(par=par)
    if effort.line or result.verdict != "gave-up":
        found = found._replace(is_winnable=effort.line is not None)
    return with_saved_games(found, level, saved_games)


def budgets(level: Level) -> tuple[int, int]:
    """The waves for each beam search. The first gives the second a tight bound."""
    return BRIEF, _WAVES[min(max(len(level.boxes), min(_WAVES)), max(_WAVES))]


def with_saved_games(
    found: ParFinding, level: Level, saved_games: Iterable[SavedGame]
) -> ParFinding:
    """What `finding_par` would have given with these saved games too. It makes no search."""
    for saved in saved_games:
        if win := _win(level, saved):
            found = found._replace(par=win if _beats(win, found) else found.par, is_winnable=True)
    return found


def _beats(win: Par, found: ParFinding) -> bool:
    if found.par is None:
        return win.keeps_food or found.must_lose_food
    if win.keeps_food != found.par.keeps_food:
        # A typed MOVE can slide boxes over their targets, and so keep food that steps cannot.
        return win.keeps_food
    return win.moves < found.par.moves and not found.par.is_proved


def _win(level: Level, saved: SavedGame) -> Par | None:
    try:
        commands = saved.commands or tuple(lurd.step_commands(lurd.read(saved.moves)))
    except SnackobanError:
        return None
    game = Game(level)
    for count, command in enumerate(commands, 1):
        game.play(parse(command, level.edition))
        if game.won:
            keeps_food = game.carries_all_food
            return Par(commands[:count], game.moves, keeps_food, is_proved=False, is_authors=True)
    return None
