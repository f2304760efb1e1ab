"""Renders the manifest's icons from web/icon.svg: `python -m tests.icons`.

They are committed, so that building needs no browser.
"""

import json

from playwright.sync_api import sync_playwright

from tests.browser import launch
from tests.support import ROOT

FOLDER = ROOT / "web/app"

if __name__ == "__main__":
    with sync_playwright() as playwright:
        page = launch(playwright).new_page()
        page.goto((ROOT / "web/icon.svg").as_uri())
        for icon in json.loads((FOLDER / "manifest.json").read_bytes())["icons"]:
            width, height = map(int, icon["sizes"].split("x"))
            page.set_viewport_size({"width": width, "height": height})
            page.screenshot(path=FOLDER / icon["src"])
