"""How a search over single pushes remembers the way to each position."""

from game.solver.board.memory import Memory
from game.solver.board.puzzle import Stop

START = -1


class Trail:
    """Numbered links, each a stop and the link before it."""

    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        self._links: list[int] = memory.pile()

    def extend(self, link: int, entered: int, step: int) -> int:
        """Add a step by which the player entered a square; a step of 0 stands for a walk."""
        self._memory.charge(0)
        self._links += (link, entered.bit_length() - 1 - step, step)
        return len(self._links) - 3

    def stops(self, link: int) -> list[Stop]:
        stops = []
        while link != START:
            link, square, step = self._links[link : link + 3]
            stops.append(Stop(square, step))
        return stops[::-1]
