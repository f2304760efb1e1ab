"""Routes for a player who points: walk to a square, or push one box to a square.

A route ends at a win, so none leads across the square on which the box would win.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import groupby, pairwise
from typing import NamedTuple

from game.core.commands import Move
from game.core.rules import BOX, FOOD, Game
from game.play.floor import SIDE_BITS, Floor, is_unbroken

_Steps = tuple[int, ...]

_RouteNode = tuple[int, _Steps, "_RouteNode | None"]
"""A place on a box's route: its square, the steps that can push it on, and the node before.

It is a plain tuple, since a search on a large board makes tens of thousands.
"""

_IS_UNBROKEN = [is_unbroken(ring) for ring in range(256)]


class _PlayerStep(NamedTuple):
    step: int
    is_push: bool


class _StraightPush(NamedTuple):
    start: int  # the player's square
    step: int


def walk(game: Game, goal: int) -> list[Move] | None:
    """A shortest walk to the square that pushes nothing, if there is one."""
    steps = None if game.ending else Floor(game).path(game.player, goal)
    return None if steps is None else _as_moves(game, _walking(steps))


def destinations(game: Game, box: int) -> Iterator[bytearray]:
    """A 1 for each square to which the box can be pushed.

    It yields the same array after each round of the search, so that the caller can pause. Only the
    last is whole.
    """
    reached = bytearray(len(game.cells))
    if not game.ending:
        starts = _starts(game, box)
        for square in _straight_pushes(game, box, starts):
            reached[square] = True
        for _ in _search(game, box, starts, reached):
            yield reached
    reached[game.box_squares[box]] = False
    yield reached


def push(game: Game, box: int, goal: int) -> list[Move] | None:
    """Moves that take the box to the square, or None.

    The box goes alone if it can, over the least food, in the fewest pushes. Failing that, it goes
    in one straight push with a row of other boxes.
    """
    if game.ending:
        return None
    starts = _starts(game, box)
    for nodes in _search(game, box, starts):
        for node in nodes:
            if node[0] == goal:
                return _as_moves(game, _steps_to(game, box, node))
    straight = _straight_pushes(game, box, starts).get(goal)
    if straight is None:
        return None
    approach = _walking(Floor(game).path(game.player, straight.start))
    pushes = (goal - game.box_squares[box]) // straight.step
    return _as_moves(game, approach + [_PlayerStep(straight.step, is_push=True)] * pushes)


def _behind(game: Game, box: int, step: int) -> int:
    """Where the player stands to push the box by this step, perhaps through other boxes."""
    square = game.box_squares[box]
    while game.cells[square] & BOX:
        square -= step
    return square


def _starts(game: Game, box: int) -> set[int]:
    """The squares from which the box could be pushed, and to which the player can walk."""
    floor = Floor(game)
    return floor.reached(game.player, [_behind(game, box, step) for step in floor.steps])


def _search(
    game: Game, box: int, starts: set[int], marks: bytearray | None = None
) -> Iterator[list[_RouteNode]]:
    """Where the box can go by itself, in rounds: by the food crushed, and then by the pushes made.

    With `marks`, it sets a 1 there for each square reached. Then it keeps no exact routes, which
    lets it cross a whole row of a hall in one round.
    """
    floor = Floor(game, lifted=box)
    box_square = game.box_squares[box]
    cells = game.cells
    rings = floor.rings()
    if winning := _winning_square(game, box):
        rings[winning] = 0  # as if walled in, since no push follows a win
    halls = floor.halls(rings) if marks else bytearray(len(rings))
    reached = marks or bytearray(len(cells))
    # The search uses up earlier steps first, so routes start on the player's side and turn little.
    order = sorted(floor.steps, key=lambda step: _distance(game, game.player, box_square - step))

    def pushes_from(sides: list[int]) -> _Steps:
        """The steps by which a player on these sides of the box can push it."""
        return tuple([step for step in order if -step in sides])

    side_rings = {ring & SIDE_BITS for ring in range(256)}
    pushes_by_sides = {ring: pushes_from(floor.open_sides(ring)) for ring in side_rings}
    # On most squares the player can get all round the box, so one visit is enough. A square where
    # the box cuts the floor in two is visited once from each part.
    is_wanted = floor.open.copy()
    visits: set[tuple[int, _Steps]] = set()
    is_movable = game.level.boxes[box].weight <= game.level.strength
    first_sides = [side for side in floor.steps if box_square + side in starts]
    first = pushes_from(first_sides) if is_movable else ()
    # The rounds to come: the food crushed, the pushes made, and the nodes.
    queue: list[tuple[int, int, list[_RouteNode]]] = [(0, 0, [(box_square, first, None)])]
    while queue:
        crushed, pushes, nodes = heappop(queue)
        yield nodes
        sparing: list[_RouteNode] = []
        crushing: list[_RouteNode] = []
        for node in nodes:
            square, steps, _ = node
            for step in steps:
                to = square + step
                if not is_wanted[to]:
                    continue
                is_wanted[to] = False
                reached[to] = True
                ring = rings[to]
                onward = pushes_by_sides[ring & SIDE_BITS]
                if halls[to]:  # this row of the hall is reached, and goes on from its two ends
                    west, east = halls.rfind(0, 0, to) + 1, halls.find(0, to)
                    is_wanted[west:east] = bytes(east - west)
                    reached[west:east] = halls[west:east]
                    sparing += [(west, onward, node), (east - 1, onward, node)]
                    continue
                if not (_IS_UNBROKEN[ring] or floor.joins_all_sides(to, ring)):
                    sides = floor.sides(to, -step)
                    is_wanted[to] = len(sides) < len(onward)  # some sides are in another part
                    onward = pushes_from(sides)
                    if (to, onward) in visits:
                        continue
                    visits.add((to, onward))
                if cells[to] & FOOD:
                    crushing.append((to, onward, node))
                else:
                    sparing.append((to, onward, node))
        if sparing:
            heappush(queue, (crushed, pushes + 1, sparing))
        if crushing:
            heappush(queue, (crushed + 1, pushes + 1, crushing))


def _winning_square(game: Game, box: int) -> int | None:
    """The one target that the other boxes leave empty, if there is just one."""
    box_square = game.box_squares[box]
    if game.covered < len(game.targets) - 1:
        return None
    empty = [at for at in game.targets if at == box_square or not game.cells[at] & BOX]
    return empty[0] if len(empty) == 1 else None


def _distance(game: Game, first: int, second: int) -> int:
    return sum(abs(a - b) for a, b in zip(game.coord(first), game.coord(second), strict=True))


def _steps_to(game: Game, box: int, last: _RouteNode) -> list[_PlayerStep]:
    """The pushes that bring the box to a node, each with the walk that gets behind the box."""
    squares = []
    node: _RouteNode | None = last
    while node:
        square, _, node = node
        squares.append(square)
    floor = Floor(game, lifted=box)
    player = game.player
    steps: list[_PlayerStep] = []
    for square, to in pairwise(reversed(squares)):
        step = to - square
        steps += _walking(floor.path(player, square - step, avoiding=square))
        steps.append(_PlayerStep(step, is_push=True))
        player = square
    return steps


def _straight_pushes(game: Game, box: int, starts: set[int]) -> dict[int, _StraightPush]:
    """The squares to which one straight push takes the box, with any others in its row."""
    pushes = {}
    for step, direction in game.directions().items():
        behind = _behind(game, box, step)
        if behind in starts:
            trial = game.copy()
            trial.player = behind
            while not trial.ending and trial.move(Move(direction)).steps:
                pushes[trial.box_squares[box]] = _StraightPush(behind, step)
    return pushes


def _walking(steps: list[int] | None) -> list[_PlayerStep]:
    return [_PlayerStep(step, is_push=False) for step in steps or ()]


def _as_moves(game: Game, steps: list[_PlayerStep]) -> list[Move]:
    """A MOVE for each straight run. Walking up to a box and pushing it are two."""
    directions = game.directions()
    return [Move(directions[first.step], len(list(run))) for first, run in groupby(steps)]
