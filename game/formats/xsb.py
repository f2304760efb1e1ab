"""A classic board in XSB symbols: reading one as a level, and writing a level as one."""

import re
from collections.abc import Iterator

from game.core.commands import tidy
from game.core.limits import MAX_SIDE, MIN_SIDE
from game.core.model import EDITION_2, Box, Coord, Level
from game.errors import LevelError

_SPELLINGS = str.maketrans("-_\xa0pPbBW", "   @+$*#")
_STRANGER = re.compile(r"[^#@+$*. \n]")
_WALL = ord("#")


class Board:
    """A classic board that has passed its checks, which cost far less than building its level.

    A square is an index into `cells`, where each row ends in a line break and a row of line
    breaks lies above and below. Those stand for the edge.
    """

    def __init__(self, picture: str) -> None:
        """Read the rows, one a line and without run lengths. A fault raises `LevelError`."""
        rows = _cropped(picture.translate(_SPELLINGS))
        self.rows, self.cols = len(rows), max(map(len, rows))
        if max(self.rows, self.cols) > MAX_SIDE:
            size = f"{self.rows}×{self.cols}"
            raise LevelError(f"the board is {size}, past the limit, {MAX_SIDE}×{MAX_SIDE}")
        edge = "\n" * self.cols
        self.cells = "\n".join([edge, *[row.ljust(self.cols) for row in rows], edge, ""])
        self.remarks: list[str] = []  # whatever was not read just as it is drawn

        if stranger := _STRANGER.search(self.cells):
            row, _ = self._coord(stranger.start())
            raise LevelError(f"row {row + 1} holds {stranger[0]!r}, which is no board symbol")
        players = self._squares("@+")
        if len(players) != 1:
            raise LevelError(f"the board has {len(players) or 'no'} player{'s' * bool(players)}")
        unreached, is_open = self._flood(players)
        if is_open:
            self._require_square_grid()
            self.remarks.append("The walls are not closed, so the board's edge stops the player.")
        if b"$" in unreached or b"." in unreached:
            self._remove_decoration(unreached)
        boxes, targets = self._counts()
        if boxes != targets:
            raise LevelError(f"the counts of boxes ({boxes}) and targets ({targets}) differ")
        if not boxes:
            self.remarks.append("There are no boxes, so the level cannot be won.")

    def level(self) -> Level:
        """Every weight and the strength are 1. A board too small for ours is filled with walls."""
        rows, cols = max(self.rows, MIN_SIDE), max(self.cols, MIN_SIDE)
        filling = [(row, col) for row in range(self.rows, rows) for col in range(cols)]
        filling += [(row, col) for row in range(rows) for col in range(self.cols, cols)]
        return Level(
            rows=rows,
            cols=cols,
            player=next(self._coords("@+")),
            walls=frozenset([*self._coords("#"), *filling]),
            targets=frozenset(self._coords(".*+")),
            boxes=tuple(Box(at, f"box{n}") for n, at in enumerate(self._coords("$*"), 1)),
            notes=" ".join(self.remarks),
        )

    def _flood(self, starts: list[int]) -> tuple[bytearray, bool]:
        """The cells with all that the starts reach walled in, and whether they reach the edge."""
        cells, stride, edge = bytearray(self.cells, "ascii"), self.cols + 1, ord("\n")
        is_open = False
        stack = starts.copy()
        while stack:
            at = stack.pop()
            cell = cells[at]
            if cell == edge:
                is_open = True
            elif cell != _WALL:
                cells[at] = _WALL
                stack += (at - 1, at + 1, at - stride, at + stride)
        return cells, is_open

    def _require_square_grid(self) -> None:
        """A hexagonal board is drawn on every other square, so as a square one it is open."""
        if len({sum(at) % 2 for at in self._coords("#@+$*.")}) == 1:
            raise LevelError("the board is hexagonal")

    def _remove_decoration(self, unreached: bytearray) -> None:
        """Leave out the loose boxes and targets that are ornaments, which would bar a win.

        Those outside the walls always are. Those sealed inside are if the counts need it.
        """
        stride, end = self.cols + 1, len(self.cells) - self.cols - 1
        rim = [*range(stride, 2 * stride), *range(end - stride, end)]
        rim += [*range(stride, end, stride), *range(stride + self.cols - 1, end, stride)]
        inside, _ = self._flood(rim)
        loose = [at for at in self._squares("$.") if unreached[at] != _WALL]
        sealed = [at for at in loose if inside[at] != _WALL]
        self._erase([at for at in loose if inside[at] == _WALL], "outside the walls")
        boxes, targets = self._counts()
        spare_boxes = sum(1 if self.cells[at] == "$" else -1 for at in sealed)
        if boxes != targets and boxes - targets == spare_boxes:
            self._erase(sealed, "sealed off by walls")
        elif sealed:
            self.remarks.append("Walls seal off a box or a target, so the level cannot be won.")

    def _erase(self, squares: list[int], where: str) -> None:
        cells = list(self.cells)
        for at in squares:
            cells[at] = " "
        self.cells = "".join(cells)
        if squares:
            self.remarks.append(f"Loose boxes and targets {where} are left out as decoration.")

    def _counts(self) -> tuple[int, int]:
        return sum(map(self.cells.count, "$*")), sum(map(self.cells.count, ".*+"))

    def _squares(self, symbols: str) -> list[int]:
        return [match.start() for match in re.finditer(f"[{symbols}]", self.cells)]

    def _coords(self, symbols: str) -> Iterator[Coord]:
        return map(self._coord, self._squares(symbols))

    def _coord(self, square: int) -> Coord:
        row, col = divmod(square, self.cols + 1)
        return row - 1, col


