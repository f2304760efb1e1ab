"""Finding a Chromium for the browser tests and benchmarks, and installing one."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
INSTALL = [sys.executable, "-m", "playwright", "install", "--with-deps", "chromium"]


def chromium():
    return next(filter(None, map(shutil.which, NAMES)), None)


def launch(playwright):
    """Chromium from PATH, or else Playwright's own."""
    return playwright.chromium.launch(executable_path=chromium())


def install():
    """Make sure that `launch` will work, or exit with the command that would."""
    if chromium():
        return
    with sync_playwright() as playwright:
        if Path(playwright.chromium.executable_path).exists():
            return
    has_apt_as_root = shutil.which("apt-get") and os.geteuid() == 0
    # The browser's libraries can only be installed by root.
    download = [word for word in INSTALL if has_apt_as_root or word != "--with-deps"]
    if subprocess.run(download).returncode == 0:
        return
    if not has_apt_as_root:
        sys.exit(f"The tests need Chromium or Chrome on PATH. Or run: {' '.join(INSTALL)}")
    print("Playwright's Chromium could not be downloaded. Installing Debian's.", flush=True)
    quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    subprocess.run(["apt-get", "update", "-qq"], check=True)
    subprocess.run(["apt-get", "install", "-qqy", "chromium"], check=True, env=quiet)


if __name__ == "__main__":
    install()
