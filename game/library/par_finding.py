"""Bringing a level's kept par up to date, without lowering one that players already have."""

import math
import re
from collections.abc import Sequence

from game.core.model import Level
from game.core.work import Work, silently
from game.formats.listing import SavedGame
from game.keeping.games import Address
from game.keeping.records import level_key
from game.keeping.store import Job, Reading, Store
from game.keeping.wins import wins_on
from game.library.kinds import ShelfKind
from game.library.pars import KeptPar, keep_par, kept_par
from game.library.places import locate
from game.library.saving import authors_wins
from game.solver import finding_shortest
from game.solver.par import Par, ParFinding, finding_par, with_saved_games

# A shared par is named so. Earlier releases named it as any win, and gave no win a note.
_SHARED_PAR = re.compile(r"Par \d+|Solution \d+/\d+( by the solver)?")
# Those releases took the author's win where their exact search outgrew 24 MB. Today's search is
# leaner, and proves the same levels within this much.
_EARLIER_MEGABYTES = 20


def settle_par(
    store: Store, level: Level, filed: Sequence[SavedGame] | None
) -> Job[None, ParFinding]:
    """Find the level's par, and keep it. `filed` are its file's games, or None for its author."""
    key = level_key(level)
    kept = yield from kept_par(store, key)
    found = _finding_of(kept)
    if not kept["isSettled"]:
        found = yield from _first_finding(level, kept, filed or ())
    earlier = found.par
    wins = yield from wins_on(store, key)
    if filed is None:
        found = with_saved_games(found, level, authors_wins(wins))
    elif not (kept["moves"] and earlier and wins.own_solutions()):  # or a star might fall
        found = with_saved_games(found, level, filed)
    if not found.par:
        found = with_saved_games(found, level, [_game_of(kept)])
    settled = _record_of(found, kept["beaten"])
    if filed is None and earlier and settled["moves"] < earlier.moves:
        settled["beaten"] = earlier.moves
    if settled != kept:
        yield from keep_par(store, key, settled)
    return found


def settle_drafts_par(store: Store, level: Level) -> Job[None, ParFinding]:
    """The draft's author is the player, unless it is a copy of a level from elsewhere."""
    place = yield from locate(store, level_key(level), Address(ShelfKind.OWN))
    is_own = place.kind in (ShelfKind.OWN, ShelfKind.NONE)
    return (yield from settle_par(store, level, None if is_own else ()))


def known_wins(store: Store, level: Level) -> Reading[list[SavedGame]]:
    """The wins that an author has on a level, and that of any par."""
    key = level_key(level)
    kept = yield from kept_par(store, key)
    wins = authors_wins((yield from wins_on(store, key)))
    return [*wins, _game_of(kept)] if kept["moves"] else wins


def _first_finding(level: Level, kept: KeptPar, filed: Sequence[SavedGame]) -> Work[ParFinding]:
    """A par that was stored or shared stands, unless it loses food that a win may keep."""
    shared = [game for game in filed if _SHARED_PAR.fullmatch(game.title) and not game.notes]
    if kept["moves"] or kept["isShared"]:
        shared = [_game_of(kept)]
    if kept["moves"]:
        stored = with_saved_games(ParFinding(must_lose_food=True), level, shared).par
        if stored and (stored.keeps_food or kept["isProved"]):
            par = stored._replace(is_proved=kept["isProved"], is_authors=not kept["isProved"])
            return ParFinding(par, True, must_lose_food=not par.keeps_food)
    found = yield from silently(finding_par(level))
    promised = with_saved_games(found._replace(par=None), level, shared).par
    if promised and found.par and promised.moves > found.par.moves:
        search = finding_shortest(level, math.inf, found.par.keeps_food, _EARLIER_MEGABYTES)
        if (yield from silently(search)).verdict != "solved":
            return found._replace(par=promised)
    return with_saved_games(found, level, shared)


def _game_of(kept: KeptPar) -> SavedGame:
    return SavedGame("", "", commands=tuple(kept["solution"]))


def _finding_of(kept: KeptPar) -> ParFinding:
    solution = tuple(kept["solution"])
    par = Par(solution, kept["moves"], kept["countsFood"], kept["isProved"], kept["isAuthors"])
    return ParFinding(par if par.moves else None, must_lose_food=kept["mustLoseFood"])


def _record_of(found: ParFinding, beaten: int) -> KeptPar:
    par = found.par or Par((), 0, keeps_food=True, is_proved=False)
    return {
        "moves": par.moves,
        "solution": list(par.solution),
        "isProved": par.is_proved,
        "isAuthors": par.is_authors,
        "countsFood": par.keeps_food,
        "mustLoseFood": found.must_lose_food,
        "beaten": beaten,
        "isShared": False,
        "isSettled": True,
    }
