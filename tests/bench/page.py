"""The page's speed in headless Chromium, beside the command line.

    python -m tests.bench.page [--levels DIR] [--only NAME ...]

Times are taken inside the page. Exits 1 on a miss.
"""

import random
import statistics
import subprocess
import time
from argparse import ArgumentParser
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from game import Box, Level, write_input_file
from game.formats.collection import read_collection
from game.formats.sok_writer import write_xsb
from game.grading.generated import mixed_file
from game.levels.campaign import chapters
from tests.bench.solver import level_sets, measure
from tests.bench.transcripts import GAME, LARGE, Row
from tests.browser import launch
from tests.e2e.player import DESKTOP, KEYS, Player
from tests.support import ROOT

# `changeOf` resolves when an element next changes; `since` is the latest input event's time.
PROBES = """
for (const type of ["keydown", "pointerup", "click", "input", "change"]) {
  addEventListener(type, (event) => (window.since = event.timeStamp), true);
}
window.changeOf = (id, wanted) => new Promise((resolve) => {
  const element = document.getElementById(id);
  const observer = new MutationObserver(() => {
    if (!element.textContent.match(wanted) || !element.textContent) return;
    observer.disconnect();
    resolve(performance.now() - since);
  });
  observer.observe(element, { childList: true, characterData: true, subtree: true });
});
"""

# Reading a pixel back makes the canvas finish its drawing, which it would otherwise put off.
DRAWN = """([id, wanted, canvas]) => {
  window.timed = changeOf(id, wanted).then(() => {
    if (canvas) document.getElementById(canvas).getContext("2d").getImageData(0, 0, 1, 1);
    return performance.now() - since;
  });
}"""


SOLVE = """
window.Worker = class extends Worker {
  constructor(...options) {
    super(...options);
    window.solve = (source, seconds) => new Promise((resolve) => {
      const ticket = 1e9;
      this.addEventListener("message", function listen({ data }) {
        const result = data.ticket === ticket && JSON.parse(data.json).result;
        if (result) resolve(result.lurd, this.removeEventListener("message", listen));
      });
      this.postMessage({ ticket, name: "editor.solve", json: JSON.stringify({ seconds }), source });
    });
  }
};
"""


@contextmanager
def fresh_player(playwright):
    browser = launch(playwright)
    page = browser.new_page(**DESKTOP)
    page.add_init_script(PROBES)
    try:
        yield Player(page)
    finally:
        browser.close()


def timed(player, action, element, wanted="", canvas=None):
    """Milliseconds from the action's input event until the element changes."""
    player.page.evaluate(DRAWN, [element, wanted, canvas])
    action()
    return player.page.evaluate("timed")


def percentile_95(times):
    return statistics.quantiles(times, n=20)[-1]


def transcripts(playwright, _):
    for what, text in (
        ("300,000 commands on 10×10", mixed_file(1, 300_000)),
        ("20,000 commands on 100×100", mixed_file(2, 20_000, **LARGE)),
    ):
        page, command_line = [], []
        for _ in range(3):
            with fresh_player(playwright) as player:
                player.visit("#transcript").pick_file("Open a file", text.encode())
                expect(player["input"]).not_to_have_value("")
                page.append(timed(player, player.button("Run").click, "run-status"))
            start = time.perf_counter()
            quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
            subprocess.run(GAME, input=text.encode(), check=True, cwd=ROOT, **quiet)
            command_line.append(1000 * (time.perf_counter() - start))
        ours, theirs = statistics.median(page), statistics.median(command_line)
        detail = f"{ours:.0f} ms against {theirs:.0f} ms"
        yield Row(f"{what}, times the command line", ours / theirs, 3.5, detail)


def long_transcript(playwright, _):
    text = write_input_file(Level(rows=500, cols=500, player=(0, 0)), ["DISPLAY"] * 105)
    watch = """window.pause = 0; let last = performance.now();
        setInterval(() => { pause = Math.max(pause, -last + (last = performance.now())); }, 4)"""
    with fresh_player(playwright) as player:
        player.visit("#transcript").page.get_by_label("Input file").fill(text)
        player.page.evaluate(watch)
        player.click("Run")
        size = len(player.download("Download transcript")) / 2**20
        pause = player.page.evaluate("pause")
    yield Row("the page's longest pause, ms", pause, 200, f"running and saving {size:.0f} MB")


def scattered(boxes):
    """A 200×200 board with no walls, and a box beside the player."""
    chance = random.Random(boxes)
    squares = [
        (r, c) for r in range(200) for c in range(200) if max(abs(r - 100), abs(c - 100)) > 2
    ]
    places = [(100, 101), *chance.sample(squares, boxes - 1)]
    return Level(
        rows=200,
        cols=200,
        player=(100, 100),
        strength=4,
        boxes=tuple(Box(at, f"box{n}", chance.randint(1, 3)) for n, at in enumerate(places)),
        targets=frozenset(chance.sample(squares, boxes)),
    )


def press_times(player, keys, pause=150):
    times = []
    for key in keys:
        times.append(timed(player, lambda key=key: player.press(key), "said", canvas="board"))
        player.page.wait_for_timeout(pause)
    return times


