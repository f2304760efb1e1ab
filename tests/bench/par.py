"""Par on levels as an author draws them: how short it is, and how long it takes to find.

    python -m tests.bench.par [--fewest PATH] [--boxes N ...] [--levels N] [--first-seed N]

PATH is a program that reads an input file and prints the fewest moves that win it with all the
food. It is the reference for four boxes; without it, and for five and six, the reference is ten
times the work. The levels are the first that `solve` wins with their food. The search was tuned on
seeds below 1000. Times are processor time. Exits 1 on a miss.
"""

import math
import resource
import subprocess
import sys
from argparse import ArgumentParser
from itertools import count, islice
from statistics import mean
from time import process_time

from game import find_par, read_input_file, solve
from game.core.rules import Game
from game.core.work import finish
from game.solver import Adviser
from game.solver.api import short_win
from game.solver.effort import Effort
from game.solver.par import budgets
from tests.bench.solver import set_clock
from tests.drawn import SIZES, drawn_file

TARGETS = {4: (1.01, 1), 5: (1.03, 2), 6: (1.03, 3)}  # by boxes: over the reference, and seconds
OVER_PAR = 1.10  # for `solve` and for hints


def timed(function, *arguments):
    started = process_time()
    return function(*arguments), process_time() - started


def winnable(boxes, options):
    """Each level's file, the level, and the moves of `solve`."""
    for seed in count(options.first_seed):
        text = drawn_file(boxes, seed)
        level = read_input_file(text).level
        if moves := solve(level, options.seconds, keep_food=True).moves:
            yield text, level, moves


def by_peer(program, text):
    """Its moves, and its processor time."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    output = subprocess.check_output([program], input=text, text=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return int(output.split()[0]), sum(after[:2]) - sum(before[:2])


def by_ten_times_the_work(level):
    brief, wide = budgets(level)
    effort = Effort(math.inf, megabytes=300)
    return finish(short_win(effort, level, True, 10 * brief, 10 * wide)).moves


def report(boxes, options):
    """Print the figures for one size of level. True if they have a miss."""
    levels = list(islice(winnable(boxes, options), options.levels))
    pars, times = zip(*(timed(find_par, level) for _, level, _ in levels), strict=True)
    print(f"{boxes} boxes: {sum(map(bool, pars))} of {len(levels)} levels have a par")
    if not all(pars):
        return True
    total = sum(par.moves for par in pars)
    solved = sum(moves for _, _, moves in levels) / total
    hints = [timed(finish, Adviser(level).advise(Game(level))) for _, level, _ in levels]
    hinted = sum(advice.moves for advice, _ in hints) / total
    print(f"  par takes {mean(times):.2f} s on average, and {max(times):.2f} s at most")
    print(f"  {sum(par.is_proved for par in pars)} are proved")
    print(f"  solve takes {solved:.3f} times par, and hints {hinted:.3f}")
    print(f"  a first hint takes {mean(taken for _, taken in hints):.2f} s on average", flush=True)
    if boxes not in TARGETS:
        return False
    most_over, most_seconds = TARGETS[boxes]
    missed = max(times) > most_seconds or max(solved, hinted) > OVER_PAR
    if boxes == 4 and options.fewest:
        best, peer_times = zip(*(by_peer(options.fewest, it[0]) for it in levels), strict=True)
        print(f"  par takes {sum(times) / sum(peer_times):.2f} of the reference's time")
        missed |= sum(times) > sum(peer_times) / 2
    else:
        longer = (by_ten_times_the_work(level) for _, level, _ in levels)
        best = [min(moves, par.moves) for moves, par in zip(longer, pars, strict=True)]
    print(f"  par is {total / sum(best):.4f} times the reference: {total} to {sum(best)}")
    return missed or total > most_over * sum(best)


def main():
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    add = parser.add_argument
    add("--fewest", metavar="PATH", help="a program that prints the fewest moves")
    add("--boxes", type=int, nargs="+", choices=SIZES, default=[4, 5, 6, 10, 20])
    add("--levels", type=int, default=16, metavar="N", help="so many of each size")
    add("--first-seed", type=int, default=1000, metavar="N")
    add("--seconds", type=float, default=10, metavar="S", help="the limit for `solve`")
    options = parser.parse_args()
    set_clock(cpu=True)
    misses = [report(boxes, options) for boxes in options.boxes]
    return int(any(misses))


if __name__ == "__main__":
    sys.exit(main())
