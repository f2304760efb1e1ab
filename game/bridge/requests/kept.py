"""The solutions and the saved positions of the level in view."""

from typing import TypedDict

from game.bridge.requests.unfinished import extent
from game.bridge.tab import RequestGroup
from game.errors import MovesError, SnackobanError
from game.formats import lurd
from game.keeping import own_games, solutions
from game.keeping.assistance import is_own
from game.keeping.games import MarkedGame
from game.keeping.positions import open_position
from game.keeping.records import SAVED, Assistance, GameRecord, Score, subject
from game.keeping.roles import require_visitable
from game.keeping.store import Reading
from game.keeping.wins import Win, Wins, wins_on
from game.library.kinds import ShelfKind
from game.library.places import Place
from game.play.words import counted

_HOW: dict[Assistance, str] = {
    "alone": "made alone",
    "hints": "made with hints",
    "imported": "imported",
    "solver": solutions.BY_THE_SOLVER,
}
_WHOSE_SOLUTION: dict[Assistance, str] = {
    "alone": "Your solution",
    "hints": "Your solution",
    "imported": "An imported solution",
    "solver": "The solver’s solution",
}
_WHOSE_POSITION: dict[Assistance, str] = {
    "alone": "Your saved position",
    "hints": "Your saved position",
    "imported": "A saved position, with moves from elsewhere",
    "solver": "A saved position, with the solver’s moves",
}


class SolutionRow(TypedDict):
    key: str
    words: str
    time: int
    honours: str
    lurd: str


class PositionRow(TypedDict):
    key: str
    words: str
    time: int
    canAdopt: bool


class KeptLists(TypedDict):
    best: str
    solutions: list[SolutionRow]
    positions: list[PositionRow]


class KeptRequests(RequestGroup):
    def lists(self) -> Reading[KeptLists]:
        level = self._tab.game.level_key
        wins = yield from wins_on(self._store, level)
        yield from own_games.settle_rivals(self._store, [level])
        positions = yield from self._store.read(SAVED, level)
        own = wins.judged(self._tab.place.counts_food).own_best(self._tab.place.par)
        return {
            "best": f"Your own best: {_score(own)}." if own else "You have yet to win this level.",
            "solutions": _solution_rows(wins),
            "positions": [
                {
                    "key": key,
                    "words": _describe(position),
                    "time": position["time"],
                    "canAdopt": is_own(position["assistance"]) and not self._tab.role.play_test,
                }
                for key, position in sorted(positions.items(), reverse=True)
            ],
        }

    def watch(self, solution: str) -> Reading[None]:
        game = yield from self._solution_game(solution)
        yield from self._tab.visit(game, _WHOSE_SOLUTION[game.assistance], is_watched=True)

    def continue_from(self, solution: str) -> Reading[None]:
        """Visit the solution, with all but its last move played."""
        game = yield from self._solution_game(solution)
        last_step = len(game.session.steps) - 1
        game.seek(last_step - 1)
        yield from self._tab.visit(game, _WHOSE_SOLUTION[game.assistance])

    def paste(self, source: str) -> str:
        """Keep LURD that wins."""
        solution = solutions.solution_in(self._tab.session.level, source, "imported")
        solutions.keep_solution(self._store, self._tab.game.level_key, solution)
        return _score(solution)

    def watch_pasted(self, source: str) -> Reading[str]:
        """Play LURD from the level's start, and keep it if it wins. An illegal move is refused."""
        directions = lurd.read(source)
        require_visitable(len(directions))
        replay = lurd.replay(self._tab.session.level, directions)
        if not replay.directions:
            raise MovesError("paste some moves first.")
        if replay.won:
            self.paste(source)
        commands = lurd.step_commands(replay.directions)
        game = self._tab.game.fresh().continued(commands, "imported")
        yield from self._tab.visit(game, "Pasted moves", is_watched=True)
        if replay.dropped:
            return f"Left out {counted(replay.dropped, 'move')} past the win."
        return ""

    def cost_of_deleting(self, solution: str) -> Reading[str]:
        """What else the player would lose with the solution, in sentences."""
        wins = yield from wins_on(self._store, subject(solution))
        return " ".join(_losses(wins, wins.without(solution), self._tab.place))

    def delete_solution(self, solution: str) -> Reading[None]:
        wins = yield from wins_on(self._store, subject(solution))
        left = wins.without(solution).solutions
        gone = [key for key in wins.solutions if key not in left]
        self._store.remove(*gone)
        yield from self._tab.refresh()

    def keep_position(self) -> Reading[str]:
        if not self._tab.session.game.moves:
            raise SnackobanError("there are no moves to keep yet.")
        if (yield from self._tab.keep_position()):
            return "Kept as a saved position."
        return "This position is kept already."

    def visit_position(self, position: str) -> Reading[None]:
        """A saved position of any level."""
        game, branch = yield from open_position(self._store, position)
        yield from self._tab.visit(game, _WHOSE_POSITION[game.assistance], branch=branch)

    def adopt_position(self, position: str) -> Reading[None]:
        """Make it the player's game."""
        game, _ = yield from open_position(self._store, position)
        yield from self._tab.adopt(game)

    def delete_position(self, position: str) -> Reading[None]:
        if not (yield from self._store.fetch_keys([position])):
            raise SnackobanError("this position has changed in another tab, so it was not deleted.")
        self._store.remove(position)

    def delete_game(self, game: str) -> Reading[None]:
        """The player's game with this key. Nothing takes its place."""
        yield from own_games.delete_own_game(self._store, game)
        yield from self._tab.refresh()

    def _solution_game(self, key: str) -> Reading[MarkedGame]:
        """A game at the level's start, with the solution's moves waiting to be redone."""
        solution = yield from solutions.read_solution(self._store, self._tab.game.level_key, key)
        commands = solutions.commands_of(solution)
        return self._tab.game.fresh().continued(commands, solution["assistance"])


