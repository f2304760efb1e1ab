"""The built-in suite: the named cases, the large ones, and seeded random ones."""

from game.core.model import EDITION_1, EDITION_2
from game.grading.cases import Case, cases_of
from game.grading.generated import played_file
from game.grading.large_cases import large_cases
from game.grading.named_cases import named_cases
from game.grading.ruled_cases import ruled_cases
from game.grading.topics import Topic

_EDITIONS = {1: EDITION_1, 2: EDITION_2}
_RANDOM_CASES = 30
_RANDOM_CASES_WITH_RULINGS = 20


def small_cases(edition: int) -> list[Case]:
    return named_cases(_EDITIONS[edition])


def suite(edition: int, rulings: bool = False) -> list[Case]:
    """An edition's cases. With `rulings`, they go on to what the handouts leave open."""
    cases = small_cases(edition) + large_cases(_EDITIONS[edition])
    texts = {f"random-{n:03}": played_file(n, edition, rulings=False) for n in range(_RANDOM_CASES)}
    if rulings:
        cases += ruled_cases(_EDITIONS[edition])
        for n in range(_RANDOM_CASES_WITH_RULINGS):
            texts[f"ruling-random-{n:03}"] = played_file(n, edition, rulings=True)
    return cases + cases_of(Topic.RANDOM, None, texts)
