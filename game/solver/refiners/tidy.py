"""Taking the detours out of a solution.

A search often parks a box and comes back for it, where one trip would do. So each *trip* (a run of
pushes on one box) is tried joined to that box's next, at the time of either, and tried after the
trip that follows it. A change stays if the same position is reached in fewer moves.
"""

from itertools import chain

from game.core.work import Work
from game.solver.board.bits import shift
from game.solver.board.macro_moves import MacroMove, route
from game.solver.board.puzzle import Puzzle, Stop
from game.solver.board.walker import Walker
from game.solver.board.ways import Terrain

Trip = list[Stop]


def legs_of(stops: list[Stop]) -> list[list[Stop]]:
    """The trips, and between them each stop for food."""
    legs: list[list[Stop]] = []
    for stop in stops:
        if not (legs and legs[-1][-1].step and stop.step and _end(legs[-1]) == _start([stop])):
            legs.append([])
        legs[-1].append(stop)
    return legs


def trips_of(stops: list[Stop]) -> list[Trip]:
    return legs_of([stop for stop in stops if stop.step])


def tidy(puzzle: Puzzle, trips: list[Trip]) -> Work[None]:
    """Improve the trips in place: they make a win at every pause, so this can be cut short."""
    terrain = Terrain(puzzle.maze)
    yield from terrain.survey()
    improved = True
    while improved:
        improved = False
        here, index = puzzle, 0
        while index < len(trips):
            if (yield from _improve(terrain, here, trips, index)):
                improved = True
                continue
            walker = Walker(here)
            yield from walker.follow(trips[index], gather=True)
            here, index = walker.puzzle, index + 1


def _improve(terrain: Terrain, here: Puzzle, trips: list[Trip], index: int) -> Work[bool]:
    """Make one change that starts with this trip, if any is for the better."""
    first, end = trips[index], _end(trips[index])
    later = (n for n in range(index + 1, len(trips)) if _start(trips[n]) == end)
    if (again := next(later, None)) is not None:
        between, last = trips[index + 1 : again], trips[again][-1]
        for before, after in (([], between), (between, [])):
            walker = Walker(here)
            if not (yield from walker.follow(chain(*before))):
                continue
            joined = yield from _one_trip(terrain, walker.puzzle, first[0].box, last)
            if joined is None:
                continue
            changed = [trip for trip in (*before, joined, *after) if trip]
            if (yield from _swap_if_shorter(here, trips, slice(index, again + 1), changed)):
                return True
    swapped = trips[index : index + 2][::-1]
    return (yield from _swap_if_shorter(here, trips, slice(index, index + 2), swapped))


def _one_trip(terrain: Terrain, here: Puzzle, box: int, last: Stop) -> Work[Trip | None]:
    """The shortest trip that leaves the box, and the player's side of it, as the last push does."""
    to = shift(last.box, last.step)
    if to == box:
        return []
    boxes = here.layout & here.maze.floor
    if to & boxes or not box & boxes:
        return None
    free = here.maze.floor ^ boxes ^ box ^ to
    reach = yield from here.maze.flood(last.box & free, free)
    return (yield from route(terrain, boxes ^ box, here.player, MacroMove(box, to, reach))) or None


def _swap_if_shorter(
    here: Puzzle, trips: list[Trip], part: slice, changed: list[Trip]
) -> Work[bool]:
    """The next trip is walked too: where the player is left counts as much as the way there."""
    following = trips[part.stop : part.stop + 1]
    new, old = Walker(here), Walker(here)
    if not (yield from new.follow(chain(*changed, *following), gather=True)):
        return False
    yield from old.follow(chain(*trips[part], *following), gather=True)
    same_outcome = (new.layout, new.won, new.food) == (old.layout, old.won, old.food)
    same_outcome &= new.crushed == old.crushed
    if same_outcome and len(new.steps) < len(old.steps):
        trips[part] = changed
        return True
    return False


def _start(trip: Trip) -> int:
    return trip[0].square + trip[0].step


def _end(trip: Trip) -> int:
    """The square on which a trip leaves its box."""
    return trip[-1].square + 2 * trip[-1].step
