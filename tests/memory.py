"""A bound on the memory that a piece of a test may take."""

import tracemalloc
from contextlib import contextmanager


@contextmanager
def memory_under(limit):
    tracemalloc.start()
    try:
        yield
        assert tracemalloc.get_traced_memory()[1] < limit
    finally:
        tracemalloc.stop()
