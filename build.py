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

ROOT = Path(__file__).resolve().parent
WORK = ROOT / ".build"
DIST = ROOT / "dist"
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

# Pure-Python wheels for the Python inside Pyodide, whatever this machine runs.
BROWSER_WHEELS = ("micropip==0.11.1", "chardet==7.8.0")
FOR_PYODIDE = ("--python-version=3.14", "--platform=any", "--only-binary=:all:", "--no-deps")


def run(*command: str | Path) -> None:
    program = shutil.which(str(command[0]))
    if program is None:
        sys.exit(f"{command[0]} was not found. The build needs Python 3.11+ and Node 20+.")
    if subprocess.run([program, *command[1:]], cwd=ROOT).returncode:
        sys.exit(f"This failed: {' '.join(map(str, command))}")


def pip(*arguments: str | Path) -> None:
    run(PYTHON, "-m", "pip", "--quiet", "--disable-pip-version-check", *arguments)


def step(name: str, inputs: list[str], output: Path, action: Callable[[], None]) -> None:
    """Do the action, unless its output exists and the files that match `inputs` are unchanged."""
    digest = hashlib.sha256(bytes(ROOT))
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
    run(sys.executable, "-m", "venv", VENV)


def install_node_packages() -> None:
    run("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error")


def download_wheels() -> None:
    shutil.rmtree(WORK / "wheels", ignore_errors=True)
    pip("download", *FOR_PYODIDE, "--dest", WORK / "wheels", *BROWSER_WHEELS)


def pack_engine() -> None:
    shutil.rmtree(WORK / "game", ignore_errors=True)
    pip("wheel", "--no-deps", "--wheel-dir", WORK / "game", ROOT)
    run("node", "web/build/engine.js")


def build() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Snackoban needs Python 3.11 or later.")
    lock = ["package-lock.json"]
    engine = [
        *lock,
        "build.py",
        "pyproject.toml",
        "game/**/*",
        "web/build/*",
        "web/engine/worker.js",
    ]
    step("Python environment", [], PYTHON, make_environment)
    step("Node packages", lock, ROOT / "node_modules", install_node_packages)
    step("wheels", ["build.py"], WORK / "wheels", download_wheels)
    step("engine", engine, DIST / "engine.js", pack_engine)
    run("node", "web/build/page.js")  # takes a fraction of a second, so it always runs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--open", action="store_true", help="open the game in a browser")
    options = parser.parse_args()
    build()
    page = (ROOT / "index.html").as_uri()
    print(f"The game is at {page}")
    has_display = sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys()
    if options.open and has_display:
        webbrowser.open(page)


if __name__ == "__main__":
    main()
