"""A pack of 1,000 levels: its listing, and its shelf beside that of a .sok of as many.

    python -m tests.bench.packs

Exits 1 on a miss.
"""

import statistics
import subprocess
import time
from dataclasses import replace
from functools import partial
from itertools import cycle, islice

from playwright.sync_api import sync_playwright

from game import Box, campaign, write_input_file
from game.formats import lurd
from game.formats.listing import SavedGame
from game.formats.sok_writer import write_sok
from game.play.session import Session
from tests.bench.page import fresh_player, timed
from tests.bench.rows import Row, report
from tests.bench.transcripts import GAME
from tests.support import ROOT

COUNT = 1000
RUNS = 5


def files():
    """The campaign over and over, as a pack and as a .sok with the same boards and moves."""
    pack, classic = [], []
    for number, stage in enumerate(islice(cycle(campaign()), COUNT), 1):
        level = replace(stage.level, title=f"{stage.level.title} {number}")
        pack.append(write_input_file(level, stage.solution))
        session = Session(level)
        session.send(*stage.solution)
        moves = lurd.write(entry.outcome for entry in session.log)
        boxes = tuple(Box(box.at) for box in level.boxes)
        plain = replace(level, strength=1, boxes=boxes, food=())
        classic.append((plain, [SavedGame("Solution", moves)]))
    return "".join(pack).encode(), write_sok("", "", classic).encode()


def listing_seconds(content):
    start = time.perf_counter()
    listed = subprocess.run([*GAME, "levels", "-"], input=content, capture_output=True, cwd=ROOT)
    assert len(listed.stdout.splitlines()) == COUNT
    return time.perf_counter() - start


def shelf_milliseconds(playwright, content):
    """From picking the file until its shelf shows, once the readers have been loaded."""
    with fresh_player(playwright) as player:
        player.visit("#levels").pick_file("Open a collection", b"#@$.#", "First")
        player.wait_for_snapshot()  # making it would compete for the processor
        pick = partial(player.settle().pick_file, "Open a collection", content)
        return timed(player, pick, "shelf", f"{COUNT:,} levels")


def rows():
    pack, sok = files()
    seconds = statistics.median(listing_seconds(pack) for _ in range(RUNS))
    yield Row(f"a pack of {COUNT:,} levels listed, s", seconds, 1, f"{len(pack):,} bytes")
    with sync_playwright() as playwright:
        pairs = [[shelf_milliseconds(playwright, it) for it in (pack, sok)] for _ in range(RUNS)]
    here, there = map(statistics.median, zip(*pairs, strict=True))
    detail = f"{here:.0f} ms against {there:.0f} ms"
    yield Row("its shelf shown, times a .sok's", here / there, 1, detail)


if __name__ == "__main__":
    raise SystemExit(report(rows()))
