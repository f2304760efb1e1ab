"""How many levels the solver solves within a limit for each, with Festival beside it.

    python -m tests.bench.solver --levels DIR [--festival PATH] [--cpu] [--only NAME ...]
                                 [--seconds S] [--every N] [--jobs N]

DIR holds the collections named below. Limits are wall time, for an idle machine, or with --cpu
processor time. Every solution, Festival's too, is replayed through the real rules. The sets that
were not tuned on go under the name "untuned", and the optimiser under "optimiser".
Exits 1 on a miss.
"""

import math
import random
import re
import resource
import subprocess
import sys
import tempfile
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path
from time import perf_counter, process_time
from typing import NamedTuple

from game import Level
from game.core import work
from game.formats import lurd
from game.formats.collection import read_collection
from game.formats.sok_writer import write_xsb
from game.solver import optimise, shortest, solve
from tests.support import PUBLIC_LEVELS

SHORT = 5  # seconds
LONG = 40  # the least in which Festival tries all eight of its strategies

Solver = Callable[[Level, float], str]
"""Gives a solution in LURD, or nothing, within so many seconds."""


class LevelSet(NamedTuple):
    name: str
    seconds: float
    levels: list[Level]
    target: int = 0
    browser_target: int = 0
    classic: bool = True  # whether a Sokoban solver can play it
    beats_festival: bool = False  # whether that is its target


def level_sets(folder: Path) -> list[LevelSet]:
    microban = read_levels(folder / "Microban.txt")
    weighted = [with_weights(level, seed) for seed, level in enumerate(microban, 1)]
    return [
        LevelSet("Microban", 1, microban, 154, 152),
        LevelSet("Microban", 10, microban, 155, 155),
        LevelSet("XSokoban", 5, read_levels(folder / "Original.xsb"), 84),
        LevelSet("Microban with weights 1 to 3 and strength 4", 1, weighted, 150, 145, False),
    ]


def hard_sets(folder: Path) -> list[LevelSet]:
    return [
        LevelSet("Sasquatch", 5, read_levels(folder / "Sasquatch.txt"), 36),
        LevelSet("YASGen", 5, read_levels(folder / "YASGen.sok"), 26),
        LevelSet("SokHard", 5, read_levels(folder / "SokHard.xsb"), beats_festival=True),
    ]


def untuned_sets(folder: Path) -> Iterator[tuple[str, list[Level]]]:
    """Samples of the sets that the solver was not tuned on."""
    samples = {"Sasquatch VI.txt": 2, "Sasquatch VII.txt": 2, "Sharpen.slc": 6, "cantrip2.slc": 1}
    for name, every in samples.items():
        if (folder / name).exists():
            yield name, read_levels(folder / name)[::every]
        else:
            print(f"{name} is not in {folder}, and is left out.")


def read_levels(path: Path) -> list[Level]:
    entries = read_collection(path.read_bytes()).entries
    return [entry.level() for entry in entries if not entry.fault]


def with_weights(level: Level, seed: int) -> Level:
    dice = random.Random(seed)
    boxes = tuple(box._replace(weight=dice.randint(1, 3)) for box in level.boxes)
    return replace(level, boxes=boxes, strength=4)


def ours(level: Level, seconds: float) -> str:
    return solve(level, seconds).lurd


def festival(program: Path, cpu: bool, level: Level, seconds: float) -> str:
    """Its own limit counts whole seconds, and a short one leaves its first phase none at all.
    So below `LONG` it keeps its default, and is stopped from outside; its start-up counts."""

    def limit() -> None:
        resource.setrlimit(resource.RLIMIT_CPU, (math.ceil(seconds),) * 2)

    stop = {"preexec_fn": limit} if cpu else {"timeout": seconds}
    with tempfile.TemporaryDirectory() as folder:
        board, answer = Path(folder, "level.sok"), Path(folder, "answer.sok")
        board.write_text(write_xsb(level))
        command = [program.resolve(), board, "-cores", "1", "-out_file", answer]
        if seconds >= LONG:
            command += ["-time", str(int(seconds))]
        try:
            subprocess.run(command, input=b"", capture_output=True, cwd=folder, **stop)
        except subprocess.TimeoutExpired:
            return ""
        if not answer.exists():
            return ""
        found = re.search(r"^Solution\n(\w+)", answer.read_text(), re.MULTILINE)
    return found[1] if found else ""


def set_clock(cpu: bool) -> None:
    work.perf_counter = process_time if cpu else perf_counter


def in_parallel(options: Namespace, function: Callable, items: list) -> list:
    """The function's value for each item, from as many processes as the options allow."""
    with ProcessPoolExecutor(options.jobs, initializer=set_clock, initargs=[options.cpu]) as pool:
        return list(pool.map(function, items))


def timed_win(solver: Solver, seconds: float, level: Level) -> tuple[bool, float]:
    """Whether the solver wins the level, and the time that this process took."""
    started = work.perf_counter()
    moves = solver(level, seconds)
    taken = work.perf_counter() - started
    return lurd.replay(level, lurd.read(moves)).won, taken


def measure(solver: Solver, levels: LevelSet, each: Callable = map) -> tuple[list[int], float]:
    """The levels that were not solved, counted from 1, and the longest time taken."""
    wins = list(each(partial(timed_win, solver, levels.seconds), levels.levels))
    unsolved = [number for number, (won, _) in enumerate(wins, 1) if not won]
    return unsolved, max(taken for _, taken in wins)


