"""The pars that have been found for levels that come with none. Each is kept as a preference."""

import json
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import TypedDict

from game.core.model import Level
from game.formats.input_writer import write_commands, write_input_file
from game.formats.link import write_link
from game.keeping.preferences import prefer, preferences
from game.keeping.records import level_key, type_check
from game.keeping.store import Reading, Store


class KeptPar(TypedDict):
    moves: int  # 0 if there is no par
    solution: list[str]  # a win in par; with no par, commands from a link that are yet to be tried
    isProved: bool  # if not, it is the author's
    isSearched: bool  # whether the search for a proof has run


NO_PAR: KeptPar = {"moves": 0, "solution": [], "isProved": False, "isSearched": False}

_LONGEST_OFFER = 20_000  # commands; a longer script is a test of the rules, and no solution
_is_kept_par = type_check(KeptPar)


def can_have_par(level: Level) -> bool:
    """Classic levels have none: their players count moves and pushes."""
    return bool(level.targets) and not level.is_classic


def kept_pars(store: Store, levels: Iterable[str]) -> Reading[dict[str, KeptPar]]:
    """What is known of each of the levels with these keys."""
    pars = dict.fromkeys(levels, NO_PAR)
    values = yield from preferences(store, map(_preference_name, pars))
    for level in pars:
        with suppress(ValueError, RecursionError):  # a damaged one is simply found again
            par = json.loads(values.get(_preference_name(level), "null"))
            if _is_kept_par(par):
                pars[level] = par
    return pars


def kept_par(store: Store, level: str) -> Reading[KeptPar]:
    return (yield from kept_pars(store, [level]))[level]


def keep_par(store: Store, level: str, par: KeptPar) -> Reading[None]:
    yield from prefer(store, _preference_name(level), json.dumps(par))


def offer_solution(store: Store, level: str, commands: Sequence[str]) -> Reading[None]:
    """Keep the commands that came with a level from outside, in case no par can be proved.

    They never replace a par, since a friend's link must not cost the player a star.
    """
    par = yield from kept_par(store, level)
    if 0 < len(commands) <= _LONGEST_OFFER and not par["solution"]:
        yield from keep_par(store, level, {**par, "solution": [it.strip() for it in commands]})


def level_link(store: Store, level: Level) -> Reading[str]:
    """A link to the level's start.

    An author's par travels in a second <command> section, which opening the link does not play.
    """
    par = yield from kept_par(store, level_key(level))
    is_authors = par["moves"] and not par["isProved"]
    solution = write_commands(par["solution"]) if is_authors else ""
    return write_link(write_input_file(level) + solution)


def _preference_name(level: str) -> str:
    return f"par-{level}"
