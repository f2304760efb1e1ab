"""Starting from the snapshot. test_browsers.py does so in each browser, from a host and a disk."""

import random
import re

import pytest
from playwright.sync_api import expect

from game import Level, write_input_file
from tests.e2e.drivers import until
from tests.e2e.player import STARTS
from tests.support import runs

pytestmark = pytest.mark.pyodide

VAST = Level(rows=2000, cols=2000, player=(0, 0))  # whose transcript takes much memory

# Runs statements on the snapshot's store. Its keys are its pieces' numbers, and then the release.
CHANGE = """async () => {
  const done = (request) => new Promise((resolve) => (request.onsuccess = resolve))
    .then(() => request.result);
  const database = await done(indexedDB.open("snackoban-engine"));
  const transaction = database.transaction("records", "readwrite");
  const store = transaction.objectStore("records");
  const keys = await done(store.getAllKeys());
  %s;
  await new Promise((resolve) => (transaction.oncomplete = resolve));
  database.close();
}"""
SPOILERS = {
    "another release's": """
        store.put(await done(store.get(keys.at(-1))), "old");
        store.delete(keys.at(-1))""",
    "one wrong bit of memory": """
        const piece = await done(store.get(6));
        new Uint8Array(piece.bytes)[0] ^= 1;
        store.put(piece, 6)""",
    "a piece lost": "store.delete(3)",
    "a part cut short": "store.put({ name: 'first', bytes: new ArrayBuffer(9) }, keys.at(-3))",
}


def test_a_snapshot_that_cannot_serve_costs_no_move_and_is_made_again(new_player):
    player = new_player(strict=False).visit().wait_for_snapshot()
    for count, what in enumerate(runs(["one wrong bit of memory"], SPOILERS), 1):
        player.settle().page.evaluate(CHANGE % SPOILERS[what])
        player.page.reload()
        player.walk("r")
        expect(player["moves"]).to_have_text(str(count))
        assert player.page.evaluate(STARTS)[-1] == "ready from parts", what
        player.wait_for_snapshot()
    assert player.reload().page.evaluate(STARTS) == ["ready from snapshot"]


# Another database of the site takes all the room that is left, to within a few kilobytes.
FILL_THE_QUOTA = """async () => {
  const opening = indexedDB.open("filler");
  opening.onupgradeneeded = () => opening.result.createObjectStore("all", { autoIncrement: true });
  await new Promise((resolve) => (opening.onsuccess = resolve));
  for (let size = 8_000_000; size > 2000; ) {
    const writing = opening.result.transaction("all", "readwrite");
    writing.objectStore("all").put(new Uint8Array(size).map(() => 256 * Math.random()));
    const { type } = await new Promise((end) => (writing.oncomplete = writing.onabort = end));
    if (type === "abort") size >>= 2;
  }
}"""


def test_the_snapshot_gives_way_to_a_record_that_has_no_room(new_player, host):
    player = new_player(host.url, service_workers="block")
    tools = player.page.context.new_cdp_session(player.page)
    tools.send("Storage.overrideQuotaForOrigin", {"origin": host.url, "quotaSize": 60_000_000})
    player.visit().wait_for_snapshot().page.evaluate(FILL_THE_QUOTA)
    notes = "".join(random.Random(1).choices("abcdefgh \n", k=100_000))
    player.go("Levels")
    player.pick_file("Open a collection", f"#####\n#@$.#\n#####\nTitle: Big\n{notes}".encode())
    until(lambda: any(key.startswith("file:") for key in player.storage("getAllKeys")), "the file")
    expect(player["unsaved"]).to_be_hidden()
    assert player.reload().page.evaluate(STARTS) == ["ready from parts"]


@pytest.mark.thorough
def test_each_start_from_the_snapshot_generates_other_levels(player):
    player.visit().wait_for_snapshot()
    texts = set()
    for _ in range(2):
        player.reload().go("Editor")
        player.click("New draft")
        player.settle().click("Start from a generated level")
        expect(player["draft-text"]).to_have_value(re.compile(r'<food>\s+"'))
        texts.add(player["draft-text"].input_value())
        assert player.page.evaluate(STARTS) == ["ready from snapshot"]
    assert len(texts) == 2


@pytest.mark.thorough
def test_a_start_from_the_snapshot_can_read_the_book_of_days(player):
    player.visit().wait_for_snapshot().page.goto("about:blank")
    expect(player.visit("#daily=2027-01-02")["level-title"]).to_have_text("Operation Pretzel")
    assert player.page.evaluate(STARTS) == ["ready from snapshot"]


def test_a_bloated_worker_is_renewed_while_the_player_plays_on(player):
    player.visit().wait_for_snapshot().reload().press("h")
    expect(player["hinted"]).to_be_visible()
    (old,) = player.page.workers
    player.go("Transcript")
    player.pick_file("Open a file", write_input_file(VAST, ["DISPLAY"] * 3).encode())
    player.click("Run")
    expect(player["run-status"]).not_to_be_empty()
    player.go("Play")
    moves = 0
    while "renewed" not in player.page.evaluate(STARTS):
        assert moves < 200, "the worker was never renewed"
        player.walk("du")
        moves += 2
        player.page.wait_for_timeout(400)
    player.walk("r")
    expect(player["moves"]).to_have_text(str(moves + 1))
    assert player.page.evaluate(STARTS) == ["ready from snapshot", "renewed"]
    until(lambda: player.settle() and old not in player.page.workers, "the old worker to end")
