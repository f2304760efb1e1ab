"""The check of releases: a player of each released site comes back after today's has replaced it.

Those sites are built from the history, and leave their own service worker, caches and snapshot.
"""

import shutil
from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect

from game import transcript
from game.levels.campaign import chapters
from tests.e2e.drivers import until
from tests.e2e.player import Player
from tests.e2e.released_sites import COMMITS, SITES
from tests.e2e.test_browsers import driver, has_started, shows, walk  # noqa: F401
from tests.host import Host
from tests.support import ROOT

pytestmark = [pytest.mark.thorough, pytest.mark.pyodide]

DIST = ROOT / "dist"
EXAMPLE = (ROOT / "web/examples/edition-2.txt").read_text()
FIRST_BITE, CORNER_SHOP = (
    "".join(move.split()[1] for move in stage.solution).translate(str.maketrans("NSEW", "udrl"))
    for stage in chapters()[0].stages[:2]
)
SCRIPT = "document.querySelector('script[src]')?.getAttribute('src') ?? ''"
IS_STORED = "![...work].some((it) => it instanceof IDBTransaction)"
IS_KEPT = "!!navigator.serviceWorker.controller"


@pytest.fixture
def site(tmp_path):
    assert all((SITES / it).exists() for it in COMMITS), "run `npm test -- --thorough`"
    with Host(tmp_path / "site", {"Cache-Control": "no-cache"}) as host:
        yield host


def publish(site, folder):
    shutil.rmtree(site.folder, ignore_errors=True)
    shutil.copytree(folder, site.folder)


def script_of(tab):
    with suppress(Error):  # 2.0.0 and 3.2.0 go by way of another page, which has no script
        return tab.evaluate(SCRIPT)


def runs(tab, folder):
    """Whether the tab has this folder's release."""
    return f'src="{tab.evaluate(SCRIPT)}"' in (folder / "index.html").read_text(encoding="utf-8")


def reload_until_it_runs(tab, folder):
    """As a player does who has heard of a release. The browser looks for one at each reload."""
    for _ in range(5):
        tab.reload()
        until(lambda: script_of(tab), "the page")
        if runs(tab, folder):
            return
        tab.evaluate(AWAIT_UPDATE)
        until(lambda: tab.evaluate("window.isUpdated"), "the browser to fetch the release")
    pytest.fail("reloading does not bring the release")


# It only watches. Asking for the update is left to the page and the browser.
AWAIT_UPDATE = """void navigator.serviceWorker.getRegistration().then((registration) => {
  const first = registration.active;
  const look = () => (window.isUpdated = !!registration.waiting || registration.active !== first);
  setInterval(look, 50);
})"""


def play_a_level_and_a_bit(player, release):
    player.page.goto(player.url)
    expect(player.page.locator("html")).to_have_attribute("data-engine", "ready")
    expect(player["level-title"]).to_have_text("First Bite")
    player.walk(FIRST_BITE)
    player.click("Next level")
    expect(player["level-title"]).to_have_text("Corner Shop")
    player.walk(CORNER_SHOP[:2])
    expect(player["moves"]).to_have_text("2")
    player.page.wait_for_function(IS_STORED)
    if release != "1.0.0":
        until(lambda: player.page.evaluate(IS_KEPT), "the offline copy")


def has_everything_and_plays_on(player, moves):
    player.wait_for_engine()
    expect(player["level-title"]).to_have_text("Corner Shop")
    expect(player["moves"]).to_have_text(str(moves))
    player.walk(CORNER_SHOP[moves:])
    expect(player["victory"]).to_be_visible()
    player.go("Levels")
    expect(player["cards"].get_by_role("img", name="3 of 3 stars")).to_have_count(2)
    player.go("Transcript")
    player.page.get_by_label("Input file").fill(EXAMPLE)
    player.click("Run")
    assert player.download("Download transcript").decode() == transcript(EXAMPLE)


@pytest.mark.parametrize("release", COMMITS)
def test_straight_to_today_with_a_tab_left_open_and_offline_between(new_player, site, release):
    publish(site, SITES / release)
    left_open = new_player(f"{site.url}/", strict=False)
    play_a_level_and_a_bit(left_open, release)
    publish(site, DIST)

    player = Player(left_open.page.context.new_page(), left_open.url)
    if release != "1.0.0":  # which kept no offline copy
        site.is_reachable = False
        player.page.goto(player.url)
        expect(player["moves"]).to_have_text("2")
        assert runs(player.page, SITES / release)
        site.is_reachable = True
    player.page.goto(player.url)
    reload_until_it_runs(player.page, DIST)
    expect(player.wait_for_engine()["moves"]).to_have_text("2")

    left_open.walk(CORNER_SHOP[2])
    expect(left_open["moves"]).to_have_text("3")
    left_open.page.wait_for_function(IS_STORED)
    left_open.page.close()
    player.wait_for_snapshot().reload()
    cached = "caches.keys().then((names) => names.map((name) => name.split('-')[0]))"
    until(lambda: player.page.evaluate(cached) == ["snackoban"], "the old cache to go")
    site.is_reachable = False
    has_everything_and_plays_on(player.reload(), moves=3)


def test_through_every_release_and_out_of_the_one_that_could_not_start(new_player, site):
    publish(site, SITES / "1.0.0")
    player = new_player(f"{site.url}/", strict=False)
    play_a_level_and_a_bit(player, "1.0.0")
    publish(site, SITES / "2.0.0")
    player.page.reload()
    until(lambda: player.page.evaluate(IS_KEPT), "the offline copy")
    publish(site, SITES / "3.2.0")
    reload_until_it_runs(player.page, SITES / "3.2.0")
    expect(player["engine-cause"]).to_contain_text('the part "wasm" did not arrive')

    publish(site, DIST)
    reload_until_it_runs(player.page, DIST)
    has_everything_and_plays_on(player, moves=2)


@pytest.mark.parametrize("driver", ["firefox", "webkit"], indirect=True)
def test_in_the_other_browsers(driver, site):  # noqa: F811
    publish(site, SITES / "2.0.0")
    driver.visit(f"{site.url}/")
    has_started(driver)
    walk(driver, FIRST_BITE[:2])
    shows(driver, "moves", "2")
    until(lambda: driver.evaluate(IS_KEPT), "the offline copy")
    publish(site, DIST)
    reload_until_it_runs(driver, DIST)
    has_started(driver)
    shows(driver, "moves", "2")
    walk(driver, FIRST_BITE[2:])
    shows(driver, "victory", "Par")
