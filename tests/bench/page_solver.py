"""What the Solve button wins in headless Chromium, beside the solver in CPython.

    python -m tests.bench.page_solver [--levels DIR] [--only NAME ...]

Times run from the key to the start of the solution's playback. Exits 1 on a miss.
"""

import math

from game.bridge.searching import SECONDS
from game.solver import solve
from tests.bench.page import fresh_player, run_parts
from tests.bench.rows import Row
from tests.bench.solver import hard_sets, level_sets, untuned_sets

# Resolves with the milliseconds until the solution shows, or with null if the search ends or the
# time passes without one.
SOLVED = """(limit) => {
  window.timed = new Promise((resolve) => {
    const [visit, said] = ["visit", "said"].map((id) => document.getElementById(id));
    const observer = new MutationObserver(() => {
      end(visit.hidden ? null : performance.now() - since);
    });
    const timer = setTimeout(() => end(null), limit);
    function end(result) {
      observer.disconnect();
      clearTimeout(timer);
      resolve(result);
    }
    observer.observe(said, { childList: true, subtree: true });
  });
}"""


def seconds_to_solve(player, level, limit):
    """Infinite if Solve has not won by the limit. At its own limit it is left to end by itself."""
    player.play(level).settle()
    player.page.evaluate(SOLVED, 1000 * (limit if limit < SECONDS else 2 * SECONDS))
    player.press("o")
    player.button("Show the solution").press("Enter")  # the time counts from the last key
    milliseconds = player.page.evaluate("timed")
    player.press("Escape")
    return math.inf if milliseconds is None else milliseconds / 1000


def small(playwright, levels):
    with fresh_player(playwright) as player:
        for group in level_sets(levels):
            if group.browser_target:
                times = [seconds_to_solve(player, level, group.seconds) for level in group.levels]
                unsolved = times.count(math.inf)
                what = f"{group.name}, {group.seconds} s each, levels not solved"
                yield Row(what, unsolved, len(times) - group.browser_target, f"of {len(times)}")


def tuned(playwright, levels):
    """About 15 levels of each hard set, evenly spread."""
    for group in level_sets(levels) + hard_sets(levels):
        if group.seconds == 5:
            sample = group.levels[:: round(len(group.levels) / 15)]
            yield beside_cpython(playwright, group.name, sample, group.seconds)


def untuned(playwright, levels):
    for name, sample in untuned_sets(levels):
        yield beside_cpython(playwright, name, sample, SECONDS // 2)


def beside_cpython(playwright, name, levels, seconds):
    """The levels that CPython solves get twice its time."""
    solved = [level for level in levels if solve(level, seconds).verdict == "solved"]
    with fresh_player(playwright) as player:
        times = [seconds_to_solve(player, level, 2 * seconds) for level in solved]
    what = f"{name}: solved by CPython in {seconds} s, and not here in {2 * seconds}"
    return Row(what, times.count(math.inf), 0, f"of {len(solved)}, from {len(levels)}")


if __name__ == "__main__":
    raise SystemExit(run_parts(__doc__, [small, tuned, untuned]))
