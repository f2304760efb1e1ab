"""A solver that knows weights, rows of boxes and food. docs/solver.md says how it works."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.solver.api import Progress, Result, shortest, solve, solving

__all__ = ["Progress", "Result", "shortest", "solve", "solving"]


def __getattr__(name: str) -> object:
    # The page imports `game.solver.stuck` as it starts, and must not wait for the searches.
    if name in __all__:
        return getattr(import_module("game.solver.api"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