def destination_times(player, level):
    """Chooses the box nearest the player. The times until the nearest squares show, and all."""
    row, col = level.player
    to = min((box.at for box in level.boxes), key=lambda at: abs(at[0] - row) + abs(at[1] - col))
    path = "d" * (to[0] - row) + "u" * (row - to[0]) + "r" * (to[1] - col) + "l" * (col - to[1])
    times = []
    for words in ["box", "in all|cannot"] * 6:
        press_times(player, [f"Shift+{KEYS[way]}" for way in path])
        times.append(timed(player, lambda: player.press("Enter"), "said", words, "board"))
        player.press("Escape")
    return times[::2], times[1::2]


def responses(playwright, levels):
    groups = [
        ("campaign", [chapter.stages[-1].level for chapter in chapters()], 16, []),
        (
            "campaign, after 10,000 moves",
            [chapters()[0].stages[0].level],
            16,
            ["MOVE S 1", "MOVE N 1"] * 5000,
        ),
        ("200×200, 11,000 scattered boxes", [scattered(11_000)], 50, []),
        ("200×200, 20 boxes", [scattered(20)], 50, []),
    ]
    if levels:
        aeternus = read_collection((levels / "Aeternus.slc").read_bytes()).entry(1).level()
        groups.append(("Aeternus", [aeternus], 50, []))
    chance = random.Random(1)
    for name, group, limit, commands in groups:
        times = defaultdict(list)
        with fresh_player(playwright) as player:
            for level in group:
                player.play(level, commands).page.wait_for_timeout(1000)
                nearest, every = destination_times(player, level)
                times["where a box can go, the squares in view"] += nearest
                times["where a box can go, every square"] += every
                keys = chance.choices(list(KEYS.values()), k=120 // len(group))
                times["key to drawn board"] += press_times(player, keys)
                times["a held key to drawn board"] += press_times(player, keys[::-1], pause=30)
                times["undo"] += press_times(
                    player, "z" * min(len(keys), int(player["moves"].inner_text()))
                )
        for what, samples in times.items():
            detail = f"median {statistics.median(samples):.1f} of {len(samples)}"
            worst = min(percentile_95(samples), max(samples))
            yield Row(f"{name}: {what}, ms at the 95th percentile", worst, limit, detail)


def collections(playwright, levels):
    if not levels:
        return
    originals = read_collection((levels / "Original.xsb").read_bytes()).entries
    boards = [write_xsb(entry.level()) for entry in originals]
    times = {}
    for count in 1000, 10_000:
        content = "\n".join(boards[n % len(boards)] for n in range(count)).encode()
        with fresh_player(playwright) as player:
            player.visit("#levels")
            expect(player["shelf"]).to_contain_text("stars")
            times[count] = timed(
                player,
                lambda content=content: player.pick_file("Open a collection", content),
                "shelf",
                f"{count:,} levels",
            )
    yield Row("1,000 levels opened and shown, ms", times[1000], 1000, "XSokoban, repeated")
    yield Row(
        "ten times the levels, times", times[10_000] / times[1000], 12, f"{times[10_000]:.0f} ms"
    )


def scrubbing(playwright, _):
    for name, text in (
        ("10×10", mixed_file(1, 100_000)),
        ("100×100", mixed_file(2, 100_000, **LARGE)),
    ):
        with fresh_player(playwright) as player:
            player.visit("#transcript").pick_file("Open a file", text.encode())
            expect(player["input"]).not_to_have_value("")
            ready = timed(player, player.button("Step through").click, "step-count")
            times = [
                timed(
                    player,
                    lambda at=at: player["step-slider"].fill(str(at)),
                    "step-count",
                    canvas="step-board",
                )
                for at in random.Random(1).sample(range(1, 100_000), 60)
            ]
        detail = f"median {statistics.median(times):.1f}; ready in {ready:.0f} ms"
        what = f"a jump in 100,000 commands on {name}, ms at the 95th percentile"
        yield Row(what, percentile_95(times), 50, detail)


def solver(playwright, levels):
    """Asks the worker directly, as the editor does: the page has no field for the time limit."""
    for group in level_sets(levels) if levels else ():
        with fresh_player(playwright) as player:
            player.page.add_init_script(SOLVE)
            player.visit()

            def solve(level, seconds, player=player):
                arguments = [write_input_file(level), seconds]
                return player.page.evaluate("pair => solve(...pair)", arguments)

            solve(group.levels[0], 1)  # loads the solver
            unsolved, longest = measure(solve, group)
        count = len(group.levels)
        detail = f"{count - len(unsolved)} of {count} solved; the longest took {longest:.2f} s"
        what = f"{group.name}, {group.seconds} s each, levels not solved"
        yield Row(what, len(unsolved), count - group.browser_target, detail)


PARTS = {
    part.__name__: part
    for part in (transcripts, long_transcript, responses, collections, scrubbing, solver)
}


def main(arguments=None):
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--levels", type=Path, help="a folder with the public collections")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    options = parser.parse_args(arguments)
    missed = False
    with sync_playwright() as playwright:
        for name in options.only:
            for row in PARTS[name](playwright, options.levels):
                print(row, flush=True)
                missed |= row.value > row.limit
    return int(missed)


if __name__ == "__main__":
    raise SystemExit(main())
