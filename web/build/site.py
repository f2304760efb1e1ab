"""Writes dist/: the engine's parts, the bundles, the page and its service worker.

Files are named by their content, so that no cache can mix two releases.
"""

import base64
import gzip
import hashlib
import html
import json
import lzma
import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any
from urllib.parse import quote, urljoin

from build import DIST, ROOT, WORK
from web.build.notices import notices

PYODIDE = ROOT / "node_modules/pyodide"
APP = ROOT / "web/app"
PACKED = WORK / "packed"
BROWSERS = ["chrome120", "firefox124", "safari17.4", "ios17.4"]
AT_START = ["wasm", "python", "first"]
PIECE = 384 * 1024  # bytes in a script; the page sees progress only between scripts


class Site:
    """The files of dist/, as they are gathered."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        self.sources: set[str] = set()
        """What the bundles were made from."""

    def add(self, name: str, content: bytes) -> str:
        """Gives the file's name, with its content's hash."""
        stem, _, suffix = name.rpartition(".")
        name = f"{stem}-{fingerprint(content)}.{suffix}"
        self.files[name] = content
        return name

    def add_script(self, name: str, text: str) -> str:
        """A script that carries text to a page that may not fetch."""
        script = f"document.currentScript.carried={json.dumps(text)}"
        return self.add(f"packed/{name}.js", script.encode())

    def bundle(self, entry: str, **constants: object) -> str:
        """A style sheet, or a classic script, since file:// blocks modules."""
        define = {name: json.dumps(value) for name, value in constants.items()}
        options = {
            "entryPoints": [entry],
            "bundle": True,
            "minify": True,
            "format": "iife",
            "target": BROWSERS,
            "loader": {".txt": "text"},
            "external": ["node:*", "ws"],  # Pyodide imports these under Node alone
            "define": {"import.meta.url": '"packed:/"', **define},
            "logOverride": {"direct-eval": "silent"},  # Pyodide's, in code that never runs here
        }
        command = ["node", "web/build/bundle.js"]
        done = subprocess.run(
            command, input=json.dumps(options).encode(), cwd=ROOT, stdout=subprocess.PIPE
        )
        if done.returncode:
            sys.exit(done.returncode)
        bundled = json.loads(done.stdout)
        self.sources.update(bundled["sources"])
        return str(bundled["text"])

    def write(self, folder: Path) -> None:
        shutil.rmtree(folder, ignore_errors=True)
        (folder / "packed").mkdir(parents=True)
        for name, content in self.files.items():
            (folder / name).write_bytes(content)


