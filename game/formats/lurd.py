"""LURD: a letter for each step, and a capital where the step pushes."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from game.core.commands import Move
from game.core.limits import MAX_MOVES
from game.core.model import DIRECTIONS, Direction, Level
from game.core.outcomes import Moved, Outcome
from game.core.rules import Game
from game.errors import LimitError, MovesError, SnackobanError
from game.formats.pasted import unwrapped
from game.formats.run_lengths import expand
from game.formats.text import Source, read_text

_BY_LETTER = {direction.lurd: direction for direction in DIRECTIONS}
_STEP = {direction: Move(direction) for direction in DIRECTIONS}
_NOT_LURD = re.compile(r"[^lurdLURD0-9()*`\s]")

# A label before the moves has one of two forms. A line of moves with a slip in it has neither.
_OTHER_LETTER = r"[^\W\dlurd]"  # one that is no move
_WORDS_AND_COLON = rf"(?:lurd|(?=[^:\n]{{0,80}}{_OTHER_LETTER})[^:\n]{{1,80}})[:：]"  # `My try:`
_USUAL_WORDS = r"(?:(?:best|solution|saved? ?game|snapshot|moves|pushes)\b[ /]*+)++"
_REMARK = rf"\((?=[^)\n]*{_OTHER_LETTER})[^)\n]*+\)"  # `(by Ann)`, which is no group of moves
_AFTER_USUAL_WORDS = rf"(?:[-–=]|[0-9/ ]*+(?:{_REMARK})? *+\n)?"  # `Best -`, or `Solution 12/3`
_LABEL = re.compile(
    rf"[\s;]*+(?:{_WORDS_AND_COLON}|{_USUAL_WORDS}{_AFTER_USUAL_WORDS})", re.IGNORECASE
)

# A line such as `Moves: 33, pushes: 8`. Its last number is no count of the move below it.
_FIGURES = r"[- 0-9;:：,./=()]*+"
_TALLY = re.compile(
    rf"^{_FIGURES}(?:(?:best|solution|moves|steps|pushes|time|length)\b{_FIGURES})++$",
    re.IGNORECASE | re.MULTILINE,
)
_OBSTACLES = {
    "wall": "is blocked by a wall",
    "outer wall": "is blocked by the outer wall",
    "box": "pushes a box against another",
    "weight": "pushes more than the player's strength can move",
}


class Replay(NamedTuple):
    """What came of playing some steps on a level."""

    directions: list[Direction]  # up to the win, if there is one
    lurd: str
    moves: int
    pushes: int
    won: bool
    dropped: int  # how many moves came after the win


def read(source: Source) -> list[Direction]:
    """The steps in a text, without its labels and the `*` that marks a saved position.

    Case is ignored, since the board decides which steps push.
    """
    text = _TALLY.sub("", unwrapped(read_text(source))).removeprefix("\n")
    if label := _LABEL.match(text):
        text = text[label.end() :].lstrip()
    if text.lstrip().startswith("["):
        raise MovesError("these moves start with [, so they are a game played in reverse")
    if stray := _NOT_LURD.search(text):
        raise MovesError(
            f"character {stray.start() + 1} of the moves is {stray[0]!r}; "
            "LURD has only l, u, r, d, counts and brackets"
        )
    try:
        letters = expand(re.sub(r"[\s*`]+", "", text.lower()), MAX_MOVES, "moves")
    except LimitError:
        raise
    except SnackobanError as error:
        raise MovesError(f"in the moves, {error}") from None
    return [_BY_LETTER[letter] for letter in letters]


def replay(level: Level, directions: Sequence[Direction]) -> Replay:
    """Play the steps by the real rules, up to a win. An illegal one raises `MovesError`."""
    return replay_in(Game(level), directions)


def replay_in(game: Game, directions: Sequence[Direction]) -> Replay:
    """`replay` in a new game, which the caller can then look at."""
    letters: list[str] = []
    for direction in directions:
        moved = game.move(_STEP[direction])
        if moved.obstacle:
            row, col = game.coord(moved.start)
            raise MovesError(
                f"move {len(letters) + 1} ({direction.lurd}, {direction.name}) is illegal: "
                f"from ({row},{col}) it {_OBSTACLES[moved.obstacle]}"
            )
        letters.append(_letters(moved))
        if game.won:
            break
    return Replay(
        directions=list(directions[: game.moves]),
        lurd="".join(letters),
        moves=game.moves,
        pushes=game.pushes,
        won=game.won,
        dropped=len(directions) - game.moves,
    )


def steps(game: Game, lines: Iterable[str]) -> list[Direction]:
    """The single steps that these commands would take from here, without any DROP or PICKUP."""
    outcomes = map(game.copy().play_line, lines)
    moves = [outcome for outcome in outcomes if isinstance(outcome, Moved)]
    return [moved.command.direction for moved in moves for _ in range(moved.steps)]


def commands(directions: Iterable[Direction]) -> list[Move]:
    """A MOVE for each run. Cut the steps at the win first, or a MOVE could slide past it."""
    return [Move(direction, len(list(run))) for direction, run in groupby(directions)]


def step_commands(directions: Iterable[Direction]) -> list[str]:
    """A MOVE for each step, as a session takes it."""
    return [str(_STEP[direction]) for direction in directions]


def write(outcomes: Iterable[Outcome]) -> str:
    """The LURD of a played game."""
    return "".join(_letters(outcome) for outcome in outcomes if isinstance(outcome, Moved))


def _letters(moved: Moved) -> str:
    """The LURD of one MOVE. Once it meets a box, every later step pushes."""
    letter = moved.command.direction.lurd
    return letter * (moved.steps - moved.pushes) + letter.upper() * moved.pushes
