"""Which box is meant for which goal. This only steers a search, so it need not be the best way."""

from game.solver.board.bits import numbers
from game.solver.board.distances import GoalDistances

Pairing = dict[int, int]
"""For each box that is *astray*, on no goal: a goal with no box. Both are squares' numbers."""


def pair_off(boxes: int, goals: int, distances: GoalDistances) -> Pairing:
    """The nearest box and goal pair off first."""
    astray = boxes & ~goals
    unpaired = [(goal, distances.rings(goal)) for goal in numbers(goals & ~boxes)]
    pairs: Pairing = {}
    out_of_reach, distance = [], 0
    while unpaired:
        waiting, unpaired, distance = unpaired, [], distance + 1
        for goal, rings in waiting:
            if distance == len(rings):
                out_of_reach.append(goal)
            elif nearest := rings[distance] & astray:
                nearest &= -nearest
                astray ^= nearest
                pairs[nearest.bit_length() - 1] = goal
            else:
                unpaired.append((goal, rings))
    pairs.update(zip(numbers(astray), out_of_reach, strict=True))
    return pairs


def pairs_after(pairs: Pairing, left: int, box: int, distances: GoalDistances) -> Pairing:
    """The pairs once a box has come from the square `left` to the square `box`.

    It keeps its goal, unless it lands on another's, or a swap shortens the way.
    """
    pairs = pairs.copy()
    goal = pairs.pop(left, left)  # a box that was not astray stood on its goal
    if box == goal:
        return pairs
    to_goal = distances.to(goal)
    partner, most_saved = None, 0
    for other, other_goal in pairs.items():
        if other_goal == box:
            pairs[other] = goal
            return pairs
        to_other_goal = distances.to(other_goal)
        saved = to_goal[box] + to_other_goal[other] - to_goal[other] - to_other_goal[box]
        if saved > most_saved:
            partner, most_saved = other, saved
    if partner is not None:
        goal, pairs[partner] = pairs[partner], goal
    pairs[box] = goal
    return pairs
