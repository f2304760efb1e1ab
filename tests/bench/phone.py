"""What playing costs a phone: processor time, memory and a key's delay, in headless Chromium.

    python -m tests.bench.phone [--levels DIR] [--only NAME ...]

The screen is 390×844 at twice the pixel density. Processor time and memory are those of all the
browser's processes, and memory is read from Linux's /proc. Exits 1 on a miss.
"""

import random
import re
import statistics
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from game import Session, read_input_file
from game.levels.campaign import chapters
from game.solver import Lookout
from tests.bench.page import PROBES, percentile_95, press_times, run_parts
from tests.bench.rows import Row
from tests.bench.solver import read_levels
from tests.bridge.page import WAYS
from tests.browser import chromium
from tests.drawn import drawn_file
from tests.e2e.player import KEYS, PHONE, Player

MOVES = 200
MOVES_A_SECOND = 5


class Phone(Player):
    """A player whose browser can be measured."""

    def __init__(self, context):
        super().__init__(context.pages[0])
        self.page.add_init_script(PROBES)
        self._tools = context.browser.new_browser_cdp_session()

    def _processes(self):
        return self._tools.send("SystemInfo.getProcessInfo")["processInfo"]

    def seconds(self):
        return sum(process["cpuTime"] for process in self._processes())

    def megabytes(self):
        reports = (Path(f"/proc/{it['id']}/smaps_rollup").read_text() for it in self._processes())
        return sum(int(re.search(r"Pss: +(\d+)", report)[1]) for report in reports) / 1000

    def wait(self, seconds):
        self.page.wait_for_timeout(1000 * max(0, seconds))


@contextmanager
def returning_phone(playwright):
    """A browser that has just been started, on a profile that has visited the game before."""
    options = {"executable_path": chromium(), **PHONE}
    with tempfile.TemporaryDirectory() as profile:
        with playwright.chromium.launch_persistent_context(profile, **options) as context:
            Player(context.pages[0]).visit().wait_for_snapshot()
        with playwright.chromium.launch_persistent_context(profile, **options) as context:
            yield Phone(context)


def wandering(level, count):
    """Moves in LURD that walk and push at random, but never leave a box plainly lost."""
    chance, session, lookout, moves = random.Random(1), Session(level), Lookout(level), ""
    way = "u"
    while len(moves) < count:
        way = chance.choice([way, way, *"udlr"])
        session.send(f"MOVE {WAYS[way]} 1")
        if session.game.moves == len(moves):
            continue
        if lookout.lost(session.game) or session.game.ending:
            session.undo()
        else:
            moves += way
    return moves


def share_of_a_core(playwright, level, has_warnings):
    with returning_phone(playwright) as phone:
        phone.play(level)
        if not has_warnings:
            phone["warnings"].dispatch_event("click")
        moves = wandering(level, MOVES)
        phone.wait(2)
        began, used = time.monotonic(), phone.seconds()
        for count, move in enumerate(moves, 1):
            phone.walk(move)
            time.sleep(max(0, began + count / MOVES_A_SECOND - time.monotonic()))
        used = phone.seconds() - used
        assert phone["moves"].inner_text() == str(MOVES)
        return used * MOVES_A_SECOND / MOVES


def processor(playwright, levels):
    if not levels:
        return
    level = read_levels(levels / "Original.xsb")[28]
    without, with_them = (share_of_a_core(playwright, level, is_on) for is_on in (False, True))
    yield Row("XSokoban 29 without warnings, per cent of a core", 100 * without, 10, "")
    detail = f"{100 * with_them:.1f} per cent of a core"
    yield Row("the same with warnings, times that", with_them / without, 1.3, detail)


def memory(playwright, levels):
    """Both levels are cramped. The second is there because a Hint finds no win on it."""
    if not levels:
        return
    sharpen = read_levels(levels / "Sharpen.slc")
    for number in 3, 37:
        yield from memory_of_a_hint(playwright, sharpen[number - 1], f"Sharpen {number}")


def memory_of_a_hint(playwright, level, name):
    with returning_phone(playwright) as phone:
        phone.play(level).wait(5)
        before = most = phone.megabytes()
        began = time.monotonic()
        phone.press("h")
        phone["search"].wait_for()
        while phone["search"].is_visible():
            most = max(most, phone.megabytes())
            phone.wait(0.5)
        detail = f"above {before:.0f} MB, in a search of {time.monotonic() - began:.0f} s"
        yield Row(f"MB that a Hint adds on {name}", most - before, 120, detail)
        phone.wait(20)
        yield Row("MB still held 20 s after the search", phone.megabytes() - before, 30, "")


def par(playwright, _):
    """Keys are pressed while the par of a newly opened level is sought."""
    times, added, held = [], [], []
    for seed in range(1000, 1004):
        with returning_phone(playwright) as phone:
            phone.visit().wait(5)
            before = most = phone.megabytes()
            phone.play(read_input_file(drawn_file(6, seed)).level)
            for key in random.Random(seed).choices(list(KEYS.values()), k=30):
                times += press_times(phone, [key])
                most = max(most, phone.megabytes())
            phone.wait(20)
            added.append(most - before)
            held.append(phone.megabytes() - before)
    detail = f"median {statistics.median(times):.1f} of {len(times)}"
    yield Row(
        "a key beside a par's search, ms at the 95th percentile", percentile_95(times), 16, detail
    )
    yield Row("MB that a par of six boxes adds, at most", max(added), 120, "")
    yield Row("MB still held 20 s later", max(held), 30, "")


def keys(playwright, _):
    chance, times = random.Random(1), []
    with returning_phone(playwright) as phone:
        for chapter in chapters():
            phone.play(chapter.stages[-1].level).wait(1)
            times += press_times(phone, chance.choices(list(KEYS.values()), k=20))
    detail = f"median {statistics.median(times):.1f} of {len(times)}"
    yield Row("a key in the campaign, ms at the 95th percentile", percentile_95(times), 8, detail)


if __name__ == "__main__":
    raise SystemExit(run_parts(__doc__, [processor, memory, par, keys]))
