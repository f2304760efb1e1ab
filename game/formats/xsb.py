"""A classic board in XSB symbols: measuring it, checking it, and reading it as a level.

`#` is a wall, `.` a target, `$` a box and `@` the player. On a target, those two are `*` and `+`.
"""

import re
from collections.abc import Iterator

from game.core.limits import MAX_SIDE, MIN_SIDE
from game.core.model import Box, Coord, Level
from game.errors import LevelError, SnackobanError
from game.formats.run_lengths import LONGEST_SPELLING, expand, least_size
from game.formats.text import holds_any, split_lines

LARGEST_PICTURE = MAX_SIDE * (MAX_SIDE + 2)  # a row may end in a bar and a line break

_TO_USUAL_SYMBOLS = str.maketrans("-_\xa0pPbBW", "   @+$*#")
_DROP_SYMBOLS = str.maketrans("", "", "#@+$*. \n")
_TO_ONE_IF_OPEN = bytes(0 if code in b"#\n" else 1 for code in range(256))
_EDGE = ord("\n")
_TOO_LARGE = f"past the limit, {MAX_SIDE}×{MAX_SIDE}"


def written_out(picture: str, bars_end_rows: bool = True) -> str:
    """The rows, one a line and without run lengths. The size is checked before any is made."""
    is_counted = holds_any(picture, "0123456789()")
    has_bars = bars_end_rows and "|" in picture
    if len(picture) > MAX_SIDE:  # a shorter one is cheap to measure exactly, later
        _require_room(picture.replace("|", "\n") if has_bars else picture, is_counted, has_bars)
    if is_counted:
        if stray := re.search(r"[0-9] *$", picture, re.MULTILINE):
            raise LevelError(f"a row ends in the count {stray[0]}, which repeats nothing")
        picture = expand(picture, LARGEST_PICTURE, "squares")
    return re.sub(r"\| *\n", "\n", picture).replace("|", "\n") if has_bars else picture


def _require_room(picture: str, is_counted: bool, has_bars: bool) -> None:
    """Refuse what is too large even by the lowest estimate."""
    breaks_in_a_row = 2 if has_bars else 1  # a row may end in both a bar and a line break
    if picture.count("\n") > MAX_SIDE * breaks_in_a_row + 1:
        raise LevelError(f"the board has more than {MAX_SIDE} rows, {_TOO_LARGE}")
    for row in split_lines(picture):
        row = row.strip(" -_") if len(row) < LARGEST_PICTURE else row
        is_too_long = len(row) > LONGEST_SPELLING * MAX_SIDE  # to be worth measuring
        if is_too_long or (least_size(row) if is_counted else len(row)) > MAX_SIDE:
            raise LevelError(f"the board has more than {MAX_SIDE} columns, {_TOO_LARGE}")


def is_closed(picture: str) -> bool:
    """Whether walls keep the player in, whatever else is wrong with the board."""
    try:
        grid = Grid(written_out(picture))
    except SnackobanError:
        return False
    _, reaches_edge = grid.flood(grid.squares("@+"))
    return not reaches_edge


class Grid:
    """The squares of a classic board, measured but not checked.

    A square is an index into `cells`, where each row ends in a line break and a row of line
    breaks lies above and below. Those stand for the edge.
    """

    def __init__(self, picture: str) -> None:
        """Read the rows, one a line and without run lengths."""
        rows = _cropped(picture.translate(_TO_USUAL_SYMBOLS))
        self.rows, self.cols = len(rows), max(map(len, rows))
        if max(self.rows, self.cols) > MAX_SIDE:
            raise LevelError(f"the board is {self.rows}×{self.cols}, {_TOO_LARGE}")
        edge = "\n" * self.cols
        self.cells = "\n".join([edge, *[row.ljust(self.cols) for row in rows], edge, ""])

    def flood(self, starts: list[int]) -> tuple[bytearray, bool]:
        """Flood the board from the starts.

        Gives a 1 for each open square that is not reached, and whether the edge is. It fills a
        stretch of a row at a time, so a large empty room costs only its height.
        """
        cells = self.cells.encode("ascii", "replace")
        stride = self.cols + 1
        unreached = bytearray(cells.translate(_TO_ONE_IF_OPEN))
        reaches_edge = False
        stack = starts.copy()
        while stack:
            at = stack.pop()
            if not unreached[at]:
                continue
            # Fill the stretch of open squares that this one is in.
            start, end = unreached.rfind(0, 0, at) + 1, unreached.find(0, at)
            unreached[start:end] = bytes(end - start)
            beside = cells[start - 1], cells[end], cells[at - stride], cells[at + stride]
            reaches_edge = reaches_edge or _EDGE in beside
            # Stack one square of each stretch that touches this one, from above and from below.
            for step in -stride, stride:
                at = start + step
                while (at := unreached.find(1, at, end + step)) >= 0:
                    stack.append(at)
                    at = unreached.find(0, at)
        return unreached, reaches_edge

    def squares(self, symbols: str) -> list[int]:
        """The squares that hold any of these symbols, in reading order."""
        found = []
        for symbol in symbols:
            at = -1
            while (at := self.cells.find(symbol, at + 1)) >= 0:
                found.append(at)
        return sorted(found)

    def coords(self, symbols: str) -> Iterator[Coord]:
        return map(self.coord, self.squares(symbols))

    def coord(self, square: int) -> Coord:
        row, col = divmod(square, self.cols + 1)
        return row - 1, col


