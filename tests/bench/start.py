"""How soon the page starts in headless Chromium, beside stock Pyodide loading micropip.

    python -m tests.bench.start [--rounds 5] [--only disk host slow]

Times are taken inside the page, from navigation. Exits 1 on a miss.
"""

import shutil
import statistics
import tempfile
from argparse import ArgumentParser
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from tests.bench.rows import Row, report
from tests.browser import chromium
from tests.e2e.player import FILE_URL, HAS_SNAPSHOT, PHONE, STARTS
from tests.host import Host
from tests.support import ROOT

SLOW_LINK = {"rate": 10e6 / 8, "delay": 0.040}

# For each place that the page comes from: the visit, what is timed, and its most per cent of stock.
TARGETS = {
    "disk": [("first", "ready", 40), ("first", "first_sight", 15), ("return", "ready", 25)],
    "host": [("first", "ready", 50), ("return", "ready", 25)],
    "slow": [("first", "ready", 47), ("first", "first_sight", 15)],
}

STOCK_PAGE = """<script type="module">
import {{ loadPyodide }} from "./pyodide/pyodide.mjs";
const pyodide = await loadPyodide();
await pyodide.loadPackage(new URL("{micropip}", location).href);
pyodide.pyimport("micropip");
document.documentElement.dataset.engine = "ready";
</script>"""

# A key is pressed at once, so that the first move is made as soon as it can be.
PROBE = """
addEventListener("DOMContentLoaded", () => {
  const moves = document.getElementById("moves");
  if (!moves) return;
  window.moved = new Promise((resolve) => new MutationObserver(() => {
    if (moves.textContent > before) resolve(performance.now());
  }).observe(moves, { characterData: true, subtree: true }));
  const before = moves.textContent;
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }));
});
window.ready = new Promise((resolve, reject) => new MutationObserver(() => {
  if (document.getElementById("board")?.hasAttribute("width")) window.drawn ??= performance.now();
  const { engine } = document.documentElement.dataset;
  if (engine === "ready") resolve(performance.now());
  if (engine === "failed") reject(document.getElementById("engine-cause").textContent);
}).observe(document, { subtree: true, attributeFilter: ["width", "data-engine"] }));
"""
READINGS = """async () => [
  await ready,
  await window.moved,
  Math.max(window.drawn, performance.getEntriesByName("first-contentful-paint")[0]?.startTime),
  performance.timeOrigin,
]"""


class Start(NamedTuple):
    ready: float
    first_move: float
    first_sight: float
    bytes: int


def make_site(site):
    shutil.copytree(ROOT / "dist", site / "ours")
    shutil.copytree(ROOT / "node_modules/pyodide", site / "pyodide")
    (micropip,) = ROOT.glob(".build/wheels/micropip-*.whl")
    shutil.copy(micropip, site)
    (site / "index.html").write_text(STOCK_PAGE.format(micropip=micropip.name))


@contextmanager
def opened(playwright, profile):
    """A browser that has just been started on this profile."""
    context = playwright.chromium.launch_persistent_context(
        profile, executable_path=chromium(), **PHONE
    )
    context.add_init_script(PROBE)
    context.pages[0].wait_for_timeout(1500)  # the browser's own start is not the page's
    try:
        yield context.pages[0]
    finally:
        context.close()


def load(page, url, host):
    host.answers.clear()
    page.goto(url, wait_until="commit")
    ready, first_move, first_sight, origin = page.evaluate(READINGS)
    # A game asks for the solver's part as it opens, but no move waits for that.
    sizes = (size for asked_at, _, size in host.answers if 1000 * asked_at < origin + ready)
    return Start(ready, first_move, first_sight, sum(sizes))


def one_round(playwright, place, host):
    """The stock start, our first visit, and a return after the browser has been closed."""
    url = FILE_URL if place == "disk" else f"{host.url}/ours/"
    with tempfile.TemporaryDirectory() as profile, opened(playwright, profile) as page:
        starts = {"stock": load(page, host.url, host)}
    with tempfile.TemporaryDirectory() as profile:
        with opened(playwright, profile) as page:
            starts["first"] = load(page, url, host)
            if place == "slow":
                return starts
            page.wait_for_function(HAS_SNAPSHOT, polling=250)
            if place == "host":
                page.wait_for_function("navigator.serviceWorker.controller", polling=250)
        with opened(playwright, profile) as page:
            starts["return"] = load(page, url, host)
            assert page.evaluate(STARTS) == ["ready from snapshot"]
    return starts


def rows(place, rounds):
    def median(visit, what):
        return statistics.median(getattr(starts[visit], what) for starts in rounds)

    for visit, what, limit in TARGETS[place]:
        ours, theirs = median(visit, what), median("stock", "ready")
        title = f"{place}, {visit} visit: {what.replace('_', ' ')}, per cent of stock Pyodide"
        detail = f"{ours:.0f} ms against {theirs:.0f} ms"
        if what == "ready":
            detail += f"; the first move at {median(visit, 'first_move'):.0f} ms"
        yield Row(title, 100 * ours / theirs, limit, detail)
    if place == "slow":
        ours, theirs = median("first", "bytes"), median("stock", "bytes")
        yield Row("MB before the first move", ours / 1e6, 4.3, f"{ours:,.0f} against {theirs:,.0f}")


def main():
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--only", nargs="+", choices=TARGETS, default=list(TARGETS))
    options = parser.parse_args()
    statuses = []
    with tempfile.TemporaryDirectory() as site, sync_playwright() as playwright:
        make_site(Path(site))
        for place in options.only:
            with Host(site, gzips=True, **(SLOW_LINK if place == "slow" else {})) as host:
                host.compress_ahead()
                rounds = [one_round(playwright, place, host) for _ in range(options.rounds)]
            statuses.append(report(rows(place, rounds)))
    return max(statuses)


if __name__ == "__main__":
    raise SystemExit(main())