def fingerprint(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def to_xz(content: bytes) -> bytes:
    """Smaller than gzip, for the network. The decoder knows no check but CRC-32."""
    options = {"id": lzma.FILTER_LZMA2, "dict_size": 1 << 23, "nice_len": 128, "pb": 0}
    return lzma.compress(content, check=lzma.CHECK_CRC32, filters=[options])


def to_gzip(content: bytes) -> bytes:
    """Quicker to undo than xz, for the disk."""
    return gzip.compress(content, 6, mtime=0)


def packed(name: str, content: bytes, pack: Callable[[bytes], bytes]) -> bytes:
    """Packs a part, unless the last build packed the same."""
    kept = PACKED / f"{name}.{pack.__name__}"
    stamp = fingerprint(content).encode()
    if not kept.exists() or not kept.read_bytes().startswith(stamp):
        PACKED.mkdir(exist_ok=True)
        unfinished = kept.with_suffix(".new")
        unfinished.write_bytes(stamp + pack(content))
        unfinished.replace(kept)
    return kept.read_bytes().removeprefix(stamp)


def add_engine(site: Site) -> dict[str, Any]:
    """Gives the list of files that web/engine/loader.js works from, in the order of fetching."""
    # The game's own part is wanted soonest. The others follow, from the smallest up.
    others = sorted(WORK.glob("parts/*.zip"), key=lambda path: path.stat().st_size)
    zips = [WORK / "parts/game.zip", *others]
    contents = {"wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes()}
    contents |= {path.stem: path.read_bytes() for path in zips}
    with ThreadPoolExecutor() as pool:
        in_xz = list(pool.map(lambda name: packed(name, contents[name], to_xz), contents))
    parts = {}
    for (name, content), xz in zip(contents.items(), in_xz, strict=True):
        gz = packed(name, content, to_gzip)
        pieces = (base64.b64encode(gz[at : at + PIECE]) for at in range(0, len(gz), PIECE))
        parts[name] = {
            "file": site.add(f"{name}.bin", xz),  # as .xz, some hosts would call it an encoding
            "size": len(xz),
            "scripts": [site.add_script(name, piece.decode()) for piece in pieces],
        }
    info = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    lock = json.dumps({"info": info, "packages": {}})
    worker = site.bundle("web/engine/worker.js", PYODIDE_LOCK=lock)
    return {
        "id": fingerprint((worker + json.dumps(parts)).encode()),
        "worker": site.add("worker.js", worker.encode()),
        "workerScript": site.add_script("worker", worker),
        "atStart": AT_START,
        "parts": parts,
    }


def add_manifest(site: Site) -> str:
    """Gives the tags that make the page installable, and its icon."""
    manifest = json.loads((APP / "manifest.json").read_bytes())
    for picture in manifest["icons"] + manifest["screenshots"]:
        picture["src"] = site.add(picture["src"], (APP / picture["src"]).read_bytes())
    site.files["manifest.json"] = json.dumps(manifest).encode()  # an installed app keeps its URL
    favicon = "data:image/svg+xml," + quote((ROOT / "web/icon.svg").read_bytes(), safe=" /=:,")
    return (
        '<link rel="manifest" href="manifest.json">'
        f'<link rel="apple-touch-icon" href="{manifest["icons"][0]["src"]}">'
        f'<link rel="icon" href="{favicon}">'
    )


def add_preview(site: Site, address: str) -> str:
    """Gives the Open Graph tags, from which other sites make the preview of a pasted link.

    There is no `og:url`, since some sites would put it in the place of a link to a level.
    """
    manifest = json.loads((APP / "manifest.json").read_bytes())
    site.files["preview.png"] = (APP / "preview.png").read_bytes()  # old posts keep its URL
    properties = {
        "og:type": "website",
        "og:title": manifest["name"],
        "og:description": manifest["description"],
        "og:image": urljoin(address.removesuffix("/") + "/", "preview.png") if address else "",
        "og:image:alt": "A board with boxes, targets and snacks, beside the game's name",
    }
    tags = [
        f'<meta property="{name}" content="{html.escape(content)}">'
        for name, content in properties.items()
        if content
    ]
    return "".join(tags) + '<meta name="twitter:card" content="summary_large_image">'


def hosted_page(head: str, script: str) -> bytes:
    """The root's index.html, changed to need no inline script and to say nothing of building.

    The notice of failure follows the script, so a browser meets it only once the script has had
    its turn. The script hides it, by setting `data-engine`.
    """
    page = (ROOT / "index.html").read_text(encoding="utf-8")
    failure = (APP / "failure.html").read_text(encoding="utf-8")
    for old, new in (
        (' data-engine="loading"', ""),
        ('<link rel="icon" href="web/icon.svg">', ""),
        ('<link rel="stylesheet" href="dist/style.css">', head),
        ('<script defer src="dist/app.js".*?</script>', ""),
        ('<template id="unbuilt">.*?</template>', ""),
        ("(?=</body>)", f'<script src="{script}"></script>{failure}'),
    ):
        before, after = re.split(old, page, maxsplit=1, flags=re.DOTALL)
        page = before + new + after
    return page.encode()


def add_service_worker(site: Site, page: bytes, script: str) -> None:
    files = [name for name in site.files if name.endswith((".js", ".bin")) and "/" not in name]
    offline = {"page": site.add("page.html", page), "script": script, "files": files}
    worker = site.bundle("web/engine/service-worker.js", OFFLINE=offline)
    site.files["service-worker.js"] = worker.encode()


def make_site(first_sight: object, address: str = "") -> Site:
    """`address` is where the site will be, if that is known."""
    site = Site()
    release = add_engine(site)
    script = site.bundle("web/main.js", RELEASE=release, FIRST_SIGHT=first_sight).encode()
    style = site.bundle("web/styles/index.css")
    script_name = site.add("app.js", script)
    head = f"{add_preview(site, address)}{add_manifest(site)}<style>{style}</style>"
    page = hosted_page(head, script_name)
    add_service_worker(site, page, script_name)
    site.files["NOTICES.txt"] = notices(site.sources).encode()
    # The root's index.html is committed, so it needs two names that never change.
    site.files |= {"app.js": script, "style.css": style.encode(), "index.html": page}
    return site


if __name__ == "__main__":
    make_site(json.loads((WORK / "first-sight.json").read_bytes()), sys.argv[1]).write(DIST)
