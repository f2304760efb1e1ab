from itertools import count

import pytest

from game.core import work


@pytest.fixture
def clock(monkeypatch):
    """A clock that moves a millisecond each time that the solver reads it, once for each pause."""
    readings = count()
    monkeypatch.setattr(work, "perf_counter", lambda: next(readings) / 1000)
