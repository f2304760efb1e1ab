"""Wins as they are kept, and what a level's wins add up to."""

from collections.abc import Iterable
from typing import NamedTuple

from game.core.commands import Move
from game.core.model import Level
from game.core.outcomes import Moved, Outcome, changes_game
from game.core.rules import Game
from game.errors import MovesError, SnackobanError
from game.formats import lurd
from game.play.keeping.games import Play, foreignness, is_own
from game.play.keeping.records import (
    RESULT,
    SOLUTION,
    Made,
    Result,
    Score,
    Solution,
    by_subject,
    digest,
    now,
    subject,
)
from game.play.keeping.store import Reading, Store
from game.play.session import Session

BY_THE_SOLVER = "by the solver"  # in a solution's title, in a file that we wrote
_PAR_MARGIN = 15  # per cent; par is the proved least, which is too much to ask for a star


def solution_of(session: Session, made: Made) -> Solution:
    """The session's win."""
    log = [entry for entry in session.log if changes_game(entry.outcome)]
    solution = _scored(session.game, [entry.outcome for entry in log], made)
    only_moves = all(isinstance(entry.outcome, Moved) for entry in log)
    # In single steps, a box that slid across its target would win early.
    if not only_moves or lurd.replay(session.level, lurd.read(solution["lurd"])).dropped:
        solution["commands"] = [entry.command for entry in log]
    return solution


def solution_in(level: Level, moves: str, made: Made) -> Solution:
    """The win that this LURD makes. Raises `MovesError` if it makes none."""
    game = Game(level)
    replay = lurd.replay(level, lurd.read(moves))
    if not replay.won:
        raise MovesError("these moves do not win the level")
    return _scored(game, [game.move(move) for move in lurd.commands(replay.directions)], made)


def _scored(game: Game, outcomes: Iterable[Outcome], made: Made) -> Solution:
    return {
        "lurd": lurd.write(outcomes),
        "commands": [],
        "moves": game.moves,
        "pushes": game.pushes,
        "points": str(sum(game.level.food[item].points for item in game.carried)),
        "fed": len(game.carried) == len(game.level.food),
        "made": made,
        "time": now(),
    }


def keep(store: Store, level: str, solution: Solution) -> None:
    store.write(solution_key(level, solution), solution)


def kept(store: Store, level: str, key: str) -> Reading[Solution]:
    solution = yield from store.get(SOLUTION, key)
    if not solution or subject(key) != level:
        raise SnackobanError("this solution is no longer kept")
    return solution


def keep_win(store: Store, play: Play) -> None:
    if play.session.game.won:
        keep(store, play.level_key, solution_of(play.session, play.made))


def solution_key(level: str, solution: Solution) -> str:
    return SOLUTION.key(level, digest([*_content(solution), solution["made"]]))


def commands_of(solution: Solution) -> list[str]:
    return solution["commands"] or [str(Move(way)) for way in lurd.read(solution["lurd"])]


def allowance(par: int) -> int:
    """The most moves that earn the third star."""
    return par + (par * _PAR_MARGIN + 50) // 100


def stars(solution: Solution, par: int) -> tuple[bool, bool, bool]:
    """Solved, all the food carried, close to par."""
    return True, solution["fed"], solution["moves"] <= allowance(par)


def is_perfect(solution: Solution, par: int) -> bool:
    return solution["fed"] and solution["moves"] <= par


class Standing(NamedTuple):
    """All that is kept of one level's wins."""

    solutions: dict[str, Solution]
    results: dict[str, Result]

    def own(self) -> list[Score]:
        return [*self.own_solutions(), *self.results.values()]

    @property
    def is_solved(self) -> bool:
        """An imported solution counts, since it is often the player's own from another program."""
        return bool(self.results) or any(it["made"] != "solver" for it in self.solutions.values())

    def best(self) -> tuple[int, Made] | None:
        """The fewest moves, and how they were made. The player's own go before any others."""
        wins = [(it["moves"], it["made"]) for it in self.solutions.values()]
        wins += [(it["moves"], "alone") for it in self.results.values()]

        def rank(win: tuple[int, Made]) -> tuple[int, ...]:
            moves, made = win
            return 0 if is_own(made) else foreignness(made), moves, foreignness(made)

        return min(wins, key=rank, default=None)

    def stars(self, par: int) -> int:
        earned = [sum(stars(solution, par)) for solution in self.own_solutions()]
        return max(earned + [min(3, it["stars"]) for it in self.results.values()], default=0)

    def is_perfect(self, par: int) -> bool:
        """A result's third star was for par itself."""
        wins = [is_perfect(it, par) for it in self.own_solutions()]
        return any(wins + [result["stars"] == 3 for result in self.results.values()])

    def listed(self) -> dict[str, Solution]:
        """The solutions, shortest first. Moves that were made in several ways count once."""
        order = sorted(self.solutions.items(), key=lambda item: _merit(item[1]))
        firsts = {_content(solution): key for key, solution in reversed(order)}
        return {key: solution for key, solution in order if firsts[_content(solution)] == key}

    def alike(self, key: str) -> list[str]:
        """The keys of the solutions that are listed as this one."""
        moves = [_content(self.solutions[key])] if key in self.solutions else []
        return [other for other, it in self.solutions.items() if _content(it) in moves]

    def own_solutions(self) -> list[Solution]:
        return [solution for solution in self.solutions.values() if is_own(solution["made"])]


UNSOLVED = Standing({}, {})


def standings(store: Store, *level: str) -> Reading[dict[str, Standing]]:
    """By level key: of every level, or of the one given."""
    solutions = by_subject((yield from store.read(SOLUTION, *level)))
    results = by_subject((yield from store.read(RESULT, *level)))
    return {
        key: Standing(solutions.get(key, {}), results.get(key, {}))
        for key in (*solutions, *results)
    }


def standing(store: Store, level: str) -> Reading[Standing]:
    return (yield from standings(store, level)).get(level, UNSOLVED)


def _content(solution: Solution) -> tuple[str, ...]:
    return solution["lurd"], *solution["commands"]


def _merit(solution: Solution) -> tuple[int, ...]:
    return solution["moves"], solution["pushes"], foreignness(solution["made"])
