"""A whole game in Chromium, Firefox and WebKit, from disk and from a strict host.

It begins on a first visit, and ends on a start from the snapshot.
"""

import os
from contextlib import ExitStack

import pytest
from playwright.sync_api import Error

from game import transcript, write_input_file
from game.levels.campaign import chapters
from tests.e2e.drivers import driving, until
from tests.e2e.player import FILE_URL, HAS_SNAPSHOT, KEYS, STARTS
from tests.host import STRICT
from tests.support import runs

# Each call starts a read, and gives what the one before it found.
HINT_IS_STORED = """(indexedDB.open("snackoban-3").onsuccess = ({ target: { result } }) => {
  result.transaction("records").objectStore("records").getAll().onsuccess = ({ target }) => {
    document.body.dataset.hinted = target.result.some((it) => it.assistance === "hints");
    result.close();
  };
}) && document.body.dataset.hinted === "true"
"""


@pytest.fixture(
    params=[
        "firefox",
        # A quick run plays in Chromium in all its other tests, and leaves WebKit out.
        pytest.param("chromium", marks=pytest.mark.thorough),
        pytest.param("webkit", marks=pytest.mark.thorough),
    ]
)
def driver(request, playwright, tmp_path_factory):
    with ExitStack() as stack:
        home = tmp_path_factory.mktemp(request.param)
        try:
            started = stack.enter_context(driving(request.param, playwright, home))
        except Error as error:
            if os.environ.get("CI"):
                raise
            pytest.skip(f"Playwright's {request.param} does not start: {error.message[:200]}")
        yield started


def shows(driver, element_id, text):
    seen = f"document.getElementById('{element_id}')?.innerText ?? ''"
    until(lambda: text in driver.evaluate(seen), f"{text!r} in #{element_id}")


def has_started(driver):
    def state():
        return driver.evaluate("document.documentElement.dataset.engine ?? 'loading'")

    until(lambda: state() != "loading", "the engine")
    assert state() == "ready", driver.evaluate("document.getElementById('engine-cause').innerText")


def walk(driver, lurd):
    for letter in lurd:
        driver.press(KEYS[letter])


def button(name):
    return f"//button[normalize-space()='{name}']"


def test_a_level_is_won_and_its_transcript_saved(driver, host):
    stage = chapters()[0].stages[0]
    host.headers |= STRICT
    for url in runs([host.url], [FILE_URL, host.url]):
        driver.visit(url)
        has_started(driver)
        walk(driver, "rr")
        shows(driver, "moves", "2")
        driver.press("h")
        shows(driver, "said", "Hint")
        driver.press("h")
        until(lambda: driver.evaluate(HINT_IS_STORED), "storage")  # a reload would cut it off
        until(lambda: driver.evaluate(HAS_SNAPSHOT), "the snapshot")
        if url == host.url:
            until(
                lambda: driver.evaluate("!!navigator.serviceWorker.controller"), "the offline copy"
            )
            host.is_reachable = False
        driver.reload()
        has_started(driver)
        shows(driver, "moves", "2")
        walk(driver, "rrrddllll")
        shows(driver, "victory", "Won with hints")
        driver.click("//button[@id='menu']")
        driver.click(button("Share"))
        saved = driver.download(button("Save transcript"))
        assert saved.decode() == transcript(write_input_file(stage.level, stage.solution))
        assert driver.evaluate(STARTS) == ["ready from snapshot"]
