"""How soon the page starts in headless Chromium, beside stock Pyodide with micropip.

    python -m tests.bench.start [--rounds 5]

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

from tests.bench.transcripts import Row
from tests.browser import chromium
from tests.e2e.player import DESKTOP, FILE_URL
from tests.host import Host
from tests.support import ROOT

SLOW_LINK = {"rate": 10e6 / 8, "delay": 0.040}

# The stock page installs only the wheels that it needs in order to import the game.
STOCK_PAGE = """<script type="module">
import {{ loadPyodide }} from "./pyodide/pyodide.mjs";
const pyodide = await loadPyodide();
await pyodide.loadPackage(new URL("{micropip}", location).href);
const urls = pyodide.toPy({wheels}.map((name) => new URL(name, location).href));
await pyodide.pyimport("micropip").install.callKwargs(urls, {{ deps: false }});
pyodide.runPython("import game");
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
    first = (ROOT / ".build/parts/first.zip").read_bytes()
    wheels = [Path(shutil.copy(wheel, site)).name for wheel in ROOT.glob(".build/*/*.whl")]
    (micropip,) = (name for name in wheels if name.startswith("micropip"))
    packages = {name: name.partition("-")[0].replace("snackoban", "game") for name in wheels}
    needed = [name for name in wheels if f"{packages[name]}/__init__.pyc".encode() in first]
    (site / "index.html").write_text(STOCK_PAGE.format(micropip=micropip, wheels=needed))


@contextmanager
def opened(playwright, profile):
    """A browser that has just been started on this profile."""
    context = playwright.chromium.launch_persistent_context(
        profile, executable_path=chromium(), **DESKTOP
    )
    context.add_init_script(PROBE)
    context.pages[0].wait_for_timeout(2000)  # the browser's own start is not the page's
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


def one_round(playwright, fast, slow):
    starts = {}
    for name, url, host in (
        ("stock", fast.url, fast),
        ("local host", f"{fast.url}/ours/", fast),
        ("file://", FILE_URL, fast),
        ("slow stock", slow.url, slow),
        ("10 Mbit/s", f"{slow.url}/ours/", slow),
    ):
        with tempfile.TemporaryDirectory() as profile:
            with opened(playwright, profile) as page:
                starts[name] = load(page, url, host)
                if name != "10 Mbit/s":
                    continue
                page.wait_for_function("navigator.serviceWorker.controller", polling=250)
            with opened(playwright, profile) as page:
                starts["second visit"] = load(page, url, host)
    return starts


def rows(rounds):
    def median(name, what="ready"):
        return statistics.median(getattr(starts[name], what) for starts in rounds)

    for name, what, stock, limit in (
        ("10 Mbit/s", "ready", "slow stock", 50),
        ("file://", "ready", "stock", 35),
        ("second visit", "ready", "stock", 35),
        ("local host", "ready", "stock", 50),
        ("10 Mbit/s", "first_sight", "slow stock", 15),
        ("file://", "first_sight", "stock", 15),
    ):
        ours, theirs = median(name, what), median(stock)
        title = f"{name}: {what.replace('_', ' ')}, per cent of stock Pyodide"
        detail = f"{ours:.0f} ms against {theirs:.0f} ms"
        if what == "ready":
            detail += f"; the first move at {median(name, 'first_move'):.0f} ms"
        yield Row(title, 100 * ours / theirs, limit, detail)
    ours, theirs = median("10 Mbit/s", "bytes"), median("slow stock", "bytes")
    yield Row("MB before the first move", ours / 1e6, 4.3, f"{ours:,.0f} against {theirs:,.0f}")


def main():
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=5)
    count = parser.parse_args().rounds
    with (
        tempfile.TemporaryDirectory() as site,
        Host(site, gzips=True) as fast,
        Host(site, gzips=True, **SLOW_LINK) as slow,
        sync_playwright() as playwright,
    ):
        make_site(Path(site))
        fast.compress_ahead()
        results = list(rows([one_round(playwright, fast, slow) for _ in range(count)]))
    print(*results, sep="\n")
    return any(row.value > row.limit for row in results)


if __name__ == "__main__":
    raise SystemExit(main())
