"""What a level's kept wins add up to."""

from collections.abc import Collection
from typing import NamedTuple

from game.keeping import solutions
from game.keeping.assistance import degree, is_own
from game.keeping.games import MarkedGame
from game.keeping.records import (
    BEST_SCORE,
    SOLUTION,
    Assistance,
    BestScore,
    Solution,
    by_subject,
    subject,
)
from game.keeping.store import Reading, Store

_FEW_LEVELS = 100  # for more, one look at all the keys is quicker than a look for each level


class Win(NamedTuple):
    """What one win came to."""

    moves: int
    pushes: int
    stars: int
    assistance: Assistance
    solution: Solution | None = None  # version 1 kept none


class Wins(NamedTuple):
    """All that is kept of one level's wins, by key."""

    solutions: dict[str, Solution]
    best_scores: dict[str, BestScore]

    def own_solutions(self) -> list[Solution]:
        return [it for it in self.solutions.values() if is_own(it["assistance"])]

    @property
    def is_solved(self) -> bool:
        return bool(self.best_scores) or any(map(_solves, self.solutions))

    def judged(self, counts_food: bool) -> "Wins":
        """The wins as their stars see them. Where none can carry all the food, none need."""
        if counts_food:
            return self
        fed = {key: solutions.excused(it) for key, it in self.solutions.items()}
        return Wins(fed, self.best_scores)

    def best(self, par: int) -> Win | None:
        """The win with the most stars, and then the fewest moves. The player's own go first."""
        results = [
            Win(it["moves"], it["pushes"], sum(solutions.stars(it, par)), it["assistance"], it)
            for it in self.solutions.values()
        ]
        for score in self.best_scores.values():
            # Version 1 kept the fewest moves of any win, but its third star was for a win in par.
            moves = max(score["moves"], par) if score["stars"] == 3 else score["moves"]
            results.append(Win(moves, score["pushes"], min(3, score["stars"]), "alone"))

        def rank(win: Win) -> tuple[int, ...]:
            whose = 0 if is_own(win.assistance) else degree(win.assistance)
            return whose, -win.stars if par else 0, win.moves, degree(win.assistance), win.pushes

        return min(results, key=rank, default=None)

    def own_best(self, par: int) -> Win | None:
        best = self.best(par)
        return best if best and is_own(best.assistance) else None

    def stars(self, par: int) -> int:
        best = self.own_best(par)
        return best.stars if best else 0

    def is_perfect(self, par: int) -> bool:
        if any(score["stars"] == 3 for score in self.best_scores.values()):
            return True  # version 1 gave the third star for par itself
        return any(solutions.is_perfect(solution, par) for solution in self.own_solutions())

    def listed(self) -> dict[str, Solution]:
        """The solutions, shortest first. Moves that were made in several ways count once."""
        listed = {}
        seen = set()
        for key, solution in sorted(
            self.solutions.items(), key=lambda item: _listing_order(item[1])
        ):
            if solutions.moves_of(solution) not in seen:
                seen.add(solutions.moves_of(solution))
                listed[key] = solution
        return listed

    def without(self, key: str) -> "Wins":
        """What is left if this solution is deleted, with those that are listed as it."""
        if key not in self.solutions:
            return self
        gone = solutions.moves_of(self.solutions[key])
        left = {other: it for other, it in self.solutions.items() if solutions.moves_of(it) != gone}
        return Wins(left, self.best_scores)


NO_WINS = Wins({}, {})


def wins_by_level(store: Store, levels: Collection[str]) -> Reading[dict[str, Wins]]:
    """The wins on each of the levels with these keys."""
    kept = by_subject((yield from store.read_about(SOLUTION, levels)))
    scores = by_subject((yield from store.read_about(BEST_SCORE, levels)))
    return {level: Wins(kept.get(level, {}), scores.get(level, {})) for level in levels}


def wins_on(store: Store, level: str) -> Reading[Wins]:
    return (yield from wins_by_level(store, [level]))[level]


def solved_levels(store: Store, among: Collection[str] | None = None) -> Reading[set[str]]:
    """The keys of the levels that count as solved. No record is read.

    With `among`, levels other than those may be left out, which is quicker if they are few.
    """
    levels = among if among is not None and len(among) <= _FEW_LEVELS else None
    solved = {subject(key) for key in (yield from store.keys(SOLUTION, levels)) if _solves(key)}
    return solved | {subject(key) for key in (yield from store.keys(BEST_SCORE, levels))}


def keep_win(store: Store, game: MarkedGame) -> Reading[None]:
    """If the game is won, keep that as a solution. One that is kept already keeps its date."""
    if game.session.game.won:
        solution = solutions.solution_of(game.session, game.assistance)
        if not (yield from store.get(SOLUTION, solutions.solution_key(game.level_key, solution))):
            solutions.keep_solution(store, game.level_key, solution)


def _solves(key: str) -> bool:
    """Whether the solution with this key makes its level count as solved.

    An imported one does, since it is often the player's own from another program.
    """
    return ":solver:" not in key


def _listing_order(solution: Solution) -> tuple[int, ...]:
    return solution["moves"], solution["pushes"], degree(solution["assistance"])
