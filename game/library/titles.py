"""What levels and shelves are called."""

import re
from collections.abc import Iterable, Mapping

UNTITLED = "Untitled level"

# A title that says no more than a number, such as "Level 7", "#7" or none at all.
_NUMBERED = re.compile(r"(?:level)?[ #]*([0-9]{0,9})\.?", re.IGNORECASE)
_LONGEST_ON_A_BUTTON = 24  # characters


def label(title: str, number: int) -> str:
    """A level's number, from 1, and its title, without saying the number twice."""
    numbered = _NUMBERED.fullmatch(title)
    if numbered and int(numbered[1] or number) == number:
        return f"Level {number}"
    starts_with_number = re.match(rf"#?0*{number}[.:) ]", title)
    return title if starts_with_number else f"{number}. {title}"


def full_title(title: str, number: int, collection: str) -> str:
    """A level's title away from its collection, where "Level 7" becomes, say, "Picnic 7"."""
    if numbered := _NUMBERED.fullmatch(title):
        return f"{collection} {numbered[1] or number}"
    return title


def shortened(title: str) -> str:
    """The title as a shelf's button shows it."""
    if len(title) <= _LONGEST_ON_A_BUTTON:
        return title
    return title[: _LONGEST_ON_A_BUTTON - 1].rstrip() + "…"


def suffixes(titles: Mapping[str, str], taken: Iterable[str]) -> dict[str, str]:
    """For each shelf, what tells it from those before it whose buttons would read the same.

    The first gets nothing, the second " (2)", and so on.
    """
    seen = set(map(str.casefold, taken))
    found = {}
    for shelf, title in titles.items():
        name = shortened(title).casefold()
        suffix = ""
        count = 1
        while name + suffix in seen:
            count += 1
            suffix = f" ({count})"
        seen.add(name + suffix)
        found[shelf] = suffix
    return found
