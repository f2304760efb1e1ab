"""`snackoban generate`: a new level, as an input file whose commands are a shortest solution."""

from argparse import ArgumentParser, ArgumentTypeError
from datetime import date
from random import randrange

from game.cli.streams import note, write
from game.make.generator import DIFFICULTIES, NEEDS, daily, generate

_SEEDS_TO_DRAW_FROM = 1_000_000


def main(arguments: list[str]) -> int:
    parser = ArgumentParser(
        prog="snackoban generate",
        description="Print a new level as an input file. Its commands are a shortest win that "
        "carries all the food, and their number is its par.",
    )
    parser.add_argument("--seed", type=int, metavar="N", help="default: a new one each time")
    parser.add_argument("--difficulty", choices=DIFFICULTIES, help="default: medium")
    parser.add_argument("--needs", choices=NEEDS, help="default: the seed decides")
    parser.add_argument("--daily", type=_day, metavar="YYYY-MM-DD", help="that day's puzzle")
    options = parser.parse_args(arguments)
    if options.daily:
        if (options.seed, options.difficulty, options.needs) != (None, None, None):
            parser.error("--daily takes no other option: the date decides all of them")
        generated = daily(options.daily)
        label = str(options.daily)
    else:
        seed = randrange(_SEEDS_TO_DRAW_FROM) if options.seed is None else options.seed
        generated = generate(seed, options.difficulty or "medium", options.needs)
        label = f"seed {seed}"
    needs = f", needs {generated.needs}" if generated.needs else ""
    note(f"{label}, {generated.difficulty}, par {generated.par}{needs}")
    write([generated.input_file()])
    return 0


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is not a date such as 2027-01-31") from None
