"""The rules: a command changes a game and gives an outcome, which can be reversed."""

import copy
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, Final, Literal

from game.core.commands import (
    BoxInfo,
    Command,
    Drop,
    Invalid,
    ItemInfo,
    Move,
    PickUp,
    Quit,
    name_key,
    parse,
    tidy,
)
from game.core.model import DIRECTIONS, Coord, Direction, Level, sort_key
from game.core.outcomes import (
    BoxOutOfReach,
    BoxReport,
    Dropped,
    ItemOutOfReach,
    ItemReport,
    Moved,
    NotCarrying,
    Obstacle,
    Outcome,
    PickedUp,
)
from game.errors import excerpt

# A square's entry in `Game.cells` holds these flags. Two things follow from their values:
# `cell & TARGET` is 1 or 0, so it can be summed, and `cell >= WALL` means a wall of either kind.
TARGET: Final = 1
BOX: Final = 2
FOOD: Final = 4
WALL: Final = 8
OUTER_WALL: Final = 16

ItemPlace = Literal["ground", "carried", "crushed"] | int
"""Where an item is. A number is the box that it lies on."""

Pile = dict[int, int]
"""The items that the player or a box holds, in the order that they came.

Each maps to its rank, a number that grows with time. An item can then leave without the others
being shifted, and can be put back in its old place when the command is undone.
"""


