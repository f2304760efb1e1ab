"""Setting up, and the division of Python into parts."""

import os
import shutil
import subprocess
import sys
from zipfile import ZipFile

import pytest

import build

posix = pytest.mark.skipif(os.name != "posix", reason="needs symbolic links")


@posix
@pytest.mark.thorough
def test_the_environment_is_made_again_once_its_python_has_gone(tmp_path, monkeypatch):
    python = tmp_path / "bin/python"
    python.parent.mkdir()
    python.symlink_to(tmp_path / "uninstalled")
    monkeypatch.setattr(build, "VENV", tmp_path)
    monkeypatch.setattr(build, "PYTHON", python)
    build.make_environment()
    assert subprocess.run([python, "-c", "import pip"]).returncode == 0


@posix
def test_npm_finds_python_under_another_name(tmp_path):
    node = subprocess.check_output([shutil.which("node"), "-p", "process.execPath"], text=True)
    command = [node.strip(), build.ROOT / "web/build/python.js", "-c", "raise SystemExit(7)"]
    options = {"env": {"PATH": str(tmp_path)}, "capture_output": True}
    assert b"needs Python 3.11" in subprocess.run(command, **options).stderr
    (tmp_path / "py").symlink_to(os.path.realpath(sys.executable))
    assert subprocess.run(command, **options).returncode == 7


def test_each_module_is_in_the_first_part_that_needs_it():
    homes = {}
    for part in build.WORK.glob("parts/*.zip"):
        with ZipFile(part) as archive:
            for name in archive.namelist():
                assert homes.setdefault(name.removesuffix("c"), part.stem) == part.stem
    expected = {
        "typing.py": "python",
        "game/core/rules.py": "first",
        min(name for name in homes if name.endswith(".txt") and "levels" in name): "first",
        "game/solver/api.py": "game",
        "xml/etree/ElementTree.py": "game",
        "chardet/__init__.py": "chardet",
        "encodings/gb18030.py": "standard",
    }
    assert {name: homes[name] for name in expected} == expected
