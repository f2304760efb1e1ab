"""Runs inside Pyodide at build time, so that the bytecode it writes matches the browser's."""

import json
import marshal
import pkgutil
import sys
import sysconfig
import zipfile
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path

PACKAGES = ("game", "charset_normalizer")
UNCHECKED = (1).to_bytes(4, "little") + bytes(8)  # a .pyc header that asks for no source file


def modules_in_use() -> list[str]:
    """The paths, as in the zip, of the modules that Pyodide and the game import."""
    for module in pkgutil.walk_packages(import_module("game").__path__, "game."):
        if not module.name.startswith(("game.cli", "game.__main__")):
            import_module(module.name)
    files = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    return [file.partition(".zip/")[2] for file in files]


def write_library(destination: str, used: list[str]) -> None:
    """The standard library's zip with the game in it, and bytecode for what the game uses.

    That is stored uncompressed, as the browser inflates faster than Python does. Other modules
    stay as source, since dropping them would break lazy imports such as codecs.
    """
    site = Path(sysconfig.get_path("purelib"))
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as stock:
        files = {name: stock.read(name) for name in stock.namelist()}
    compiled = set(used)
    for path in sorted(path for package in PACKAGES for path in (site / package).rglob("*")):
        if path.is_file() and "__pycache__" not in path.parts:
            name = str(path.relative_to(site))
            files[name] = path.read_bytes()
            compiled.add(name)
    with zipfile.ZipFile(destination, "w") as library:
        for name, data in files.items():
            if name in compiled and name.endswith(".py"):
                code = compile(data, name, "exec", dont_inherit=True)
                library.writestr(
                    zipfile.ZipInfo(f"{name}c"), MAGIC_NUMBER + UNCHECKED + marshal.dumps(code)
                )
            else:
                library.writestr(zipfile.ZipInfo(name), data)


def first_sight() -> str:
    """What the page can show before the engine starts: the campaign, and its first board."""
    campaign = import_module("game.bridge.library").desk.campaign()
    table = import_module("game.bridge.play").desk
    opening = table.open(campaign[0]["cards"][0]["source"], [""], 0, {})
    return json.dumps({"campaign": campaign, "opening": opening})
