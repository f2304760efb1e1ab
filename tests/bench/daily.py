"""The book of days and the review, on the command line and in headless Chromium.

    python -m tests.bench.daily [--days N] [--check-all]

Times on the page are taken inside it. Exits 1 on a miss.
"""

import random
import subprocess
import sys
from argparse import ArgumentParser
from datetime import date
from functools import partial
from statistics import median
from time import perf_counter

from playwright.sync_api import expect, sync_playwright

from game.core.commands import Move
from game.core.rules import Game
from game.make.generator import DIFFICULTIES, book
from game.make.generator.book_writer import BOOK
from game.solver import shortest
from tests.bench.page import fresh_player, timed
from tests.bench.rows import Row, report
from tests.bench.transcripts import GAME
from tests.generator.promises import check, fewest_by_solver
from tests.support import ROOT

DAYS = list(book.lines())
WRONG_PUSHES, WRONG_STEPS = 0.8, 0.1  # how often a clumsy player takes a random one

# Every day of the book has come. Playwright's own clock would change the page's timings too.
AFTER_THE_BOOK = f"""
const ahead = Date.parse("{DAYS[-1]}T12:00") - Date.now();
window.Date = class extends Date {{
  constructor(...parts) {{
    super(...(parts.length ? parts : [Date.now() + ahead]));
  }}
}};
"""


def clumsy_win(level, chance):
    """LURD that follows a shortest win, but strays at random wherever that keeps a win."""
    game, letters, plan = Game(level), [], []
    while not game.won:
        plan = plan or plan_for(game)
        direction = plan.pop(0)
        stray, trial = chance.choice(game.legal_steps()), game.copy()
        odds = WRONG_PUSHES if trial.move(Move(stray)).pushes else WRONG_STEPS
        if chance.random() < odds and not trial.won and (plan_then := plan_for(trial)):
            direction, plan = stray, plan_then
        game.move(Move(direction))
        letters.append(direction.lurd)
    return "".join(letters)


def plan_for(game):
    position = game.position()
    return list(shortest(position, keep_food=True).directions or shortest(position).directions)


def command_line(days):
    times = []
    for day in days:
        started = perf_counter()
        subprocess.run(
            [*GAME, "generate", "--daily", day], check=True, capture_output=True, cwd=ROOT
        )
        times.append(1000 * (perf_counter() - started))
    yield Row("generate --daily, median ms", median(times), 200, f"longest {max(times):.0f}")


def page(playwright, days):
    opened, reviewed, excess = [], [], []
    with fresh_player(playwright) as player:
        player.page.add_init_script(AFTER_THE_BOOK)
        player.visit().page.wait_for_timeout(2000)  # for the parts that follow the first
        for day in days:
            made = book.look_up(date.fromisoformat(day))
            moves = clumsy_win(made.level, random.Random(day))
            excess.append(len(moves) - made.par)
            go = partial(
                player.page.evaluate, f"since = performance.now(), location = '#daily={day}'"
            )
            opened.append(timed(player, go, "level-place", day, canvas="board"))
            player.settle().walk(moves)
            review = player["open-review"]
            expect(review).to_be_visible()
            reviewed.append(timed(player, review.click, "review-summary", "par"))
        player.go("Levels")
        started = []
        for difficulty in DIFFICULTIES:
            player["difficulty"].select_option(difficulty)
            started.append(timed(player, player["play-endless"].click, "level-place", difficulty))
            player.go("Levels")
    yield Row("opening a day, longest ms", max(opened), 200, f"median {median(opened):.0f}")
    detail = f"median {median(reviewed):.0f}, of wins a median of {median(excess):g} over par"
    yield Row("reviewing a daily, longest ms", max(reviewed), 1000, detail)
    yield Row("the first endless level, longest ms", max(started), 200, "")


def main():
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--days", type=int, default=21, help="how many days to time")
    parser.add_argument("--check-all", action="store_true", help="hold every day to its promises")
    options = parser.parse_args()
    days = DAYS[-options.days :]
    if options.check_all:
        for line in book.lines().values():
            check(book.read_line(line), fewest_by_solver)
        print(f"All {len(DAYS)} days keep their promises.")
    two_years = BOOK.stat().st_size / len(DAYS) * 731 / 1000
    rows = [Row("two years of the book, kB", two_years, 150, ""), *command_line(days)]
    with sync_playwright() as playwright:
        rows += page(playwright, days)
    return report(rows)


if __name__ == "__main__":
    sys.exit(main())
