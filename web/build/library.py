"""Runs inside Pyodide at build time, so that the bytecode it writes matches the browser's."""

import sys

AT_BOOT = set(sys.modules)  # taken before this script or micropip imports anything

PACKAGES = ("game", "chardet")
UNCHECKED = (1).to_bytes(4, "little") + bytes(8)  # a .pyc header that asks for no source file


def first_sight() -> str:
    """What the page can show before the engine starts: the campaign, and its first board."""
    import json

    from game.bridge import library, play

    campaign = library.desk.campaign()
    opening = play.desk.open(campaign[0]["cards"][0]["source"], [""], 0, {})
    return json.dumps({"campaign": campaign, "opening": opening})


def files_in_use() -> set[str]:
    """The modules that Pyodide and the game import, by their paths in the standard library."""
    import pkgutil

    for name in set(sys.modules) - AT_BOOT:
        del sys.modules[name]
    first_sight()
    for module in pkgutil.walk_packages(sys.modules["game"].__path__, "game."):
        if not module.name.startswith(("game.cli", "game.__main__")):
            __import__(module.name)
    files = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    return {file.partition(".zip/")[2] for file in files}


def write_libraries(core_path: str, spare_path: str) -> None:
    """Two zips: the packages in use, with bytecode, and the rest of the standard library.

    Python reads a zip's whole index before its first import, so a small core starts sooner. The
    rest is kept for lazy imports. Neither is compressed, as the browser inflates faster.
    """
    used = files_in_use()

    import marshal
    import sysconfig
    from importlib.util import MAGIC_NUMBER
    from pathlib import Path
    from zipfile import ZipFile, ZipInfo

    with ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as stock:
        files = {name: stock.read(name) for name in stock.namelist()}
    site = Path(sysconfig.get_path("purelib"))
    for path in sorted(path for package in PACKAGES for path in (site / package).rglob("*")):
        if path.is_file() and not {"__pycache__", "cli"} & set(path.parts):
            name = str(path.relative_to(site))
            files[name] = path.read_bytes()
            used.add(name)
    used_packages = {name.partition("/")[0] for name in used}
    with ZipFile(core_path, "w") as core, ZipFile(spare_path, "w") as spare:
        for name, data in files.items():
            if name in used and name.endswith(".py"):
                code = compile(data, name, "exec", dont_inherit=True)
                core.writestr(ZipInfo(f"{name}c"), MAGIC_NUMBER + UNCHECKED + marshal.dumps(code))
            else:
                library = core if name.partition("/")[0] in used_packages else spare
                library.writestr(ZipInfo(name), data)
