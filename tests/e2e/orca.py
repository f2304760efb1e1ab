"""A desktop with the Orca screen reader and a browser: real keys go in, and speech comes out."""

import contextlib
import os
import re
import signal
import subprocess
import time

from tests.e2e.player import PATIENCE

# Orca loads this file as it starts. It only copies what goes to the speech server into a file.
_CUSTOMIZATIONS = """
import os
from orca.speechdispatcherfactory import SpeechServer

heard = open(os.path.expanduser("~/speech.txt"), "a", buffering=1)
speak = SpeechServer._speak

def speak_and_write(self, text, *rest, **more):
    heard.write(" ".join(str(text).split()) + "\\n")
    speak(self, text, *rest, **more)

SpeechServer._speak = speak_and_write
"""
_FILES = {
    ".libao": "default_driver=null\n",  # no sound card is needed
    ".config/speech-dispatcher/speechd.conf": (
        'AudioOutputMethod "libao"\nAddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"\n'
    ),
    "orca/orca-customizations.py": _CUSTOMIZATIONS,
    "orca/user-settings.conf": """{
        "general": {"enableKeyEcho": false, "enableBraille": false},
        "profiles": {"default": {"profile": ["Default", "default"]}},
        "pronunciations": {}, "keybindings": {}
    }""",
    "firefox/user.js": """
        user_pref("browser.aboutwelcome.enabled", false);
        user_pref("browser.preonboarding.enabled", false);
        user_pref("browser.startup.homepage_override.mstone", "ignore");
        user_pref("datareporting.policy.dataSubmissionEnabled", false);
        user_pref("network.captive-portal-service.enabled", false);
        user_pref("network.connectivity-service.enabled", false);
        user_pref("termsofuse.bypassNotification", true);
    """,
    "speech.txt": "",
}


class Listener(contextlib.ExitStack):
    """Its display, bus and programs are its own, and end with the `with` block."""

    def __init__(self, home):
        super().__init__()
        self.home = home
        for name, text in _FILES.items():
            (home / name).parent.mkdir(parents=True, exist_ok=True)
            (home / name).write_text(text)
        self._log = self.enter_context((home / "programs.log").open("w"))
        self._passed = 0  # how much of the speech has been listened to
        self._environment = {
            "PATH": "/usr/bin:/bin",
            "LANG": "C.UTF-8",
            "HOME": str(home),
            "XDG_RUNTIME_DIR": str(home),
            "ACCESSIBILITY_ENABLED": "1",
            "GNOME_ACCESSIBILITY": "1",
            "GSETTINGS_BACKEND": "memory",
        }

    def start_orca(self):
        display = self._first_line(
            "Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-noreset"
        )
        self._environment["DISPLAY"] = f":{display}"
        bus = self._first_line("dbus-daemon", "--session", "--nofork", "--print-address")
        self._environment["DBUS_SESSION_BUS_ADDRESS"] = bus
        self._first_line("openbox", "--startup", "echo started")
        self._start("speech-dispatcher", "--run-single", "--timeout", "0")
        self._wait_for((self.home / "speech-dispatcher/speechd.sock").exists, "a speech server")
        self._start("orca", "--user-prefs", self.home / "orca")
        self.hear("Screen reader on")

    def open_in_firefox(self, url):
        self._start("firefox-esr", "--no-remote", "--profile", self.home / "firefox", url)

    def open_in_chromium(self, url):
        self._start(
            "chromium",
            "--force-renderer-accessibility",
            "--no-first-run",
            "--no-sandbox",
            "--test-type",
            "--disable-gpu",
            "--disable-background-networking",
            "--disable-component-update",
            "--password-store=basic",
            "--start-maximized",
            f"--user-data-dir={self.home / 'chromium'}",
            url,
        )

    @property
    def speech(self):
        """All that Orca has said, an utterance a line."""
        return (self.home / "speech.txt").read_text()

    def press(self, key, *answers):
        """Presses a key, as xdotool names it, and waits for the answers."""
        subprocess.run(["xdotool", "key", key], env=self._environment, check=True)
        return self.hear(*answers)

    def hear(self, *patterns):
        """Waits for new speech that matches each, in any order. Gives all that was said."""
        start = self._passed
        self._passed = max(map(self._end_of_line_with, patterns))
        return self.speech[start : self._passed]

    def _end_of_line_with(self, pattern):
        line = re.compile(f"(?:{pattern}).*\n")
        return self._wait_for(lambda: line.search(self.speech, self._passed), repr(pattern)).end()

    def _wait_for(self, find, what):
        deadline = time.monotonic() + PATIENCE
        while not (found := find()):
            assert time.monotonic() < deadline, (
                f"waited in vain for {what}; see {self.home}. Orca has said:\n{self.speech}"
            )
            time.sleep(0.02)
        return found

    def _start(self, *command, stdout=None):
        process = subprocess.Popen(
            command,
            env=self._environment,
            stdin=subprocess.DEVNULL,
            stdout=stdout or self._log,
            stderr=self._log,
            text=True,
            start_new_session=True,
        )
        self.enter_context(process)
        self.callback(_end, process)
        return process

    def _first_line(self, *command):
        return self._start(*command, stdout=subprocess.PIPE).stdout.readline().strip()


def _end(process):
    """Ends it with its children. It is asked first, so that the display's socket is removed."""
    for how in signal.SIGTERM, signal.SIGKILL:
        with contextlib.suppress(ProcessLookupError, subprocess.TimeoutExpired):
            os.killpg(process.pid, how)
            process.wait(2)
