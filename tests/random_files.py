"""Input files of random commands, from a seed, for the tests and the benchmarks."""

from game.core.dice import Dice
from game.formats.input_writer import write_input_file
from game.grading.generated import mixed_commands, random_level, small_level


def mixed_file(seed, commands, *, rows=10, cols=10, boxes=10, food=10, edition=2):
    """An input file's text. It has no QUIT; with several boxes, a win is very unlikely."""
    dice = Dice(str(seed))
    level = random_level(dice, rows, cols, boxes, food, edition)
    return write_input_file(level, mixed_commands(dice, level, commands))


def small_file(seed):
    """A short file on a board of any small size. Some are won, and some end in QUIT."""
    dice = Dice(str(seed))
    edition = 1 if dice.fraction() < 0.25 else 2
    level = small_level(dice, edition)
    commands = mixed_commands(dice, level, 100)
    if dice.fraction() < 0.3:
        commands.insert(dice.between(50, 100), "QUIT")
    return write_input_file(level, commands)