def _cropped(picture: str) -> list[str]:
    """The rows without the floor around the board."""
    rows = "\n".join([row.rstrip() for row in picture.split("\n")]).strip("\n").split("\n")
    indent = min([len(row) - len(row.lstrip()) for row in rows if row], default=0)
    return [row[indent:] for row in rows] if indent else rows


def write_xsb(level: Level) -> str:
    """The board and its credits. A level that would play differently raises `LevelError`."""
    if reasons := list(_inexpressible(level)):
        raise LevelError(f"XSB cannot express {', or '.join(reasons)}")
    picture = _picture(level)
    if not _reads_back(picture, level):  # XSB has no outer wall, so draw it
        picture = "\n".join(f"#{row}#" for row in _grid(level))
        picture = "\n".join(["#" * (level.cols + 2), picture, "#" * (level.cols + 2)])
    credits = {"Title": tidy(level.title), "Author": tidy(level.author)}
    return f"{picture}\n" + "".join(f"{key}: {text}\n" for key, text in credits.items() if text)


def _inexpressible(level: Level) -> Iterator[str]:
    if level.edition != EDITION_2:
        yield "edition 1, which has no targets"
        return
    if level.food:
        yield f"food, such as {level.food[0].name}"
    by_weight = sorted(level.boxes, key=lambda box: box.weight)
    if by_weight and by_weight[-1].weight > level.strength:
        yield f"a box too heavy to push, such as {by_weight[-1].colour}"
    if len(by_weight) > 1 and by_weight[0].weight + by_weight[1].weight <= level.strength:
        pair = f"{by_weight[0].colour} and {by_weight[1].colour}"
        yield f"a strength that pushes two boxes at once, such as {pair}"


def _grid(level: Level) -> list[str]:
    grid = [[" "] * level.cols for _ in range(level.rows)]
    boxes = [box.at for box in level.boxes]
    for coords, symbols in (
        (level.walls, "##"),
        (level.targets, ".."),
        (boxes, "$*"),
        ([level.player], "@+"),
    ):
        for row, col in coords:
            grid[row][col] = symbols[(row, col) in level.targets]
    return ["".join(row) for row in grid]


def _picture(level: Level) -> str:
    return "\n".join(row.rstrip() or "-" for row in _grid(level))  # an empty line ends a board


def _reads_back(picture: str, level: Level) -> bool:
    """Whether the level's own walls close it, with nothing that a reader would crop or drop."""
    try:
        board = Board(picture)
    except LevelError:
        return False
    return not board.remarks and (board.rows, board.cols) == (level.rows, level.cols)
