"""The page outlives the browser's own processes."""

import os
import signal
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests import browser
from tests.e2e.drivers import undriven_webkit, until
from tests.e2e.native import run_natively
from tests.e2e.player import PHONE, WATCH_CANVAS, WATCH_WORK, Player

pytestmark = pytest.mark.thorough

# WebKit's driver ends with its network process, so this script plays, and reports to the host.
PLAY_THROUGH_A_LOST_CONNECTION = """
const text = (id) => document.getElementById(id).textContent;
const press = (key) => document.body.dispatchEvent(
  new KeyboardEvent("keydown", { key, bubbles: true })
);
async function until(test) {
  while (!test()) await new Promise((resolve) => setTimeout(resolve, 20));
}
let [writing, connection] = [0, undefined];
function watch({ IDBDatabase }) {
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (store, mode) {
    const opened = transaction.call(this, store, mode);
    if (mode === "readwrite") {
      connection = this;
      writing++;
      opened.addEventListener("complete", () => writing--);
    }
    return opened;
  };
}
watch(window);
localStorage["snackoban:likes console"] = true; // whose log is read below
addEventListener("DOMContentLoaded", async () => {
  new MutationObserver(() => window[0] && watch(window[0]))
    .observe(document.body, { childList: true });
  if (sessionStorage.isReloaded) {
    press("ArrowLeft");
    await until(() => text("log").includes("MOVE W"));
    return fetch(`/report/${text("moves")} moves`);
  }
  press("ArrowRight");
  await until(() => text("moves") === "1" && !writing);
  const lost = new Promise((resolve) => connection.addEventListener("close", resolve));
  fetch("/report/playing");
  await lost;
  connection = undefined;
  press("ArrowRight");
  press("ArrowRight");
  await until(() => text("moves") === "3" && connection && !writing);
  sessionStorage.isReloaded = true;
  location.reload();
});
"""


def descendants(process_id):
    for listing in Path(f"/proc/{process_id}/task").glob("*/children"):
        for child in map(int, listing.read_text().split()):
            yield child
            yield from descendants(child)


@pytest.mark.skipif(not browser.webkit(), reason="needs WebKitGTK")
def test_webkit_stores_every_move_after_losing_its_storage_process(host, tmp_path):
    def reports():
        return [path.removeprefix("/report/") for _, path, _ in host.answers if "/report/" in path]

    page = (host.folder / "index.html").read_text(encoding="utf-8")
    script = f"<script>{PLAY_THROUGH_A_LOST_CONNECTION}</script>"
    (host.folder / "play.html").write_text(page.replace("</head>", script), encoding="utf-8")
    with undriven_webkit(tmp_path, f"{host.url}/play.html") as webkit:
        until(reports, "the first move")
        for child in list(descendants(webkit.pid)):
            if b"WebKitNetworkProcess" in Path(f"/proc/{child}/cmdline").read_bytes():
                os.kill(child, signal.SIGKILL)
        until(lambda: len(reports()) == 2, "the moves to be stored")
    assert reports() == ["playing", "4 moves"]


SOFTWARE_GPU = (
    "--use-angle=swiftshader",
    "--use-gl=angle",
    "--enable-unsafe-swiftshader",
    "--ignore-gpu-blocklist",
    "--enable-gpu-rasterization",
    "--enable-gpu",
)


def test_every_picture_comes_back_after_a_reset_of_the_gpu(playwright):
    with browser.launch(playwright, *SOFTWARE_GPU) as chromium:
        context = chromium.new_context(**PHONE, reduced_motion="reduce")
        run_natively(context)
        context.add_init_script(WATCH_CANVAS + WATCH_WORK)
        player = Player(context.new_page()).visit()
        player.page.evaluate("board.oncontextrestored = () => (window.isRestored = true); 0")
        expect(player["to-daily"]).to_have_attribute("aria-label", "Daily puzzle")
        player.settle().texts()
        before = player.page.screenshot()
        tools = chromium.new_browser_cdp_session()
        processes = tools.send("SystemInfo.getProcessInfo")["processInfo"]
        (gpu,) = (process["id"] for process in processes if process["type"] == "GPU")
        os.kill(gpu, signal.SIGTERM)
        player.page.wait_for_function("window.isRestored")
        until(lambda: player.page.screenshot() == before, "the board and the logo")
