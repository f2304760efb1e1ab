"""Build the page into dist/. With --open, open it too.

Needs only Python 3.11+ and Node 20+: the rest goes into .venv/, node_modules/ and .build/.
"""

from __future__ import annotations  # so that an older Python gets as far as the message below

import argparse
import hashlib
import os
import shutil
import subprocess
import sys
import webbrowser
from collections.abc import Callable
from pathlib import Path
from urllib.parse import urlsplit

ROOT = Path(__file__).resolve().parent
WORK = ROOT / ".build"
DIST = ROOT / "dist"
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

INSTALLER = "micropip==0.11.1"
# Pure-Python wheels for the Python inside Pyodide, whatever this machine runs.
FOR_PYODIDE = ("--python-version=3.14", "--platform=any", "--only-binary=:all:")


def run(*command: str | Path) -> None:
    program = shutil.which(str(command[0]))
    if program is None:
        sys.exit(f"{command[0]} was not found. The build needs Python 3.11+ and Node 20+.")
    if subprocess.run([program, *command[1:]], cwd=ROOT).returncode:
        sys.exit(f"This failed: {' '.join(map(str, command))}")


def pip(*arguments: str | Path) -> None:
    run(PYTHON, "-m", "pip", "--quiet", "--disable-pip-version-check", *arguments)


def step(
    name: str, inputs: list[str], output: Path, action: Callable[[], None], setting: str = ""
) -> None:
    """Do the action, unless its output exists, and its input files and setting are unchanged."""
    digest = hashlib.sha256(bytes(ROOT) + setting.encode())
    for path in sorted(path for pattern in inputs for path in ROOT.glob(pattern)):
        if path.is_file() and "__pycache__" not in path.parts:
            digest.update(bytes(path) + path.read_bytes())
    stamp = WORK / f"{name}.done"
    if output.exists() and stamp.exists() and stamp.read_text() == digest.hexdigest():
        return
    print(f"Preparing the {name}...", flush=True)
    WORK.mkdir(exist_ok=True)
    stamp.unlink(missing_ok=True)
    action()
    stamp.write_text(digest.hexdigest())


def make_environment() -> None:
    """Makes .venv, and again if the Python behind it has gone."""
    if PYTHON.exists() and not subprocess.run([PYTHON, "-c", ""], capture_output=True).returncode:
        return
    print("Preparing the Python environment...", flush=True)
    run(sys.executable, "-m", "venv", "--clear", VENV)


def install_node_packages() -> None:
    run("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error")


def download_wheels() -> None:
    import tomllib  # here, since an older Python lacks it

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    shutil.rmtree(WORK / "wheels", ignore_errors=True)
    pip("download", *FOR_PYODIDE, "--dest", WORK / "wheels", INSTALLER, *project["dependencies"])


def make_parts() -> None:
    for folder in WORK / "game", WORK / "parts":
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
    pip("wheel", "--no-deps", "--wheel-dir", WORK / "game", ROOT)
    run("node", "web/build/library.js")


def make_site(address: str) -> None:
    run(sys.executable, "-m", "web.build.site", address)


def build(address: str = "") -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Snackoban needs Python 3.11 or later.")
    lock = ["package-lock.json"]
    wheels = ["build.py", "pyproject.toml"]
    python = [*lock, *wheels, "game/**/*", "web/**/*.py", "web/build/library.js"]
    make_environment()
    step("Node packages", lock, ROOT / "node_modules", install_node_packages)
    step("wheels", wheels, WORK / "wheels", download_wheels)
    step("engine", python, WORK / "parts", make_parts)
    page = [*python, "index.html", "web/**/*"]
    step("page", page, DIST / "index.html", lambda: make_site(address), setting=address)


def public_address(text: str) -> str:
    parts = urlsplit(text)
    if parts.scheme not in ("http", "https") or not parts.netloc or parts.query or parts.fragment:
        raise argparse.ArgumentTypeError("give the site's folder, as in https://example.org/game/")
    return text


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--open", action="store_true", help="open the game in a browser")
    parser.add_argument(
        "--address", type=public_address, help="where dist/ will be, for the picture of a link"
    )
    options = parser.parse_args()
    build(options.address or "")
    page = (ROOT / "index.html").as_uri()
    print(f"The game is at {page}")
    has_display = sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys()
    if options.open and has_display:
        webbrowser.open(page)


if __name__ == "__main__":
    main()
