"""The review of a win: what each push cost, against the best play from the position before it."""

from collections.abc import Generator, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain, combinations
from math import inf
from typing import Literal, NamedTuple

from game.core.commands import Command, Move, parse
from game.core.model import Level, require_playable
from game.core.outcomes import Moved, changes_game
from game.core.rules import Game
from game.core.work import TimeLimit, Work, finish, silently, yielding
from game.errors import LimitError, MovesError
from game.formats import lurd
from game.formats.listing import SavedGame
from game.solver.api import finding_shortest, short_win
from game.solver.board.memory import DEFAULT_MEGABYTES
from game.solver.effort import BRIEF, Effort
from game.solver.par import Par, finding_par, with_saved_games

Grade = Literal["shortest", "slip", "detour", "snack"]

_Position = tuple[object, ...]

_LARGEST_SLIP = 4  # moves
_MOST_SQUARES = 10
_PATIENCE = 50_000  # pauses, for a win from each position of a review that is not proved
_SQUARES: dict[Grade, str] = {"shortest": "🟩", "slip": "🟡", "detour": "🔶", "snack": "❌"}


class ReviewedPush(NamedTuple):
    """A push, together with the walk that led to it."""

    commands: list[str]
    cost: int  # the moves that it adds to the shortest win; giving up a snack can save some
    snacks_lost: int  # how many more snacks no win can carry after it
    better: list[str]  # a best walk and push from the same position; empty if this was one

    @property
    def grade(self) -> Grade:
        return _grade([self])


