"""Boxes that can never move again in a game that is won.

Suppose that no box of some set has moved yet. One of them is held on an axis if the run of them
that it stands in touches a wall, or is more than the player can push: a push along the axis would
have to move the whole run. It is also held if it would land on a dead square either way. If all
of the set are held on both axes, none can be the first to move. The largest such set is found by
starting with every box, and dropping those that are not held until none drops.
"""

from collections.abc import Callable
from itertools import islice

from game.solver.board.bits import singles, slide
from game.solver.board.maze import Maze

# Runs are weighed one by one. Taking the rest as light keeps a huge board quick, and is safe.
_RUNS_WEIGHED = 24

Scales = Callable[[int, int], int]
"""Gives the weight of some boxes, from a layout and those boxes."""


def frozen(maze: Maze, layout: int, weigh: Scales | None = None) -> int:
    held, before = layout & maze.floor, 0
    while held and held != before:
        before = held
        for step, walled, between_dead in maze.axes:
            if maze.longest_row == 1:
                held &= walled | between_dead | held << step | held >> step
                continue
            stuck = _whole_runs(held & walled | _ends_of_overlong(maze, held, step), step, held)
            if maze.weight_digits:
                stuck |= _heavy_runs(maze, layout, held ^ stuck, step, weigh or maze.weigh)
            held &= stuck | between_dead
    return held


def freezing(maze: Maze, boxes: int) -> int:
    """Squares where one more box would freeze a box off target, by the commonest pattern.

    That is a block of four boxes and walls. It is no trap where rows can be pushed.
    """
    if maze.longest_row > 1:
        return 0
    width = maze.width
    solid = maze.everywhere ^ maze.floor | boxes
    astray = boxes & ~maze.targets
    blocks = spoiled = 0
    for beside, beside_astray in ((solid << 1, astray << 1), (solid >> 1, astray >> 1)):
        pair, pair_astray = solid & beside, astray | beside_astray
        above, below = beside & pair << width, beside & pair >> width
        blocks |= above | below
        spoiled |= above & (beside_astray | pair_astray << width)
        spoiled |= below & (beside_astray | pair_astray >> width)
    return blocks & ~maze.targets | spoiled


def _whole_runs(seeds: int, step: int, boxes: int) -> int:
    return slide(slide(seeds, step, boxes), -step, boxes)


def _ends_of_overlong(maze: Maze, boxes: int, step: int) -> int:
    for _ in range(maze.longest_row):
        boxes &= boxes << step
        if not boxes:
            break
    return boxes


def _heavy_runs(maze: Maze, layout: int, boxes: int, step: int, weigh: Scales) -> int:
    heavy = 0
    for first in islice(singles(boxes & boxes >> step & ~(boxes << step)), _RUNS_WEIGHED):
        run = slide(first, step, boxes)
        if weigh(layout, run) > maze.strength:
            heavy |= run
    return heavy