def _solution_rows(wins: Wins) -> list[SolutionRow]:
    listed = wins.listed()
    honours = {  # the list is in order of moves, which settles a tie in pushes too
        "Fewest moves": next(iter(listed), ""),
        "Fewest pushes": min(listed, default="", key=lambda key: listed[key]["pushes"]),
    }
    return [
        {
            "key": key,
            "words": f"{_score(solution)}, {_HOW[solution['assistance']]}",
            "honours": " · ".join(honour for honour, best in honours.items() if best == key),
            "lurd": solution["lurd"],
            "time": solution["time"],
        }
        for key, solution in listed.items()
    ]


def _losses(before: Wins, after: Wins, place: Place) -> list[str]:
    losses = []
    before, after = before.judged(place.counts_food), after.judged(place.counts_food)
    best, next_best = before.own_best(place.par), after.own_best(place.par)
    if before.is_solved and not after.is_solved:
        losses.append("The level would no longer count as solved.")
    elif best and not next_best:
        losses.append("You would have no win of your own on this level.")
    elif best and next_best and _score(best) != _score(next_best):
        losses.append(f"Your own best would become {_score(next_best)}.")
    stars_lost = before.stars(place.par) - after.stars(place.par) if place.par else 0
    if stars_lost:
        losses.append(f"You would lose {counted(stars_lost, 'star')}.")
    elif place.par and before.is_perfect(place.par) and not after.is_perfect(place.par):
        losses.append("You would lose the mark for par.")
    if place.kind is ShelfKind.DAILY and before.own_solutions() and not after.own_solutions():
        losses.append("This day would no longer count, which breaks any streak that it is in.")
    if losses and any(it["assistance"] == "solver" for it in after.solutions.values()):
        losses.append("The solver’s solutions, shortened ones too, do not count as yours.")
    return losses


def _score(win: Score | Win) -> str:
    moves, pushes = (
        (win.moves, win.pushes) if isinstance(win, Win) else (win["moves"], win["pushes"])
    )
    return f"{counted(moves, 'move')}, {counted(pushes, 'push', 'pushes')}"


def _describe(game: GameRecord) -> str:
    state = {"": "unfinished", "won": "won", "quit": "ended by QUIT"}[game["ending"]]
    return f"{extent(game)}, {state}, {_HOW[game['assistance']]}"
