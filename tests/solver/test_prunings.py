"""Each pruning on every position of seeded boards, where a lucky search cannot hide a fault."""

import copy
from collections import Counter, defaultdict

import pytest

from game.core.rules import Game
from game.core.work import finish
from game.solver.corrals import urgent_boxes
from game.solver.deadlocks import Deadlocks
from game.solver.memory import Memory
from game.solver.puzzle import pose
from game.solver.site import survey_site
from game.solver.ways import Terrain
from tests.solver.oracle import random_level

MOST_POSITIONS = 1500


def push_graph(puzzle):
    """Position to [(box, next position)], with no pruning at all; None if there are too many."""
    board = copy.copy(puzzle.board)
    board.live = board.floor

    def position(layout, player):
        return layout, finish(board.flood(player, board.floor & ~layout))

    graph, todo = {}, [position(puzzle.layout, puzzle.player)]
    while todo and len(graph) < MOST_POSITIONS:
        if (here := todo.pop()) not in graph:
            graph[here] = [(box, position(after, box)) for box, _, after in board.pushes(*here)]
            todo += [there for _, there in graph[here]]
    return None if todo else graph


def pushes_to_win(graph, board):
    sources = defaultdict(list)
    for here, pushes in graph.items():
        for _, there in pushes:
            sources[there].append(here)
    queue = [here for here in graph if here[0] & board.floor == board.targets]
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
    board, memory = puzzle.board, Memory()
    distance = pushes_to_win(graph, board)
    terrain = Terrain(board)
    finish(terrain.survey())
    site = finish(survey_site(terrain, puzzle.layout & board.floor))
    deadlocks = Deadlocks(terrain, site.quotas, memory)
    for here, pushes in graph.items():
        layout, reach = here
        boxes = layout & board.floor
        if boxes & ~board.live or finish(deadlocks.lost(layout, reach, boxes)):
            assert here not in distance, level
            pruned["lost"] += not boxes & ~board.live
        elif board.longest_row == 1 and distance.get(here):
            urgent = finish(urgent_boxes(board, boxes, reach))
            kept = [distance.get(there) for box, there in pushes if box & urgent]
            assert distance[here] - 1 in kept, level
            pruned["forced"] += len(kept) < len(pushes)
    return pruned


@pytest.mark.parametrize("classic", [True, False])
def test_no_pruning_loses_a_win(classic):
    levels = (random_level(seed, (4, 6), (2, 4), classic=classic) for seed in range(250))
    pruned = sum(map(check_prunings, levels), Counter())
    assert pruned["lost"] > 500
    assert pruned["forced"] > 20 or not classic
