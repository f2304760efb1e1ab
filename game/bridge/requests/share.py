"""The game in sight as files, links, LURD and XSB."""

from typing import TypedDict

from game.bridge.tab import RequestGroup
from game.errors import MovesError
from game.formats import lurd
from game.formats.link import write_link
from game.formats.listing import SavedGame
from game.formats.sok_writer import write_xsb
from game.keeping.roles import require_visitable
from game.keeping.store import Job, Reading
from game.library.pars import level_link


class FiledMoves(TypedDict):
    title: str
    moves: str


class ShareRequests(RequestGroup):
    def input_file(self) -> str:
        return self._tab.session.input_file()

    def transcript(self) -> Job[None, None]:
        for entry in self._tab.session.log.copy():
            yield entry.text.encode()

    def link(self, with_moves: bool) -> Reading[str]:
        if with_moves:
            require_visitable(len(self._tab.session.log))
            return write_link(self.input_file())
        return (yield from level_link(self._store, self._tab.session.level))

    def lurd(self) -> str:
        if moves := lurd.write(entry.outcome for entry in self._tab.session.log):
            return moves
        raise MovesError("there are no moves to copy yet.")

    def xsb(self, position: bool) -> str:
        session = self._tab.session
        return write_xsb(session.game.position() if position else session.level)

    def filed_moves(self) -> Reading[list[FiledMoves]]:
        """The solutions and unfinished games that the level's file holds."""
        saved = yield from self._tab.shelves.filed_games(self._tab.place.address)
        return [{"title": _title(game), "moves": game.moves} for game in saved]


def _title(game: SavedGame) -> str:
    return game.title or ("the author’s moves" if game.commands else "saved game")
