"""Finding and installing the browsers and the screen reader that tests and benchmarks drive."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

DEBIAN_PACKAGES = {
    "chromium": ["chromium-headless-shell"],
    "firefox": ["firefox-esr"],
    "webkit": ["webkit2gtk-driver", "xvfb", "xauth"],
}
# Each program that the test with a screen reader runs, and its packages.
SCREEN_READER = {
    "orca": ["orca", "at-spi2-core", "procps"],
    "speech-dispatcher": ["speech-dispatcher", "speech-dispatcher-espeak-ng"],
    "dbus-daemon": ["dbus-daemon"],
    "openbox": ["openbox"],
    "xdotool": ["xdotool"],
    "Xvfb": ["xvfb"],
    "chromium": ["chromium"],
}


def _on_path(*names):
    return next(filter(None, map(shutil.which, names)), None)


def chromium():
    """The headless shell first: a whole browser spends as long on each window as a test takes."""
    browsers = "chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"
    return _on_path("chromium-headless-shell", *browsers)


def firefox():
    """Debian's alone: Ubuntu's `firefox` is a snap, which cannot read a test's folders."""
    return _on_path("firefox-esr")


def webkit():
    """WebKitGTK's MiniBrowser, if all that drives it is here too."""
    if all(map(shutil.which, ["WebKitWebDriver", "Xvfb"])):
        return next(map(str, Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser")), None)
    return None


ON_SYSTEM = {"chromium": chromium, "firefox": firefox, "webkit": webkit}


def launch(playwright, *flags):
    """Chromium from PATH, or else Playwright's own."""
    return playwright.chromium.launch(executable_path=chromium(), args=flags)


def missing():
    """The browsers that this run needs, and that neither the system nor Playwright has."""
    needed = ON_SYSTEM if "--thorough" in sys.argv else ["chromium", "firefox"]
    names = [name for name in needed if not ON_SYSTEM[name]()]
    if not names:
        return []
    with sync_playwright() as playwright:
        return [name for name in names if not Path(playwright[name].executable_path).exists()]


def missing_for_screen_reader():
    return [program for program in SCREEN_READER if not shutil.which(program)]


def install():
    """Debian's browsers for its root, and Playwright's for anyone else. Only Chromium is a must."""
    is_apts_root = shutil.which("apt-get") and os.geteuid() == 0
    packages = [package for name in missing() for package in DEBIAN_PACKAGES[name]]
    if "--thorough" in sys.argv and missing_for_screen_reader():
        packages += [package for group in SCREEN_READER.values() for package in group]
    if is_apts_root and packages:
        print(f"Installing {', '.join(packages)}...", flush=True)
        quiet = {
            "env": {**os.environ, "DEBIAN_FRONTEND": "noninteractive"},
            "stdout": subprocess.DEVNULL,
        }
        subprocess.run(["apt-get", "update", "-qq"], **quiet)
        subprocess.run(
            ["apt-get", "install", "-qqy", "--no-install-recommends", *packages], **quiet
        )
    command = [sys.executable, "-m", "playwright", "install"]
    for name in missing():
        subprocess.run([*command, *(["--with-deps"] if is_apts_root else []), name])
    if "chromium" in missing():
        sys.exit(f"The tests need Chromium or Chrome on PATH. Or run: {' '.join(command)} chromium")


if __name__ == "__main__":
    install()
