"""What is proved about a level's positions, and the way back to one that can be won."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from game.core.rules import Game
from game.core.work import Work, capped
from game.solver import results
from game.solver.board.memory import sweep
from game.solver.board.puzzle import Puzzle, Stop
from game.solver.effort import Effort
from game.solver.searches.portfolio import find_win

Outlook = Literal["winnable", "lost", "unknown"]

_MOST_BITS = 1 << 27  # remembered positions, times their squares
_FIRST_PAUSES = 4000  # for each position, while there are several to choose from


class WayBack(NamedTuple):
    """`back` counts positions, from 0 for the latest. It names one that is proved winnable or,
    if the outlook is unknown, the latest that is not proved lost. If all are lost it is 0."""

    outlook: Outlook
    back: int = 0
    is_latest: bool = False  # whether every later position is proved lost


class Proofs:
    """Whether positions can be won. A walk changes nothing, and nor does food."""

    def __init__(self) -> None:
        self._winnable: dict[int, bool] = {}

    def recall(self, puzzle: Puzzle) -> Work[bool | None]:
        return self._winnable.get((yield from _key(puzzle)))

    def record(self, puzzle: Puzzle, stops: list[Stop] | None) -> Work[None]:
        """Remember every position of a win, or with None that there is no win."""
        maze, layout, player, _ = puzzle
        if len(self._winnable) * maze.size > _MOST_BITS:
            self._winnable = {}
        self._winnable[(yield from _key(puzzle))] = stops is not None
        for stop in stops or ():
            if stop.step:
                self._winnable[(yield from _key(Puzzle(maze, layout, player, 0)))] = True
                layout, player = maze.push(layout, stop.box, stop.step), stop.box
                yield

    def _prove(self, effort: Effort, puzzle: Puzzle) -> Work[bool]:
        if (known := (yield from self.recall(puzzle))) is not None:
            return known
        effort.memory.discard()
        yield from sweep()
        stops = yield from find_win(puzzle, effort.memory)
        yield from self.record(puzzle, stops or None)
        return bool(stops)

    def look_back(self, effort: Effort, games: Iterable[Game], found: list[WayBack]) -> Work[None]:
        """Add ever better answers to `found`, given a line of play from its end back.

        All that follows a lost position is lost, and all that leads to a winnable one is winnable.
        So this strides back ever further until it finds a win, and then halves the gap. A position
        that is hard to settle is passed over, and gets more work in the next round.
        """
        line = yield from self._unsettled(effort, games, found)
        lost, won = 0, len(line)  # those before `lost` are lost, and those from `won` on are not
        if found[-1].outlook == "winnable":
            won -= 1
        pauses = _FIRST_PAUSES
        while lost < won:
            low, stride = lost, 0
            while low < won:
                probe = min(low + stride, (low + won) // 2)
                proof = self._prove(effort, line[probe][1])
                winnable = yield from (capped(proof, pauses) if won - lost > 1 else proof)
                if winnable:
                    won = probe
                else:
                    low, stride = probe + 1, 2 * stride + 1
                    lost = lost if winnable is None else low
                if won < len(line):
                    found.append(WayBack("winnable", line[won][0], lost == won))
                else:
                    found.append(WayBack("unknown", line[lost][0]) if lost < won else _ALL_LOST)
            pauses *= 4
        for index, (_, puzzle) in enumerate(line):
            yield from self.record(puzzle, None if index < lost else [])
            yield

    def _unsettled(
        self, effort: Effort, games: Iterable[Game], found: list[WayBack]
    ) -> Work[list[tuple[int, Puzzle]]]:
        """The numbered positions just before each push, back to one that is known to be won."""
        line: list[tuple[int, Puzzle]] = []
        puzzle, boxes = None, None
        for number, game in enumerate(games):
            if game.won:
                found.append(WayBack("winnable", number, is_latest=True))
                return []
            if game.box_squares != boxes:
                boxes = game.box_squares.copy()
                if not (puzzle := puzzle or (yield from effort.pose(game))):
                    if effort.result == results.NO_WIN:
                        found.append(_ALL_LOST)
                    return []
                layout = yield from puzzle.maze.layout(game)
                line.append((number, Puzzle(puzzle.maze, layout, 1 << game.player, 0)))
                known = yield from self.recall(line[-1][1])
                if known:
                    found.append(WayBack("winnable", number, len(line) == 1))
                    break
                if known is not None:
                    del line[:-1]
            yield
        return line


_ALL_LOST = WayBack("lost")


def _key(puzzle: Puzzle) -> Work[int]:
    maze, layout, player, _ = puzzle
    return maze.key(layout, (yield from maze.flood(player, maze.floor & ~layout)))
