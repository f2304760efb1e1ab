"""The transcript's exact words for each outcome. Their oddities are part of the format."""

from collections.abc import Callable, Sequence
from functools import cache, cached_property, lru_cache
from typing import Any

from game.core.commands import Display, Invalid, Quit, ShowFood, TargetInfo
from game.core.drawing import Drawing, draw_board
from game.core.outcomes import (
    BoxOutOfReach,
    BoxReport,
    Dropped,
    ItemOutOfReach,
    ItemReport,
    Moved,
    NotCarrying,
    Outcome,
    PickedUp,
)
from game.core.rules import TARGET, Game
from game.core.symbols import board_symbols, food_letters

_COMPASS = (("NW", "NORTH", "NE"), ("WEST", "", "EAST"), ("SW", "SOUTH", "SE"))


class Narrator:
    """Puts the outcomes of one game into words.

    Ask right after the command is played, since a report describes the game as it then stands.
    """

    def __init__(self, game: Game) -> None:
        self._game = game
        self._food = game.level.food
        self._boxes = game.level.boxes
        self._at = cache(self._coordinate)
        # Each item's line in the legend, from just after its letter, which changes as food goes.
        self._legend_tails = [f") [{food.name}] {food.points} pts\n" for food in self._food]
        # Long reports are cached. Each one's argument changes whenever its text would: it is either
        # the game's revision, which the method itself has no use for, or all that the text shows.
        self._cached_carried = lru_cache(1)(self._carried)
        self._cached_targets = lru_cache(1)(self._targets)
        self._cached_board = lru_cache(1)(self._board)
        self._cached_legends = lru_cache(1)(self._legends)
        self._cached_box = lru_cache(64)(self._box_report)
        self._words: dict[type, Callable[[Any], str]] = {
            Moved: self._moved,
            Dropped: lambda outcome: self._handed_over("dropped", outcome),
            PickedUp: lambda outcome: self._handed_over("picked up", outcome),
            NotCarrying: lambda outcome: f"  DROP ERROR. Player not carrying  [{outcome.name}]\n",
            BoxOutOfReach: lambda outcome: (
                f"  DROP ERROR. Player not adjacent to box [{outcome.colour}]\n"
            ),
            ItemOutOfReach: lambda outcome: (
                f"  PICKUP ERROR. Player not adjacent to item [{outcome.name}]\n"
            ),
            Display: self._display,
            ShowFood: lambda _: self._cached_carried(game.revision),
            TargetInfo: lambda _: self._cached_targets(game.revision),
            BoxReport: self._box,
            ItemReport: self._item,
            Quit: lambda _: "Exiting program.  Thanks for playing!\n",
        }

    def __reduce__(self) -> tuple[type["Narrator"], tuple[Game]]:
        """A copy starts with empty caches, which cannot be pickled."""
        return Narrator, (self._game,)

    def entry(self, number: int, echo: str, outcome: Outcome) -> str:
        """A command's whole part of the transcript: its echo, then its output."""
        return f"({number}) {self.words(echo, outcome)}"

    def words(self, echo: str, outcome: Outcome) -> str:
        """The entry without its number."""
        if type(outcome) is Invalid:
            return f"[{echo}]\n  [{echo.partition(' ')[0]}] is an INVALID command\n"
        return f"[{echo}]\n{self._words[type(outcome)](outcome)}"

    def _coordinate(self, square: int) -> str:
        row, col = self._game.coord(square)
        return f"({row},{col})"

    def _moved(self, moved: Moved) -> str:
        at = self._at
        direction, units = moved.command
        if moved.obstacle is None:
            text = f"Player successfully moves {units} units {direction.name}\n"
        else:
            text = (
                f"Player ONLY moves {moved.steps} of {units} units {direction.name}\n"
                f"{self._blocked(moved)}\n"
            )
        if moved.pushes or moved.picked:
            text += self._side_effects(moved)
        return f"{text}Player is currently at {at(moved.end)}\n"

    def _side_effects(self, moved: Moved) -> str:
        """The lines for the boxes that were moved, and for the food picked up or crushed."""
        at, food, squares = self._at, self._food, self._game.food_squares
        lines = []
        for _, start, end in moved.row:
            if start != end:
                lines.append(f"Box is moved from {at(start)} to {at(end)}\n")
        for verb, items in ("Player picks up", moved.picked), ("Box crushed", moved.crushed):
            for item in items:
                lines.append(f"{verb} [{food[item].name}] at {at(squares[item])}\n")
        return "".join(lines)

    def _blocked(self, moved: Moved) -> str:
        """The line that says what stopped a move. `row[n][2]` is where a box came to rest."""
        at = self._at
        row = moved.row
        level = self._game.level
        if not row:
            subject = "Player"
        elif level.edition.pushes_rows:
            subject = f"Boxes between {at(row[0][2])} and {at(row[-1][2])}"
        else:
            subject = f"Box at {at(row[0][2])}"
        if moved.obstacle == "outer wall":
            return f"{subject} is blocked by outer wall"
        if moved.obstacle == "weight":
            return (
                f"{subject} weigh too much ({moved.weight}) "
                f"for player's strength ({level.strength})"
            )
        return f"{subject} is blocked by {moved.obstacle} at {at(moved.ahead)}"

    def _handed_over(self, verb: str, outcome: Dropped | PickedUp) -> str:
        game = self._game
        square = game.box_squares[outcome.box]
        # The box's row and column, counted from the square to the player's north-west.
        row, col = divmod(square - game.player + game.stride + 1, game.stride)
        return (
            f"  Player successfully {verb} [{self._food[outcome.item].name}] "
            f"on [{self._boxes[outcome.box].colour}] {_COMPASS[row][col]} "
            f"of player at {self._at(square)}\n"
        )

    def _display(self, display: Display) -> str:
        game = self._game
        drawing, forward, backward = self._cached_board(game.revision)
        row, col = game.coord(game.player)
        board = drawing.with_player(row, col, game.level.edition.player_symbol)
        return f"{board}\n{backward if display.backward else forward}"

    def _board(self, _revision: int) -> tuple[Drawing, str, str]:
        """The board without its player, and its legend forwards and backwards."""
        game, level = self._game, self._game.level
        letters, forward, backward = self._cached_legends(tuple(game.ground_food().values()))
        # The outer wall's north and south rows are not shown.
        symbols = board_symbols(game, letters)[game.stride : -game.stride]
        return draw_board(symbols, level.cols, level.edition.rulers), forward, backward

    def _legends(self, items: tuple[int, ...]) -> tuple[dict[int, str], str, str]:
        """The letters of the items on the ground, and their legend forwards and backwards."""
        letters = food_letters(self._game)
        tails = self._legend_tails
        lettered = zip(letters.values(), items, strict=True)
        legend = [f"({letter}{tails[item]}" for letter, item in lettered]
        heading = "Legend\n------\n" if legend else ""
        return letters, heading + "".join(legend), heading + "".join(reversed(legend))

    def _food_list(self, items: Sequence[int], if_empty: str, holder: str) -> str:
        food = self._food
        lines = [f"({n}) [{food[i].name}]{food[i].points} pts\n" for n, i in enumerate(items, 1)]
        return (
            f"Food items\n----*----*\n{''.join(lines) or if_empty}\n"
            f"{holder} ({self._game.points(items)}) total pts\n"
        )

    def _carried(self, _revision: int) -> str:
        nothing = "Player is not carrying any food items\n"
        return self._food_list(self._game.carried, nothing, "The player has")

    def _box(self, report: BoxReport) -> str:
        game, box = self._game, report.box
        items = tuple(game.box_food.get(box, ()))
        return self._cached_box(box, game.box_squares[box], items, report.by_name)

    def _box_report(self, box: int, square: int, items: Sequence[int], by_name: bool) -> str:
        game = self._game
        _, colour, weight = self._boxes[box]
        if by_name:
            items = sorted(items, key=lambda item: game.sort_keys[item])
        nothing = f"  [{colour}] box has no food items on it\n"
        verb = "IS" if game.cells[square] & TARGET else "IS NOT"
        return (
            f"  The [{colour}] box is at {self._at(square)}\n"
            f"{self._food_list(items, nothing, 'The box holds')}"
            f"  The [{colour}] box {verb} on a target square\n"
            f"  The [{colour}] box weighs {weight} units\n"
        )

    @cached_property
    def _empty_target_lines(self) -> dict[int, str]:
        """Each target's line in TARGET_INFO, for when it is empty."""
        return {square: f"  {self._at(square)}\n" for square in self._game.targets}

    def _targets(self, _revision: int) -> str:
        box_at, boxes = self._game.box_at, self._boxes
        empty = self._empty_target_lines.copy()
        covered = []
        for square in self._game.targets:
            if square in box_at:
                del empty[square]
                covered.append(f"  {boxes[box_at[square]].colour} {self._at(square)}\n")
        listed = "".join(covered) or "  No boxes lie on target squares\n"
        return (
            f"BOXES ON TARGET\n----*----*----*\n{listed}\n"
            f"EMPTY TARGET SQUARES\n----*----*----*----*\n{''.join(empty.values())}"
        )

    def _item(self, report: ItemReport) -> str:
        game = self._game
        name, place = self._food[report.item].name, game.places[report.item]
        if place == "carried":
            return f"  Player is carrying [{name}]\n"
        if place == "crushed":
            return f"  [{name}] has been crushed\n"
        if place == "ground":
            square = game.food_squares[report.item]
            where = "on target square at" if game.cells[square] & TARGET else "at"
            return f"  [{name}] is {where} {self._at(square)}\n"
        square = game.box_squares[place]
        on_target = " which is on a target square" if game.cells[square] & TARGET else ""
        return f"  [{name}] is on a box at {self._at(square)}{on_target}\n"
