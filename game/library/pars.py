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
    isShared: bool  # whether those commands were the par where the link was made
    isProved: bool
    isAuthors: bool
    countsFood: bool  # false where no win can carry it all
    mustLoseFood: bool  # whether that is proved for single steps
    beaten: int  # the par before the player, as the level's author, beat it; or 0
    isSettled: bool  # false until the search has run, and for a par of an earlier release


NO_PAR: KeptPar = {
    "moves": 0,
    "solution": [],
    "isShared": False,
    "isProved": False,
    "isAuthors": False,
    "countsFood": True,
    "mustLoseFood": False,
    "beaten": 0,
    "isSettled": False,
}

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
        with suppress(TypeError, ValueError, RecursionError):  # a damaged one is found again
            par = NO_PAR | json.loads(values.get(_preference_name(level), "{}"))
            if _is_kept_par(par):
                pars[level] = par
    return pars


def kept_par(store: Store, level: str) -> Reading[KeptPar]:
    return (yield from kept_pars(store, [level]))[level]


def keep_par(store: Store, level: str, par: KeptPar) -> Reading[None]:
    yield from prefer(store, _preference_name(level), json.dumps(par))


def offer_solution(
    store: Store, level: str, commands: Sequence[str], is_shared: bool
) -> Reading[None]:
    """Keep the commands that came with a level from outside: its par, or else a last resort.

    They never replace a par, since a friend's link must not cost the player a star.
    """
    par = yield from kept_par(store, level)
    has_better = par["moves"] or (par["solution"] and not is_shared)
    if 0 < len(commands) <= _LONGEST_OFFER and not has_better:
        solution = [command.strip() for command in commands]
        yield from keep_par(store, level, {**par, "solution": solution, "isShared": is_shared})


def par_to_share(par: KeptPar) -> list[str]:
    """The win that travels with a level, so that a friend has its par in any release."""
    return par["solution"] if par["moves"] and not par["isProved"] else []


def level_link(store: Store, level: Level) -> Reading[str]:
    """A link to the level's start. A second <command> section, which is not played, has par."""
    solution = par_to_share((yield from kept_par(store, level_key(level))))
    return write_link(write_input_file(level) + (write_commands(solution) if solution else ""))


def _preference_name(level: str) -> str:
    return f"par-{level}"
