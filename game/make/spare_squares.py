"""The floor that no shortest win uses.

The solver gives one shortest win, but a square that this one leaves out may be on another. So this
search follows them all: forward a move at a time, and then back from the wins.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from game.core.model import Coord, Level
from game.core.rules import Game
from game.core.work import Work
from game.make.measures import floor_of
from game.solver.board.bits import numbers, shift
from game.solver.board.distances import distances
from game.solver.board.memory import Memory
from game.solver.board.puzzle import Puzzle, pose
from game.solver.board.waves import moves_needed, next_waves
from game.solver.prunings.freeze import frozen


class _State(NamedTuple):
    """A position without its player. Like all sets of squares here, these are bitboards."""

    layout: int
    food: int
    is_won: bool = False  # covered targets are not enough, since a level may start so


class _Transition(NamedTuple):
    """One move, from any of the squares `starts` to those of `ends` that lie beside them."""

    starts: int
    ends: int
    state: _State


_Layer = dict[_State, int]
"""For each state, the squares that the player first stands on after a certain number of moves."""


def spare_squares(level: Level, moves: int, megabytes: float) -> Work[frozenset[Coord]]:
    """The floor on which neither the player nor a box ever stands, in any shortest win.

    `moves` is the length of the shortest win that carries all the food.
    """
    game = Game(level)
    puzzle = yield from pose(game)
    assert puzzle, "the level has no win"
    layers = yield from _layers(puzzle, moves, Memory(megabytes))
    used = yield from _used_squares(puzzle, layers)
    taken = {game.coord(square) for square in [*numbers(used), *game.box_squares]}
    return frozenset(floor_of(level)) - taken


def _layers(puzzle: Puzzle, moves: int, memory: Memory) -> Work[list[_Layer]]:
    """A layer for each number of moves, without the states that could not be won in time."""
    maze = puzzle.maze
    to_targets = yield from distances(maze, maze.targets)

    def fewest_moves_left(state: _State) -> float:
        if frozen(maze, state.layout) & ~maze.targets:
            return float("inf")
        return 0 if state.is_won else moves_needed(maze, state.layout, state.food, to_targets)

    start = _State(puzzle.layout, puzzle.food)
    layers = [{start: puzzle.player}]
    covered = {start: puzzle.player}
    bounds: dict[_State, float] = {}
    for moves_left in reversed(range(moves)):
        layer: _Layer = defaultdict(int)
        for state, player in layers[-1].items():
            yield
            for move in _transitions(puzzle, state, player):
                if move.state not in bounds:
                    bounds[move.state] = fewest_moves_left(move.state)
                    memory.charge(move.state.layout.bit_length() + maze.size, slots=2)
                if bounds[move.state] > moves_left:
                    continue
                before = covered.get(move.state, 0)
                if ends := move.ends & ~before:
                    covered[move.state] = before | ends
                    layer[move.state] |= ends
                    memory.charge(maze.size)
        layers.append(layer)
    return layers


def _used_squares(puzzle: Puzzle, layers: list[_Layer]) -> Work[int]:
    """Goes back from the last layer, which holds the wins, keeping only what leads to one."""
    maze = puzzle.maze
    used = maze.targets
    winning = layers.pop()
    for player in winning.values():
        used |= player
    while layers:
        earlier: _Layer = defaultdict(int)
        for state, player in layers.pop().items():
            yield
            for move in _transitions(puzzle, state, player):
                if ends := move.ends & winning.get(move.state, 0):
                    starts = move.starts & maze.beside(ends)
                    earlier[state] |= starts
                    used |= starts | (state.layout & maze.floor)
        winning = earlier
    return used


def _transitions(puzzle: Puzzle, state: _State, player: int) -> Iterator[_Transition]:
    maze = puzzle.maze
    for layout, food, ends, step in next_waves(maze, state.layout, state.food, player):
        is_won = step != 0 and layout & maze.floor == maze.targets
        starts = shift(ends, -step) if step else player
        yield _Transition(starts, ends, _State(layout, food, is_won))
