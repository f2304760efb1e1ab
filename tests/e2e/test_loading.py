"""Starting, failing to start, and surviving the worker's death."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from game import transcript
from tests.e2e.test_collections import COLLECTION
from tests.support import ROOT, draw

ENGINE = ROOT / "dist/engine.js"
EXAMPLE = (ROOT / "web/examples/edition-2.txt").read_text()


def test_nothing_is_fetched_from_elsewhere(new_player, hosted_url):
    player = new_player(hosted_url)
    urls = []
    player.page.context.on("request", lambda request: urls.append(request.url))
    player.visit().press("h")
    expect(player["hinted"]).to_be_visible()
    assert f"{hosted_url}engine.js" in urls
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


def with_part(name, value):
    return ENGINE.read_text() + f"self.snackobanEngine.{name} = {value};"


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda: {"status": 404}, "engine.js could not be loaded"),
        (lambda: {"body": "/* cut short */"}, "engine.js is damaged"),
        (lambda: {"body": with_part("wasm", json.dumps("AAAA"))}, "runtime is damaged"),
        (lambda: {"body": with_part("wasm", "self.snackobanEngine.loader")}, "CompileError"),
    ],
    ids=["missing", "empty", "not gzip", "not wasm"],
)
def test_a_failed_load_gives_its_cause_and_a_retry(new_player, hosted_url, damage, cause):
    player = new_player(hosted_url, strict=False)
    player.page.route("**/engine.js", lambda route: route.fulfill(**damage()))
    player.page.goto(hosted_url)
    expect(player.page.locator("html")).to_have_attribute("data-engine", "failed")
    expect(player["engine-cause"]).to_contain_text(cause)
    player.walk("r")
    player.page.unroute("**/engine.js")
    player.click("Retry")
    player.wait_for_engine()
    expect(player["moves"]).to_have_text("1")


def test_a_missing_engine_on_file_urls(new_player, tmp_path):
    shutil.copytree(ROOT / "dist", tmp_path / "dist", ignore=lambda *_: ["engine.js"])
    player = new_player(strict=False)
    player.page.goto((tmp_path / "dist/index.html").as_uri())
    expect(player["engine-cause"]).to_contain_text("engine.js could not be loaded")


def test_no_webassembly(player):
    player.page.add_init_script("delete globalThis.WebAssembly")
    player.page.goto(player.url)
    expect(player.page.locator("html")).to_have_attribute("data-engine", "failed")
    expect(player["engine-cause"]).to_contain_text("no WebAssembly")


def test_before_a_build_the_page_names_the_command(new_player, tmp_path):
    shutil.copy(ROOT / "index.html", tmp_path)
    player = new_player(strict=False)
    player.page.goto((tmp_path / "index.html").as_uri())
    expect(player.page.get_by_text("python3 build.py")).to_be_visible()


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


def test_a_new_worker_keeps_the_end_of_a_long_log_in_sight(player):
    player.play(draw("=@+ ... ..."), ["MOVE S 1", "MOVE N 1"] * 150).press(*"z" * 100)
    expect(player["moves"]).to_have_text("200")
    player.kill_worker()
    player.press(*"z" * 100)
    expect(player["moves"]).to_have_text("100")
    assert player["log"].locator("div").count() == 100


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
