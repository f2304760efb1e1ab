"""Lost positions, as seen through *windows* of sixteen squares. For the classic rule only.

A window sees which of its squares hold boxes, and nothing else. Outside it the floor is bare, and
boxes may come in from there or go out at will. Every real move is a move of this easier game, so
a position whose view cannot become the win's is lost, and one whose view cannot come from the
start's is of no use to a backward search.

The easier game is solved whole. A *view* is a number with a bit for each square, and a set of
views is an integer with a bit for each view. A push adds the same amount to every view, so one
shift makes it in all of them.
"""

from functools import cache
from typing import NamedTuple

from game.core.work import Work
from game.solver.board.bits import numbers, shift, singles
from game.solver.board.course import Course
from game.solver.board.memory import Memory

SQUARES = 16
CORE = SQUARES // 2  # a square this near the middle of one window gets none of its own
_BUDGET_SHARE = 1 / 4


class Trap(NamedTuple):
    """Any position is lost that has the player, boxes and no boxes on these squares."""

    player: int  # one of these is within reach
    boxes: int
    bare: int

    def catches(self, boxes: int, reach: int) -> bool:
        return boxes & (self.boxes | self.bare) == self.boxes and reach & self.player > 0


class Window:
    """The player is in a *spot*: on one of the squares, or in one part of the floor outside."""

    def __init__(self, course: Course, squares: list[int]) -> None:
        self.area = sum(squares)
        self._course = course
        self._squares = squares
        self._spots = squares.copy()
        self._spot_of: dict[int, int] = {}
        self._hopeful: list[list[bytes]] = []  # for pushing and for pulling: the views, by spot
        half = len(squares) // 2
        self._first_half = sum(squares[:half])
        self._views = _views_of(squares[:half], 0) | _views_of(squares[half:], half)

    @property
    def size(self) -> int:
        """The bytes that its solved views take."""
        return sum(len(views) for by_spot in self._hopeful for views in by_spot)

    def solve(self) -> Work[None]:
        maze, _, boxes, player, endings = self._course
        self._spots += yield from maze.parts(maze.floor ^ self.area, maze.floor)
        self._spot_of = {at: n for n, spot in enumerate(self._spots) for at in numbers(spot)}
        self._hopeful.append((yield from self._reached(maze.targets, endings, pulling=True)))
        self._hopeful.append((yield from self._reached(boxes, [player], pulling=False)))

    def rules_out(self, boxes: int, reach: int, pulling: bool) -> bool:
        view = self._view(boxes)
        views = self._hopeful[pulling][self._spot_of[reach.bit_length() - 1]]
        return not views[view >> 3] >> (view & 7) & 1

    def trap(self, boxes: int, reach: int, pulling: bool) -> Trap:
        """The cause of a position that is ruled out, with as few squares as will do."""
        view, spots = self._view(boxes), self._spots
        spot = max(range(len(spots)), key=lambda n: (spots[n] & reach).bit_count())
        hopeful = int.from_bytes(self._hopeful[pulling][spot], "little")
        full, bare = _views_by_square(len(self._squares))
        needed = 0
        # Bare squares are the likeliest not to matter, and then those far from the middle.
        for n in sorted(range(len(full)), key=lambda n: (view >> n & 1, -n)):
            other = (
                (hopeful & bare[n]) << (1 << n)
                if view >> n & 1
                else (hopeful & full[n]) >> (1 << n)
            )
            if other >> view & 1:
                needed |= self._squares[n]
            else:
                hopeful |= other
        return Trap(spots[spot], needed & boxes, needed & ~boxes)

    def _view(self, boxes: int) -> int:
        boxes &= self.area
        first = boxes & self._first_half
        return self._views[first] | self._views[boxes ^ first]

    def _reached(self, boxes: int, players: list[int], pulling: bool) -> Work[list[bytes]]:
        """For each spot, the views that pushes or pulls lead to from a position."""
        moves = yield from self._moves(pulling)
        reached = [0] * len(moves)
        for player in players:
            reached[self._spot_of[player.bit_length() - 1]] = 1 << self._view(boxes)
        due = [spot for spot, views in enumerate(reached) if views]
        while due:
            spot = due.pop(0)
            for end, possible, change in moves[spot]:
                views = reached[spot] & possible
                views = reached[end] | (shift(views, change) if change else views)
                if views != reached[end]:
                    reached[end] = views
                    if end not in due:
                        due.append(end)
            if not len(due) % 3:
                yield
        return [views.to_bytes((1 << len(self._squares)) // 8 + 1, "little") for views in reached]

    def _moves(self, pulling: bool) -> Work[list[list[tuple[int, int, int]]]]:
        """From each spot: the spot after a move, the views that allow it, and what it adds."""
        spots, inside = self._spots, len(self._squares)
        full, bare = _views_by_square(inside)
        outside = [full[0] | bare[0]] * (len(spots) - inside)
        full, bare = full + outside, bare + outside
        worth = [1 << n for n in range(inside)] + [0] * len(outside)
        moves = []
        for spot in spots:
            beside = self._course.maze.beside(spot) & ~spot
            moves.append([(n, bare[n], 0) for n, other in enumerate(spots) if other & beside])
        shoves = self._course.shoves(pulling, near=self.area)
        between_spots = {tuple(self._spot_of[square] for square in shove) for shove in shoves}
        for stand, box, clear, to, end in between_spots:
            moves[stand].append((end, full[box] & bare[clear], worth[to] - worth[box]))
            yield
        return moves


class Windows:
    """Overlapping windows on all of a course. Until they are opened, they rule nothing out."""

    def __init__(self) -> None:
        self._windows: list[Window] = []

    def open(self, course: Course, memory: Memory) -> Work[None]:
        """Solve windows until they cover the course, or would pass their share of the budget."""
        done = 0
        for middle in [*singles(course.maze.targets), *singles(course.usable)]:
            if not middle & done:
                squares = _nearest(course, middle)
                done |= sum(squares[:CORE])
                if all(window.area != sum(squares) for window in self._windows):
                    window = Window(course, squares)
                    yield from window.solve()
                    if memory.used + window.size > _BUDGET_SHARE * memory.budget:
                        return
                    memory.charge_bytes(window.size)
                    self._windows.append(window)

    def on(self, square: int) -> list[Window]:
        """The windows that see the square with this number."""
        return [window for window in self._windows if window.area >> square & 1]

    def objector(self, boxes: int, reach: int, pulling: bool, near: int = -1) -> Window | None:
        """A window on any of the squares `near` that rules the position out."""
        for window in self._windows:
            if window.area & near and window.rules_out(boxes, reach, pulling):
                return window
        return None


def _nearest(course: Course, middle: int) -> list[int]:
    squares: list[int] = []
    ring, unseen = middle, course.maze.floor
    while ring and len(squares) < SQUARES:
        squares += singles(ring & course.usable)
        unseen ^= ring
        ring = course.maze.beside(ring) & unseen
    return squares[:SQUARES]


def _views_of(squares: list[int], first_bit: int) -> dict[int, int]:
    """The view of each set of these squares."""
    views = {0: 0}
    for bit, square in enumerate(squares, first_bit):
        views |= {boxes | square: view | 1 << bit for boxes, view in views.items()}
    return views


@cache
def _views_by_square(count: int) -> tuple[list[int], list[int]]:
    """For each of so many squares, the views with a box on it, and those without."""
    every, bare = (1 << (1 << count)) - 1, []
    for n in range(count):
        views = (1 << (1 << n)) - 1
        for higher in range(n + 1, count):
            views |= views << (1 << higher)
        bare.append(views)
    return [every ^ views for views in bare], bare
