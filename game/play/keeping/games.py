"""Games as they are stored, and which of a level's games are worth listing."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import zip_longest
from typing import NamedTuple, get_args

from game.core.model import Level
from game.formats.input_file import read_input_file
from game.formats.input_writer import write_input_file
from game.play.keeping.records import GameRecord, Made, SavedDataError, level_key, now
from game.play.session import Session, Step

_RESTART = "</command>"  # the one line that can never be a command
_ALONE: Made = "alone"
_MOST_OWN_FIRST: tuple[Made, ...] = get_args(Made)


class Origin(NamedTuple):
    """Where a level stands: on which shelf, if any, and where on it."""

    shelf: str = ""
    number: int = 0  # from 0


class Play:
    """A session, with what is stored beside it."""

    def __init__(self, session: Session, origin: Origin, made: Iterable[Made] = ()) -> None:
        self.session = session
        self.origin = origin
        self.source = write_input_file(session.level)
        self.level_key = level_key(session.level)
        self.played = False
        self.time = now()
        self._made: list[Made] = list(made)
        self._written: list[str] = []
        self._unchanged = 0  # the steps before this one are as they were last written

    @classmethod
    def of(cls, record: GameRecord) -> "Play":
        session = read_game(record["source"], record["steps"], record["cursor"])
        play = cls(session, Origin(record["shelf"], record["index"]), record["made"])
        play.played, play.time = record["played"], record["time"]
        return play

    def shelve(self, level: Level, origin: Origin) -> None:
        """Take the title and the place under which the player chose the level."""
        self.session.level = replace(
            self.session.level, title=level.title, author=level.author, notes=level.notes
        )
        self.source, self.origin = write_input_file(self.session.level), origin

    def record(self) -> GameRecord:
        session = self.session
        first = min(self._unchanged, session.cursor)
        self._written[first:] = map(write_step, session.steps[first:])
        self._unchanged = session.cursor
        return {
            "source": self.source,
            "title": session.level.title,
            "shelf": self.origin.shelf,
            "index": self.origin.number,
            "steps": self._written.copy(),
            "cursor": session.cursor,
            "made": self._made.copy(),
            "moves": session.game.moves,
            "ending": session.game.ending or "",
            "played": self.played,
            "time": self.time,
        }

    @property
    def made(self) -> Made:
        """How the present attempt was made. Help outlasts undo; only a restart is rid of it."""
        return _help_in(self._made, self._attempt())

    def take_help(self, help: Made) -> None:
        attempt = self._attempt()
        self._made += [_ALONE] * (attempt + 1 - len(self._made))
        self._made[attempt] = max(self._made[attempt], help, key=foreignness)

    def restart(self) -> bool:
        if restarted := self.session.restart(even_if_unplayed=self.made != _ALONE):
            del self._made[self._attempt() :]
        return restarted

    def branch(self, commands: list[str], made: Made, from_here: bool) -> "Play":
        """Another game, with the commands waiting to be redone one by one."""
        session = self.session
        played = session.steps[: session.cursor + 1] if from_here else [Step()]
        steps = played + [Step([command]) for command in commands]
        session = Session.resume(session.level, steps, len(played) - 1)
        other = Play(session, self.origin, self._made if from_here else ())
        other.take_help(made)
        return other

    def _attempt(self) -> int:
        return sum([step.restart for step in self.session.steps[: self.session.cursor + 1]])


def write_step(step: Step) -> str:
    return "\n".join([_RESTART] * step.restart + step.commands)


def read_game(source: str, steps: list[str], cursor: int) -> Session:
    """The session from its level's input file and its steps, as `write_step` wrote them."""
    is_text = isinstance(steps, list) and all(isinstance(text, str) for text in (source, *steps))
    if not (is_text and type(cursor) is int and 0 <= cursor < len(steps)):
        raise SavedDataError("the stored game's history is damaged")
    read = [
        Step(step.removeprefix(_RESTART).split("\n"), step.startswith(_RESTART)) for step in steps
    ]
    return Session.resume(read_input_file(source).level, read, cursor)


def foreignness(made: Made) -> int:
    return _MOST_OWN_FIRST.index(made)


def is_own(made: Made) -> bool:
    return made in ("alone", "hints")


def present_help(game: GameRecord) -> Made:
    attempt = sum(step.startswith(_RESTART) for step in game["steps"][: game["cursor"] + 1])
    return _help_in(game["made"], attempt)


def replaces(game: GameRecord, other: GameRecord) -> bool:
    """Whether the game only continues the other, and has not buried it under foreign moves."""
    start = _script(other)
    attempts = start.count(_RESTART) + 1 if start else 0
    helps = zip_longest(other["made"][:attempts], game["made"][:attempts], fillvalue=_ALONE)
    buries = any(is_own(before) and not is_own(after) for before, after in helps)
    return _rank(game) >= _rank(other) and not buries and _script(game).startswith(start)


def distinct(games: dict[str, GameRecord]) -> dict[str, GameRecord]:
    """A level's games that no other replaces, the latest first."""
    kept: dict[str, GameRecord] = {}
    for key, game in latest_first(games):
        if not any(replaces(later, game) for later in kept.values()):
            kept[key] = game
    return kept


def leading(games: dict[str, GameRecord]) -> tuple[str, GameRecord] | None:
    """The latest game that the player has played, unless it holds only someone else's help."""
    for key, game in latest_first(games):
        is_under_way = game["moves"] and not game["ending"]
        if game["played"] and (is_under_way or is_own(present_help(game))):
            return key, game
    return None


def latest_first(games: dict[str, GameRecord]) -> list[tuple[str, GameRecord]]:
    """Of two games of one millisecond, the longer may continue the other, so it comes first."""
    return sorted(
        games.items(), key=lambda it: (_rank(it[1]), len(_script(it[1])), it[0]), reverse=True
    )


def _help_in(made: list[Made], attempt: int) -> Made:
    return made[attempt] if attempt < len(made) else _ALONE


def _rank(game: GameRecord) -> tuple[bool, int]:
    return game["played"], game["time"]


def _script(game: GameRecord) -> str:
    """All that was played or can be redone, however it is parted into steps."""
    return "".join([f"{step}\n" for step in game["steps"] if step])
