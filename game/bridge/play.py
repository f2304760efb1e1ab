"""The game on the Play view. Each action answers with an *update*: what the page must change."""

from itertools import islice

from game.bridge import Job, Json, speech
from game.bridge.scenes import Changes, motion, scene, spot, spots_of, square_at
from game.core.commands import Invalid, Move
from game.core.outcomes import Moved
from game.formats.input_file import read_input_file
from game.formats.input_writer import write_input_file
from game.formats.saved import level_key, read_game, write_step
from game.levels.campaign import stars
from game.play.routes import destinations, push, walk
from game.play.session import Entry, Session

_LOG_LENGTH = 400  # entries that the page keeps in view
_LONGEST_ANIMATION = 80  # moves
_NEAREST = 1200  # squares: more than fill the view of a large board


class Table:
    """The session, and what the page has been told of it."""

    session: Session

    def prepare(self, source: str | bytes, count: int | None = None) -> Job:
        """An input file, with its first `count` commands played, as a game to store and open."""
        file = read_input_file(source)
        session = Session(file.level)
        for command in file.commands()[:count]:
            if not session.game.ending:
                session.send(command)
                yield None
        return {
            "id": level_key(file.level, tuple(entry.command for entry in session.log)),
            "level": write_input_file(file.level),
            "steps": list(map(write_step, session.steps)),
            "cursor": session.cursor,
        }

    def open(self, level: str, steps: list[str], cursor: int, pars: dict[str, int]) -> Json:
        """`pars` is the campaign's, by level key; the page has had them since it was built."""
        self.session = read_game(level, steps, cursor)
        key = level_key(self.session.level)
        self._par = pars.get(key)
        self._changes = Changes(self.session.game)
        self._shown_log: list[Entry] = []
        self._shown = range(0)
        game, start = self.session.game, self.session.level
        return {
            "about": {
                "key": key,
                "title": start.title,
                "author": start.author,
                "notes": start.notes,
                "edition": start.edition.number,
                "strength": str(start.strength),
                "targets": len(start.targets),
                "items": [food.name for food in start.food],
            },
            "scene": scene(game),
            "update": self.update(),
        }

    def send(self, commands: list[str], cursor: int | None = None) -> Json:
        """With a `cursor`, the commands are dropped if the game has moved on from it."""
        if cursor not in (None, self.session.cursor):
            return self.update()
        start = len(self.session.log)
        self.session.send(*commands)
        return self.update(self.session.log[start:])

    def undo(self) -> Json:
        return self.update(said="Undone." if self.session.undo() else "Nothing to undo.")

    def redo(self) -> Json:
        return self.update(said="Redone." if self.session.redo() else "Nothing to redo.")

    def restart(self) -> Json:
        return self.update(said="Restarted." if self.session.restart() else "Nothing to restart.")

    def walk(self, to: int) -> Json:
        game = self.session.game
        return self._follow(walk(game, square_at(game, to)), "You cannot walk there.")

    def push(self, box: int, to: int) -> Json:
        game = self.session.game
        return self._follow(push(game, box, square_at(game, to)), "That box cannot go there.")

    def destinations(self, box: int) -> Job:
        """The spots that the box can reach. Progress holds the nearest, to show at once."""
        game = self.session.game.copy()
        about = speech.describe(game, game.box_squares[box])
        squares = destinations(game, box)
        spots: list[int] = []
        while batch := spots_of(game, islice(squares, _NEAREST)):
            yield None if spots else {"about": about, "spots": batch}
            spots += batch
        return {"about": about, "spots": spots}

    def describe(self, at: int) -> str:
        return speech.describe(self.session.game, square_at(self.session.game, at))

    def read_board(self) -> list[str]:
        return [speech.surroundings(self.session.game), *speech.read_rows(self.session.game)]

    def resend_log(self) -> None:
        """The next update replaces the page's part of the log, whichever part that is."""
        self._shown_log = []

    def update(self, entries: list[Entry] | None = None, said: str = "") -> Json:
        session, game = self.session, self.session.game
        moves = [entry.outcome for entry in entries or () if isinstance(entry.outcome, Moved)]
        return {
            "changes": self._changes.since_last(game),
            "motions": [motion(game, move) for move in moves[:_LONGEST_ANIMATION]],
            "blocked": self._blocked(moves[-1]) if moves else None,
            "said": speech.tell(game, entries) if entries else f"{said} {speech.whereabouts(game)}",
            "invalid": any(isinstance(entry.outcome, Invalid) for entry in entries or ()),
            "log": self._log(),
            "history": {
                "cursor": session.cursor,
                "length": len(session.steps),
                "step": write_step(session.steps[session.cursor]),
            },
            "status": {
                "moves": game.moves,
                "pushes": game.pushes,
                "points": str(game.points(game.carried)),
                "covered": game.covered,
                "ending": game.ending,
                "stars": () if self._par is None else stars(game, self._par),
                "carried": [game.level.food[item].name for item in game.carried],
                "near": [game.box_at[at] for at in game.around(game.player) if at in game.box_at],
            },
        }

    def _follow(self, route: list[Move] | None, otherwise: str) -> Json:
        return self.update(said=otherwise) if route is None else self.send(list(map(str, route)))

    def _blocked(self, moved: Moved) -> Json | None:
        """Why a push failed. Walking into a wall explains itself."""
        reason = speech.why_blocked(self.session.game, moved)
        if reason is None or not moved.row:
            return None
        return {"reason": reason, "spots": [spot(self.session.game, to) for *_, to in moved.row]}

    def _log(self) -> Json:
        """The page keeps its entries from `first` up to `from`, and adds the new ones."""
        log = self.session.log
        first, kept = self._shown.start, min(self._shown.stop, len(log))
        if log is not self._shown_log or first > max(0, len(log) - _LOG_LENGTH // 4):
            first = kept = max(0, len(log) - _LOG_LENGTH // 2)
        first = max(first, len(log) - _LOG_LENGTH)
        kept = max(kept, first)
        self._shown_log, self._shown = log, range(first, len(log))
        return {"first": first, "from": kept, "entries": [entry.text for entry in log[kept:]]}


desk = Table()
