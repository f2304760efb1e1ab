"""Routes for a player who points: walk to a square, or push one box to a square."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import groupby, pairwise

from game.commands import Move
from game.model import DIRECTIONS
from game.rules import BOX, FOOD, TARGET, Game

_OPEN = bytes(not cell & ~(TARGET | FOOD) for cell in range(256))

# What a route pays: any detour is better than crushed food, and few turns look natural.
_PUSH, _TURN, _CRUSH = 2, 3, 1 << 24

_State = tuple[int, int]  # the box's square and the player's


def walk(game: Game, goal: int) -> list[Move] | None:
    """A shortest walk to the square that pushes nothing, if there is one."""
    steps = _Floor(game).path(game.player, goal)
    return None if steps is None else _as_moves(game, steps)


def destinations(game: Game, box: int) -> Iterator[int]:
    """The squares to which the box can be pushed, near ones first."""
    shoves = _shoves(game, box)
    yield from shoves
    seen = {game.box_squares[box], *shoves}
    for square, _ in _push_alone(game, box, {}):
        if square not in seen:
            seen.add(square)
            yield square


def push(game: Game, box: int, goal: int) -> list[Move] | None:
    """Moves that take the box to the square, sparing food and other boxes where they can."""
    came_from: dict[_State, _State] = {}
    state = next((at for at in _push_alone(game, box, came_from, goal) if at[0] == goal), None)
    if state is None:
        shove = _shoves(game, box).get(goal)
        return None if shove is None else _as_moves(game, shove)
    states = [state]
    while states[-1] in came_from:
        states.append(came_from[states[-1]])
    floor = _Floor(game, lifted=box)
    steps: list[int] = []
    for (square, player), (to, _) in pairwise(reversed(states)):
        steps += [*(floor.path(player, 2 * square - to, avoiding=square) or []), to - square]
    return _as_moves(game, steps)


class _Floor:
    """Where the player can walk, with one box perhaps lifted off the board."""

    def __init__(self, game: Game, lifted: int | None = None) -> None:
        self.open = game.cells.translate(_OPEN)
        self.steps = [game.offset(direction) for direction in DIRECTIONS]
        if lifted is not None:
            self.open[game.box_squares[lifted]] = True

    def path(self, start: int, goal: int, avoiding: int = 0) -> list[int] | None:
        """The steps of a shortest walk. Searching from both ends finds a closed room early."""
        if start == goal or not self.open[goal]:
            return [] if start == goal else None
        is_open, steps = self.open, self.steps
        forward, backward = {start: 0, avoiding: 0}, {goal: 0, avoiding: 0}  # square: step into it
        edge, seen, other_edge, other = [start], forward, [goal], backward
        while edge:
            grown = []
            for square in edge:
                for step in steps:
                    to = square + step
                    if is_open[to] and to not in seen:
                        seen[to] = step
                        if to in other:
                            home = [-step for step in _steps_back(backward, to)]
                            return [*reversed(_steps_back(forward, to)), *home]
                        grown.append(to)
            edge = grown
            if len(other_edge) < len(edge):
                edge, seen, other_edge, other = other_edge, other, edge, seen
        return None

    def can_turn(self, player: int, behind: int, box: int) -> bool:
        """Whether the player can get round the box; a free corner usually settles it."""
        corner = player + behind - box
        if player - box in self.steps and player != behind and corner != box and self.open[corner]:
            return True
        return self.path(player, behind, avoiding=box) is not None


def _steps_back(steps_into: dict[int, int], square: int) -> list[int]:
    steps = []
    while step := steps_into[square]:
        steps.append(step)
        square -= step
    return steps


def _push_alone(
    game: Game, box: int, came_from: dict[_State, _State], goal: int | None = None
) -> Iterator[_State]:
    """The states in which only this box has moved, cheapest first; given a goal, by A*."""
    if game.level.boxes[box].weight > game.level.strength:
        return
    floor = _Floor(game, lifted=box)
    start = game.box_squares[box], game.player
    costs = {start: 0}
    queue = [(0, 0, start)]
    while queue:
        _, cost, state = heappop(queue)
        if cost > costs[state]:
            continue
        yield state
        square, player = state
        for step in floor.steps:
            behind, to = square - step, square + step
            if not (floor.open[behind] and floor.open[to]):
                continue
            total = cost + _PUSH + _TURN * (behind != player) + _CRUSH * (game.cells[to] & FOOD)
            pushed = to, square
            if total < costs.get(pushed, total + 1) and floor.can_turn(player, behind, square):
                costs[pushed] = total
                came_from[pushed] = state
                left = 0 if goal is None else _PUSH * _distance(game, to, goal)
                heappush(queue, (total + left, total, pushed))


def _distance(game: Game, first: int, second: int) -> int:
    return sum(abs(a - b) for a, b in zip(game.coord(first), game.coord(second), strict=True))


def _shoves(game: Game, box: int) -> dict[int, list[int]]:
    """The steps to each square that one straight push reaches, other boxes going along."""
    floor = _Floor(game)
    shoves = {}
    for direction, step in zip(DIRECTIONS, floor.steps, strict=True):
        behind = game.box_squares[box]
        while game.cells[behind] & BOX:
            behind -= step
        steps = floor.path(game.player, behind)
        if steps is not None:
            trial = game.copy()
            trial.player = behind
            while not trial.ending and trial.move(Move(direction)).steps:
                steps = [*steps, step]
                shoves[trial.box_squares[box]] = steps
    return shoves


def _as_moves(game: Game, steps: list[int]) -> list[Move]:
    """The steps as MOVE commands, cut at a win, which a merged move would slide across."""
    directions = {game.offset(direction): direction for direction in DIRECTIONS}
    trial = game.copy()
    played = []
    for step in steps:
        if not trial.ending:
            played.append((directions[step], trial.move(Move(directions[step])).pushes))
    return [Move(direction, len(list(run))) for (direction, _), run in groupby(played)]
