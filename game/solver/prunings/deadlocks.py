"""All the proofs that a position is lost, the cheapest first."""

from game.core.work import Work
from game.solver.board.macro_moves import span
from game.solver.board.memory import Memory
from game.solver.board.ways import Terrain
from game.solver.prunings.corrals import Corrals
from game.solver.prunings.freeze import frozen
from game.solver.prunings.matching import Quotas, falls_short
from game.solver.prunings.windows import Windows


class Deadlocks:
    def __init__(self, terrain: Terrain, quotas: Quotas, windows: Windows, memory: Memory) -> None:
        self.terrain = terrain
        self.windows = windows
        self._quotas = quotas
        self._corrals = Corrals(terrain.maze, memory)
        self._live_among = memory.mapping()

    def lost(self, layout: int, reach: int, moved: int, left: int = 0) -> Work[bool]:
        """Whether the position is proved lost.

        The dearer proofs look only near the `moved` boxes, and the square that one `left`.
        """
        maze = self.terrain.maze
        boxes = layout & maze.floor
        is_classic = maze.longest_row == 1
        if is_classic and self.windows.objector(boxes, reach, pulling=False, near=moved | left):
            return True
        fixed = frozen(maze, layout)
        if fixed & ~maze.targets or falls_short(self._quotas, boxes):
            return True
        if fixed and (yield from self._walled_off(boxes, fixed, moved)):
            return True
        return is_classic and (yield from self._corrals.doomed(boxes, reach, moved))

    def _walled_off(self, boxes: int, fixed: int, moved: int) -> Work[bool]:
        """Boxes frozen on targets are walls, which may keep a box or a target from all others."""
        maze = self.terrain.maze
        loose, targets = boxes ^ fixed, maze.targets ^ fixed
        live = self._live_among.get(fixed)
        if live is None or moved & fixed:
            ways = yield from self.terrain.ways(fixed)
            if targets & ~(yield from span(maze, ways, loose, pulling=False)):
                return True
            if live is None:
                live = yield from span(maze, ways, targets, pulling=True)
                self._live_among.put(fixed, live)
        return bool(loose & ~live)
