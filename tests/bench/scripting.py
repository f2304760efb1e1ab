"""What a programmer meets: the Python API's steps, and the time that `snackoban check` takes.

    python -m tests.bench.scripting [--native PATH]

Times are CPU time. Exits 1 on a miss.
"""

import os
import statistics
import subprocess
from argparse import ArgumentParser
from itertools import chain
from pathlib import Path
from time import perf_counter, process_time

from game import Playthrough
from game.core.dice import Dice
from game.grading.generated import random_level
from tests.bench.rows import Row, report
from tests.bench.transcripts import GAME, ROOT

LEVELS, POSITIONS, REPEATS = 20, 200, 10


def every_step(game):
    """As a search does."""
    steps = game.legal_steps()
    for direction in steps:
        game.step(direction)
        game.undo()
    return len(steps)


def one_step(game):
    """The dearest loop: the legal steps are listed anew for each step."""
    game.step(game.legal_steps()[0])
    game.undo()
    return 1


def microseconds_a_step(loop):
    """Along random walks on 10×10 levels with ten boxes and ten items."""
    dice, steps, seconds = Dice("1"), 0, 0.0
    for _ in range(LEVELS):
        game = Playthrough(random_level(dice, 10, 10, 10, 10))
        for _ in range(POSITIONS):
            if legal := game.legal_steps():
                started = process_time()
                for _ in range(REPEATS):
                    steps += loop(game)
                seconds += process_time() - started
                game.step(dice.one_of(legal))
    return 1e6 * seconds / steps


def stepping(rounds):
    for what, loop in ("every legal step", every_step), ("one legal step", one_step):
        cost = statistics.median(microseconds_a_step(loop) for _ in range(rounds))
        yield Row(f"list, then step and undo {what}, µs", cost, 10, f"{1e6 / cost:,.0f} a second")


def checking(what, program):
    for edition in "2", "1":
        before, started = os.times(), perf_counter()
        command = [*GAME, "check", "--edition", edition, "--", *program]
        said = subprocess.run(command, cwd=ROOT, check=True, capture_output=True, text=True).stdout
        after, wall = os.times(), perf_counter() - started
        cpu = sum(after[2:4]) - sum(before[2:4])
        detail = f"{cpu:.1f} s of CPU, {wall:.1f} s by the clock. {said.splitlines()[-1]}"
        yield Row(f"edition {edition}'s suite on {what}, seconds on two cores", cpu / 2, 10, detail)


def main():
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--native", type=Path, help="a program: input file in, transcript out")
    native = parser.parse_args().native
    benchmarks = [stepping(5), checking("a Python program", GAME)]
    benchmarks += [checking("the native program", [native.resolve()])] if native else []
    return report(chain(*benchmarks))


if __name__ == "__main__":
    raise SystemExit(main())
