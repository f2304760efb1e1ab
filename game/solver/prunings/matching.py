"""Whether every box can still have a goal of its own.

A box on an empty board can go wherever it could among other boxes, pushed alone or in a row. So
each goal has a *catchment*, outside which no box can ever serve it, and any set of goals needs as
many boxes in its catchments as it has members (Hall's condition). Only the likeliest sets are
tested, which may miss a lost position but never condemns a good one.
"""

from game.core.work import Work
from game.solver.board.bits import singles
from game.solver.board.macro_moves import span
from game.solver.board.ways import Terrain

_MOST_WORK = 50_000  # goals times squares; beyond it, the catchments cost more than they save
_MOST_ZONES = 60

Quotas = list[tuple[int, int]]
"""Sets of squares, each with the number of boxes that it must hold."""


def find_quotas(terrain: Terrain, goals: int, pulling: bool) -> Work[Quotas]:
    """The quotas for a search that pushes boxes to the goals, or pulls them there."""
    if goals.bit_count() * terrain.maze.floor.bit_count() > _MOST_WORK:
        return []
    ways = yield from terrain.ways(0)
    catchments = []
    zones = [terrain.maze.floor]  # the squares of a zone all serve the same goals
    for goal in singles(goals):
        catchment = yield from span(terrain.maze, ways, goal, not pulling)
        catchments.append(catchment)
        if len(zones) < _MOST_ZONES:
            zones = [
                part for zone in zones for part in (zone & catchment, zone & ~catchment) if part
            ]
        yield

    areas = set(catchments)
    for zone in zones:
        beyond = 0  # the catchments of the goals that this zone cannot serve
        for catchment in catchments:
            if not catchment & zone:
                beyond |= catchment
        areas.add(beyond)
        yield
    quotas = []
    for area in sorted(areas - {0}):
        quotas.append((area, sum(catchment | area == area for catchment in catchments)))
        yield
    return quotas


def falls_short(quotas: Quotas, layout: int) -> bool:
    return any((layout & area).bit_count() < boxes for area, boxes in quotas)
