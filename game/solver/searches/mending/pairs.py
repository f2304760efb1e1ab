"""Which box is meant for which goal, where the goals are the boxes at another line's end."""

from game.core.work import Work
from game.solver.board.bits import numbers
from game.solver.board.course import Shove
from game.solver.searches.mending.direction import Direction

Pairing = dict[int, int]
"""For each box that is *astray*, on no goal: a goal with no box. Both are squares' numbers."""


def pair_off(boxes: int, goals: int, direction: Direction) -> Work[Pairing]:
    """The nearest box and goal pair off first."""
    astray, choices = list(numbers(boxes & ~goals)), []
    for goal in numbers(goals & ~boxes):
        yield
        distances = direction.distances_to(goal)
        choices += [(distances[box], box, goal) for box in astray]
    pairs: Pairing = {}
    for _, box, goal in sorted(choices):
        if box not in pairs and goal not in pairs.values():
            pairs[box] = goal
    return pairs


def pairs_after(shove: Shove, pairs: Pairing, direction: Direction) -> Pairing:
    """The shoved box keeps its goal, unless it lands on another's, or a swap saves shoves."""
    pairs = pairs.copy()
    box = shove.to
    goal = pairs.pop(shove.box, shove.box)  # a box that was not astray stood on its goal
    if box == goal:
        return pairs
    to_goal = direction.distances_to(goal)
    partner, most_saved = None, 0
    for other, other_goal in pairs.items():
        if other_goal == box:
            pairs[other] = goal
            return pairs
        to_other_goal = direction.distances_to(other_goal)
        saved = to_goal[box] + to_other_goal[other] - to_goal[other] - to_other_goal[box]
        if saved > most_saved:
            partner, most_saved = other, saved
    if partner is not None:
        goal, pairs[partner] = pairs[partner], goal
    pairs[box] = goal
    return pairs
