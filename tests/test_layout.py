"""Imports point one way, in Python and in the page."""

import re
from graphlib import TopologicalSorter

from tests.support import ROOT

PYTHON = [
    "core",
    "formats",
    "play",
    "keeping",
    "solver",
    "make",
    "grading",
    "levels",
    "library",
    "cli",
    "bridge",
]
VIEWS = {"play", "levels", "editor", "transcript"}


def imports(folder, files, pattern):
    return {
        (file.name, name)
        for file in folder.rglob(files)
        for name in re.findall(pattern, file.read_text(encoding="utf-8"))
    }


def test_each_python_folder_imports_only_from_those_before_it():
    assert {path.parent.name for path in ROOT.glob("game/*/__init__.py")} == set(PYTHON)
    for place, folder in enumerate(PYTHON):
        found = imports(ROOT / "game" / folder, "*.py", r"(?m)^\s*(?:from|import) game\.(\w+)")
        assert [it for it in found if it[1] in PYTHON[place + 1 :]] == []


def test_core_has_no_import_cycle():
    graph = {file.stem: set() for file in (ROOT / "game/core").glob("*.py")}
    pattern = r"(?m)^\s*from game\.core(?:\.| import )(\w+)"
    for file, name in imports(ROOT / "game/core", "*.py", pattern):
        graph[file.removesuffix(".py")].add(name)
    order = list(TopologicalSorter(graph).static_order())  # this raises on a cycle
    assert order.index("model") < order.index("rules") < order.index("wording")


def test_no_view_is_imported_but_by_main():
    for folder in (path for path in (ROOT / "web").iterdir() if path.is_dir()):
        found = imports(folder, "*.js", r'"\.\./(\w+)/')
        assert [it for it in found if it[1] in VIEWS] == []
