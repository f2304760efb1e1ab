"""The command line's speed and memory, beside a native program that prints the same transcripts.

    python -m tests.bench.transcripts [--native PATH [--agree 10000]]

Times are the CPU time of whole processes: the median of interleaved runs. Exits 1 on a miss.
"""

import hashlib
import statistics
import subprocess
import sys
import tempfile
from argparse import ArgumentParser
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from game import Box, Food, Level, transcript, write_input_file
from tests.bench.rows import Row, report
from tests.random_files import mixed_file, small_file

ROOT = Path(__file__).parents[2]
GAME = [sys.executable, "-m", "game"]
LARGE = {"rows": 100, "cols": 100, "boxes": 1000, "food": 100}

# A child's peak memory starts at its parent's, so a parent much smaller than this one measures it.
_MEASURE = """
import os, sys
quiet = [(os.POSIX_SPAWN_OPEN, fd, os.devnull, os.O_WRONLY, 0) for fd in (1, 2)]
child = os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet)
_, status, used = os.wait4(child, 0)
megabytes = used.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
print(used.ru_utime + used.ru_stime, megabytes)
sys.exit(bool(status))
"""


class Usage(NamedTuple):
    seconds: float
    megabytes: float


def run(command, text):
    """The command's output, in blocks, with the text as its standard input."""
    with tempfile.TemporaryFile() as source:
        source.write(text.encode())
        source.seek(0)
        with subprocess.Popen(
            command, stdin=source, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, cwd=ROOT
        ) as process:
            yield from iter(lambda: process.stdout.read(1 << 20), b"")
    if process.returncode:
        raise SystemExit(f"{command[-3:]} failed")


def digest(command, text):
    """The hash of the command's output, and its size in megabytes."""
    hashed, size = hashlib.sha256(), 0
    for block in run(command, text):
        hashed.update(block)
        size += len(block)
    return hashed.digest(), size / 2**20


def usages(jobs, rounds):
    """The median usage of each (command, input)."""

    def once(command, text):
        return map(float, b"".join(run([sys.executable, "-Sc", _MEASURE, *command], text)).split())

    samples = [[Usage(*once(*job)) for job in jobs] for _ in range(rounds)]
    by_job = zip(*samples, strict=True)
    return [Usage(*map(statistics.median, zip(*runs, strict=True))) for runs in by_job]


def against_native(native, rounds):
    for what, text in (
        ("300,000 commands on 10×10", mixed_file(1, 300_000)),
        ("20,000 commands on 100×100 with 1,000 boxes", mixed_file(2, 20_000, **LARGE)),
    ):
        if digest(GAME, text) != digest([native], text):
            raise SystemExit(f"{what}: the transcripts differ")
        ours, theirs = usages([(GAME, text), ([native], text)], rounds)
        detail = f"{ours.seconds:.3f} s against {theirs.seconds:.3f} s, equal bytes"
        yield Row(f"{what}, times native", ours.seconds / theirs.seconds, 5, detail)


def start_up(rounds):
    bare = [sys.executable, "-c", "pass"]
    ours, python = usages([(GAME, mixed_file(3, 50)), (bare, "")], 3 * rounds)
    detail = f"{ours.seconds:.3f} s against {python.seconds:.3f} s"
    yield Row(
        "50 commands, ms over bare Python", 1e3 * (ours.seconds - python.seconds), 100, detail
    )


def handing_over(items):
    """The player gathers every item, drops each on one box, last first, and takes them back."""
    rows = items // 1000
    food = [Food(f"f{n}", 1, (n // 1000, n % 1000 + 1)) for n in range(items)]
    box, target = Box((rows + 1, 0), "red"), (rows + 1, 1)
    level = Level(
        rows=rows + 2, cols=1001, player=(0, 0), boxes=(box,), targets={target}, food=tuple(food)
    )
    drops = [f'DROP "{item.name}" red' for item in reversed(food)]
    walk = ["MOVE E 1000", "MOVE W 1000", "MOVE S 1"] * rows
    return write_input_file(level, [*walk, *drops, *(f'PICKUP "{item.name}"' for item in food)])


def oversize():
    """How long it takes to list, or refuse, boards at and past the limit."""
    room = "2000#|#@$.1995-#|1997(#1998-#|)2000#\n\n"
    for what, text in (
        ("ten 2000×2000 boards in run lengths", room * 10),
        ("a square board of 60 MB", "#@$.#\n" + f"#{' ' * 7740}#\n" * 7740),
        ("a tall board of 60 MB", "#@$.#\n" + f"#{' ' * 29}#\n" * 1_900_000),
        ("60 MB of run lengths", "#@$.#|" + f"{'2#2-' * 2000}#|" * 7500),
    ):
        [usage] = usages([([*GAME, "levels", "-"], text)], 3)
        yield Row(f"{what}, seconds", usage.seconds, 1, f"{usage.megabytes:.0f} MB")


def scaling(rounds):
    board = {"rows": 300, "cols": 300}
    level = "; {0}\n#######\n#.  $ #\n# @$ .#\n#     #\n#######\n\n"
    for what, command, make in (
        ("commands", GAME, lambda n: mixed_file(4, 100_000 * n)),
        ("boxes", GAME, lambda n: mixed_file(5, 2000, boxes=3000 * n, **board)),
        ("food", GAME, lambda n: mixed_file(6, 2000, food=3000 * n, **board)),
        ("items dropped and picked up", GAME, lambda n: handing_over(4000 * n)),
        ("levels", [*GAME, "levels", "-"], lambda n: "".join(map(level.format, range(5000 * n)))),
    ):
        once, tenfold = usages([(command, make(1)), (command, make(10))], rounds)
        detail = f"{tenfold.seconds:.2f} s against {once.seconds:.2f} s"
        yield Row(f"ten times the {what}, times", tenfold.seconds / once.seconds, 12, detail)


def memory():
    """The input is held whole, so the transcript is made to grow far more than its input does."""
    texts = [mixed_file(7, commands, **LARGE) for commands in (10_000, 100_000)]
    short, long = usages([(GAME, text) for text in texts], 1)
    sizes = [digest(GAME, text)[1] for text in texts]
    detail = (
        f"{short.megabytes:.0f} MB of memory for {sizes[0]:.0f} MB of transcript, "
        f"{long.megabytes:.0f} MB for {sizes[1]:.0f} MB"
    )
    growth = 100 * (long.megabytes - short.megabytes) / (sizes[1] - sizes[0])
    yield Row("memory's growth, per cent of the transcript's", growth, 5, detail)


def agreement(native, files):
    texts = enumerate(map(small_file, range(files)))
    seeds = [n for n, text in texts if transcript(text).encode() != b"".join(run([native], text))]
    detail = f"seeds {seeds[:10]}" if seeds else "equal bytes"
    yield Row(f"of {files:,} generated files, those that differ from native", len(seeds), 0, detail)


def main(arguments=None):
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--native", type=Path, help="a program: input file in, transcript out")
    parser.add_argument("--agree", type=int, default=0, metavar="N", help="compare on N files")
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args(arguments)
    benchmarks = [start_up(options.rounds), scaling(min(options.rounds, 3)), oversize(), memory()]
    if options.native:
        native = str(options.native.resolve())
        benchmarks.insert(0, against_native(native, options.rounds))
        benchmarks += [agreement(native, options.agree)] if options.agree else []
    else:
        print("The comparisons with a native program need --native.")
    return report(chain(*benchmarks))


if __name__ == "__main__":
    raise SystemExit(main())