class Review(NamedTuple):
    par: int  # as `find_par` gives it
    moves: int
    pushes: list[ReviewedPush]  # their costs add up to the moves over par
    is_proved: bool = True  # if not, the costs are against the shortest wins that were found

    def squares(self) -> str:
        """The game as ten coloured squares at most, each for a stretch of pushes."""
        total, count = len(self.pushes), min(len(self.pushes), _MOST_SQUARES)
        stretches = (
            self.pushes[total * n // count : total * (n + 1) // count] for n in range(count)
        )
        return "".join(_SQUARES[_grade(stretch)] for stretch in stretches)


def review(level: Level, solution: str | Iterable[str], seconds: float = 60.0) -> Review:
    """Review a win, which is given as LURD or as commands."""
    reviewed = finish(TimeLimit(seconds).run(reviewing(level, solution)))
    if reviewed is None:
        raise LimitError(f"the review of this level takes more than {seconds:g} s")
    return reviewed


def reviewing(
    level: Level,
    solution: str | Iterable[str],
    megabytes: float = DEFAULT_MEGABYTES,
    par: Par | None = None,
) -> Generator[float, None, Review]:
    """`review` with no time limit. It pauses often, with its progress from 0 to 1.

    It finds the level's par, unless that is given.
    """
    require_playable(level.rows, level.cols)
    if isinstance(solution, str):
        solution = lurd.step_commands(lurd.read(solution))
    turns = _turns(Game(level), [parse(line, level.edition) for line in solution])
    if par is None:
        found = yield from yielding(finding_par(level), lambda _: 0.0)
        if found.par is None:  # then the win in hand is the best that is known
            played = SavedGame("", "", commands=tuple(map(str, chain(*turns))))
            found = with_saved_games(found, level, [played])
        if (par := found.par) is None:
            raise LimitError("this level is too large to review")
    reviewer = _Reviewer(level, turns, par, megabytes)
    return (yield from yielding(reviewer.run(), lambda _: reviewer.progress))


def split_after_pushes(level: Level, commands: Iterable[str]) -> list[list[str]]:
    """The `commands` of each push that a review of this win would have, with no search."""
    parsed = [parse(line, level.edition) for line in commands]
    return [list(map(str, turn)) for turn in _turns(Game(level), parsed)]


def _grade(pushes: list[ReviewedPush]) -> Grade:
    cost = sum(push.cost for push in pushes)
    if any(push.snacks_lost for push in pushes):
        return "snack"
    if cost > _LARGEST_SLIP:
        return "detour"
    return "slip" if cost > 0 else "shortest"


class _BestPlay(NamedTuple):
    """The best end that a game can still have, and the way there."""

    end: tuple[int, int]  # the snacks missed, and the moves from the start; less is better
    turns: list[list[Command]]


class _Reviewer:
    def __init__(
        self, level: Level, turns: list[list[Command]], par: Par, megabytes: float
    ) -> None:
        self.progress = 0.0
        self._turns = turns
        self._par = par
        self._megabytes = megabytes
        self._is_proved = par.is_proved
        self._game = Game(level)
        self._snacks = frozenset(range(len(level.food)) if par.keeps_food else ())  # that count
        # The largest sets of snacks that a win might still pick up, all of one size.
        self._baskets = [self._snacks]
        self._searched_here: dict[frozenset[int], list[Move]] = {}  # by the items to fetch
        self._as_played = Game(level)
        _turns(self._as_played, chain(*turns))

    def run(self) -> Work[Review]:
        game, edition = self._game, self._game.level.edition
        best = [self._best_play([parse(line, edition) for line in self._par.solution])]
        for number, turn in enumerate(self._turns[:-1], 1):
            foreseen, rest = game.copy(), list(chain(*best[-1].turns[1:]))
            for command in chain(*best[-1].turns[:1]):
                foreseen.play(command)
            for command in turn:
                game.play(command)
            # The rest of a best win is a best win, so a player who follows one costs no search.
            is_foreseen = rest and _position(foreseen) == _position(game)
            best.append(self._best_play(rest if is_foreseen else (yield from self._search())))
            self.progress = number / len(self._turns)
            yield
        return Review(self._par.moves, self._as_played.moves, self._pushes(best), self._is_proved)

    def _pushes(self, best: list[_BestPlay]) -> list[ReviewedPush]:
        """The costs, given the best play before each push.

        Where that is not proved, a later position may have shown a better end, which the earlier
        ones can reach as well. No end counts as better than par, unless it is the player's own.
        """
        after, pushes = self._end(self._as_played), []
        least = min(best[0].end, after)
        for turn, play in reversed(list(zip(self._turns, best, strict=True))):
            before = max(least, min(play.end, after))
            better = list(map(str, play.turns[0])) if before < after else []
            lost, cost = after[0] - before[0], after[1] - before[1]
            pushes.append(ReviewedPush(list(map(str, turn)), cost, lost, better))
            after = before
        return pushes[::-1]

    def _best_play(self, win: Sequence[Command]) -> _BestPlay:
        if not win:  # it may be that only a MOVE that slides across the targets wins from here
            return _BestPlay(self._end(self._as_played), [])
        game = self._game.copy()
        turns = _turns(game, win)
        return _BestPlay(self._end(game), turns)

    def _end(self, won: Game) -> tuple[int, int]:
        return len(self._snacks - _picked_up(won)), won.moves

    def _search(self) -> Work[list[Move]]:
        """The best win from here or, once a proof is out of reach, a short one."""
        lying = self._snacks.intersection(self._game.ground_food().values())
        if self._is_proved:
            with suppress(LimitError):
                return (yield from self._best_win(lying))
            self._is_proved = False
        for items in dict.fromkeys((lying, lying & _picked_up(self._as_played))):
            effort = Effort(inf, self._megabytes, patience=_PATIENCE, demands_food=True)
            result = yield from silently(short_win(effort, self._with_only(items), True, BRIEF))
            if result.verdict == "solved":
                return list(map(Move, result.directions))
        return []

    def _best_win(self, lying: frozenset[int]) -> Work[list[Move]]:
        """A shortest win among those that pick up the most snacks."""
        picked = self._snacks & _picked_up(self._game)
        self._searched_here = {}
        size = len(self._baskets[0])
        baskets: Iterable[frozenset[int]] = self._baskets
        while True:
            wins = {}
            for basket in baskets:
                if picked <= basket <= picked | lying:
                    win = yield from self._shortest_win(basket - picked)
                    if win:
                        wins[basket] = win
            if wins:
                # A basket that is out of reach now stays so, and is never tried again.
                self._baskets = list(wins)
                return min(wins.values(), key=len)
            size = min(size - 1, len(picked | lying))
            if size < len(picked):
                return []
            baskets = (picked.union(more) for more in combinations(lying, size - len(picked)))

    def _shortest_win(self, items: frozenset[int]) -> Work[list[Move]]:
        """The fewest steps from here that pick up these items and win; empty if none do.

        Each item that a search must fetch can double its work, and a shortest win often passes
        them anyway. So an item is demanded only once a win has missed it.
        """
        demanded: frozenset[int] = frozenset()
        while win := (yield from self._shortest_fetching(demanded)):
            game = self._game.copy()
            for move in win:
                game.move(move)
            missed = items - _picked_up(game)
            if not missed:
                break
            demanded |= {min(missed)}
        return win

    def _shortest_fetching(self, items: frozenset[int]) -> Work[list[Move]]:
        if items in self._searched_here:
            return self._searched_here[items]
        search = finding_shortest(self._with_only(items), inf, True, self._megabytes)
        result = yield from silently(search)
        if result.verdict == "gave-up":
            raise LimitError("this level is too large to review")
        self._searched_here[items] = [Move(direction) for direction in result.directions]
        return self._searched_here[items]

    def _with_only(self, items: frozenset[int]) -> Level:
        """The present position, with no food but these items."""
        food = tuple(self._game.level.food[item] for item in sorted(items))
        return replace(self._game.position(), food=food)


def _turns(game: Game, commands: Iterable[Command]) -> list[list[Command]]:
    """Play up to the win, and give what changed the game, cut after each push."""
    turns: list[list[Command]] = [[]]
    for command in commands:
        for part in _single_steps(game, command):
            outcome = game.play(part)
            if changes_game(outcome):
                turns[-1].append(part)
            if game.won:
                return turns
            if isinstance(outcome, Moved) and outcome.pushes:
                turns.append([])
        if game.ending:
            break
    raise MovesError("these moves do not win the level")


def _single_steps(game: Game, command: Command) -> list[Command]:
    """A MOVE as its steps, unless it slides across a win, at which single steps would stop."""
    if not isinstance(command, Move) or command.units == 1:
        return [command]
    step = Move(command.direction)
    count = game.copy().move(command).steps
    trial = game.copy()
    for _ in range(count):
        if trial.won:
            return [command]
        trial.move(step)
    return [step] * count


def _picked_up(game: Game) -> frozenset[int]:
    """The items that the player has picked up, including any that were then left on a box."""
    lost_or_lying = ("crushed", "ground")
    return frozenset(item for item, place in enumerate(game.places) if place not in lost_or_lying)


def _position(game: Game) -> _Position:
    return game.player, tuple(game.box_squares), tuple(game.ground_food()), _picked_up(game)
