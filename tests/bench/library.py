"""How quickly Levels answers a player who has thousands of games and solutions.

    python -m tests.bench.library

The screen is 390×844 at twice the pixel density. Times run from the input to the changed cards, and
are medians of five. Exits 1 on a miss.
"""

import statistics
from functools import partial

from playwright.sync_api import expect, sync_playwright

from tests.bench.page import solved_collection, timed
from tests.bench.phone import returning_phone
from tests.bench.rows import Row, report
from tests.bridge.page import Page

FEW, MANY = 300, 3000
ROUNDS = 5
STEPS = 250  # in each game, which makes about 4 kB


def progress_with(count):
    """A progress file with a collection of so many levels, each with a solution and a game."""
    page = Page()
    shelf = page.add(solved_collection(count), "Solved")
    for index, level in enumerate(page.storage[f"index:{shelf}"]["levels"]):
        if index == 0:
            page.ask("games.choose", shelf=shelf, index=0)
            (game,) = page.walk("ud" * (STEPS // 2)).storage.kinds("game")
        else:
            # Only the latest is ever opened, so the others can share its moves.
            copy = game | {"index": index, "time": index}
            page.storage[f"game:{level}:{index:016}-0:unfinished"] = copy
    page.ask("games.choose", shelf="campaign", index=0)
    return page.export()


def measure(playwright, count):
    """Milliseconds for each action, and the megabytes that all the rounds add."""
    times = {"opening Levels": [], "changing shelf": [], "a letter of search": []}
    with returning_phone(playwright) as phone:
        phone.visit("#levels").pick_file("Import progress", progress_with(count))
        expect(phone["notices"]).to_contain_text("Imported")
        phone["to-play"].click()
        phone.page.reload()
        phone.wait_for_engine().wait(3)
        before = phone.megabytes()
        for _ in range(ROUNDS):
            open_levels = phone["to-levels"].click
            times["opening Levels"].append(timed(phone, open_levels, "cards", "First Bite"))
            phone.wait(0.5)
            change_shelf = phone.button("Solved").click
            times["changing shelf"].append(timed(phone, change_shelf, "cards", "Number 48"))
            phone.wait(0.5)
            search = partial(phone["level-search"].press, "7")
            times["a letter of search"].append(timed(phone, search, "cards", "Number 177"))
            phone.click("Campaign")
            phone["to-play"].click()
            phone.wait(0.5)
        return times, phone.megabytes() - before


def main():
    with sync_playwright() as playwright:
        (few, _), (many, megabytes) = measure(playwright, FEW), measure(playwright, MANY)
    rows = []
    for action, times in many.items():
        median, with_few = statistics.median(times), statistics.median(few[action])
        rows.append(Row(f"{MANY:,} games: {action}, ms", median, 100, f"first {times[0]:.0f}"))
        rows.append(Row(f"  times that of {FEW}", median / with_few, 2, f"{with_few:.0f} ms"))
    print(f"The rounds added {megabytes:.0f} MB.")
    return report(rows)


if __name__ == "__main__":
    raise SystemExit(main())
