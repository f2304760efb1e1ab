"""A player of each earlier release comes back, in Chromium, Firefox and WebKit."""

import json

import pytest
from playwright.sync_api import expect

from game import transcript, write_input_file
from tests.bridge.test_migration import RELEASED, VERSION_1, VERSION_2
from tests.e2e.drivers import until
from tests.e2e.test_browsers import button, driver, has_started, shows, walk  # noqa: F401
from tests.host import Host
from tests.support import draw

FILL = """(() => {{
  const request = indexedDB.open("{database}");
  request.onupgradeneeded = () => request.result.createObjectStore("records");
  request.onsuccess = () => {{
    const store = request.result.transaction("records", "readwrite").objectStore("records");
    for (const [key, record] of Object.entries({records})) {{
      if (record.bytes) record.bytes = new Uint8Array(record.bytes.Uint8Array);
      store.put(record, key);
    }}
    store.transaction.oncomplete = () => (document.title = "filled");
  }};
}})()"""
# With no icon of its own, a browser would ask for /favicon.ico and log the 404.
BLANK = '<!doctype html><title>blank</title><link rel="icon" href="data:,">'
LINK = (RELEASED / "version-1/link.txt").read_text().strip()


@pytest.mark.thorough
def test_a_returning_player_visits_a_link_and_wins_their_game(driver, host, tmp_path):  # noqa: F811
    (tmp_path / "site/blank.html").write_text(BLANK)
    for database, records in ("snackoban", VERSION_1), ("snackoban-2", VERSION_2):
        with Host(tmp_path / "site") as own:  # each port has storage of its own
            driver.visit(f"{own.url}/blank.html")
            driver.evaluate(FILL.format(database=database, records=json.dumps(records)))
            until(lambda: driver.evaluate("document.title") == "filled", "the old database")

            driver.visit(f"{own.url}/#{LINK.partition('#')[2]}")
            has_started(driver)
            shows(driver, "visit", "Moves from a link")
            driver.click("//button[@id='visit-end']")
            until(lambda: driver.evaluate("document.getElementById('visit').hidden"), "its end")
            driver.press("l")
            shows(driver, "unfinished", "Amber Tin · 2 moves")
            driver.click(button("Amber Tin · 2 moves"))
            until(lambda: driver.evaluate("location.hash") == "#play", "the Play view")

            walk(driver, "rr")
            shows(driver, "victory", "Solved!")
            driver.click("//button[@id='menu']")
            driver.click(button("Share"))
            played = driver.download(button("Save input file"))
            saved = driver.download(button("Save transcript")).decode()
            assert "BOX_INFO" in saved
            assert saved == transcript(played)


# Notes each state of the migration's bar, and whether a level is shown beside it.
WATCH_MIGRATION = """
window.states = [];
new MutationObserver(() => {
  const byId = (id) => document.getElementById(id);
  if (byId("migrating")?.hidden === false) {
    states.push([byId("migration-progress").value, byId("level-title").textContent]);
  }
}).observe(document, { attributes: true, subtree: true });
"""


def test_a_long_migration_shows_its_progress_and_no_wrong_level(new_player, host, tmp_path):
    records = dict(VERSION_1)
    game = next(record for key, record in VERSION_1.items() if key.startswith("game:"))
    for number in range(120):
        level = write_input_file(draw("=@" + "." * number + "+"))
        records[f"game:{number}"] = {**game, "id": str(number), "level": level}
    (tmp_path / "site/blank.html").write_text(BLANK)
    player = new_player(f"{host.url}/")
    player.page.goto(f"{host.url}/blank.html")
    player.page.evaluate(FILL.format(database="snackoban", records=json.dumps(records)))
    expect(player.page).to_have_title("filled")

    player.page.add_init_script(WATCH_MIGRATION)
    player.visit()
    fractions, titles = zip(*player.page.evaluate("states"), strict=True)
    assert len(set(fractions)) >= 3
    assert list(fractions) == sorted(fractions)
    assert "First Bite" not in titles[1:]
    expect(player["migrating"]).to_be_hidden()
    expect(player["level-title"]).to_have_text("Amber Tin")
