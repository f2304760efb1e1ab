"""What a generated level promises, checked with none of the generator's own code."""

from dataclasses import replace
from itertools import permutations, product

from game import Session, read_input_file
from game.core.commands import Move
from game.core.model import DIRECTIONS
from game.core.rules import Game
from game.solver import shortest

PARS = {"easy": range(12, 26), "medium": range(22, 46), "hard": range(35, 71)}


def check(made, fewest_moves):
    """`fewest_moves(level, keep_food)` is a search: it gives a length, or None if nothing wins."""
    level = made.level
    read = read_input_file(made.input_file())
    assert read.level == level
    assert [line.strip() for line in read.commands()] == made.solution
    assert level.title and level.food
    assert bool(level.notes) == any(box.weight > level.strength for box in level.boxes)
    level = without_boulders(level)
    assert level.targets.isdisjoint(box.at for box in level.boxes)
    assert max(level.rows, level.cols) <= 9

    session = Session(level)
    game, used = session.game, set()
    for command in made.solution:
        used |= {game.player, *game.box_squares}
        session.send(command)
    assert game.won and len(game.carried) == len(level.food)
    used |= {game.player, *game.box_squares}
    near = {square + step for square in used for step in (0, *game.directions())}
    assert near >= set(map(game.square, floor(level)))

    assert game.moves == made.par == fewest_moves(level, True)
    assert made.par in PARS[made.difficulty]
    if made.needs:
        assert has_need(level, made.par, made.needs, fewest_moves)
    if made.difficulty != "easy":
        assert made.needs or made.theme
        assert not wins_without_retreat(level)


def without_boulders(level):
    """The same puzzle, with walls in place of the boxes that are too heavy to move."""
    heavy = {box.at for box in level.boxes if box.weight > level.strength}
    assert heavy <= level.targets
    boxes = tuple(box for box in level.boxes if box.at not in heavy)
    return replace(level, boxes=boxes, walls=level.walls | heavy, targets=level.targets - heavy)


def check_theme(made):
    """What a daily's theme promises, beyond what `check` holds."""
    level = without_boulders(made.level)
    boxes = {box.at for box in level.boxes}
    match made.theme:
        case "Warm-up":
            assert len(boxes) == 2
        case "Rescue":
            assert made.needs == "food"
            assert walkable(level).isdisjoint(item.at for item in level.food)
        case "Rows":
            assert made.needs == "rows"
        case "Heavyweights":
            assert made.needs == "weights" and level != made.level
        case "Mirror":
            for squares in level.walls, level.targets, boxes:
                assert squares == {(row, level.cols - 1 - col) for row, col in squares}
        case "Tight squeeze":
            assert len(boxes) == 4 and len(floor(level)) <= 21
        case _:
            assert made.theme == "Feast"
            assert min(level.rows, level.cols) >= 7 and len(level.food) >= 4


def walkable(level):
    """The squares that the player reaches without a push."""
    free = floor(level) - {box.at for box in level.boxes}
    reached, ring = set(), {level.player}
    while ring:
        reached |= ring
        beside = {(row + it.rows, col + it.cols) for row, col in ring for it in DIRECTIONS}
        ring = beside & free - reached
    return reached


def fewest_by_solver(level, keep_food):
    result = shortest(level, 600, keep_food)
    assert result.verdict != "gave-up"
    return len(result.directions) or None


def has_need(level, par, need, fewest_moves):
    def weighing(weight):
        boxes = (box._replace(weight=weight(box)) for box in level.boxes)
        return replace(level, boxes=tuple(boxes))

    if need == "rows":
        return fewest_moves(weighing(lambda box: max(box.weight, level.strength)), False) is None
    if need == "weights":
        lightest = min(box.weight for box in level.boxes)
        return (fewest_moves(weighing(lambda _: lightest), True) or par) < par
    return fewest_moves(level, False) < par


def wins_without_retreat(level):
    """Whether some win never takes the boxes farther from the targets, as the crow flies."""

    def distance(game):
        boxes = list(map(game.coord, game.box_squares))
        return min(
            sum(abs(a[0] - b[0]) + abs(a[1] - b[1]) for a, b in zip(boxes, order, strict=True))
            for order in permutations(level.targets)
        )

    due, seen = [Game(level)], set()
    while due:
        game = due.pop()
        for direction in DIRECTIONS:
            after = game.copy()
            if after.move(Move(direction)).pushes and distance(after) > distance(game):
                continue
            if after.won:
                return True
            if (state := (after.player, *after.box_squares)) not in seen:
                seen.add(state)
                due.append(after)
    return False


def floor(level):
    return set(product(range(level.rows), range(level.cols))) - level.walls


def floor_plan(level):
    """The same value for a floor however it is turned, mirrored or walled in."""
    plan, images = floor(level), set()
    for _ in range(4):
        plan = {(col, -row) for row, col in plan}
        for image in (plan, {(col, row) for row, col in plan}):
            top, left = map(min, zip(*image, strict=True))
            images.add(frozenset((row - top, col - left) for row, col in image))
    return frozenset(images)