class Game:
    """A level in play.

    A *square* is an index into `cells`, which holds the board row by row with the outer wall
    around it, so that a step is an addition and needs no test for the edge. A *box* is an index
    into `level.boxes`, and an *item* is an index into `level.food`.
    """

    def __init__(self, level: Level) -> None:
        self.level = level
        self.stride = level.cols + 2  # the squares in a row, with the outer wall at each end
        edge = bytes([OUTER_WALL])
        inner_row = edge + bytes(level.cols) + edge
        self.cells = bytearray(edge * self.stride + inner_row * level.rows + edge * self.stride)
        self.player = self.square(level.player)
        self.targets = sorted(map(self.square, level.targets))  # in reading order
        self.target_set = frozenset(self.targets)
        self.box_squares = [self.square(box.at) for box in level.boxes]
        self.box_at = {square: box for box, square in enumerate(self.box_squares)}
        self.box_food: dict[int, Pile] = {}  # of each box that holds some
        self._carried: Pile = {}
        self.places: list[ItemPlace] = ["ground"] * len(level.food)  # by item
        self.food_squares = [self.square(food.at) for food in level.food]
        self.sort_keys = [sort_key(food.name) for food in level.food]
        self._ground = {square: item for item, square in enumerate(self.food_squares)}
        self._ground_is_sorted = False
        self._item_named = {name_key(food.name): n for n, food in enumerate(level.food)}
        self._box_coloured = {name_key(box.colour): n for n, box in enumerate(level.boxes)}
        for flag, squares in (
            (WALL, map(self.square, level.walls)),
            (TARGET, self.targets),
            (BOX, self.box_squares),
            (FOOD, self.food_squares),
        ):
            for square in squares:
                self.cells[square] |= flag
        # How many targets have a box on them.
        self.covered = sum(self.cells[square] & TARGET for square in self.box_squares)
        self.moves = 0
        self.pushes = 0
        self.ending: Literal["won", "quit"] | None = None
        self.revision = 0  # grows whenever a box or an item changes, so that readers can cache

    def __str__(self) -> str:
        return self.position().board_text(self.box_food)

    def square(self, coord: Coord) -> int:
        return (coord[0] + 1) * self.stride + coord[1] + 1

    def coord(self, square: int) -> Coord:
        row, col = divmod(square, self.stride)
        return row - 1, col - 1

    def offset(self, direction: Direction) -> int:
        return direction.rows * self.stride + direction.cols

    def directions(self) -> dict[int, Direction]:
        """Each direction, by its `offset`."""
        return {self.offset(direction): direction for direction in DIRECTIONS}

    @property
    def won(self) -> bool:
        return self.ending == "won"

    @property
    def carried(self) -> list[int]:
        """The player's items, in the order they were taken."""
        return list(self._carried)

    @property
    def carries_all_food(self) -> bool:
        return len(self._carried) == len(self.level.food)

    def ground_food(self) -> dict[int, int]:
        """Each item on the ground, by its square, in order of name."""
        if not self._ground_is_sorted:
            items = sorted(self._ground.values(), key=lambda item: self.sort_keys[item])
            self._ground = {self.food_squares[item]: item for item in items}
            self._ground_is_sorted = True
        return self._ground

    def points(self, items: Iterable[int]) -> int:
        """What these items are worth together."""
        return sum(self.level.food[item].points for item in items)

    def around(self, square: int) -> list[int]:
        """The square and its eight neighbours."""
        return [square + row * self.stride + col for row in (-1, 0, 1) for col in (-1, 0, 1)]

    def within_reach(self, box: int) -> bool:
        """Whether the box is on one of the eight squares around the player."""
        # A neighbour is next to the player in `cells`, or a whole row away, give or take a square.
        distance = abs(self.box_squares[box] - self.player)
        return distance == 1 or abs(distance - self.stride) <= 1

    def position(self) -> Level:
        """The present position as a level, with only the food that is still on the ground."""
        boxes = zip(self.level.boxes, self.box_squares, strict=True)
        return replace(
            self.level,
            player=self.coord(self.player),
            boxes=tuple(box._replace(at=self.coord(square)) for box, square in boxes),
            food=tuple(self.level.food[item] for item in sorted(self._ground.values())),
        )

    def copy(self) -> "Game":
        twin = copy.copy(self)
        twin.cells = self.cells.copy()
        twin.box_squares = self.box_squares.copy()
        twin.box_at = self.box_at.copy()
        twin.places = self.places.copy()
        twin._ground = self._ground.copy()
        twin._carried = self._carried.copy()
        twin.box_food = {box: items.copy() for box, items in self.box_food.items()}
        return twin

    def play(self, command: Command) -> Outcome:
        """Carry out a command. The caller stops once `ending` is set."""
        action = _ACTIONS.get(type(command))
        # A command without an action is its own outcome, which mypy cannot tell.
        return action(self, command) if action else command  # type: ignore[return-value]

    def play_line(self, line: str) -> Outcome:
        """`play`, for a command as it is typed."""
        return self.play(parse(tidy(line), self.level.edition))

    def move(self, command: Move) -> Moved:
        """Walk as far as the command says or the board allows, pushing the boxes in the way.

        A pushed row can only grow. So `ahead` scans the squares in front of the player, adding each
        box to the row and counting each free square as a step, and the boxes are placed at the end.
        """
        direction, units = command
        cells, level, start = self.cells, self.level, self.player
        step = self.offset(direction)
        boxes: list[int] = []
        picked: list[int] = []
        crushed: list[int] = []
        obstacle: Obstacle | None = None
        steps = weight = 0
        ahead = start + step
        while steps < units:
            cell = cells[ahead]
            if cell & BOX:
                if boxes and not level.edition.pushes_rows:
                    obstacle = "box"
                    break
                boxes.append(self.box_at[ahead])
                weight += level.boxes[boxes[-1]].weight
            elif weight > level.strength:
                obstacle = "weight"
                break
            elif cell >= WALL:
                obstacle = "wall" if cell & WALL else "outer wall"
                break
            else:
                if cell & FOOD:
                    if boxes:
                        crushed.append(self._take_from_ground(ahead, "crushed"))
                    else:
                        picked.append(self._take_from_ground(ahead, "carried"))
                steps += 1
            ahead += step

        end = start + steps * step
        self.player = end
        self.moves += steps
        row: list[tuple[int, int, int]] = []
        pushes = 0
        if boxes:
            # The boxes end up side by side before the player. The nearest moved at every push.
            row = [(box, self.box_squares[box], end + n * step) for n, box in enumerate(boxes, 1)]
            pushes = (end + step - self.box_squares[boxes[0]]) // step
        if pushes:
            self.pushes += pushes
            for box, _, to in reversed(row):  # the farthest first, so that each square is free
                self._move_box(box, to)
            if self.targets and self.covered == len(self.targets):
                self.ending = "won"
        return Moved(
            command, start, end, steps, pushes, row, weight, obstacle, ahead, picked, crushed
        )

    def legal_steps(self) -> list[Direction]:
        """The directions in which the player can go one square."""
        if self.ending:
            return []
        legal = []
        for direction in DIRECTIONS:
            cell = self.cells[self.player + self.offset(direction)]
            can_step = self._can_push(direction) if cell & BOX else cell < WALL
            if can_step:
                legal.append(direction)
        return legal

    def _can_push(self, direction: Direction) -> bool:
        """Whether a push would succeed. It is tried and undone, so the rule is written once."""
        moved = self.move(Move(direction))
        self.reverse(moved)
        return moved.steps > 0

    def reverse(self, outcome: Outcome) -> None:
        """Take back the latest outcome."""
        self.ending = None
        if isinstance(outcome, Moved):
            self.player = outcome.start
            self.moves -= outcome.steps
            self.pushes -= outcome.pushes
            if outcome.pushes:
                for box, start, _ in outcome.row:
                    self._move_box(box, start)
            for item in outcome.picked:
                del self._carried[item]
            for item in outcome.picked + outcome.crushed:
                self._return_to_ground(item)
        elif isinstance(outcome, Dropped):
            self._hand_over(outcome.item, "carried", outcome.rank)
        elif isinstance(outcome, PickedUp):
            self._hand_over(outcome.item, outcome.box, outcome.rank)

    def _item_info(self, command: ItemInfo) -> Outcome:
        item = self._item_named.get(name_key(command.item))
        if item is None:
            return Invalid(f"the level has no food named {excerpt(command.item)}")
        return ItemReport(item)

    def _box_info(self, command: BoxInfo) -> Outcome:
        box = self._box_coloured.get(name_key(command.colour))
        if box is None:
            return Invalid(f"the level has no box coloured {excerpt(command.colour)}")
        return BoxReport(box, command.by_name)

    def _quit(self, command: Quit) -> Outcome:
        self.ending = "quit"
        return command

    def _drop(self, command: Drop) -> Outcome:
        item = self._item_named.get(name_key(command.item))
        if item is None or self.places[item] != "carried":
            return NotCarrying(command.item if item is None else self.level.food[item].name)
        box = self._box_coloured.get(name_key(command.colour))
        if box is None or not self.within_reach(box):
            return BoxOutOfReach(command.colour if box is None else self.level.boxes[box].colour)
        return Dropped(item, box, self._hand_over(item, box))

    def _pick_up(self, command: PickUp) -> Outcome:
        item = self._item_named.get(name_key(command.item))
        if item is None:
            return ItemOutOfReach(command.item)
        box = self.places[item]
        if not isinstance(box, int) or not self.within_reach(box):
            return ItemOutOfReach(self.level.food[item].name)
        return PickedUp(item, box, self._hand_over(item, "carried"))

    def _hand_over(self, item: int, to: ItemPlace, rank: int | None = None) -> int:
        """Pass an item between the player and a box. Returns its rank in the pile that it left.

        The item goes last in its new pile, unless an undo gives the `rank` that it had there.
        """
        holder = self.places[item]
        source = self.box_food[holder] if isinstance(holder, int) else self._carried
        destination = self.box_food.setdefault(to, {}) if isinstance(to, int) else self._carried
        old_rank = source.pop(item)
        if isinstance(holder, int) and not source:
            del self.box_food[holder]
        if rank is None:
            destination[item] = self.revision
        else:
            destination[item] = rank
            by_rank = sorted(destination.items(), key=lambda item_and_rank: item_and_rank[1])
            destination.clear()
            destination.update(by_rank)
        self.places[item] = to
        self.revision += 1
        return old_rank

    def _move_box(self, box: int, square: int) -> None:
        """Move a box to a free square. `^= BOX` clears the old square's flag and sets the new's."""
        old_square = self.box_squares[box]
        del self.box_at[old_square]
        self.cells[old_square] ^= BOX
        self.box_squares[box] = square
        self.box_at[square] = box
        self.cells[square] ^= BOX
        self.covered += (self.cells[square] & TARGET) - (self.cells[old_square] & TARGET)
        self.revision += 1

    def _take_from_ground(self, square: int, to: ItemPlace) -> int:
        item = self._ground.pop(square)
        self.cells[square] ^= FOOD
        self.places[item] = to
        if to == "carried":
            self._carried[item] = self.revision
        self.revision += 1
        return item

    def _return_to_ground(self, item: int) -> None:
        square = self.food_squares[item]
        self._ground[square] = item
        self._ground_is_sorted = False
        self.cells[square] ^= FOOD
        self.places[item] = "ground"
        self.revision += 1


# Any other command is its own outcome.
_ACTIONS: dict[type, Callable[[Game, Any], Outcome]] = {
    Move: Game.move,
    Drop: Game._drop,
    PickUp: Game._pick_up,
    ItemInfo: Game._item_info,
    BoxInfo: Game._box_info,
    Quit: Game._quit,
}
