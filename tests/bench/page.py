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
from functools import partial
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from game import Box, Level, Session, write_input_file
from game.core.work import finish
from game.formats.collection import read_collection
from game.levels.campaign import chapters
from game.solver import Adviser
from tests.bench.rows import Row, report
from tests.bench.transcripts import GAME, LARGE
from tests.bridge.page import WAYS
from tests.browser import launch
from tests.e2e.player import DESKTOP, KEYS, WATCH_WORK, Player
from tests.random_files import mixed_file
from tests.support import PUBLIC_LEVELS, ROOT

# `changeOf` resolves when an element next changes; `since` is the latest input event's time.
PROBES = """
for (const type of ["keydown", "pointerup", "click", "input", "change"]) {
  addEventListener(type, (event) => (window.since = event.timeStamp), true);
}
window.workers = [];
window.Worker = class extends Worker {
  constructor(...options) {
    super(...options);
    workers.push(this);
  }
};
window.changeOf = (id, wanted) => new Promise((resolve, reject) => {
  setTimeout(reject, 60000, `#${id} never showed "${wanted}"`);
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


# The page draws as it takes in Python's answer, so a listener that is added later hears it next.
ANSWER_DRAWN = """([wanted, canvas]) => {
  window.timed = new Promise((resolve) => {
    const heard = new AbortController();
    function hear({ data }) {
      if (!data.json?.includes(wanted)) return;
      heard.abort();
      document.getElementById(canvas).getContext("2d").getImageData(0, 0, 1, 1);
      resolve(performance.now() - since);
    }
    for (const worker of workers) worker.addEventListener("message", hear, heard);
  });
}"""


@contextmanager
def fresh_player(playwright):
    browser = launch(playwright)
    page = browser.new_page(**DESKTOP)
    page.add_init_script(PROBES + WATCH_WORK)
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
        here, there = statistics.median(page), statistics.median(command_line)
        detail = f"{here:.0f} ms against {there:.0f} ms"
        yield Row(f"{what}, times the command line", here / there, 3.5, detail)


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


def answer_time(player, key, wanted, canvas):
    """Milliseconds from the key until Python's answer with the wanted text is on the canvas."""
    player.page.evaluate(ANSWER_DRAWN, [wanted, canvas])
    player.press(key)
    return player.page.evaluate("timed")


def press_times(player, keys, pause=150):
    times = []
    for key in keys:
        times.append(answer_time(player, key, '"updates": [{', "board"))
        player.page.wait_for_timeout(pause)
    return times


def destination_times(player, level):
    """Chooses the box nearest the player. The times until the nearest squares show, and all."""
    row, col = level.player
    to = min((box.at for box in level.boxes), key=lambda at: abs(at[0] - row) + abs(at[1] - col))
    path = "d" * (to[0] - row) + "u" * (row - to[0]) + "r" * (to[1] - col) + "l" * (col - to[1])
    times = []
    for words in ["Finding|Choose|cannot", "Choose|cannot"] * 6:
        player.press(*(f"Shift+{KEYS[way]}" for way in path))
        player.page.wait_for_timeout(150)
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


def solved_collection(count):
    """A .sok file of different levels, each with a solution of 41 moves."""
    levels = []
    for number in range(count):
        nook = f"{number:015b}".replace("0", " ").replace("1", "#")
        rows = ["#" * 17, f"#{nook}#", "#" + " " * 15 + "#", "#@$" + " " * 12 + ".#", "#" * 17]
        moves = "ur" + "r" * 12 + "l" * 13 + "d" + "R" * 13
        levels.append("\n".join([f"Number {number + 1}", "", *rows, "", "Solution", moves, ""]))
    return "\n".join(levels).encode()


def shelf_times(playwright, count):
    """Milliseconds for each thing that a player does with a large, solved collection."""
    content, solved, times = solved_collection(count), f"{count:,} solved", {}
    with fresh_player(playwright) as player:
        player.visit("#levels").settle()
        pick = partial(player.pick_file, "Open a collection", content, "Solved")
        times["first shown"] = timed(player, pick, "shelf", f"{count:,} levels")
        expect(player["shelf"]).to_contain_text(solved)
        player.go("Play")
        player.reload().go("Levels")
        times["opened again"] = timed(player, player.button("Solved").click, "shelf", solved)
        progress = player.export()
        times["exported"] = player.page.evaluate("performance.now() - since")
    with fresh_player(playwright) as player:
        player.visit("#levels").settle()
        pick = partial(player.pick_file, "Import progress", progress)
        times["imported"] = timed(player, pick, "notices", "Imported")
    return times


def collections(playwright, _):
    few, many = shelf_times(playwright, 500), shelf_times(playwright, 5000)
    for what in "first shown", "opened again":
        yield Row(f"5,000 levels with 5,000 solutions, {what}, ms", many[what], 1000, "")
    for what in "exported", "imported":
        detail = f"{many[what]:.0f} ms against {few[what]:.0f} ms"
        yield Row(f"ten times the solutions, {what}, times", many[what] / few[what], 12, detail)


def strokes(playwright, _):
    """A key paints a square as a click does, and needs no aim."""
    for boxes in 20, 11_000:
        with fresh_player(playwright) as player:
            player.play(scattered(boxes)).click("Edit this level")
            expect(player["draft-play"]).to_be_enabled()
            player["editor-board"].focus()
            times = []
            for tool in "123" * 10:
                player.press(tool, KEYS["u"])
                player.page.wait_for_timeout(300)
                times.append(answer_time(player, "Enter", '"canUndo"', "editor-board"))
        detail = f"median {statistics.median(times):.1f} of {len(times)}"
        what = f"200×200, {boxes:,} boxes: an editor stroke, ms at the 95th percentile"
        yield Row(what, percentile_95(times), 50, detail)


def warnings(playwright, _):
    """Walks at random until a push loses the game, by the solver's word with ample time."""
    chance, times = random.Random(1), []
    with fresh_player(playwright) as player:
        for stage in (stage for chapter in chapters() for stage in chapter.stages[::2]):
            session = Session(stage.level)
            adviser = Adviser(stage.level)
            for _ in range(2000):
                way = chance.choice("udlr")
                session.send(f"MOVE {WAYS[way]} 1")
                if session.game.ending or finish(adviser.check(session.game, 30)) == "lost":
                    break
            if not session.game.ending:
                commands = [entry.command for entry in session.log]
                player.play(stage.level, commands[:-1]).page.wait_for_timeout(1000)
                times.append(timed(player, partial(player.walk, way), "stuck-text"))
    detail = f"the longest of {len(times)} took {max(times):.0f} ms"
    yield Row("from a fatal push to its warning, median ms", statistics.median(times), 500, detail)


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


def run_parts(docstring, parts):
    """Run the parts that the command line names, or else all. Gives the exit status."""
    by_name = {part.__name__: part for part in parts}
    parser = ArgumentParser(description=docstring.splitlines()[0])
    parser.add_argument("--levels", type=Path, default=PUBLIC_LEVELS, help="public collections")
    parser.add_argument("--only", nargs="+", choices=by_name, default=list(by_name))
    options = parser.parse_args()
    with sync_playwright() as playwright:
        statuses = [report(by_name[name](playwright, options.levels)) for name in options.only]
    return max(statuses)


PARTS = [transcripts, long_transcript, responses, strokes, warnings, collections, scrubbing]

if __name__ == "__main__":
    raise SystemExit(run_parts(__doc__, PARTS))
