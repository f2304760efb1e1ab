"""A guide scores positions for a search, and picks the best place to take a box to."""

from game.solver.board.bits import total
from game.solver.searches.features import Landmarks

Features = tuple[int, ...]
"""Features, the weightiest first, and last a tie-break. Lower is better."""

_SETBACK = 3  # the progress that a missing box cancels


class Guide:
    """Counts the boxes on goals, then keeps the floor in one piece and boxes out of the way."""

    cell_features = 3  # so many of a score's first features name its cell

    def __init__(self, goals: int, landmarks: Landmarks, keep_away: bool = False) -> None:
        """`keep_away` parks a box that is not wanted yet far from the goals, and not near."""
        self.goals = goals
        self._distances, self._homes, self._doorways, self._hotspots = landmarks
        self._abroad = ~self._homes
        self._sign = -1 if keep_away else 1
        self._by_distance = [digit if keep_away else ~digit for digit in self._distances[::-1]]

    def progress(self, layout: int) -> int:
        return (layout & self.goals).bit_count()

    def wanted(self, layout: int, box: int) -> int:
        """Where the box would add to the progress, or keep it."""
        return self.goals

    def next_goal(self, layout: int) -> int:
        """The square that a box must be taken to next, if there is a plan."""
        return 0

    def out_of_plan(self, progress: int) -> int:
        """The squares to clear of boxes before going much further."""
        return 0

    def shortfall(self, layout: int, progress: int) -> int:
        """How many boxes are missing from where they will be needed."""
        return 0

    def in_the_way(self, layout: int) -> int:
        """The squares where a box shuts another off from the goals."""
        squares = 0
        for square, cut_off in self._hotspots:
            if cut_off & layout:
                squares |= square
        return squares

    def score(self, layout: int, regions: int, in_the_way: int) -> Features:
        progress = self.progress(layout)
        shortfall = self.shortfall(layout, progress)
        return (
            shortfall * _SETBACK - progress,
            regions,
            (layout & self.out_of_plan(progress)).bit_count() + shortfall,
            (layout & self._doorways).bit_count(),
            (layout & in_the_way).bit_count(),
            (layout & self._abroad).bit_count(),
            self._sign * total(layout, self._distances),
        )

    def pick(
        self, layout: int, box: int, squares: int, cuts: int, in_the_way: int, fresh: int
    ) -> int:
        """The square that would score best, found by narrowing them down feature by feature."""
        squares = squares & self.wanted(layout, box) or squares
        if squares.bit_count() == 1:
            return squares
        out_of_plan = self.out_of_plan(self.progress(layout))
        return narrowed(
            squares,
            ~cuts,
            ~out_of_plan,
            fresh,
            ~self._doorways,
            ~in_the_way,
            self._homes,
            *self._by_distance,
        )


def narrowed(squares: int, *preferences: int) -> int:
    """One of the squares. Each preference in turn rules out the others, unless it leaves none."""
    for preferred in preferences:
        squares = squares & preferred or squares
    return squares & -squares
