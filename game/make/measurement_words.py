"""A measurement in an author's words, for the editor and for `snackoban measure`."""

from game.core.rules import Game
from game.core.symbols import board_symbols, food_letters
from game.make.measuring import Finding, Measurement
from game.make.needs import Need
from game.play.names import box_name
from game.play.words import counted
from game.solver import Lookout
from game.solver.par import Par


def summary(found: Measurement) -> str:
    """Whether the level can be won, in how few moves, and whether with every snack."""
    level, win, with_food = found.level, found.win, found.win_with_food
    if not level.targets:
        return "It has no target, so it cannot be won."
    if win.is_possible is None:
        return "Not settled: whether it can be won."
    if not win.is_possible:
        return _why_lost(found)
    words = f"It can be won in {_length(win)}"
    if not level.food:
        return f"{words}."
    if with_food.is_possible is None:
        return f"{words}. Not settled: whether with every snack."
    if not with_food.is_possible:
        return f"{words}, but never with every snack."
    if with_food.moves == win.moves:
        return f"{words}, with every snack."
    return f"{words}, or with every snack in {_length(with_food)}."


def details(found: Measurement) -> list[str]:
    """A sentence for each further answer. A level with no win has none."""
    if not found.win.is_possible:
        return []
    sentences = [_par(found.par, found.best)] if found.par else []
    sentences += [_need(found, need) for need, answer in found.needs.items() if answer is not None]
    if found.spare_squares:
        count = counted(len(found.spare_squares), "square")
        sentences.append(f"A × marks the {count} that no shortest win uses.")
    elif found.spare_squares is not None:
        sentences.append("Every square is used by a shortest win.")
    if found.difficulty is not None:
        changes = counted(found.changes or 0, "change")
        retreats = counted(found.retreats or 0, "retreat")
        sentences.append(
            f"Difficulty {found.difficulty}: {changes} of box and {retreats}. "
            f"The longest row pushed is {found.longest_row}."
        )
    return sentences


def wins(found: Measurement) -> dict[str, str]:
    """The wins that an author would want to see, in LURD, each by its name."""
    best = found.best
    if not best.lurd:
        return {}
    named = {"the shortest win" if best.is_shortest else "the best win found": best.lurd}
    if found.win.moves < best.moves:
        named["the short cut that loses food"] = found.win.lurd
    return named


def unsettled(found: Measurement) -> str:
    """The questions about a winnable level that its time or its size left open, if any."""
    if not found.win.is_possible:
        return ""
    questions = []
    if not (found.win.is_shortest and found.best.is_shortest):
        questions.append("the fewest moves")
    for need, answer in found.needs.items():
        if answer is None:
            questions.append("whether food matters" if need == "food" else f"whether {need} matter")
    if found.spare_squares is None:
        questions.append("which squares no shortest win uses")
    if found.difficulty is None:
        questions.append("the difficulty")
    return f"Not settled: {'; '.join(questions)}." if questions else ""


def marked_board(found: Measurement) -> list[str]:
    """The board's rows in the symbols of DISPLAY, with × on each spare square."""
    level = found.level
    game = Game(level)
    symbols = list(board_symbols(game, food_letters(game)))
    symbols[game.player] = level.edition.player_symbol
    for at in found.spare_squares or ():
        symbols[game.square(at)] = "×"
    starts = (game.square((row, 0)) for row in range(level.rows))
    return [" ".join(symbols[start : start + level.cols]) for start in starts]


def _par(par: Par, best: Finding) -> str:
    words = f"Par is {counted(par.moves, 'move')}"
    if best.moves < par.moves:
        return f"{words}. A shorter win becomes par once it is in a play-test or the level’s file."
    if par.is_proved or best.is_shortest:
        return f"{words}, which is proved."
    source = "the author’s win" if par.is_authors else "the shortest win found"
    return f"{words}: {source}, which is not proved the shortest."


def _length(win: Finding) -> str:
    moves = counted(win.moves, "move")
    return moves if win.is_shortest else f"at most {moves}"


def _why_lost(found: Measurement) -> str:
    game = Game(found.level)
    lost = Lookout(found.level).lost(game)
    if not lost:
        return "It cannot be won."
    return f"It cannot be won: {box_name(game, lost[0])} can never reach a target."


def _need(found: Measurement, need: Need) -> str:
    level, matters = found.level, found.needs[need]
    if need == "rows":
        if matters:
            return "Rows matter: there is no win with one box pushed at a time."
        return "Rows do not matter: it can be won with one box pushed at a time."
    if need == "weights":
        if matters:
            return "Weights matter: with every box as light as the lightest, the win is shorter."
        if len({box.weight for box in level.boxes}) == 1:
            return "Weights do not matter: no box outweighs another."
        return "Weights do not matter: with every box as light as the lightest, no win is shorter."
    if not level.food:
        return "Food does not matter: there is none."
    if not found.win_with_food.is_possible:
        return "Food matters: every win loses some, so par and the stars leave it out."
    if matters:
        return "Food matters: keeping it all costs extra moves."
    return "Food does not matter: keeping it all costs no move."
