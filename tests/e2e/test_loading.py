"""Starting, failing to start, and surviving the worker's death."""

import gzip
import json
import re
import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from game import transcript
from tests.bridge.page import Page, Storage
from tests.bridge.test_migration import VERSION_1
from tests.e2e.drivers import until
from tests.e2e.test_collections import COLLECTION
from tests.e2e.test_released import BLANK, FILL
from tests.host import STRICT, Host
from tests.support import ROOT, draw

pytestmark = pytest.mark.pyodide

# In a script that a test has cut short, one is no fault of the page's.
ALLOW_SYNTAX_ERRORS = """addEventListener("error", (event) => {
  if (/SyntaxError|Script error/.test(event.message)) event.preventDefault();
})"""
TEXTS = "index.html", "app-*", "worker-*"
EXAMPLE = (ROOT / "web/examples/edition-2.txt").read_text()


def test_nothing_is_fetched_from_elsewhere(new_player, hosted_url):
    player = new_player(hosted_url)
    urls = []
    player.page.context.on("request", lambda request: urls.append(request.url))
    player.visit().press("h")
    expect(player["hinted"]).to_be_visible()
    assert any(url.startswith(f"{hosted_url}wasm-") for url in urls)
    assert [url for url in urls if not url.startswith((hosted_url, "blob:", "data:"))] == []


def test_the_page_paints_first_and_keeps_what_is_typed_meanwhile(new_player, hosted_url):
    player = new_player(hosted_url)
    release_engine = player.visit_without_engine()
    expect(player.page.get_by_text("Loading the engine")).to_be_visible()
    expect(player["level-title"]).to_have_text("First Bite")
    assert "=.a@" in player.picture()
    player.walk("rr")
    player.go("Transcript")
    player.page.get_by_label("Input file").fill(EXAMPLE)
    player.click("Run")
    expect(player.page.locator("html")).to_have_attribute("data-engine", "loading")

    release_engine()
    expect(player["output"]).to_have_text(transcript(EXAMPLE))
    player.go("Play")
    expect(player["moves"]).to_have_text("2")
    expect(player.page.get_by_text("Loading the engine")).to_be_hidden()


def test_the_bar_shows_the_bytes_that_have_come(new_player, host):
    sizes = [file_of(host, f"{name}-*").stat().st_size for name in ("wasm", "python", "first")]
    player = new_player(host.url)
    with host.holding("first-*"):
        player.page.goto(host.url)
        bar = player.page.get_by_role("progressbar", name="Downloaded")
        halfway = pytest.approx(1 - sizes[-1] / 2 / sum(sizes), abs=0.001)
        until(lambda: bar.evaluate("bar => bar.value") == halfway, "the bar")
        asked = {path.partition("-")[0] for _, path, _ in host.answers}
        assert asked <= {
            "/",
            "/app",
            "/worker",
            "/wasm",
            "/python",
            "/first",
            "/manifest.json",
            "/icon",
        }
    texts = (gzip.compress(file_of(host, name).read_bytes(), 6) for name in TEXTS)
    assert sum(sizes) + sum(map(len, texts)) < 4.3e6


def file_of(host, pattern):
    return min(host.folder.glob(pattern))