def within_limit(taken: float, seconds: float) -> bool:
    return taken <= seconds + max(0.1, seconds / 10)


def report_sets(sets: list[LevelSet], options: Namespace) -> bool:
    """Print a row for each set. True if it has a miss; a sample of a set has no target."""
    missed, each = False, partial(in_parallel, options)
    print("| Set, limit | Solved | Target | Festival | Longest | Not solved |")
    print("|---|---|---|---|---|---|")
    for whole in sets:
        levels = whole._replace(
            levels=whole.levels[:: options.every], seconds=options.seconds or whole.seconds
        )
        count, target = len(levels.levels), whole.target if levels == whole else 0
        unsolved, longest = measure(ours, levels, each)
        peer = "–"
        if options.festival and levels.classic:
            by_peer = measure(partial(festival, options.festival, options.cpu), levels, each)[0]
            peer = str(count - len(by_peer))
            if levels == whole and whole.beats_festival:
                target = int(peer) + 1
        solved = count - len(unsolved)
        missed |= solved < target or not within_limit(longest, levels.seconds)
        numbers = " ".join(str(1 + (n - 1) * options.every) for n in unsolved)
        print(
            f"| {levels.name}, {levels.seconds:g} s | {solved} of {count} | {target or '–'} "
            f"| {peer} | {longest:.2f} s "
            f"| {numbers or '–'} |",
            flush=True,
        )
    return missed


def report_untuned(options: Namespace) -> bool:
    """Print what more time wins. True if we leave over half as many unsolved as Festival."""
    solvers = {"ours": ours}
    if options.festival:
        solvers["Festival"] = partial(festival, options.festival, options.cpu)
    left, each = Counter[str](), partial(in_parallel, options)
    for name, sample in untuned_sets(options.levels):
        levels = sample[:: options.every]
        for seconds in (SHORT, LONG):
            for who, solver in solvers.items():
                unsolved, _ = measure(solver, LevelSet(name, seconds, levels), each)
                solved = len(levels) - len(unsolved)
                print(
                    f"{name}, {seconds} s, {who}: {solved} of {len(levels)}; "
                    f"not solved, by place in the sample: {unsolved}",
                    flush=True,
                )
                if seconds == LONG:
                    left[who] += len(unsolved)
    return "Festival" in left and 2 * left["ours"] > left["Festival"]


def known_lengths(folder: Path, every: int) -> Iterator[tuple[str, float, list[tuple[Level, int]]]]:
    """Sets of levels with their limits, and for each level the moves of the best win known."""
    published = []
    for entry in read_collection((folder / "Original_and_Extra.sok").read_bytes()).entries[
        :90:every
    ]:
        replays = [lurd.replay(entry.level(), lurd.read(saved.moves)) for saved in entry.solutions]
        published.append((entry.level(), min(replay.moves for replay in replays if replay.won)))
    yield "XSokoban, against the shortest published", 10, published
    small = read_levels(folder / "Microban.txt")[::every]
    yield "Microban, against the fewest possible", 5, [(s, shortest(s, 5).moves) for s in small]


def lengths(seconds: float, known: tuple[Level, int]) -> tuple[int, int, int] | None:
    """The moves of our solution, of that optimised, and of the best known, if there are all."""
    level, best = known
    if best and (found := solve(level, SHORT)).lurd:
        return found.moves, optimise(level, found.lurd, seconds).moves, best
    return None


def report_optimiser(options: Namespace) -> bool:
    missed = False
    for name, seconds, known in known_lengths(options.levels, options.every):
        found = in_parallel(options, partial(lengths, options.seconds or seconds), known)
        rows = [row for row in found if row]
        before, after, best = map(sum, zip(*rows, strict=True))
        print(
            f"{name}, {len(rows)} levels: {before / best:.3f} solved, {after / best:.3f} optimised"
        )
        missed |= after > 1.05 * best
    return missed


def main() -> int:
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    add = parser.add_argument
    add("--levels", type=Path, default=PUBLIC_LEVELS, required=not PUBLIC_LEVELS, metavar="DIR")
    add("--festival", type=Path, metavar="PATH", help="Festival's program")
    add("--cpu", action="store_true", help="limit processor time, as a busy machine needs")
    add("--only", nargs="+", default=[""], metavar="NAME", help="the sets whose names start so")
    add("--seconds", type=float, metavar="S", help="instead of each set's own limit")
    add("--every", type=int, default=1, metavar="N", help="only every Nth level, from the first")
    add("--jobs", type=int, default=1, metavar="N", help="so many levels at once, on a core each")
    options = parser.parse_args()
    set_clock(options.cpu)

    def wanted(name: str) -> bool:
        return name.startswith(tuple(options.only))

    sets = level_sets(options.levels) + hard_sets(options.levels)
    missed = report_sets([levels for levels in sets if wanted(levels.name)], options)
    if wanted("untuned"):
        missed |= report_untuned(options)
    if wanted("Aeternus"):
        huge = LevelSet("Aeternus (200×200)", 1, read_levels(options.levels / "Aeternus.slc"))
        longest = measure(ours, huge)[1]
        print(f"\n{huge.name} with a limit of {huge.seconds} s, set-up included: {longest:.2f} s")
        missed |= not within_limit(longest, huge.seconds)
    if wanted("optimiser"):
        missed |= report_optimiser(options)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
