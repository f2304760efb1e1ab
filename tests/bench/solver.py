"""How many levels the solver solves within a limit for each, with Festival beside it.

    python -m tests.bench.solver --levels DIR [--festival PATH] [--more]

DIR holds the collections named below. Limits are wall time, so run it on an idle machine. Every
solution, Festival's too, is replayed through the real rules. Exits 1 on a miss.
"""

import random
import re
import subprocess
import sys
import tempfile
from argparse import ArgumentParser
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

from game import Level
from game.formats import lurd
from game.formats.collection import read_collection
from game.formats.sok_writer import write_xsb
from game.solver import solve


class LevelSet(NamedTuple):
    name: str
    seconds: float
    levels: list[Level]
    target: int = 0
    browser_target: int = 0
    classic: bool = True  # whether a Sokoban solver can play it


def level_sets(folder: Path) -> list[LevelSet]:
    microban = read_levels(folder / "Microban.txt")
    weighted = [with_weights(level, seed) for seed, level in enumerate(microban, 1)]
    return [
        LevelSet("Microban", 1, microban, 154, 152),
        LevelSet("Microban", 10, microban, 155, 155),
        LevelSet("XSokoban", 5, read_levels(folder / "Original.xsb"), 55, 45),
        LevelSet("Microban with weights 1 to 3 and strength 4", 1, weighted, 150, 145, False),
    ]


def more_sets(folder: Path) -> list[LevelSet]:
    names = ("Sasquatch.txt", "SokEvo.sok", "YASGen.sok", "Sharpen.slc")
    return [LevelSet(Path(name).stem, 2, read_levels(folder / name)) for name in names]


def read_levels(path: Path) -> list[Level]:
    entries = read_collection(path.read_bytes()).entries
    return [entry.level() for entry in entries if not entry.fault]


def with_weights(level: Level, seed: int) -> Level:
    dice = random.Random(seed)
    boxes = tuple(box._replace(weight=dice.randint(1, 3)) for box in level.boxes)
    return replace(level, boxes=boxes, strength=4)


def ours(level: Level, seconds: float) -> str:
    return solve(level, seconds).lurd


def festival(program: Path, level: Level, seconds: float) -> str:
    """Its own limit counts whole seconds, and a short one leaves its first phase none at all.
    So it keeps its default, and is stopped from outside; its start-up counts."""
    with tempfile.TemporaryDirectory() as folder:
        board, answer = Path(folder, "level.sok"), Path(folder, "answer.sok")
        board.write_text(write_xsb(level))
        command = [program.resolve(), board, "-cores", "1", "-out_file", answer]
        try:
            subprocess.run(command, input=b"", capture_output=True, cwd=folder, timeout=seconds)
        except subprocess.TimeoutExpired:
            return ""
        found = re.search(r"^Solution\n(\w+)", answer.read_text(), re.MULTILINE)
    return found[1] if found else ""


def measure(solver: Callable[[Level, float], str], levels: LevelSet) -> tuple[list[int], float]:
    """The levels that were not solved, counted from 1, and the longest time taken."""
    unsolved, longest = [], 0.0
    for number, level in enumerate(levels.levels, 1):
        started = perf_counter()
        moves = solver(level, levels.seconds)
        longest = max(longest, perf_counter() - started)
        if not lurd.replay(level, lurd.read(moves)).won:
            unsolved.append(number)
    return unsolved, longest


def within_limit(taken: float, seconds: float) -> bool:
    return taken <= seconds + max(0.1, seconds / 10)


def main() -> int:
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--levels", type=Path, required=True, metavar="DIR")
    parser.add_argument("--festival", type=Path, metavar="PATH", help="Festival's program")
    parser.add_argument("--more", action="store_true", help="add collections that have no target")
    options = parser.parse_args()

    missed = False
    print("| Set, limit per level | Solved | Target | Festival | Longest | Not solved |")
    print("|---|---|---|---|---|---|")
    for levels in level_sets(options.levels) + (more_sets(options.levels) if options.more else []):
        count = len(levels.levels)
        unsolved, longest = measure(ours, levels)
        peer = "–"
        if options.festival and levels.classic:
            peer = str(count - len(measure(partial(festival, options.festival), levels)[0]))
        solved = count - len(unsolved)
        missed |= solved < levels.target or not within_limit(longest, levels.seconds)
        print(
            f"| {levels.name}, {levels.seconds} s | {solved} of {count} | {levels.target or '–'} "
            f"| {peer} | {longest:.2f} s | {' '.join(map(str, unsolved)) or '–'} |",
            flush=True,
        )

    huge = LevelSet("Aeternus (200×200)", 1, read_levels(options.levels / "Aeternus.slc"))
    longest = measure(ours, huge)[1]
    print(f"\n{huge.name} with a limit of {huge.seconds} s, set-up included: {longest:.2f} s")
    return int(missed or not within_limit(longest, huge.seconds))


if __name__ == "__main__":
    sys.exit(main())
