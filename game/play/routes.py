"""Routes for a player who points: walk to a square, or push one box to a square.

A route ends at a win, so none leads across the square on which the box would win.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import groupby, pairwise

from game.core.commands import Move
from game.core.rules import BOX, FOOD, Game
from game.play.floor import Floor, is_unbroken

_Steps = tuple[int, ...]

_Stop = tuple[int, _Steps, "_Stop | None"]
"""The box's square, the steps by which it can be pushed on, and the stop before."""

_Stride = tuple[int, bool]
"""A step of the player's, and whether it pushes."""

_SIDES = [ring & 0b01010101 for ring in range(256)]  # each ring without its corners
_IS_EASY = list(map(is_unbroken, range(256)))


def walk(game: Game, goal: int) -> list[Move] | None:
    """A shortest walk to the square that pushes nothing, if there is one."""
    steps = None if game.ending else Floor(game).path(game.player, goal)
    return None if steps is None else _as_moves(game, _walking(steps))


def destinations(game: Game, box: int) -> Iterator[bytearray]:
    """A 1 for each square to which the box can be pushed. It grows push by push, to the whole."""
    reached = bytearray(len(game.cells))
    if not game.ending:
        stands = _stands(game, box)
        for square in _shoves(game, box, stands):
            reached[square] = True
        for _ in _waves(game, box, stands, reached):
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
    stands = _stands(game, box)
    for wave in _waves(game, box, stands):
        for stop in wave:
            if stop[0] == goal:
                return _as_moves(game, _strides_to(game, box, stop))
    if shove := _shoves(game, box, stands).get(goal):
        behind, step = shove
        pushes = [(step, True)] * ((goal - game.box_squares[box]) // step)
        return _as_moves(game, _walking(Floor(game).path(game.player, behind)) + pushes)
    return None


def _behind(game: Game, box: int, step: int) -> int:
    """Where the player stands to push the box by this step, perhaps through other boxes."""
    square = game.box_squares[box]
    while game.cells[square] & BOX:
        square -= step
    return square


def _stands(game: Game, box: int) -> set[int]:
    """The squares behind the box to which the player can walk."""
    floor = Floor(game)
    return floor.reached(game.player, [_behind(game, box, step) for step in floor.steps])


def _waves(
    game: Game, box: int, stands: set[int], marks: bytearray | None = None
) -> Iterator[list[_Stop]]:
    """The stops at which only this box has moved, by food crushed and then by pushes.

    If it is only to mark the squares, it needs no routes, and crosses a hall's row at once.
    """
    floor = Floor(game, lifted=box)
    start, cells, rings = game.box_squares[box], game.cells, floor.rings()
    if winning := _winning_square(game, box):
        rings[winning] = 0  # as if walled in, since no push follows a win
    halls = floor.halls(rings) if marks else bytearray(len(rings))
    reached = marks or bytearray(len(cells))
    # The search uses up earlier steps first, so routes start on the player's side and turn little.
    order = sorted(floor.steps, key=lambda step: _distance(game, game.player, start - step))

    def pushes_from(sides: list[int]) -> _Steps:
        return tuple([step for step in order if -step in sides])

    # On most squares the player can get all round the box, so one visit is enough.
    by_sides = {ring: pushes_from(floor.open_sides(ring)) for ring in set(_SIDES)}
    ways = [by_sides[sides] for sides in _SIDES]
    pending = floor.open.copy()
    visits: set[tuple[int, _Steps]] = set()
    is_light = game.level.boxes[box].weight <= game.level.strength
    first = pushes_from([side for side in floor.steps if is_light and start + side in stands])
    queue: list[tuple[int, int, list[_Stop]]] = [(0, 0, [(start, first, None)])]
    while queue:
        crushes, pushes, wave = heappop(queue)
        yield wave
        sparing: list[_Stop] = []
        crushing: list[_Stop] = []
        for stop in wave:
            square, steps, _ = stop
            for step in steps:
                if not pending[square + step]:
                    continue
                to = square + step
                pending[to], reached[to] = False, True
                onward = ways[ring := rings[to]]
                if halls[to]:
                    west, east = halls.rfind(0, 0, to), halls.find(0, to)
                    pending[west + 1 : east] = bytes(east - west - 1)
                    reached[west + 1 : east] = halls[west + 1 : east]
                    sparing += [(end, onward, stop) for end in (west + 1, east - 1)]
                    continue
                if not (_IS_EASY[ring] or floor.parts_nothing(to, ring)):
                    sides = floor.sides(to, -step)
                    pending[to] = len(sides) < len(floor.open_sides(ring))
                    onward = pushes_from(sides)
                    if (to, onward) in visits:
                        continue
                    visits.add((to, onward))
                (crushing if cells[to] & FOOD else sparing).append((to, onward, stop))
        for crushed, grown in enumerate((sparing, crushing), crushes):
            if grown:
                heappush(queue, (crushed, pushes + 1, grown))


def _winning_square(game: Game, box: int) -> int | None:
    """The one target that the other boxes leave empty, if there is just one."""
    start = game.box_squares[box]
    if game.covered < len(game.targets) - 1:
        return None
    empty = [at for at in game.targets if at == start or not game.cells[at] & BOX]
    return empty[0] if len(empty) == 1 else None


def _distance(game: Game, first: int, second: int) -> int:
    return sum(abs(a - b) for a, b in zip(game.coord(first), game.coord(second), strict=True))


def _strides_to(game: Game, box: int, last: _Stop) -> list[_Stride]:
    squares = []
    stop: _Stop | None = last
    while stop:
        square, _, stop = stop
        squares.append(square)
    floor = Floor(game, lifted=box)
    player = game.player
    strides: list[_Stride] = []
    for square, to in pairwise(reversed(squares)):
        strides += _walking(floor.path(player, 2 * square - to, avoiding=square))
        strides.append((to - square, True))
        player = square
    return strides


def _shoves(game: Game, box: int, stands: set[int]) -> dict[int, tuple[int, int]]:
    """Where one straight push takes the box, others going along: the player's start and step."""
    shoves = {}
    for step, direction in game.directions().items():
        behind = _behind(game, box, step)
        if behind in stands:
            trial = game.copy()
            trial.player = behind
            while not trial.ending and trial.move(Move(direction)).steps:
                shoves[trial.box_squares[box]] = behind, step
    return shoves


def _walking(steps: list[int] | None) -> list[_Stride]:
    return [(step, False) for step in steps or ()]


def _as_moves(game: Game, strides: list[_Stride]) -> list[Move]:
    """A MOVE for each straight run. Walking up to a box and pushing it are two."""
    directions = game.directions()
    return [Move(directions[step], len(list(run))) for (step, _), run in groupby(strides)]
