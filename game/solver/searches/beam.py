"""A short win with all the food, by a beam search over waves (`board/waves.py`).

Each round makes one move, so the first win is the shortest that the beam holds. Only the most
promising waves of a round go on. If none was ever left out, the search was breadth first, and its
answer is a proof. All its arithmetic is in integers, so it is the same on every machine.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import chain
from math import isqrt
from typing import Any

from game.core.limits import MEGABYTE
from game.core.work import Work
from game.solver.board.distances import GoalDistances, distances
from game.solver.board.maze import Maze
from game.solver.board.memory import Memory
from game.solver.board.pairs import Pairing, pair_off, pairs_after
from game.solver.board.puzzle import Puzzle, Stop
from game.solver.board.waves import moves_needed, next_waves
from game.solver.prunings.freeze import frozen

# A wave's score is about the moves that it still needs. These count besides the walk to the food.
_PUSH = 2
_BOX_ASTRAY = 5
_ITEM = 3
_CROWDING = 40  # the penalty on a wave that has a whole beam of its own kind before it

_WAVE_BYTES = 400  # besides its layout and its pairs
_PAIR_BYTES = 30
_STORED_FOR_A_WAVE = 6  # each wave of the beam leads to several, and two rounds are in hand
_MOST_BYTES = 100 * MEGABYTE  # more would gain little, and be slow to free
_WAVES_BETWEEN_PAUSES = 32

_Way = tuple[Any, int, int] | None
"""The way before, the square entered, and the step of the push or else 0."""

_Wave = tuple[int, int, int, int, _Way]
"""Score, layout, food, ring, and the way there."""

_Round = defaultdict[int, list[_Wave]]
"""Waves by their score."""


class Beam:
    """One search, of so many waves in a round, or as many as the memory budget allows."""

    def __init__(self, puzzle: Puzzle, width: int, memory: Memory) -> None:
        self.is_complete = True  # whether no wave has been left out
        self._puzzle = puzzle
        self._maze = puzzle.maze
        boxes = (puzzle.layout & puzzle.maze.floor).bit_count()
        wave_bytes = _WAVE_BYTES + puzzle.layout.bit_length() // 4 + boxes * _PAIR_BYTES
        room = min(memory.budget, _MOST_BYTES) // wave_bytes
        self._widest = int(room) // _STORED_FOR_A_WAVE + 1
        self._width = min(width, self._widest)
        self._remembered = int(room) // 2  # scenes, or sets of boxes
        self._memory = memory
        self._distances = GoalDistances(puzzle.maze)
        self._to_targets: list[int] = []
        self._tour = lru_cache(self._remembered)(partial(_tour, puzzle.maze))
        self._paired: dict[int, tuple[int, Pairing]] = {}  # score and pairing, by the boxes
        # Where the player has been in each scene: of late, and in the period before.
        self._covered: dict[int, int] = {}
        self._covered_before: dict[int, int] = {}

    def search(self, most_moves: int) -> Work[list[Stop]]:
        """A win in at most so many moves. It is empty if the beam holds none."""
        maze, layout, player, food = self._puzzle
        floor, targets = maze.floor, maze.targets
        self._to_targets = yield from distances(maze, targets)
        waves: _Round = defaultdict(list, {0: [(0, layout, food, player, None)]})
        room = 0
        for moves_left in range(most_moves, 0, -1):
            following: _Round = defaultdict(list)
            room = min(room + self._width, self._widest)  # what a round leaves, the next may use
            for score, layout, food, ring, way in (yield from self._best_first(waves)):
                ring, covered = self._enter(layout, food, ring, moves_left)
                if not ring:
                    continue
                if not room:
                    self.is_complete = False
                    break
                room -= 1
                if not room % _WAVES_BETWEEN_PAUSES:
                    self._memory.positions += _WAVES_BETWEEN_PAUSES
                    yield
                for after, left, entered, step in next_waves(maze, layout, food, ring):
                    if not step and left == food:
                        if onward := entered & ~covered:
                            following[score].append((score, layout, food, onward, way))
                    elif step and after & floor == targets:
                        return _stops((way, entered, step))
                    else:
                        new_score = self._boxes_score(after & floor, layout & floor)
                        new_score += self._tour(entered, left)
                        wave = new_score, after, left, entered, (way, entered, step)
                        following[new_score].append(wave)
            if not following:
                break
            waves = following
            self._forget()
        return []

    def _best_first(self, waves: _Round) -> Work[Iterator[_Wave]]:
        """The waves by their score, with a penalty for each better one of the same kind.

        A kind is the food that is left and the targets that are covered. So the beam holds many
        orders of doing things, and one that turns out to be a trap does not fill it.
        """
        targets = self._maze.targets
        counts: defaultdict[tuple[int, int], int] = defaultdict(int)
        ranked: _Round = defaultdict(list)
        for score in sorted(waves):
            yield
            for wave in waves[score]:
                kind = wave[1] & targets, wave[2]
                counts[kind] += 1
                ranked[score + isqrt(_CROWDING**2 * counts[kind] // self._width)].append(wave)
        return chain.from_iterable(ranked[score] for score in sorted(ranked))

    def _enter(self, layout: int, food: int, ring: int, moves_left: int) -> tuple[int, int]:
        """Cover a ring. Gives its new part, none in a hopeless scene, and all that is covered."""
        maze = self._maze
        scene = layout << maze.size | food
        seen = self._covered.get(scene) or self._covered_before.get(scene, 0)
        if not seen and (
            moves_needed(maze, layout, food, self._to_targets) > moves_left
            or frozen(maze, layout) & ~maze.targets
        ):
            seen = -1
        self._covered[scene] = seen | ring
        return ring & ~seen, seen | ring

    def _boxes_score(self, boxes: int, before: int) -> int:
        """The boxes' score, given where they stood a move before."""
        if known := self._paired.get(boxes):
            return known[0]
        if known := self._paired.get(before):
            # A row that moves leaves one square and enters one, as a single box does.
            left, entered = (before & ~boxes).bit_length() - 1, (boxes & ~before).bit_length() - 1
            pairs = pairs_after(known[1], left, entered, self._distances)
        else:
            pairs = pair_off(boxes, self._maze.targets, self._distances)
        score = 0
        for box, target in pairs.items():
            score += _BOX_ASTRAY + _PUSH * self._distances.to(target)[box]
        self._paired[boxes] = score, pairs
        return score

    def _forget(self) -> None:
        """A forgotten scene may be searched again, which costs time but loses no win."""
        if len(self._covered) > self._remembered:
            self._covered_before, self._covered = self._covered, {}
        if len(self._paired) > self._remembered:
            self._paired = {}


def _tour(maze: Maze, player: int, food: int) -> int:
    """The food's score: a walk on an empty board, always to the nearest item that is left."""
    score, ring, unseen = _ITEM * food.bit_count(), player, maze.floor
    while food and ring:
        if found := ring & food:
            ring, unseen = found & -found, maze.floor
            food ^= ring
        else:
            unseen ^= ring
            ring = maze.beside(ring) & unseen
            score += 1
    return score


def _stops(way: _Way) -> list[Stop]:
    stops = []
    while way:
        way, entered, step = way
        stops.append(Stop.pushing(entered, step))
    return stops[::-1]
