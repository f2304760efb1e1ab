"""Which box is meant for which goal. This only steers a search, so it need not be the best way."""

from game.core.work import Work
from game.solver.board.bits import numbers
from game.solver.board.distances import DistancesTo

Pairing = dict[int, int]
"""For each box that is *astray*, on no goal: a goal with no box. Both are squares' numbers."""


def pair_off(boxes: int, goals: int, distances_to: DistancesTo) -> Work[Pairing]:
    """The nearest box and goal pair off first."""
    astray, choices = list(numbers(boxes & ~goals)), []
    for goal in numbers(goals & ~boxes):
        yield
        distances = distances_to(goal)
        choices += [(distances[box], box, goal) for box in astray]
    pairs: Pairing = {}
    for _, box, goal in sorted(choices):
        if box not in pairs and goal not in pairs.values():
            pairs[box] = goal
    return pairs


def pairs_after(pairs: Pairing, left: int, box: int, distances_to: DistancesTo) -> Pairing:
    """The pairs once a box has come from the square `left` to the square `box`.

    It keeps its goal, unless it lands on another's, or a swap shortens the way.
    """
    pairs = pairs.copy()
    goal = pairs.pop(left, left)  # a box that was not astray stood on its goal
    if box == goal:
        return pairs
    to_goal = distances_to(goal)
    partner, most_saved = None, 0
    for other, other_goal in pairs.items():
        if other_goal == box:
            pairs[other] = goal
            return pairs
        to_other_goal = distances_to(other_goal)
        saved = to_goal[box] + to_other_goal[other] - to_goal[other] - to_other_goal[box]
        if saved > most_saved:
            partner, most_saved = other, saved
    if partner is not None:
        goal, pairs[partner] = pairs[partner], goal
    pairs[box] = goal
    return pairs
