"""What Safari and the other browsers on iOS need, as far as the browsers here can show it."""

import pytest
from playwright.sync_api import expect

from game import write_input_file
from tests.e2e.drivers import until
from tests.e2e.player import PHONE, STARTS, link
from tests.e2e.test_browsers import button, driver, has_started, shows, walk  # noqa: F401
from tests.support import draw

AS_AN_IPAD = "Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' })"
MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.3 Safari/605"
# Stands before the worker's script, and so sees what reaches the browser's own compiler.
COUNT_GC_MODULES = b"""
self.gcModules = 0;
{
  const { compile, Module } = WebAssembly;
  const counted = (bytes) => ((gcModules += new Uint8Array(bytes).includes(0xfb)), bytes);
  WebAssembly.compile = (bytes) => compile(counted(bytes));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(counted(bytes)) });
}
"""


@pytest.mark.pyodide
@pytest.mark.parametrize(
    ("is_ipad", "modules"), [(True, 0), pytest.param(False, 2, marks=pytest.mark.thorough)]
)
def test_an_ipad_plays_without_wasm_gc(new_player, host, is_ipad, modules):
    (worker,) = host.folder.glob("worker-*")
    worker.write_bytes(COUNT_GC_MODULES + worker.read_bytes())
    player = new_player(host.url, service_workers="block", user_agent=MAC)
    if is_ipad:
        player.page.add_init_script(AS_AN_IPAD)
    player.visit().walk("rr")
    expect(player["moves"]).to_have_text("2")
    assert player.page.workers[0].evaluate("gcModules") == modules
    if is_ipad:
        player.wait_for_snapshot().reload().walk("rrrddllll")
        expect(player["victory"]).to_be_visible()
        assert player.page.evaluate(STARTS) == ["ready from snapshot"]
        assert player.page.workers[0].evaluate("gcModules") == 0


@pytest.mark.parametrize("driver", ["webkit"], indirect=True)
@pytest.mark.thorough
def test_webkit_makes_each_copy_and_download(driver, host):  # noqa: F811
    def copies(name, remark, field):
        driver.evaluate(f"document.getElementById('{field}').value = ''")
        driver.click(button(name))
        text = until(lambda: driver.evaluate(f"document.getElementById('{field}').value"), name)
        assert driver.paste() == text, name
        shows(driver, remark, "Copied.")

    level = draw("###### #=@.+# ######", 100, [100])
    driver.visit(f"{host.url}/{link(level)}")
    has_started(driver)
    shows(driver, "par", "2")
    walk(driver, "r")
    shows(driver, "moves", "1")
    driver.click("//button[@id='menu']")
    driver.click(button("Share"))
    for name in "Link to the level", "Link with my moves", "My moves as LURD":
        copies(name, "share-remark", "shared-text")
    assert driver.download(button("Save input file")).decode() == write_input_file(
        level, ["MOVE E 1"]
    )

    driver.visit(f"{host.url}/#editor")
    driver.click(button("Start from a generated level"))
    text = "document.getElementById('draft-text').value"
    until(lambda: '<food>\n  "' in driver.evaluate(text), "a level with food")
    copies("Copy link", "draft-remark", "draft-link")
    assert b"<size>" in driver.download(button("Download"))
    driver.click(button("Save to my levels"))
    shows(driver, "draft-remark", "Saved")

    driver.visit(f"{host.url}/#levels")
    shows(driver, "shelves", "My levels")
    driver.click(button("My levels"))
    shows(driver, "shelf-tools", "Order and share")
    driver.click(button("Order and share"))
    shows(driver, "pack-levels", "↑")
    copies("Copy a link", "pack-remark", "pack-link-text")
    assert b"<size>" in driver.download(button("Save the pack"))


# As on iOS, the audio runs only if it is resumed in the handler of a tap, and not of a swipe.
AUDIO_AS_ON_IOS = """
window.notes = { running: 0, suspended: 0 };
let state = "suspended";
const waiting = [];
Object.defineProperty(AudioContext.prototype, "state", { get: () => state });
AudioContext.prototype.resume = () => new Promise((resolve) => {
  waiting.push(resolve);
  if (window.event?.type !== "click") return;
  state = "running";
  for (const each of waiting) each();
});
OscillatorNode.prototype.start = () => notes[state]++;
OscillatorNode.prototype.stop = () => {};
"""


def test_a_tap_anywhere_starts_the_sound_and_a_swipe_stores_up_none(new_player):
    phone = new_player(**PHONE)
    phone.page.clock.install()
    phone.page.add_init_script(AUDIO_AS_ON_IOS)
    phone.play(draw("=.... ..@.+ ....."))
    x, y = phone.point(0, 2)
    swipe = (x, y), (x + 60, y)
    phone.touch(swipe)
    expect(phone["moves"]).to_have_text("1")
    phone.page.clock.run_for(1000)
    phone["moves"].tap()
    assert phone.settle().page.evaluate("notes") == {"running": 0, "suspended": 0}
    phone.touch(swipe)
    phone.page.wait_for_function("notes.running > 0")
    assert phone.page.evaluate("notes.suspended") == 0
