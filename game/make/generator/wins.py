"""What all the wins from a start have in common, read from the backward search."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations

from game.core.commands import Move
from game.core.work import Work, finish
from game.make.generator.backward import Backward, Start
from game.solver.board.bits import shift, singles

Position = tuple[int, int]
"""A layout, and the player's square."""

Push = tuple[int, int]
"""The square of the box that the player touches, and the step."""

_POSITIONS_BETWEEN_PAUSES = 64


class ShortestWins:
    """Every shortest win from one start."""

    def __init__(self, backward: Backward, start: Start) -> None:
        self._backward = backward
        self._start = start

    def solution(self) -> list[Move]:
        """One of them, which walks straight on where that is as short."""
        directions = self._backward.game.directions()
        position = (self._start.layout, self._start.player)
        step = 0  # no step has been taken yet
        moves = []
        for moves_left in range(self._start.par, 0, -1):
            choices = dict(self._best_steps(position, moves_left))
            if step not in choices:
                step = next(iter(choices))
            position = choices[step]
            moves.append(Move(directions[step]))
        return moves

    def agreement(self) -> float:
        """The share of their pushes that every one of them makes, in whatever order."""
        pushes_of_any: set[Push] = set()

        @cache
        def pushes_of_all(position: Position, moves_left: int) -> frozenset[Push]:
            if not moves_left:
                return frozenset()
            layout, _ = position
            choices = []
            for step, after in self._best_steps(position, moves_left):
                _, square = after
                pushes = {(square, step)} if square & layout else set()
                pushes_of_any.update(pushes)
                choices.append(pushes_of_all(after, moves_left - 1) | pushes)
            return frozenset.intersection(*choices)

        start = self._start
        return len(pushes_of_all((start.layout, start.player), start.par)) / len(pushes_of_any)

    def _best_steps(self, position: Position, moves_left: int) -> Iterator[tuple[int, Position]]:
        """The steps that lead one move nearer to the win, each with the position after it."""
        backward = self._backward
        maze = backward.maze
        layout, player = position
        for step in maze.steps:
            square = shift(player, step) & maze.floor
            after = layout
            if square & layout:
                after = maze.push(layout, square, step)
            elif square & backward.snack:
                after = layout & ~backward.uneaten_flag
            if moves_left == 1:
                is_nearer = after & maze.floor == maze.targets
            else:
                found = backward.start_at(after, square)
                is_nearer = found is not None and found.par == moves_left - 1
            if is_nearer:
                yield step, (after, square)


def interleaving(backward: Backward, start: Start, most: int) -> Work[int]:
    """How often a win must turn from one group of boxes to the other, counted up to `most`.

    This is Jarušek and Pelánek's problem decomposition: the least over every way to split the
    boxes in two, and over every win, however long, that the backward search knows. It is 1 where
    one group can be finished before the other is touched. Food is ignored.
    """
    maze = backward.maze

    @cache
    def reach(layout: int, player: int) -> int:
        return finish(maze.flood(player, maze.floor & ~layout))

    @cache
    def pushes(layout: int, area: int) -> list[tuple[int, int, int, int]]:
        """The pushes that leave a win: the row, its step, and the layout and area after it."""
        return [
            (_row(layout, box, step), step, after, reach(after, box))
            for box, step, after in maze.pushes(layout, area)
            if backward.is_winnable(after, box)
        ]

    layout = start.layout & ~backward.uneaten_flag
    boxes = list(singles(layout & maze.floor))
    groups = [sum(group) for size in range(1, len(boxes)) for group in combinations(boxes, size)]
    # A state is a layout, the player's area, and the group whose turn it is. Each round finds all
    # that this group's pushes lead to, and hands those states to the other group for the next.
    due = [(layout, reach(layout, start.player), group) for group in groups]
    seen = set(due)
    for turns in range(most):
        turned = []
        while due:
            layout, area, group = due.pop()
            other_group = (layout & maze.floor) ^ group
            turned.append((layout, area, other_group))
            if len(turned) % _POSITIONS_BETWEEN_PAUSES == 0:
                yield
            for row, step, after, area_after in pushes(layout, area):
                nearest_box = row & ~shift(row, step)
                if not nearest_box & group:
                    continue
                if after & maze.floor == maze.targets:
                    return turns
                group_after = (group & ~row) | shift(group & row, step)
                state = (after, area_after, group_after)
                if state not in seen:
                    seen.add(state)
                    due.append(state)
        due = [state for state in turned if state not in seen]
        seen.update(due)
    return most


def _row(layout: int, box: int, step: int) -> int:
    """The box, and those that touch it in a line ahead."""
    row = 0
    while box & layout:
        row |= box
        box = shift(box, step)
    return row
