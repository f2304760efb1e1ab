"""What docs/hosting.md promises: an app that installs, works offline, updates and can be framed."""

import json
import re
import struct

import pytest
from playwright.sync_api import expect

from game import transcript
from tests.e2e.drivers import until
from tests.e2e.player import PHONE, Player
from tests.support import ROOT
from web.build.site import Site, add_preview, fingerprint

EXAMPLE = (ROOT / "web/examples/edition-2.txt").read_text()
DIST = ROOT / "dist"


def is_kept(player):
    until(lambda: player.page.evaluate("!!navigator.serviceWorker.controller"), "the offline copy")


@pytest.mark.pyodide
def test_after_one_visit_it_installs_and_needs_no_network(new_player, host):
    site = host.folder.rename(host.folder.with_name("my snackoban"))
    host.folder = site.parent
    player = new_player(f"{host.url}/my%20snackoban/").visit()
    is_kept(player)
    tools = player.page.context.new_cdp_session(player.page)
    faults = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
    manifest = json.loads(tools.send("Page.getAppManifest")["data"])
    assert [it["form_factor"] for it in manifest["screenshots"]] == ["wide", "narrow"]
    for picture in manifest["icons"] + manifest["screenshots"]:
        assert size_of((site / picture["src"]).read_bytes()) == picture["sizes"]
    sent = [path for _, path, size in host.answers if size and path.endswith(".bin")]
    assert len(sent) == len(set(sent))

    host.is_reachable = False
    tools.send("Network.clearBrowserCache")
    player.visit("index.html?from=a-friend#levels")
    # This needs the encoding's detector and its codec, each from a part of its own.
    titled = "Title: 仓库里的第一个箱子\n把所有的箱子都推到目标位置上就可以过关了。\n"
    player.pick_file("Open a collection", f"#####\n#@$.#\n#####\n{titled}".encode("gbk"))
    expect(player.page.get_by_role("button", name="仓库里的第一个箱子")).to_be_visible()
    player.go("Transcript")
    player.pick_file("Open a file", f"café\n{EXAMPLE}".encode("cp1252"))
    expect(player["input"]).not_to_have_value("")
    player.click("Run")
    expect(player["output"]).to_have_text(transcript(EXAMPLE))


SPOIL_EVERY_COPY = """async () => {
  const cache = await caches.open((await caches.keys())[0]);
  for (const key of await cache.keys()) {
    const bytes = new Uint8Array(await (await cache.match(key)).arrayBuffer());
    await cache.put(key, new Response(key.url.endsWith(".html") ? "<p>Log in" : bytes.reverse()));
  }
}"""
HAS_SOUND_PAGE = """async () => {
  const [name] = await caches.keys();
  const keys = name ? await (await caches.open(name)).keys() : [];
  const page = await caches.match(keys.find(({ url }) => url.endsWith(".html")) ?? "none");
  return !!page && (await page.text()).includes("Snackoban");
}"""
EMPTY_CACHES = "async () => { for (const name of await caches.keys()) await caches.delete(name) }"


@pytest.mark.pyodide
def test_copies_that_are_spoilt_or_lost_are_fetched_again(new_player, host):
    (page,) = host.folder.glob("page-*")
    page.write_bytes(page.read_bytes() + b"<!-- the host's own addition -->")
    player = new_player(host.url).visit()
    is_kept(player)
    for mishap in SPOIL_EVERY_COPY, EMPTY_CACHES:
        player.page.evaluate(mishap)
        player.reload()
        until(lambda: player.page.evaluate(HAS_SOUND_PAGE), "the last file to be kept again")

    host.is_reachable = False
    tools = player.page.context.new_cdp_session(player.page)
    tools.send("Network.clearBrowserCache")
    tools.send("Storage.clearDataForOrigin", {"origin": host.url, "storageTypes": "indexeddb"})
    player.reload().walk("r")
    expect(player["moves"]).to_have_text("1")


NOTE_NEW_RELEASE = "() => { navigator.serviceWorker.oncontrollerchange = () => (window.isNew = 1) }"


@pytest.mark.pyodide
@pytest.mark.thorough
def test_a_release_comes_at_the_next_reload_and_an_open_tab_keeps_its_own(new_player, host):
    playing = new_player(host.url).visit()
    is_kept(playing)
    old = playing.page.locator("script[src]").get_attribute("src")
    (worker,) = host.folder.glob("worker-*")
    release_anew(host.folder, worker)

    other = Player(playing.page.context.new_page(), host.url)
    playing.page.evaluate(NOTE_NEW_RELEASE)
    other.visit()
    expect(other.page.locator("script[src]")).to_have_attribute("src", old)
    playing.page.wait_for_function("window.isNew")
    host.is_reachable = False
    other.page.context.new_cdp_session(other.page).send("Network.clearBrowserCache")
    expect(other.reload().page.locator("script[src]")).not_to_have_attribute("src", old)

    playing.kill_worker()  # its next one needs the old release's script
    playing.walk("rr")
    expect(playing["moves"]).to_have_text("2")
    playing.page.close()
    other.reload()
    until(lambda: len(other.page.evaluate("caches.keys()")) == 1, "the old cache to go")