DAMAGES = {
    "missing": lambda file: file.unlink(),
    "cut short": lambda file: file.write_bytes(file.read_bytes()[: file.stat().st_size // 2]),
    "garbled": lambda file: file.write_bytes(file.read_bytes().replace(b"\7", b"\10")),
}


@contextmanager
def damaged(file, how):
    whole = file.read_bytes()
    DAMAGES[how](file)
    yield
    file.write_bytes(whole)


def has_failed(player, cause):
    expect(player.page.locator("html")).to_have_attribute("data-engine", "failed")
    expect(player["engine-cause"]).to_contain_text(cause)


def test_each_failed_start_gives_its_cause_and_a_retry(new_player, host):
    player = new_player(host.url, strict=False, service_workers="block")
    player.page.add_init_script(ALLOW_SYNTAX_ERRORS)
    faults = [
        ("wasm-*", "missing", 'part "wasm" did not arrive (the server answered 404)'),
        ("wasm-*", "garbled", "is damaged"),
        ("worker-*", "missing", "script could not be loaded"),
        ("worker-*", "cut short", "script"),
        ("first-*", "cut short", 'part "first" did not arrive (it is cut short'),
    ]
    for n, (pattern, how, cause) in enumerate(faults):
        with damaged(file_of(host, pattern), how):
            player.click("Retry") if n else player.page.goto(host.url)
            has_failed(player, cause)
    player.walk("r")
    player.click("Retry")
    expect(player["moves"]).to_have_text("1")


@pytest.mark.parametrize("has_404", [True, False], ids=["with 404", "with no 404"])
def test_retry_starts_the_release_that_has_replaced_the_pages_own(new_player, host, has_404):
    host.has_404 = has_404
    player = new_player(host.url, strict=False)
    let_through = player.visit_without_engine()
    file_of(host, "first-*").rename(host.folder / "first-new.bin")
    script, page = file_of(host, "app-*"), host.folder / "index.html"
    renamed = re.sub(rb"first-\w+\.bin", b"first-new.bin", script.read_bytes())
    script.rename(host.folder / "app-new.js").write_bytes(renamed)
    page.write_bytes(page.read_bytes().replace(script.name.encode(), b"app-new.js"))
    let_through()
    has_failed(player, 'part "first" did not arrive')
    with player.page.expect_event("load"):
        player.click("Retry")
    player.wait_for_engine()


def test_each_failed_start_from_disk(new_player, host):
    player = new_player(strict=False)
    player.page.add_init_script(ALLOW_SYNTAX_ERRORS)
    faults = [("wasm", "missing", 'part "wasm"'), ("worker", "cut short", "packed/worker-")]
    for n, (name, how, cause) in enumerate(faults):
        with damaged(file_of(host, f"packed/{name}-*"), how):
            player.click("Retry") if n else player.page.goto((host.folder / "index.html").as_uri())
            has_failed(player, cause)
    player.click("Retry")
    player.wait_for_engine()


@pytest.mark.parametrize("how", ["missing", "cut short"])
def test_without_the_pages_own_script(new_player, host, how):
    host.headers = STRICT
    page = new_player(strict=False).page
    retry = page.get_by_role("link", name="Retry")
    page.add_init_script(ALLOW_SYNTAX_ERRORS)
    with damaged(file_of(host, "app-*"), how):
        page.goto(host.url)
        expect(retry).to_be_visible()
        assert "build.py" not in page.content()
    retry.click()
    expect(page.locator("#level-title")).to_have_text("First Bite")
    expect(retry).to_be_hidden()


def test_a_stall_is_a_failure_and_slowness_is_not(new_player, host):
    player = new_player(host.url, strict=False, service_workers="block")
    player.page.clock.install()
    host.rate = 500_000
    bar = player["engine-progress"]
    with host.holding("first-*"):
        player.page.goto(host.url)
        for _ in range(10):  # 200 s in all, with bytes at least every 20 s
            before = bar.evaluate("bar => bar.value")
            player.page.wait_for_function(
                "([bar, old]) => bar.value > old", arg=[bar.element_handle(), before], polling="raf"
            )
            player.page.clock.run_for(20_000)
        expect(player.page.locator("html")).to_have_attribute("data-engine", "loading")
        host.rate = None
        while not any("first-" in path for _, path, _ in host.answers):
            player.page.wait_for_timeout(50)
        while player.page.locator("html").get_attribute("data-engine") == "loading":
            player.page.clock.run_for(5_000)
            player.page.wait_for_timeout(100)
        has_failed(player, "it stalled")
    player.click("Retry")
    player.wait_for_engine()
    assert sum("wasm-" in path for _, path, _ in host.answers) == 1


def test_a_request_waits_for_its_part_while_moves_go_on(new_player, host):
    player = new_player(host.url, strict=False, service_workers="block")
    with damaged(file_of(host, "game-*"), "cut short"):
        player.page.goto(host.url)
        has_failed(player, 'part "game"')
    with host.holding("game-*"):
        player.click("Retry")
        player["board"].focus()
        player.walk("rrl")
        expect(player["moves"]).to_have_text("3")
        assert ".=.@..+" in player.picture()
        player.page.get_by_role("link", name="Transcript").click()
        player.page.get_by_label("Input file").fill(EXAMPLE)
        player.click("Run")
    expect(player["output"]).to_have_text(transcript(EXAMPLE))
    expect(player.page.locator("html")).to_have_attribute("data-engine", "ready")


@pytest.mark.parametrize(
    ("lack", "cause"), [("WebAssembly", "no WebAssembly"), ("Worker", "does not let it start")]
)
def test_with_no_engine_every_version_of_the_progress_is_exported(new_player, host, lack, cause):
    player = new_player(host.url)
    player.page.add_init_script(f"delete globalThis.{lack}")
    (host.folder / "blank.html").write_text(BLANK)
    own = Page().open(draw("=@.+ .... ....", title="Lately")).walk("r")
    for database, records in ("snackoban", VERSION_1), ("snackoban-3", own.storage):
        player.page.goto(f"{host.url}/blank.html")
        player.page.evaluate(FILL.format(database=database, records=json.dumps(records)))
        expect(player.page).to_have_title("filled")
    player.page.goto(host.url)
    has_failed(player, cause)

    elsewhere = Page().take(player.download("Export my progress"))
    assert elsewhere.unfinished()[0] == "Lately · 1 move"
    assert elsewhere.unfinished()[1:] == Page(Storage({1: VERSION_1})).unfinished()
    assert elsewhere.shelf(elsewhere.shelf()["shelves"][-1]["key"])["title"] == "Amber Pantry"


def test_before_a_build_the_page_says_what_is_needed(new_player, tmp_path):
    shutil.copy(ROOT / "index.html", tmp_path)
    player = new_player(strict=False)
    with Host(tmp_path) as host:
        for url in (tmp_path / "index.html").as_uri(), host.url:
            player.page.goto(url)
            for words in "Python 3.11", "Node 20", "npm start", "docs/hosting.md":
                expect(player.page.get_by_text(words)).to_be_visible()


def test_a_killed_worker_is_replaced_with_nothing_lost(player):
    player.play(draw("=a@..+ ...... ......")).walk("rrd")
    player.press("z")
    player.sees("..=@.+ ...... ......")
    player.kill_worker()
    player.press("y", "ArrowLeft")
    expect(player["moves"]).to_have_text("4")
    player.sees("...@.+ .=.... ......")
    player.press(*"zzzz")
    player.sees("=a@..+ ...... ......")


@pytest.mark.thorough
def test_a_new_worker_keeps_the_end_of_a_long_log_in_sight(player):
    player.play(draw("=@+ ... ..."), ["MOVE S 1", "MOVE N 1"] * 150).hold("z", 100)
    expect(player["moves"]).to_have_text("200")
    player.kill_worker()
    player.hold("z", 100)
    expect(player["moves"]).to_have_text("100")
    assert player["log"].locator("div").count() == 100


@pytest.mark.thorough
def test_a_new_worker_goes_on_with_a_collection_a_draft_and_a_file(player):
    player.visit("#levels").pick_file("Open a collection", COLLECTION.encode("utf-16"))
    player.page.get_by_role("button", name="1. Shelf").click()
    player.sees("###### #=@.+# ######")
    player.walk("rr")
    player.kill_worker()
    player.click("Next level")
    expect(player["level-title"]).to_have_text("Cellar")

    player.click("Edit this level")
    player.sees("##### #+@=# #####", "editor-board")
    player.kill_worker()
    player.click_square(1, 2, "editor-board")
    player.sees("##### #+#=# #####", "editor-board")

    player.go("Transcript")
    player.page.get_by_label("Input file").fill(EXAMPLE)
    player.click("Step through")
    expect(player["step-count"]).to_have_text("0 of 11")
    player.kill_worker()
    player.click("Next")
    expect(player["step-count"]).to_have_text("1 of 11")
