"""Search for a level by small changes to a random board, and print it as an input file."""

import argparse
import math
import random
from dataclasses import replace

from game import Box, Food, Level, write_input_file
from tests.campaign.measures import floor, measure, squares
from tests.campaign.needs import UnsettledError, best_solution, needs

STRENGTH = 100
COLOURS = ("tomato", "gold", "teal", "orchid", "royalblue", "yellowgreen")
SNACKS = ("cherry", "donut", "pretzel", "waffle")
SECONDS_A_SEARCH = 2  # a board that takes longer would slow the tests down


def random_board(rng, rows, cols, weights, snacks):
    places = [(row, col) for row in range(rows) for col in range(cols)]
    rng.shuffle(places)
    walls = frozenset(places.pop() for _ in range(len(places) // 5))
    return Level(
        rows=rows,
        cols=cols,
        strength=STRENGTH,
        walls=walls,
        targets=frozenset(rng.sample(places, len(weights))),
        player=places.pop(),
        boxes=tuple(Box(places.pop(), COLOURS[n], weight) for n, weight in enumerate(weights)),
        food=tuple(Food(name, 10, places.pop()) for name in SNACKS[:snacks]),
    )


def mutate(rng, level):
    """Add or remove a wall, or move one target, box, snack or the player."""
    taken = {level.player, *(thing.at for thing in level.boxes + level.food)}

    def one_of(places):
        return rng.choice(sorted(places))

    def move_one(things):
        chosen, to = rng.choice(things), one_of(floor(level) - taken)
        return tuple(thing._replace(at=to) if thing is chosen else thing for thing in things)

    match rng.choice(["wall", "wall", "target", "box", "box", "food", "player"]):
        case "wall":
            toggled = one_of(squares(level) - taken - level.targets)
            return replace(level, walls=level.walls ^ {toggled})
        case "target":
            old, new = one_of(level.targets), one_of(floor(level) - level.targets)
            return replace(level, targets=level.targets ^ {old, new})
        case "box":
            return replace(level, boxes=move_one(level.boxes))
        case "food" if level.food:
            return replace(level, food=move_one(level.food))
        case _:
            return replace(level, player=one_of(floor(level) - taken))


def merit(level):
    """Reward decisions and our own rules; charge for mere walking and for idle floor."""
    try:
        solution = best_solution(level, SECONDS_A_SEARCH)
        if solution is None:
            return -math.inf
        needed = len(list(needs(level, len(solution), SECONDS_A_SEARCH)))
    except UnsettledError:
        return -math.inf
    measures = measure(level, solution)
    decisions = measures.difficulty / measures.boxes
    return decisions + 5 * needed - measures.moves / 10 - 3 * len(measures.idle_floor)


def anneal(rng, new_board, tries):
    """The best board of so many, or None. Early on, a worse board is often taken for a way out."""
    best = level = None
    best_score = score = -math.inf
    for tried in range(tries):
        candidate = mutate(rng, level) if level else new_board()
        candidate_score = merit(candidate)
        temperature = 2 * (1 - tried / tries)
        if candidate_score > score - temperature * rng.expovariate(1):
            level, score = candidate, candidate_score
        if score > best_score:
            best, best_score = level, score
    return best


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", nargs=2, type=int, default=(5, 6), metavar=("ROWS", "COLS"))
    parser.add_argument("--weights", nargs="+", type=int, default=(30, 60, 80))
    parser.add_argument("--snacks", type=int, choices=range(len(SNACKS) + 1), default=1)
    parser.add_argument("--tries", type=int, default=3000)
    parser.add_argument("--seed", type=int)
    options = parser.parse_args(arguments)
    if len(options.weights) > len(COLOURS):
        parser.error(f"at most {len(COLOURS)} weights")
    rng = random.Random(options.seed)
    level = anneal(
        rng,
        lambda: random_board(rng, *options.size, options.weights, options.snacks),
        options.tries,
    )
    if level is None:
        raise SystemExit("no board could be won: give more tries, more room or fewer boxes")
    print(write_input_file(level, best_solution(level)), end="")


if __name__ == "__main__":
    main()
