from itertools import count

import pytest

from game.solver import attempt


@pytest.fixture
def clock(monkeypatch):
    """A clock that moves a millisecond each time that the solver reads it, once for each pause."""
    readings = count()
    monkeypatch.setattr(attempt, "perf_counter", lambda: next(readings) / 1000)
