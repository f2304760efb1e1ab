"""Hearing the board. Whoever asks for it is a listener, for whom no moves play by themselves."""

from bisect import bisect_left, bisect_right
from typing import Literal, TypedDict

from game.bridge.display import survey
from game.bridge.display.scenes import spot, square_at
from game.bridge.tab import RequestGroup
from game.core.rules import Game
from game.errors import SnackobanError

Sought = Literal["box", "target", "snack"]


class Sighting(TypedDict):
    at: int
    said: str


class ListenRequests(RequestGroup):
    def board(self) -> str:
        return survey.overview(self._listen())

    def beside(self) -> str:
        return survey.surroundings(self._listen())

    def progress(self) -> str:
        return survey.progress(self._listen(), self._tab.place.par)

    def row(self, at: int) -> str:
        """The row that a spot is in."""
        game = self._listen()
        return survey.read_row(game, at // game.level.cols)

    def rows(self) -> list[str]:
        game = self._listen()
        return [survey.read_row(game, row) for row in range(game.level.rows)]

    def lines(self) -> list[str]:
        """All that there is to hear, for a reader with no keyboard."""
        return [self.board(), self.beside(), *self.rows()]

    def find(self, sought: Sought, start: int | None, is_backward: bool) -> Sighting:
        """The next such thing from a spot, in reading order and round again; or else the first."""
        game = self._listen()
        places = {"box": game.box_squares, "target": game.targets, "snack": game.ground_food()}
        squares = sorted(places[sought])
        if not squares:
            raise SnackobanError(f"no {sought} is on the floor.")
        square = 0 if start is None else square_at(game, start)
        index = bisect_left(squares, square) - 1 if is_backward else bisect_right(squares, square)
        found = squares[index % len(squares)]
        said = f"{survey.describe(game, found)} {survey.bearing(game, found)}"
        return {"at": spot(game, found), "said": said.strip()}

    def _listen(self) -> Game:
        self._tab.has_listener = True
        return self._tab.session.game
