"""Input files of random commands, from a seed, for the tests and the benchmarks."""

from random import Random

from game.formats.input_writer import write_input_file
from game.grading.generated import mixed_commands, random_level, small_level


def mixed_file(seed, commands, *, rows=10, cols=10, boxes=10, food=10, edition=2):
    """An input file's text. It has no QUIT; with several boxes, a win is very unlikely."""
    rng = Random(seed)
    level = random_level(rng, rows, cols, boxes, food, edition)
    return write_input_file(level, mixed_commands(rng, level, commands))


def small_file(seed):
    """A short file on a board of any small size. Some are won, and some end in QUIT."""
    rng = Random(seed)
    edition = 1 if rng.random() < 0.25 else 2
    level = small_level(rng, edition)
    commands = mixed_commands(rng, level, 100)
    if rng.random() < 0.3:
        commands.insert(rng.randint(50, 100), "QUIT")
    return write_input_file(level, commands)
