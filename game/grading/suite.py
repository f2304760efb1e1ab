"""The built-in suite: the named cases, then seeded random ones."""

from typing import NamedTuple

from game.grading.generated import played_file
from game.grading.named_cases import ruled_cases, settled_cases

_RANDOM = 120
_RANDOM_WITH_RULINGS = 30


class Case(NamedTuple):
    name: str
    content: bytes  # of an input file


def suite(edition: int, rulings: bool = False) -> list[Case]:
    """With `rulings`, it goes on to what the handouts leave open."""
    texts = settled_cases(edition)
    texts |= {f"random-{n:03}": played_file(n, edition, False) for n in range(_RANDOM)}
    if rulings:
        ruled = ruled_cases(edition)
        ruled |= {
            f"random-{n:03}": played_file(n, edition, True) for n in range(_RANDOM_WITH_RULINGS)
        }
        texts |= {f"ruling-{name}": text for name, text in ruled.items()}
    return [Case(name, text.encode()) for name, text in texts.items()]
