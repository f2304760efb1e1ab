"""A *macro move* takes one box to any square that it can reach, in however many pushes or pulls."""

from typing import NamedTuple

from game.core.work import Work
from game.solver.board.bits import shift
from game.solver.board.maze import Maze
from game.solver.board.puzzle import Puzzle, Stop
from game.solver.board.ways import Terrain, Ways

Places = tuple[int, int, int, int]
"""The squares of a box with the player to its north, south, west and east, as in `Maze.steps`."""

NOWHERE: Places = (0, 0, 0, 0)


class MacroMove(NamedTuple):
    """A macro move by pushes, or else one push on a row: then `to` holds the row's second box."""

    box: int
    to: int
    reach: int  # the player ends on one of these squares


def approaches(maze: Maze, boxes: int, reach: int) -> Places:
    width = maze.width
    return boxes & reach << width, boxes & reach >> width, boxes & reach << 1, boxes & reach >> 1


def spread(
    maze: Maze,
    ways: Ways,
    start: Places,
    allowed: int,
    pulling: bool,
    rings: list[Places] | None = None,
) -> Work[Places]:
    """All the places, on `allowed` squares, that one or more pushes or pulls lead to.

    `rings`, if given, receives the places that are new after each number of them.
    """
    width, free = maze.width, ways.free
    ns, we, nw, ne, sw, se = ways.joined
    allowed &= free
    room = approaches(maze, allowed, free) if pulling else (allowed, allowed, allowed, allowed)
    open_n, open_s, open_w, open_e = room
    n, s, w, e = start
    while True:
        for _ in maze.burst:
            n, s, w, e = (
                n | s & ns | w & nw | e & ne,
                s | n & ns | w & sw | e & se,
                w | e & we | n & nw | s & sw,
                e | w & we | n & ne | s & se,
            )
            if pulling:
                n, s, w, e = n >> width, s << width, w >> 1, e << 1
            else:
                n, s, w, e = n << width, s >> width, w << 1, e >> 1
            n &= open_n
            s &= open_s
            w &= open_w
            e &= open_e
            if not (n or s or w or e):
                return room[0] ^ open_n, room[1] ^ open_s, room[2] ^ open_w, room[3] ^ open_e
            open_n ^= n
            open_s ^= s
            open_w ^= w
            open_e ^= e
            if rings is not None:
                rings.append((n, s, w, e))
        yield


def span(maze: Maze, ways: Ways, squares: int, pulling: bool) -> Work[int]:
    """The squares, and all that a box could be taken to from them, wherever the player starts."""
    start = approaches(maze, squares, ways.free)
    n, s, w, e = yield from spread(maze, ways, start, ways.free, pulling)
    return squares | n | s | w | e


def distinct(places: Places, ways: Ways) -> Places:
    """One place for each position: sides with a walk between them count as one."""
    n, s, w, e = places
    ns, we, nw, ne, sw, se = ways.joined
    return n, s & ~(n & ns), w & ~(n & nw | s & sw), e & ~(n & ne | s & se | w & we)


def as_pushes(terrain: Terrain, puzzle: Puzzle, macro_moves: list[MacroMove]) -> Work[list[Stop]]:
    """The pushes that carry out the macro moves in turn."""
    maze, layout, player, _ = puzzle
    stops: list[Stop] = []
    for macro_move in macro_moves:
        yield
        others = layout & maze.floor ^ macro_move.box
        if macro_move.to & others:
            stops.append(
                Stop.pushing(
                    macro_move.box, macro_move.to.bit_length() - macro_move.box.bit_length()
                )
            )
        else:
            stops += yield from route(terrain, others, player, macro_move)
        layout = maze.after_macro_move(layout, macro_move.box, macro_move.to)
        player = stops[-1].box
    return stops


def route(terrain: Terrain, others: int, player: int, macro_move: MacroMove) -> Work[list[Stop]]:
    """The fewest pushes that make a macro move, going straight where it can; none if it fails."""
    maze = terrain.maze
    ways = yield from terrain.ways(others)
    reach = yield from maze.flood(player, ways.free ^ macro_move.box)
    rings = [approaches(maze, macro_move.box, reach)]
    yield from spread(maze, ways, rings[0], maze.live, False, rings)
    ends = approaches(maze, macro_move.to, macro_move.reach)
    arrivals = (
        (count, side)
        for count, ring in enumerate(rings)
        for side in range(4)
        if count and ring[side] & ends[side]
    )
    count, side = next(arrivals, (0, 0))
    box, stops = macro_move.to, []
    for ring in reversed(rings[:count]):
        box = shift(box, maze.steps[side])
        stops.append(Stop.pushing(box, -maze.steps[side]))
        if not ring[side] & box:
            side = next(n for n in range(4) if box & ring[n] and box & ways.between(side, n))
        if maze.is_large:
            yield
    return stops[::-1]
