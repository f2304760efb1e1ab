"""What a person does on the page, for the browser tests and benchmarks."""

import base64
import os
import re
import time
from pathlib import Path

from playwright.sync_api import expect

from game import write_input_file
from game.formats.link import write_link
from tests.support import ROOT

FILE_URL = (ROOT / "index.html").as_uri()
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {
    "viewport": {"width": 390, "height": 844},
    "device_scale_factor": 2,
    "is_mobile": True,
    "has_touch": True,
}
KEYS = {"u": "ArrowUp", "d": "ArrowDown", "l": "ArrowLeft", "r": "ArrowRight"}
# Seconds. Only a test that fails waits so long.
PATIENCE = int(os.environ.get("SNACKOBAN_PATIENCE", 60))

expect.set_options(timeout=1000 * PATIENCE)

# Notes where the canvases last wrote each piece of text, which is how a test reads a board. A frame
# begins with the rectangle that it paints again. Rulers and tiles change only in a whole frame.
WATCH_CANVAS = """
const painting = CanvasRenderingContext2D.prototype;
const { drawImage, fillText, rect } = painting;
painting.rect = function (x, y, width, height) {
  const { canvas } = this;
  canvas.isWhole = width === canvas.width && height === canvas.height;
  canvas.isFresh = (it) => canvas.isWhole ||
    (!it.ruler && it.x >= x && it.x < x + width && it.y >= y && it.y < y + height);
  canvas.texts = (canvas.texts ?? []).filter((it) => !canvas.isFresh(it));
  if (canvas.isWhole) canvas.tiles = [];
  rect.call(this, x, y, width, height);
};
function noteText(canvas, text) {
  if (canvas.isFresh?.(text) ?? true) (canvas.texts ??= []).push(text);
}
painting.fillText = function (text, x, y, ...rest) {
  noteText(this.canvas, { text, x, y, ruler: !/^(bold|700)/.test(this.font) });
  fillText.call(this, text, x, y, ...rest);
};
painting.drawImage = function (sprite, x, y, ...size) {
  for (const it of sprite.texts ?? []) noteText(this.canvas, { ...it, x: it.x + x, y: it.y + y });
  if (this.canvas.isWhole) this.canvas.tiles.push({ x, y, size: sprite.width });
  drawImage.call(this, sprite, x, y, ...size);
};
"""

# Notes the slice that Python is working on, open transactions, and the answer to a question, which
# reaches the page a frame after its click. The page starts each as the one before it ends, so none
# is left only once all that was asked for is done. A search that has had three slices in a row has
# no other request waiting behind it.
WATCH_WORK = """
window.work = new Set();
window.laps = 0;
window.searchSlices = 0;
const { transaction } = IDBDatabase.prototype;
IDBDatabase.prototype.transaction = function (...args) {
  const opened = transaction.apply(this, args);
  work.add(opened);
  for (const end of ["complete", "abort"]) opened.addEventListener(end, () => work.delete(opened));
  return opened;
};
const closeDialog = HTMLDialogElement.prototype.close;
HTMLDialogElement.prototype.close = function (answer) {
  if (this.open && answer) {
    work.add(this);
    this.addEventListener("close", () => work.delete(this), { once: true });
  }
  closeDialog.call(this, answer);
};
window.Worker = class extends Worker {
  #searches = new Set();
  #sent;
  terminate() {
    work.delete(this.#sent);
    super.terminate();
  }
  postMessage(message) {
    if (message.ticket) {
      if (/^(assist|maker)|solve/.test(message.name ?? "")) this.#searches.add(message.ticket);
      laps = this.#searches.has(message.ticket) && !message.name ? laps + 1 : 0;
      if (laps) searchSlices++;
      work.delete(this.#sent);
      work.add((this.#sent = message));
      this.addEventListener("message", this.#answered);
    } else if (message.cancel && message.cancel === this.#sent?.ticket) work.delete(this.#sent);
    super.postMessage(message);
  }
  #answered = ({ data }) => {
    const isOver = /^..state.: .(done|refused)/.test(data.json);
    if (isOver && data.ticket === this.#sent.ticket) work.delete(this.#sent);
  };
};
"""

# Each call starts a read, and gives what the one before it found. It must not create the database.
HAS_SNAPSHOT = """(indexedDB.databases().then((all) => {
  if (!all.some(({ name }) => name === "snackoban-engine")) return;
  indexedDB.open("snackoban-engine").onsuccess = ({ target: { result } }) => {
    result.transaction("records").objectStore("records").getAllKeys().onsuccess = ({ target }) => {
      document.body.dataset.snapshotKey = target.result.at(-1);
      result.close();
    };
  };
}), /^[0-9a-f]{12}$/.test(document.body.dataset.snapshotKey))"""