class ClassicLevel(Grid):
    """A classic board that has passed its checks. They cost far less than building its level."""

    def __init__(self, picture: str, *, unfinished: bool = False) -> None:
        """A fault raises `LevelError`. An unfinished level may have boxes or targets to spare."""
        super().__init__(picture)
        self.remarks: list[str] = []  # whatever was not read just as it is drawn

        if strays := self.cells.translate(_DROP_SYMBOLS):
            row, _ = self.coord(self.cells.index(strays[0]))
            raise LevelError(f"row {row + 1} holds {strays[0]!r}, which is no board symbol")
        players = self._count("@+")
        if players == 0:
            raise LevelError("the board has no player")
        if players > 1:
            raise LevelError(f"the board has {players} players")
        unreached, reaches_edge = self.flood(self.squares("@+"))
        if reaches_edge:
            self._require_square_grid()
            self.remarks.append("The walls are not closed, so the board's edge stops the player.")
        if out_of_reach := [at for at in self.squares("$.") if unreached[at]]:
            self._remove_decoration(out_of_reach, unfinished)
        boxes, targets = self._counts()
        if boxes != targets and not unfinished:
            raise LevelError(f"the counts of boxes ({boxes}) and targets ({targets}) differ")
        if not boxes:
            self.remarks.append("There are no boxes, so the level cannot be won.")

    def level(self) -> Level:
        """The level, with 1 for every weight and the strength. Walls fill out a tiny board."""
        rows, cols = max(self.rows, MIN_SIDE), max(self.cols, MIN_SIDE)
        filling = [(row, col) for row in range(self.rows, rows) for col in range(cols)]
        filling += [(row, col) for row in range(rows) for col in range(self.cols, cols)]
        return Level(
            rows=rows,
            cols=cols,
            player=next(self.coords("@+")),
            walls=frozenset([*self.coords("#"), *filling]),
            targets=frozenset(self.coords(".*+")),
            boxes=tuple(Box(at, f"box{n}") for n, at in enumerate(self.coords("$*"), 1)),
            notes=" ".join(self.remarks),
        )

    def _require_square_grid(self) -> None:
        """Refuse a hexagonal board, which is drawn on the squares of one colour of a chessboard."""
        colours = set()
        for number, row in enumerate(self.cells.split("\n")):
            for first_col in 0, 1:
                if row[first_col::2].strip():
                    colours.add((number + first_col) % 2)
        if len(colours) == 1:
            raise LevelError("the board is hexagonal")

    def _remove_decoration(self, out_of_reach: list[int], unfinished: bool) -> None:
        """Leave out the boxes and targets out of reach that are ornaments, and would bar a win.

        Those outside the walls always are. Those sealed inside are if the counts need it.
        """
        stride = self.cols + 1
        end = len(self.cells) - stride  # of the board's last row
        top, bottom = range(stride, 2 * stride), range(end - stride, end)
        left, right = range(stride, end, stride), range(stride + self.cols - 1, end, stride)
        inside, _ = self.flood([*top, *bottom, *left, *right])  # what the outside cannot reach
        sealed = [at for at in out_of_reach if inside[at]]
        self._erase([at for at in out_of_reach if not inside[at]], "outside the walls")
        boxes, targets = self._counts()
        sealed_boxes = sum(1 for at in sealed if self.cells[at] == "$")
        sealed_targets = len(sealed) - sealed_boxes
        are_equal_without_them = boxes - sealed_boxes == targets - sealed_targets
        if boxes != targets and are_equal_without_them and not unfinished:
            self._erase(sealed, "sealed off by walls")
        elif sealed:
            self.remarks.append("Walls seal off a box or a target, so the level cannot be won.")

    def _erase(self, squares: list[int], where: str) -> None:
        cells = bytearray(self.cells, "ascii")
        for at in squares:
            cells[at] = ord(" ")
        self.cells = cells.decode()
        if squares:
            self.remarks.append(f"Loose boxes and targets {where} are left out as decoration.")

    def _counts(self) -> tuple[int, int]:
        """How many boxes there are, and how many targets."""
        return self._count("$*"), self._count(".*+")

    def _count(self, symbols: str) -> int:
        return sum(map(self.cells.count, symbols))


def _cropped(picture: str) -> list[str]:
    """The rows without the floor around the board."""
    rows = "\n".join([row.rstrip() for row in picture.split("\n")]).strip("\n").split("\n")
    indent = min([len(row) - len(row.lstrip()) for row in rows if row], default=0)
    return [row[indent:] for row in rows]
