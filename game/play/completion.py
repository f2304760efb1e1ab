"""Completing a half-typed command."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from game.core.commands import QUOTES, SYNTAX, VERBS, name_key, tidy
from game.core.model import DIRECTIONS, Level


def complete(typed: str, level: Level, most: int = 6) -> list[str]:
    """Ways to go on from `typed`, one word or name further."""
    start = name_key(re.sub(f"[{QUOTES}]", '"', tidy(typed))) + " " * typed[-1:].isspace()
    # Nobody should have to type a name's opening quote to be offered the name.
    start = re.sub(r'^(drop|pickup|item_info) (?!")', r'\1 "', start)
    offers = (
        offer
        for offer in _offers(start, level)
        if name_key(offer).startswith(start) and name_key(offer) != name_key(typed)
    )
    return list(islice(offers, most)) if start.strip() else []


def _offers(start: str, level: Level) -> Iterable[str]:
    word, blank, arguments = start.partition(" ")
    verb = word.upper()
    if not blank:
        return (verb + " " * bool(SYNTAX[verb].usage) for verb in VERBS[level.edition.number])
    if verb not in VERBS[level.edition.number]:
        return ()
    return (f"{verb} {rest}" for rest in _arguments(verb, arguments, level))


def _arguments(verb: str, typed: str, level: Level) -> Iterator[str]:
    if verb == "MOVE":
        yield from (f"{direction.letter} 1" for direction in DIRECTIONS)
    elif verb.startswith("BOX_INFO"):
        yield from (box.colour for box in level.boxes)
    elif verb in ("PICKUP", "ITEM_INFO"):
        yield from (f'"{food.name}"' for food in level.food)
    elif verb == "DROP":
        for name in (f'"{food.name}" ' for food in level.food):
            if typed.startswith(name_key(name)):
                yield from (name + box.colour for box in level.boxes)
            else:
                yield name
