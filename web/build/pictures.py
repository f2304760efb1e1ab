"""Renders the icons, the screenshots and a link's preview: `python -m web.build.pictures`.

They are committed, so that building needs no browser. Build first, since they show the page.
"""

import base64
import json
import shutil

from playwright.sync_api import Browser, Page, sync_playwright

from build import ROOT

APP = ROOT / "web/app"
LEVEL = "midnight-raid"
FIRST_MOVE = "ArrowLeft"
PHONE_PIXEL_RATIO = 2
PREVIEW = """
<body style="margin: 0; height: 630px; display: flex; align-items: center; gap: 40px;
    padding: 0 60px; background: #4a2715; color: #fff3d9; font: 38px/1.3 system-ui, sans-serif">
  <div style="flex: 1">
    <h1 style="margin: 0 0 20px; font-size: 80px; color: #ffce6b">Snackoban</h1>
    Push the boxes home, and don’t crush the snacks.
  </div>
  <img style="width: 540px; height: 540px; object-fit: cover; border-radius: 28px"
    src="data:image/png;base64,{board}">
"""


def open_level(browser: Browser, width: int, height: int, is_phone: bool = False) -> Page:
    ratio = PHONE_PIXEL_RATIO if is_phone else 1
    page = browser.new_page(
        viewport={"width": width // ratio, "height": height // ratio},
        device_scale_factor=ratio,
        is_mobile=is_phone,
        has_touch=is_phone,
        reduced_motion="reduce",
    )
    page.goto(f"{(ROOT / 'index.html').as_uri()}#{LEVEL}")
    page.locator("#play[aria-busy=false]").wait_for()
    page.keyboard.press(FIRST_MOVE)  # which puts the welcome away
    page.locator("#board").blur()
    page.wait_for_timeout(1000)  # for the board to be painted
    return page


def render(browser: Browser) -> None:
    manifest = json.loads((APP / "manifest.json").read_bytes())
    for icon in manifest["icons"]:
        width, height = map(int, icon["sizes"].split("x"))
        page = browser.new_page(viewport={"width": width, "height": height})
        page.goto((ROOT / "web/icon.svg").as_uri())
        page.screenshot(path=APP / icon["src"])
    for screenshot in manifest["screenshots"]:
        width, height = map(int, screenshot["sizes"].split("x"))
        page = open_level(browser, width, height, screenshot["form_factor"] == "narrow")
        page.screenshot(path=APP / screenshot["src"])
    board = open_level(browser, 780, 1500, is_phone=True).locator("#board").screenshot()
    page = browser.new_page(viewport={"width": 1200, "height": 630})
    page.set_content(PREVIEW.format(board=base64.b64encode(board).decode()))
    page.screenshot(path=APP / "preview.png")


if __name__ == "__main__":
    with sync_playwright() as playwright:
        chromium = shutil.which("chromium-headless-shell")  # or else Playwright's own
        render(playwright.chromium.launch(executable_path=chromium))
