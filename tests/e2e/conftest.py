import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.browser import launch
from tests.e2e.native import run_natively
from tests.e2e.player import DESKTOP, FILE_URL, PATIENCE, PHONE, WATCH_CANVAS, WATCH_WORK, Player
from tests.host import Host
from tests.support import ROOT

LIKE_THE_CONSOLE = 'try { localStorage["snackoban:likes console"] ??= "true" } catch {}'


@pytest.fixture(scope="session")
def playwright():
    assert (ROOT / "dist/index.html").exists(), "the page is not built: run `npm test`"
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    # Optimising the wasm anew for each test would take half its time, and change nothing.
    return launch(playwright, "--js-flags=--liftoff-only")


@pytest.fixture(scope="session")
def hosted_url(tmp_path_factory):
    """A copy of dist/ on a static host, under a sub-path."""
    site = tmp_path_factory.mktemp("site")
    shutil.copytree(ROOT / "dist", site / "games/my snackoban")
    with Host(site) as host:
        yield f"{host.url}/games/my%20snackoban/"


@pytest.fixture
def host(tmp_path):
    """A host with a copy of dist/ that the test may change. Browsers may keep its files a while."""
    shutil.copytree(ROOT / "dist", tmp_path / "site")
    with Host(tmp_path / "site", {"Cache-Control": "max-age=600"}) as host:
        yield host


@pytest.fixture
def new_player(request, browser):
    """Makes players with fresh profiles. An error on any of their pages fails the test."""
    contexts, errors = [], []
    has_pyodide = request.node.get_closest_marker("pyodide") or request.config.getoption("pyodide")

    def make(url=FILE_URL, strict=True, likes_console=True, **options):
        # An animation's frames are drawn without a GPU, so only a test that asks gets them.
        context = browser.new_context(**{**DESKTOP, "reduced_motion": "reduce", **options})
        contexts.append(context)
        context.set_default_timeout(1000 * PATIENCE)
        if not has_pyodide:
            run_natively(context)
        context.add_init_script(WATCH_CANVAS + WATCH_WORK)
        if likes_console:  # which most tests read, or type in
            context.add_init_script(LIKE_THE_CONSOLE)
        context.on("weberror", lambda error: errors.append(error.error.stack or error.error))
        if strict:
            context.on("console", lambda line: line.type == "error" and errors.append(line.text))
        return Player(context.new_page(), url)

    yield make
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture
def player(new_player):
    return new_player()


@pytest.fixture
def phone(new_player):
    return new_player(**PHONE)


@pytest.fixture(params=["file", pytest.param("http", marks=pytest.mark.thorough)])
def anywhere(request, new_player):
    """A player on file://, then one on a static host."""
    return new_player(
        FILE_URL if request.param == "file" else request.getfixturevalue("hosted_url")
    )
