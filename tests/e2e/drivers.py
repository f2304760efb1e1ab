"""One small way to drive Chromium, Firefox and WebKit.

Playwright drives only its own builds of the last two. The system's are driven by WebDriver's
commands, which Firefox takes over Marionette and WebKitGTK over HTTP.
"""

import json
import os
import signal
import socket
import subprocess
import time
from contextlib import contextmanager
from http.client import HTTPConnection

from tests import browser
from tests.e2e.player import PATIENCE

KEYS = {"ArrowLeft": "\ue012", "ArrowUp": "\ue013", "ArrowRight": "\ue014", "ArrowDown": "\ue015"}
CONTROL = "\ue009"
# Gives the focus to a field of its own, which notes what is pasted and then goes.
CATCH_PASTE = """(() => {
  const field = document.createElement("textarea");
  window.pasted = "";
  field.oninput = () => ((window.pasted = field.value), field.remove());
  (document.querySelector("dialog[open]") ?? document.body).append(field);
  field.focus();
})()"""


def until(get, what):
    """What `get` gives, as soon as that is true."""
    deadline = time.monotonic() + PATIENCE
    while not (found := get()):
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.05)
    return found


class ByPlaywright:
    def __init__(self, page):
        self.page = page
        self.visit, self.reload, self.evaluate = page.goto, page.reload, page.evaluate
        self.press = page.keyboard.press

    def click(self, xpath):
        self.page.click(xpath)

    def paste(self):
        self.evaluate(CATCH_PASTE)
        self.press("ControlOrMeta+v")
        return until(lambda: self.evaluate("window.pasted"), "the paste")

    def download(self, xpath):
        with self.page.expect_download() as download:
            self.click(xpath)
        return download.value.path().read_bytes()


class ByWebDriver:
    def __init__(self, send, downloads):
        """`send` takes a command by its name in Marionette, its path in HTTP, and its arguments."""
        self.send, self.downloads = send, downloads

    def visit(self, url):
        self.send("Navigate", "url", url=url)

    def reload(self):
        """As a player does. Firefox's Refresh command would bypass the service worker."""
        self.evaluate("(document.documentElement.id = 'old'), setTimeout(() => location.reload())")
        until(lambda: self.evaluate("document.documentElement?.id === ''"), "the reload")

    def evaluate(self, expression):
        return self.send("ExecuteScript", "execute/sync", script=f"return {expression}", args=[])

    def press(self, *together):
        keys = [KEYS.get(key, key) for key in together]
        strokes = [{"type": kind, "value": key} for kind in ("keyDown", "keyUp") for key in keys]
        self.send(
            "PerformActions", "actions", actions=[{"type": "key", "id": "keys", "actions": strokes}]
        )

    def paste(self):
        self.evaluate(CATCH_PASTE)
        self.press(CONTROL, "v")
        return until(lambda: self.evaluate("window.pasted"), "the paste")

    def click(self, xpath):
        # WebDriver takes an element under the sticky header to be in view.
        found = f"document.evaluate({json.dumps(xpath)}, document).iterateNext()"
        self.evaluate(f"{found}.scrollIntoView({{ block: 'center' }})")
        (element,) = self.send("FindElement", "element", using="xpath", value=xpath).values()
        self.send("ElementClick", f"element/{element}/click", id=element)

    def download(self, xpath):
        def arrived():
            files = list(self.downloads.iterdir())
            return (
                len(files) == 1
                and files[0].suffix in (".txt", ".out")
                and files[0].stat().st_size
                and files[0]
            )

        self.click(xpath)
        file = until(arrived, "the download")
        content = file.read_bytes()
        file.unlink()
        return content


@contextmanager
def _running(*command, **options):
    """A process, which is ended with all that it has started."""
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, **options}
    with subprocess.Popen(command, start_new_session=True, **quiet) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGTERM)


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def _connect(port):
    def attempt():
        try:
            return socket.create_connection(("127.0.0.1", port), PATIENCE)
        except ConnectionError:
            return None

    return until(attempt, "the browser's driver")


@contextmanager
def _firefox(home, downloads):
    port = _free_port()
    settings = {
        "marionette.port": port,
        "browser.download.folderList": 2,
        "browser.download.dir": str(downloads),
        "browser.download.alwaysOpenPanel": False,
        "dom.ipc.processPrelaunch.enabled": False,
    }
    lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in settings.items())
    (home / "user.js").write_text("".join(lines))
    command = browser.firefox(), "--headless", "--marionette", "--no-remote", "--profile", home
    with _running(*command, env={**os.environ, "HOME": str(home)}), _connect(port) as link:
        replies = link.makefile("rb")

        def receive():
            length = b""
            while (byte := replies.read(1)).isdigit():
                length += byte
            return json.loads(replies.read(int(length)))

        def send(name, _, **arguments):
            message = json.dumps([0, 1, f"WebDriver:{name}", arguments]).encode()
            link.sendall(b"%d:%s" % (len(message), message))
            *_, error, result = receive()
            assert not error, error
            return result and result.get("value")

        receive()  # its greeting
        send("NewSession", None)
        yield ByWebDriver(send, downloads)


@contextmanager
def _webkit_environment(home):
    """The variables that put WebKitGTK on a screen of its own."""
    with _running("Xvfb", "-displayfd", "1", stdout=subprocess.PIPE, text=True) as screen:
        yield {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "DISPLAY": f":{screen.stdout.readline().strip()}",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # with no GPU, it only costs time
        }


@contextmanager
def undriven_webkit(home, url):
    """WebKitGTK's process, showing the page with no driver."""
    with _webkit_environment(home) as env, _running(browser.webkit(), url, env=env) as process:
        yield process


@contextmanager
def _webkit(home, downloads):
    port = _free_port()
    (home / ".config").mkdir()
    (home / ".config/user-dirs.dirs").write_text(f'XDG_DOWNLOAD_DIR="{downloads}"\n')
    with _webkit_environment(home) as env, _running("WebKitWebDriver", f"--port={port}", env=env):
        _connect(port).close()

        def post(path, arguments):
            link = HTTPConnection("127.0.0.1", port, timeout=PATIENCE)
            link.request("POST", path, json.dumps(arguments))
            with link.getresponse() as response:
                value = json.load(response)["value"]
            assert response.status == 200, value
            return value

        options = {"binary": browser.webkit(), "args": ["--automation"]}
        wanted = {"alwaysMatch": {"webkitgtk:browserOptions": options}}
        session = "/session/" + post("/session", {"capabilities": wanted})["sessionId"]
        yield ByWebDriver(lambda _, path, **rest: post(f"{session}/{path}", rest), downloads)


@contextmanager
def driving(name, playwright, home):
    """The system's browser, or else Playwright's own. `home` is an empty folder."""
    on_system = browser.ON_SYSTEM[name]()
    if on_system and name != "chromium":
        (home / "downloads").mkdir()
        with {"firefox": _firefox, "webkit": _webkit}[name](home, home / "downloads") as driver:
            yield driver
    else:
        with playwright[name].launch(executable_path=on_system) as launched:
            yield ByPlaywright(launched.new_page())