# A test is so quick that two of its clicks in one place would be taken for a double tap.
END_A_DOUBLE_TAP = """dispatchEvent(
  Object.defineProperty(new PointerEvent("pointerup"), "timeStamp", { value: -Infinity }),
)"""

STARTS = "performance.getEntriesByType('mark').map(({ name }) => name)"

STORAGE = """async ([method, ...args]) => {
  const done = (request) => new Promise((resolve) => (request.onsuccess = resolve))
    .then(() => request.result);
  const database = await done(indexedDB.open("snackoban-3"));
  const store = database.transaction("records", "readwrite").objectStore("records");
  const result = await done(store[method](...args));
  database.close();
  return result;
}"""


def link(level, commands=()):
    """The fragment that opens a level."""
    return f"#level={write_link(write_input_file(level, commands))}"


def rulers_in(texts):
    """For the columns and for the rows, each number's position in canvas pixels."""
    marks = [mark for mark in texts if mark["ruler"]]
    columns = {int(m["text"]): m["x"] for m in marks if m["y"] == marks[0]["y"]}
    return columns, {int(m["text"]): m["y"] for m in marks[len(columns) :]}


class Player:
    def __init__(self, page, url=FILE_URL):
        self.page = page
        self.url = url

    def __getitem__(self, element_id):
        return self.page.locator(f"#{element_id}")

    def visit(self, fragment=""):
        self.page.goto(self.url + fragment)
        return self.wait_for_engine()

    def wait_for_engine(self):
        expect(self.page.locator("html")).to_have_attribute("data-engine", "ready")
        expect(self["play"]).to_have_attribute("aria-busy", "false")
        return self

    def wait_for_snapshot(self):
        self.page.wait_for_function(HAS_SNAPSHOT, polling=100)
        return self

    def visit_without_engine(self, fragment=""):
        """Holds the engine back. Returns the function that lets it through."""
        held = []
        self.page.route("**/first-*", lambda route: held.append(route))
        self.page.goto(self.url + fragment, wait_until="domcontentloaded")

        def release():
            while not held:
                self.page.wait_for_timeout(10)
            held[0].continue_()
            self.page.unroute("**/first-*")

        return release

    def settle(self):
        """Waits for Python and for storage, which are quicker than a person but not than a test."""
        self.page.evaluate("laps = 0")
        self.page.wait_for_function("work.size === 0 || (work.size === 1 && laps >= 3)")
        return self

    def play(self, level, commands=()):
        self.visit(link(level, commands))
        self.has_arrived()
        expect(self["play"].locator(":focus")).to_have_count(1)
        return self

    def reload(self):
        self.settle().page.reload()
        return self.wait_for_engine()

    def kill_worker(self):
        worker = self.settle().page.workers[0]  # a later one is making the snapshot
        with worker.expect_event("close"):
            worker.evaluate("setTimeout(() => self.close())")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def click(self, *names):
        for name in names:
            control = self.reach(self.button(name), name)
            self.page.evaluate(END_A_DOUBLE_TAP)
            control.click()

    def reach(self, control, name):
        """The control, with the menu opened if it is there."""
        in_menu = self["menu-dialog"].locator("a, button:not(.close), label")
        is_in_menu = in_menu.evaluate_all(
            "(all, name) => all.some((it) => (it.ariaLabel ?? it.textContent.trim()) === name)",
            name,
        )
        if is_in_menu and not control.is_visible():
            self["menu"].click()
        return control

    def switch_warnings(self):
        self["menu"].click()
        self.page.get_by_label("Warn when stuck").click()
        self.press("Escape")

    def has_arrived(self):
        """Waits until a link has been opened, and has left the address."""
        expect(self.page).not_to_have_url(re.compile("#level="))
        return self

    def go(self, view):
        if not self.settle()[view.lower()].is_visible():
            self.reach(self.page.get_by_role("link", name=view, exact=True), view).click()
        expect(self[view.lower()]).to_be_visible()
        self.settle()  # a view may draw itself afresh, and lose a click made meanwhile

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def hold(self, key, repeats):
        """All at once, which spares a frame for each."""
        self.page.locator(":focus").evaluate(
            """(element, [key, repeats]) => {
              for (let n = 0; n < repeats; n++)
                element.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
            }""",
            [key, repeats],
        )

    def walk(self, lurd):
        self.press(*(KEYS[letter] for letter in lurd.lower()))

    def agree(self, deed):
        self["question-dialog"].get_by_role("button", name=deed, exact=True).click()

    def solve(self):
        """Has the solver play a level that the player has not won."""
        self.press("o")
        self.agree("Show the solution")
        return self

    def take_hints(self):
        """All three steps of a hint, up to a push."""
        for more in "Next: show where", "Next: show a push":
            self.press("h")
            expect(self.button(more)).to_be_visible()
        self.press("h")
        expect(self["follow-hint"]).to_be_visible()
        return self

    def command(self, text):
        box = self.page.get_by_label("Command", exact=True)
        box.fill(text)
        box.press("Enter")

    def download(self, name):
        with self.page.expect_download() as download:
            self.click(name)
        self.last_file_name = download.value.suggested_filename
        return Path(download.value.path()).read_bytes()

    def open_files_panel(self):
        """Import, Export and Paste, in Levels."""
        if not self["files-dialog"].is_visible():
            self["open-files"].click()
        return self

    def export(self):
        file = self.open_files_panel().download("Export progress")
        self.press("Escape")
        return file

    def pick_file(self, label, content, name="file.txt"):
        file = {"name": name, "mimeType": "text/plain", "buffer": content}
        self.page.get_by_label(label).set_input_files(file)

    def drop_file(self, element_id, content, name="file.txt"):
        transfer = self.page.evaluate_handle(
            """([packed, name]) => {
              const transfer = new DataTransfer();
              const bytes = Uint8Array.from(atob(packed), (char) => char.charCodeAt(0));
              transfer.items.add(new File([bytes], name));
              return transfer;
            }""",
            [base64.b64encode(content).decode(), name],
        )
        self[element_id].dispatch_event("drop", {"dataTransfer": transfer})

    def storage(self, method, *arguments):
        return self.settle().page.evaluate(STORAGE, [method, *arguments])

    def texts(self, canvas="board"):
        """What the canvas shows, once it has been drawn and has stopped moving."""
        self.page.wait_for_function("id => document.getElementById(id).texts", arg=canvas)
        return self[canvas].evaluate(
            """async (canvas) => {
              for (let seen; seen !== canvas.texts; ) {
                seen = canvas.texts;
                for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
              }
              return canvas.texts;
            }"""
        )

    def rulers(self, canvas="board"):
        """Where each column and row is. Without rulers, the ground's tiles count from 0."""
        if any(mark["ruler"] for mark in self.texts(canvas)):
            return rulers_in(self.texts(canvas))
        tiles = self[canvas].evaluate("canvas => canvas.tiles")
        corners = [tile for tile in tiles if tile["size"] == tiles[0]["size"]]
        return [dict(enumerate(sorted({tile[axis] for tile in corners})[1:])) for axis in "xy"]

    def picture(self, canvas="board"):
        """The symbols on the canvas, in the form that `tests.support.draw` takes."""
        texts = self.texts(canvas)
        columns, rows = self.rulers(canvas)
        grid = {row: dict.fromkeys(columns, ".") for row in rows}
        for mark in texts:
            if len(mark["text"]) == 1 and not mark["text"].isdigit() and mark["text"] != "×":
                row = min(rows, key=lambda n: abs(rows[n] - mark["y"]))
                col = min(columns, key=lambda n: abs(columns[n] - mark["x"]))
                grid[row][col] = mark["text"]
        return " ".join("".join(row.values()) for row in grid.values())

    def sees(self, picture, canvas="board"):
        deadline = time.monotonic() + PATIENCE
        while (shown := self.picture(canvas)) != picture:
            assert time.monotonic() < deadline, f"the canvas shows {shown}, not {picture}"

    def point(self, row, col, canvas="board"):
        """A square's centre in the window."""
        self[canvas].scroll_into_view_if_needed()
        columns, rows = self.rulers(canvas)
        box, ratio = self[canvas].bounding_box(), self.page.evaluate("devicePixelRatio")
        return box["x"] + columns[col] / ratio, box["y"] + rows[row] / ratio

    def click_square(self, row, col, canvas="board"):
        self.page.mouse.click(*self.point(row, col, canvas))

    def tap_square(self, row, col, canvas="board"):
        self.page.touchscreen.tap(*self.point(row, col, canvas))

    def touch(self, *fingers):
        """Move each finger from its first point to its second, in what the page takes for 0.1 s."""
        session, began = self.page.context.new_cdp_session(self.page), time.time()
        for part in range(9):
            points = [
                {"id": n, "x": x0 + (x1 - x0) * part / 8, "y": y0 + (y1 - y0) * part / 8}
                for n, ((x0, y0), (x1, y1)) in enumerate(fingers)
            ]
            kind = "touchMove" if part else "touchStart"
            event = {"type": kind, "touchPoints": points, "timestamp": began + part / 100}
            session.send("Input.dispatchTouchEvent", event)
        event = {"type": "touchEnd", "touchPoints": [], "timestamp": began + 0.1}
        session.send("Input.dispatchTouchEvent", event)
