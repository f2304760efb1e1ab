"""What the page says of a level's par."""

from game.keeping.records import Solution
from game.library.places import Place


def par_note(place: Place) -> str:
    """Where the par comes from, and whether it is proved."""
    food = "" if place.counts_food else "No win carries all the food, so it does not count. "
    if place.is_par_proved:
        return f"{food}Par, {place.par:,}, is proved the shortest."
    source = "the author’s win" if place.is_authors_par else "the shortest win found"
    return f"{food}Par, {place.par:,}, is {source}. A shorter one may exist."


def beaten_par(win: Solution, place: Place) -> int:
    """The unproved par that the win has beaten, or 0. An author's win has since taken its place."""
    if place.is_par_proved or not win["fed"] or win["moves"] > place.par:
        return 0
    return place.par if win["moves"] < place.par else place.beaten_par


def par_on_card(place: Place, beaten: int) -> str:
    """Nothing for a level that ships with the game, since all those are proved."""
    if not (place.par and place.seeks_par):
        return ""
    if beaten > place.par:
        return f"Par was {beaten:,}, and is now your win."
    return f"Par, {beaten:,}, was the shortest win known." if beaten else par_note(place)
