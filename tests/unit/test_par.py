"""The par of a level that comes with none."""

from dataclasses import replace

from game import Session, campaign
from game.formats.listing import SavedGame
from game.solver.par import find_par
from tests.support import draw

# Six boxes in the open have far too many positions to search. Each is one push from its target.
VAST = draw(" ".join(["=" + "." * 29, *["." * 24 + "@.@.@.", "." * 24 + "+.+.+.", "." * 30] * 2]))
VAST = replace(VAST, rows=30, player=(29, 0))


def test_a_small_level_s_par_is_proved_whatever_its_author_played():
    stage = campaign()[6]
    par = find_par(stage.level, [SavedGame("Roundabout", "", commands=("MOVE S 1", "MOVE N 1"))])
    assert (par.moves, par.keeps_food, par.is_proved) == (stage.par, True, True)
    session = Session(stage.level)
    session.send(*par.solution)
    assert (session.game.won, session.game.moves) == (True, stage.par)


def test_if_a_snack_must_be_crushed_par_is_the_shortest_win():
    par = find_par(draw("=@a+ #### ####"))
    assert (par.moves, par.keeps_food, par.is_proved) == (2, False, True)


def test_a_level_that_cannot_be_won_has_no_par():
    assert find_par(draw("@=+ ... ...")) is None


def test_a_level_too_large_to_prove_has_a_par_all_the_same():
    par = find_par(VAST)
    assert (par.moves, par.is_proved, par.is_authors) == (len(par.solution), False, False)
    assert par.moves <= 77
