"""Seeded small boards, and the truth about them by brute force through the real rules."""

import random
from collections import deque

from game import Box, Food, Level
from game.core.commands import Move
from game.core.model import DIRECTIONS
from game.core.rules import TARGET, WALL, Game
from game.core.work import finish
from game.solver.board.puzzle import pose
from game.solver.board.ways import Terrain
from game.solver.searches.survey import take_survey
from tests.support import draw

STEPS = [Move(direction) for direction in DIRECTIONS]

# Every search has plenty to do here, and none finishes within a few hundred pauses.
CROWD = draw(
    "=.......... .@.@.@.@.@. ........... .@.@.@.@.@. ........... .@.@.@.@.@. "
    "........... #####.##### ........... +++++...... +++++...... +++++......"
)
# Small, but it takes thousands of pauses.
KNOT = draw("+...@... .#**+.#. .....+@. .*+@@.@. .#+.**@+ .*.##=#.")


def random_level(seed, sides=(3, 5), boxes=(1, 3), food=0, classic=False):
    """Most such boards are lost at once, so the targets are often put where play leads."""
    dice = random.Random(seed)
    rows, cols = dice.randint(*sides), dice.randint(*sides)
    squares = [(row, col) for row in range(rows) for col in range(cols)]
    dice.shuffle(squares)
    walls = [squares.pop() for _ in range(dice.randint(0, len(squares) // 4))]
    count = dice.randint(*boxes)
    targets = dice.sample(squares, count)
    player = squares.pop()
    if dice.random() < 0.8:
        squares.sort(key=lambda at: (at[0] in (0, rows - 1)) + (at[1] in (0, cols - 1)) > 0)
    strength = 1 if classic else dice.randint(1, 6)
    heaviest = 1 if classic else dice.randint(1, min(4, strength + 1))
    placed = [Box(squares.pop(0), f"box{n}", dice.randint(1, heaviest)) for n in range(count)]
    snacks = [Food(f"food{n}", 1, at) for n, at in enumerate(dice.sample(squares, food))]
    fields = {"rows": rows, "cols": cols, "player": player, "strength": strength}
    fields |= {"walls": frozenset(walls), "boxes": tuple(placed), "food": tuple(snacks)}
    if dice.random() < 0.7:
        game = Game(Level(**fields))
        for _ in range(dice.randint(5, 120)):
            game.move(dice.choice(STEPS))
        ends = [game.coord(square) for square in game.box_squares]
        if dice.random() < 0.3 and targets[0] not in ends:
            ends[0] = targets[0]
        targets = ends
    return Level(targets=frozenset(targets), **fields)


def fewest_moves(level, keep_food=False):
    """The length of the shortest win in single steps, or None."""
    weights = [box.weight for box in level.boxes]
    scenes = {}  # positions that differ only by a walk share a game, and a set of squares seen

    def scene(game):
        boxes = frozenset(zip(game.box_squares, weights, strict=True))
        key = boxes, keep_food and frozenset(game.carried)
        if key not in scenes:
            scenes[key] = game.copy(), set()
        return scenes[key]

    start = Game(level)
    queue = deque([(*scene(start), start.player, 1)])
    while queue:
        game, seen, player, moves = queue.popleft()
        game.player = player
        for step in STEPS:
            moved = game.move(step)
            if not moved.steps:
                continue
            if game.won:
                if not keep_food or len(game.carried) == len(level.food):
                    return moves
            elif not (keep_food and moved.crushed) and not _cornered(game, moved):
                after, visited = scene(game) if moved.pushes or moved.picked else (game, seen)
                if game.player not in visited:
                    visited.add(game.player)
                    queue.append((after, visited, game.player, moves + 1))
            game.reverse(moved)
    return None


def _cornered(game, moved):
    """The brute force's one short cut: a box was pushed into a corner that is no target."""
    if not moved.pushes:
        return False
    square, cells = moved.row[-1][2], game.cells
    return not cells[square] & TARGET and all(
        max(cells[square - step], cells[square + step]) >= WALL for step in (1, game.stride)
    )


def surveyed(level):
    """The puzzle and its survey, or None if the level is plainly lost."""
    puzzle = finish(pose(Game(level)))
    if puzzle is None or not puzzle.layout or puzzle.layout & ~puzzle.maze.live:
        return None
    terrain = Terrain(puzzle.maze)
    finish(terrain.survey())
    return puzzle, finish(take_survey(terrain, puzzle.layout, puzzle.player))


def played(level, directions):
    game = Game(level)
    for direction in directions:
        assert not game.won
        assert game.move(Move(direction)).steps == 1
    return game
