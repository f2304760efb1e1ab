"""Completing a half-typed command."""

import re
from collections.abc import Iterator
from itertools import islice

from game.core.commands import QUOTES, SYNTAX, VERBS, name_key, tidy
from game.core.model import DIRECTIONS, Level


def complete(typed: str, level: Level, most: int = 6) -> list[str]:
    """Ways to go on from `typed`, one word or name further."""
    start = _normalised(typed)
    if not start.strip():
        return []
    completions = (
        candidate
        for candidate in _candidates(start, level)
        if name_key(candidate).startswith(start) and name_key(candidate) != name_key(typed)
    )
    return list(islice(completions, most))


def _normalised(typed: str) -> str:
    """The text as it is compared: in lower case, with single blanks and straight quotes."""
    text = name_key(re.sub(f"[{QUOTES}]", '"', tidy(typed)))
    if typed[-1:].isspace():
        text += " "
    # Nobody should have to type a name's opening quote to be offered the name.
    return re.sub(r'^(drop|pickup|item_info) (?!")', r'\1 "', text)


def _candidates(start: str, level: Level) -> Iterator[str]:
    """Every verb or, once one has been typed, every way to go on from it."""
    verbs = VERBS[level.edition.number]
    first_word, blank, arguments = start.partition(" ")
    typed_verb = first_word.upper()
    if not blank:
        for verb in verbs:
            yield f"{verb} " if SYNTAX[verb].usage else verb
    elif typed_verb in verbs:
        for rest in _arguments(typed_verb, arguments, level):
            yield f"{typed_verb} {rest}"


def _arguments(verb: str, typed: str, level: Level) -> Iterator[str]:
    if verb == "MOVE":
        yield from (f"{direction.letter} 1" for direction in DIRECTIONS)
    elif verb.startswith("BOX_INFO"):
        yield from (box.colour for box in level.boxes)
    elif verb in ("PICKUP", "ITEM_INFO"):
        yield from (f'"{food.name}"' for food in level.food)
    elif verb == "DROP":
        for food in level.food:
            name = f'"{food.name}" '
            if typed.startswith(name_key(name)):
                yield from (name + box.colour for box in level.boxes)
            else:
                yield name