def release_anew(site, file):
    """Changes a file, and so its name and each file that names it."""
    content = file.read_bytes() + b"\n"
    name = re.sub(r"-\w{12}\.", f"-{fingerprint(content)}.", file.name)
    file.unlink()
    (site / name).write_bytes(content)
    for pattern in "app-*", "page-*", "index.html", "service-worker.js":
        (other,) = site.glob(pattern)
        if file.name.encode() in other.read_bytes():
            other.write_bytes(other.read_bytes().replace(file.name.encode(), name.encode()))
            if pattern.endswith("*"):
                release_anew(site, other)


def test_a_pasted_link_has_a_title_a_sentence_and_a_picture(player):
    site = Site()
    player.page.set_content(add_preview(site, 'https://example.org/a "game"'))
    tags = player.page.locator("meta[property]").evaluate_all(
        "tags => Object.fromEntries(tags.map((tag) => [tag.getAttribute('property'), tag.content]))"
    )
    assert tags["og:title"] == "Snackoban"
    assert tags["og:description"].endswith(".")
    assert tags["og:image"] == 'https://example.org/a "game"/preview.png'
    assert size_of(site.files["preview.png"]) == "1200x630"
    assert "og:title" in (DIST / "index.html").read_text(encoding="utf-8")


def size_of(png):
    return "{}x{}".format(*struct.unpack(">II", png[16:24]))


@pytest.mark.pyodide
def test_in_a_sandboxed_frame(new_player, host):
    frame = '<iframe sandbox="allow-scripts" src="./" width="1200" height="760"></iframe>'
    (host.folder / "framed.html").write_text(frame)
    page = new_player(strict=False).page
    page.goto(f"{host.url}/framed.html")
    game = page.frame_locator("iframe")
    game.get_by_role("button", name="Console").click()
    game.get_by_label("Command").fill("MOVE E 1")
    game.get_by_label("Command").press("Enter")
    expect(game.locator("#moves")).to_have_text("1")
    game.get_by_label("Command").fill("MOVE E 2")
    game.get_by_role("button", name="Send").click()
    expect(game.locator("#moves")).to_have_text("3")
    for name in "Help", "Share":
        game.get_by_role("button", name="Menu").click()
        game.get_by_role("button", name=name).click()
        game.get_by_role("dialog").get_by_role("button", name="Close").click()
        expect(game.get_by_role("dialog")).to_have_count(0)


def test_no_field_is_so_small_that_a_phone_zooms_in(new_player):
    tablet = new_player(**{**PHONE, "viewport": {"width": 1180, "height": 820}}).visit()
    page = tablet.page
    sizes = "fields => fields.map((field) => parseFloat(getComputedStyle(field).fontSize))"
    for view in "Play", "Levels", "Editor", "Transcript":
        tablet.go(view)
        assert min(page.locator("input, select, textarea").evaluate_all(sizes)) >= 16


def test_the_build_suits_older_browsers():
    assert "-webkit-user-select" in (DIST / "index.html").read_text(encoding="utf-8")
    newer = r"fromBase64|toBase64|\.bytes\(\)|Promise\.try|Array\.fromAsync|URL\.parse\(|\.union\("
    sources = (ROOT / "web").rglob("*.js")
    assert [file for file in sources if re.search(newer, file.read_text(encoding="utf-8"))] == []


def test_what_is_redistributed_has_its_notice():
    notices = (DIST / "NOTICES.txt").read_text(encoding="utf-8")
    packages = json.loads((ROOT / "package.json").read_bytes())["dependencies"]
    wheels = {wheel.name.partition("-")[0] for wheel in ROOT.glob(".build/wheels/*")} - {"micropip"}
    assert [name for name in [*packages, *wheels] if f"\n{name}" not in notices.lower()] == []
    sections = notices.split("=" * 79 + "\n")
    for name, terms in {
        "Emscripten": "Permission is hereby granted",
        "musl": "Permission is hereby granted",
        "libffi": "Permission is hereby granted",
        "Expat": "Permission is hereby granted",
        "HACL*": "Permission is hereby granted",
        "xz-decompress": "Permission is hereby granted",
        "error-stack-parser": "Permission is hereby granted",
        "mpdecimal": "Redistributions in binary form",
        "Zstandard": "Redistributions in binary form",
        "hiwire": "Mozilla Public License Version 2.0",
        "idb-keyval": "TERMS AND CONDITIONS FOR USE",
        "Python (": "PSF hereby",
    }.items():
        assert any(name in text.partition("\n")[0] and terms in text for text in sections), name
