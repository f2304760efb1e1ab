"""Where a file asks something that the handouts leave open, and one of our rulings decides.

A ruling is given as the words that name it to a user. The file's layout is not looked at.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from string import ascii_lowercase

from game.core.commands import (
    SYNTAX,
    Command,
    Display,
    Drop,
    Invalid,
    Move,
    PickUp,
    name_key,
    parse,
    tidy,
)
from game.core.model import EDITION_1, Level
from game.core.outcomes import BoxReport, Moved, Outcome
from game.core.rules import Game
from game.formats.input_file import level_entries, read_input_file
from game.grading.compare import Difference, essence

LARGEST_INT = 2**31 - 1
_WORDS = re.compile(r"[A-Za-z0-9_ ]*")
_NUMBER_OR_CHARACTER = re.compile(r"[0-9]+|.")
# The line is matched in lower case and without blanks.
_BOXES_BETWEEN = re.compile(
    rb"boxesbetween\((?P<row1>\d+),(?P<col1>\d+)\)and\((?P<row2>\d+),(?P<col2>\d+)\)(?P<rest>.*)"
)


def rulings_behind(text: str, difference: Difference | None) -> set[str]:
    """The rulings that may be why a program fails on this file."""
    found = file_rulings(text)
    if difference:
        ours = essence(difference.correct.text or "")
        theirs = essence(difference.yours.text or "")
        if other_row_ends(ours, theirs):
            found.add('the two squares in "Boxes between"')
    return found


def file_rulings(text: str) -> set[str]:
    """The rulings that an input file's transcript depends on."""
    file = read_input_file(text)
    level = file.level
    game = Game(level)
    found = level_rulings(game)
    food = level_entries(text)["food"]
    if level.edition == EDITION_1 and len(food) > len(level.food):
        found.add("a name given twice in edition 1")
    elif len({(entry["row"], entry["col"]) for entry in food}) > len(level.food):
        found.add("a name given twice, on two squares")
    for line in file.commands():
        found |= command_rulings(game, line)
        game.play_line(line)
        if game.ending:
            break
    if level.edition == EDITION_1 and not game.ending:
        found.add("no QUIT in edition 1")
    return found


def level_rulings(game: Game) -> set[str]:
    """The rulings that a game's level needs, whatever the commands."""
    level = game.level
    names = [food.name for food in level.food]
    total_weight = sum(box.weight for box in level.boxes)
    total_points = game.points(range(len(level.food)))
    words = "".join([*names, *(box.colour for box in level.boxes)])
    is_solved = level.edition != EDITION_1 and level.targets == {box.at for box in level.boxes}
    asked = {
        "a level that starts with no empty target": is_solved,
        "more than 26 items": len(names) > len(ascii_lowercase),
        "names with more than ASCII letters and digits": not _WORDS.fullmatch(words),
        "numbers past 32 bits": max(level.strength, total_weight, total_points) > LARGEST_INT,
    }
    return {ruling for ruling, is_asked in asked.items() if is_asked}


def command_rulings(game: Game, line: str) -> set[str]:
    """The rulings that this line would need if it were played next. The game is not changed."""
    if game.ending:
        return set()
    echo = tidy(line)
    command = parse(echo, game.level.edition)
    outcome = game.play(command)
    game.reverse(outcome)
    if isinstance(outcome, Moved):
        return set(_move_rulings(game, echo, outcome))
    if _is_assumed_away(game.level, echo, command, outcome):
        return {"a command that the handouts assume away"}
    names = sorted(game.sort_keys[item] for item in _sorted_items(game, outcome))
    if not all(_in_plain_order(name, following) for name, following in pairwise(names)):
        return {"the order of blanks and digits in names"}
    return set()


def other_row_ends(ours: bytes, theirs: bytes) -> bool:
    """Whether two "Boxes between" lines differ only in squares that lie on the line of the push.

    The handout never says which squares a row is between, or in which order, so either is right.
    """
    our_line, their_line = _BOXES_BETWEEN.fullmatch(ours), _BOXES_BETWEEN.fullmatch(theirs)
    if not (our_line and their_line and our_line["rest"] == their_line["rest"]):
        return False
    rows = {our_line["row1"], our_line["row2"], their_line["row1"], their_line["row2"]}
    cols = {our_line["col1"], our_line["col2"], their_line["col1"], their_line["col2"]}
    return len(rows) == 1 or len(cols) == 1


def _sorted_items(game: Game, outcome: Outcome) -> Iterable[int]:
    """The items that this outcome lists in order of name."""
    if isinstance(outcome, Display):
        return game.ground_food().values()
    if isinstance(outcome, BoxReport) and outcome.by_name:
        return game.box_food.get(outcome.box, ())
    return ()


def _in_plain_order(name: str, other_name: str) -> bool:
    """Whether every way of sorting agrees on two names.

    It does if one is the start of the other, or if they first differ in a letter, or in numbers
    that have as many digits as each other.
    """
    pieces = _NUMBER_OR_CHARACTER.findall(name)
    other_pieces = _NUMBER_OR_CHARACTER.findall(other_name)
    for first, second in zip(pieces, other_pieces, strict=False):
        if first != second:
            are_like_numbers = (first + second).isdigit() and len(first) == len(second)
            return (first + second).isalpha() or are_like_numbers
    return True


def _move_rulings(game: Game, echo: str, moved: Moved) -> Iterator[str]:
    level = game.level
    units = moved.command.units
    typed_units = echo.split()[2]
    if typed_units != str(units):
        yield "a number with leading zeros"
    if units > LARGEST_INT:
        yield "numbers past 32 bits"
    if units == 0 and level.edition == EDITION_1:  # its handout also says "positive"
        yield "a move of 0 units in edition 1"
    if moved.obstacle == "weight":
        last_box, _, _ = moved.row[-1]
        if moved.weight - level.boxes[last_box].weight > level.strength:
            yield "the weight of a row that is too heavy before its last box"
    if moved.pushes and _wins_early(game, moved):
        yield "covering every target before a MOVE is over"


def _wins_early(game: Game, moved: Moved) -> bool:
    """Whether the move covers every target before its last unit. The game is as it was before."""
    could_cover_all = game.covered + len(moved.row) >= len(game.targets)
    if not (game.targets and could_cover_all):
        return False
    direction, units = moved.command
    game = game.copy()
    for _ in range(min(moved.steps, units - 1)):
        game.move(Move(direction))
    return game.won


def _is_assumed_away(level: Level, echo: str, command: Command, outcome: Outcome) -> bool:
    """Whether the command has a slip that the handouts assume no file has.

    Edition 2's handout provides for an unknown first word, and for no other slip.
    """
    if isinstance(outcome, Invalid):
        is_unknown = echo.partition(" ")[0].upper() not in SYNTAX and _WORDS.fullmatch(echo)
        return level.edition == EDITION_1 or not is_unknown
    colours = (name_key(box.colour) for box in level.boxes)
    if isinstance(command, Drop) and name_key(command.colour) not in colours:
        return True
    names = (name_key(food.name) for food in level.food)
    return isinstance(command, Drop | PickUp) and name_key(command.item) not in names
