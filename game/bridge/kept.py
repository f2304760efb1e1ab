"""The solutions and the games that are kept for the level in play."""

from typing import TypedDict

from game.bridge.tab import Desk
from game.core.commands import Move
from game.errors import MovesError
from game.formats import lurd
from game.play.keeping import solutions
from game.play.keeping.games import Play, distinct, present_help, replaces
from game.play.keeping.records import GAME, GameRecord, Made, Score, subject
from game.play.keeping.store import Reading
from game.play.session import Session
from game.play.words import counted

_MADE: dict[Made, str] = {
    "alone": "made alone",
    "hints": "made with hints",
    "imported": "imported",
    "solver": solutions.BY_THE_SOLVER,
}


class Keepsake(TypedDict):
    key: str
    words: str
    time: int


class KeptSolution(Keepsake):
    honours: str
    lurd: str


class Keepsakes(TypedDict):
    best: str
    solutions: list[KeptSolution]
    games: list[Keepsake]


class Kept(Desk):
    def keepsakes(self) -> Reading[Keepsakes]:
        level = self._tab.own.level_key
        standing = yield from solutions.standing(self._store, level)
        listed, own = standing.listed(), standing.own()
        bests = {
            "Fewest moves": min(listed, default="", key=lambda key: _by_moves(listed[key])),
            "Fewest pushes": min(listed, default="", key=lambda key: _by_moves(listed[key])[::-1]),
        }
        games = distinct((yield from self._store.read(GAME, level)))
        return {
            "best": f"Your own best: {_best(own)}." if own else "You have yet to win this level.",
            "solutions": [
                {
                    "key": key,
                    "words": f"{_best([solution])}, {_MADE[solution['made']]}",
                    "honours": " · ".join(name for name, best in bests.items() if best == key),
                    "lurd": solution["lurd"],
                    "time": solution["time"],
                }
                for key, solution in listed.items()
            ],
            "games": [
                {"key": key, "words": _describe(game), "time": game["time"]}
                for key, game in games.items()
                if any(game["steps"])
            ],
        }

    def watch(self, solution: str) -> Reading[None]:
        yield from self._tab.watch((yield from self._branch(solution)), is_kept=True)

    def continue_from(self, solution: str) -> Reading[None]:
        """A game of the solution's moves, all but the last."""
        play = yield from self._branch(solution)
        play.session.seek(len(play.session.steps) - 2)
        play.played = True
        yield from self._tab.open(play)

    def paste(self, source: str) -> str:
        """Keep LURD that wins."""
        solution = solutions.solution_in(self._tab.session.level, source, "imported")
        solutions.keep(self._store, self._tab.own.level_key, solution)
        return _best([solution])

    def watch_pasted(self, source: str) -> Reading[str]:
        """Play LURD from the level's start, and keep it if it wins. An illegal move is refused."""
        replay = lurd.replay(self._tab.session.level, lurd.read(source))
        if not replay.directions:
            raise MovesError("paste some moves first.")
        if replay.won:
            self.paste(source)
        commands = [str(Move(direction)) for direction in replay.directions]
        yield from self._tab.watch(self._tab.own.branch(commands, "imported", from_here=False))
        return f"Left out {counted(replay.dropped, 'move')} past the win." * bool(replay.dropped)

    def delete_solution(self, solution: str) -> Reading[None]:
        standing = yield from solutions.standing(self._store, subject(solution))
        self._store.remove(*standing.alike(solution))

    def delete_game(self, game: str) -> Reading[None]:
        """The earlier states that it stood for go with it, or they would take its place."""
        tab, games = self._tab, (yield from self._store.read(GAME, subject(game)))
        gone = [key for key, it in games.items() if game in games and replaces(games[game], it)]
        self._store.remove(*gone)
        if tab.key in gone:
            yield from tab.open(Play(Session(tab.session.level), tab.own.origin))

    def _branch(self, key: str) -> Reading[Play]:
        solution = yield from solutions.kept(self._store, self._tab.own.level_key, key)
        commands = solutions.commands_of(solution)
        return self._tab.own.branch(commands, solution["made"], from_here=False)


def _by_moves(score: Score) -> tuple[int, int]:
    return score["moves"], score["pushes"]


def _best(scores: list[Score]) -> str:
    moves, pushes = map(min, zip(*map(_by_moves, scores), strict=True))
    return f"{counted(moves, 'move')}, {counted(pushes, 'push', 'pushes')}"


def _describe(game: GameRecord) -> str:
    state = {"": "unfinished", "won": "won", "quit": "ended by QUIT"}[game["ending"]]
    return f"{counted(game['moves'], 'move')}, {state}, {_MADE[present_help(game)]}"
