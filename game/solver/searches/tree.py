"""The positions that searches by macro moves have reached, and the way to each."""

from typing import NamedTuple

from game.solver.board.memory import Memory

NO_PARENT = -1


class Node(NamedTuple):
    parent: int
    box: int  # the macro move that led here, from `box` to `to`
    to: int
    layout: int
    reach: int
    cost: int
    explored: int  # wherever the player could walk since the root


class Tree:
    """Numbered nodes, kept as plain tuples; `game.solver.board.memory` says why."""

    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        self._nodes = memory.pile()

    def add(self, node: Node) -> int:
        self._memory.charge(node.layout.bit_length() + 4 * node.reach.bit_length(), slots=2)
        self._nodes.append(tuple(node))
        return len(self._nodes) - 1

    def __getitem__(self, number: int) -> Node:
        return Node(*self._nodes[number])

    def lineage(self, node: Node) -> list[Node]:
        """The node, its parent, and so on back to a root."""
        nodes = [node]
        while nodes[-1].parent != NO_PARENT:
            nodes.append(self[nodes[-1].parent])
        return nodes
