"""A benchmark's figure beside its target."""

from typing import NamedTuple


class Row(NamedTuple):
    what: str
    value: float
    limit: float
    detail: str

    def __str__(self):
        verdict = "ok" if self.value <= self.limit else "MISS"
        return f"{verdict:4} {self.what}: {self.value:.2f}, at most {self.limit} ({self.detail})"


def report(rows):
    """Print each row as it comes. Gives the exit status, which is 1 if any is a miss."""
    status = 0
    for row in rows:
        print(row, flush=True)
        if row.value > row.limit:
            status = 1
    return status
