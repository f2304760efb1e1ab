"""Each pruning on every position of seeded boards, where a lucky search cannot hide a fault."""

import copy
from collections import Counter, defaultdict

import pytest

from game.core.rules import Game
from game.core.work import finish
from game.solver.board.memory import Memory
from game.solver.board.puzzle import pose
from game.solver.board.ways import Terrain
from game.solver.prunings import windows as windows_module
from game.solver.prunings.corrals import urgent_boxes
from game.solver.prunings.deadlocks import Deadlocks
from game.solver.prunings.windows import Windows
from game.solver.searches.survey import take_survey
from tests.solver.oracle import random_level
from tests.support import runs

MOST_POSITIONS = 1500


def push_graph(puzzle):
    """Position to [(box, next position)], with no pruning at all; None if there are too many."""
    maze = copy.copy(puzzle.maze)
    maze.live = maze.floor

    def position(layout, player):
        return layout, finish(maze.flood(player, maze.floor & ~layout))

    graph, todo = {}, [position(puzzle.layout, puzzle.player)]
    while todo and len(graph) < MOST_POSITIONS:
        if (here := todo.pop()) not in graph:
            graph[here] = [(box, position(after, box)) for box, _, after in maze.pushes(*here)]
            todo += [there for _, there in graph[here]]
    return None if todo else graph


def pushes_to_win(graph, maze):
    sources = defaultdict(list)
    for here, pushes in graph.items():
        for _, there in pushes:
            sources[there].append(here)
    queue = [here for here in graph if here[0] & maze.floor == maze.targets]
    distance = dict.fromkeys(queue, 0)
    for there in queue:
        for here in sources[there]:
            if here not in distance:
                distance[here] = distance[there] + 1
                queue.append(here)
    return distance


def check_prunings(level):
    """Counts the positions that were pruned, by kind."""
    pruned = Counter()
    puzzle = finish(pose(Game(level)))
    if not (puzzle and (graph := push_graph(puzzle))):
        return pruned
    maze, memory = puzzle.maze, Memory()
    distance = pushes_to_win(graph, maze)
    terrain = Terrain(maze)
    finish(terrain.survey())
    survey = finish(take_survey(terrain, puzzle.layout & maze.floor, puzzle.player))
    deadlocks = Deadlocks(terrain, survey.forward.quotas, Windows(), memory)
    for here, pushes in graph.items():
        layout, reach = here
        boxes = layout & maze.floor
        if boxes & ~maze.live or finish(deadlocks.lost(layout, reach, boxes)):
            assert here not in distance, level
            pruned["lost"] += not boxes & ~maze.live
        elif maze.longest_row == 1 and distance.get(here):
            urgent = finish(urgent_boxes(maze, boxes, reach))
            kept = [distance.get(there) for box, there in pushes if box & urgent]
            assert distance[here] - 1 in kept, level
            pruned["forced"] += len(kept) < len(pushes)
    return pruned


@pytest.mark.parametrize("classic", [True, False])
def test_no_pruning_loses_a_win(classic):
    levels = (random_level(seed, (4, 6), (2, 4), classic=classic) for seed in range(runs(100, 250)))
    pruned = sum(map(check_prunings, levels), Counter())
    assert pruned["lost"] > runs(200, 500)
    assert pruned["forced"] > runs(8, 20) or not classic


def test_windows_and_their_traps_rule_out_only_what_is_useless(monkeypatch):
    """Narrow windows, so that boxes come and go even on these boards."""
    monkeypatch.setattr(windows_module, "SQUARES", 7)
    monkeypatch.setattr(windows_module, "CORE", 3)
    lost = traps = 0
    for seed in range(120):
        puzzle = finish(pose(Game(random_level(seed, (5, 6), (2, 4), classic=True))))
        if not (puzzle and (graph := push_graph(puzzle))):
            continue
        maze, boxes, player, _ = puzzle
        winnable, terrain, windows = pushes_to_win(graph, maze), Terrain(maze), Windows()
        finish(terrain.survey())
        course = finish(take_survey(terrain, boxes, player)).course()
        if boxes & ~maze.live:
            continue
        finish(windows.open(course, Memory()))
        for here in graph:
            if here in winnable:
                assert not windows.objector(*here, pulling=False), seed
                assert not windows.objector(*here, pulling=True), seed
            elif not here[0] & ~maze.live and (window := windows.objector(*here, pulling=False)):
                lost += 1
                if lost % 5 == 0:
                    trap = window.trap(*here, pulling=False)
                    assert trap.catches(*here)
                    assert not any(trap.catches(*there) for there in winnable), seed
                    traps += bool(winnable)
    assert lost > 500
    assert traps > 50
