"""A win as it is kept, and the stars that it earns."""

from game.core.model import Level
from game.core.outcomes import Moved, changes_game
from game.core.rules import Game
from game.errors import MovesError, SnackobanError
from game.formats import lurd
from game.keeping.records import SOLUTION, Assistance, Solution, digest, now, subject
from game.keeping.store import Reading, Store
from game.play.session import Session

BY_THE_SOLVER = "by the solver"  # in a solution's title, in a file that we wrote
_PAR_MARGIN = 15  # per cent; par is the shortest win known, too much to ask for a star


def solution_of(session: Session, assistance: Assistance) -> Solution:
    """The session's win."""
    log = [entry for entry in session.log if changes_game(entry.outcome)]
    solution = _scored(session.game, lurd.write(entry.outcome for entry in log), assistance)
    only_moves = all(isinstance(entry.outcome, Moved) for entry in log)
    # In single steps, a box that slid across its target would win early.
    if not only_moves or lurd.replay(session.level, lurd.read(solution["lurd"])).dropped:
        solution["commands"] = [entry.command for entry in log]
    return solution


def solution_in(level: Level, moves: str, assistance: Assistance) -> Solution:
    """The win that this LURD makes. Raises `MovesError` if it makes none."""
    game = Game(level)
    replay = lurd.replay_in(game, lurd.read(moves))
    if not replay.won:
        raise MovesError("these moves do not win the level")
    return _scored(game, replay.lurd, assistance)


def _scored(game: Game, moves: str, assistance: Assistance) -> Solution:
    return {
        "lurd": moves,
        "commands": [],
        "moves": game.moves,
        "pushes": game.pushes,
        "points": str(game.points(game.carried)),
        "fed": game.carries_all_food,
        "assistance": assistance,
        "time": now(),
    }


def keep_solution(store: Store, level: str, solution: Solution) -> None:
    store.write(solution_key(level, solution), solution)


def read_solution(store: Store, level: str, key: str) -> Reading[Solution]:
    solution = yield from store.get(SOLUTION, key)
    if not solution or subject(key) != level:
        raise SnackobanError("this solution is no longer kept")
    return solution


def solution_key(level: str, solution: Solution) -> str:
    """A solution's key. It has the assistance, so that keys alone tell which levels are solved."""
    return SOLUTION.key(level, solution["assistance"], digest(moves_of(solution)))


def moves_of(solution: Solution) -> tuple[str, ...]:
    """What two solutions share if they are the same moves, however they were made."""
    return solution["lurd"], *solution["commands"]


def commands_of(solution: Solution) -> list[str]:
    return solution["commands"] or lurd.step_commands(lurd.read(solution["lurd"]))


def allowance(par: int) -> int:
    """The most moves that earn the third star."""
    margin = (par * _PAR_MARGIN + 50) // 100  # to the nearest move, with a half rounded up
    return par + margin


def excused(solution: Solution) -> Solution:
    """The solution as if it carried all the food."""
    return {**solution, "fed": True}


def stars(solution: Solution, par: int) -> tuple[bool, bool, bool]:
    """Whether it earns each star: for solving, for all the food, and for being close to par."""
    return True, solution["fed"], solution["moves"] <= allowance(par)


def is_perfect(solution: Solution, par: int) -> bool:
    return solution["fed"] and solution["moves"] <= par
