"""Installs the wheels and divides all the Python into parts, a zip each.

It runs inside Pyodide, so that the bytecode it writes matches the browser's.

    python    what Pyodide imports as it starts
    first     what `start_up` imports, which arrives meanwhile
    game      the rest of the game, and the standard modules that it imports
    <wheel>   the rest of each other wheel
    standard  the rest of the standard library, as source
"""

import json
import marshal
import sys
import sysconfig
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path, PurePosixPath
from zipfile import ZipFile, ZipInfo

PROJECT = Path("/project")
WORK = PROJECT / ".build"
SITE = Path(sysconfig.get_path("purelib")).resolve()
STANDARD = next(Path(path).resolve() for path in sys.path if path.endswith(".zip"))
UNCHECKED = (1).to_bytes(4, "little") + bytes(8)  # a .pyc header that asks for no source file


async def build(at_boot: set[str]) -> None:
    """`at_boot` names the modules that Pyodide itself had imported."""
    wheels = await install()
    for name in set(sys.modules) - at_boot:
        del sys.modules[name]
    import_module("parts")
    homes = dict.fromkeys(["parts.py", "parts.index", *imported_files()], "python")
    start_up = import_module("start_up")
    opening = start_up.start_up()
    format_a_traceback()
    homes = dict.fromkeys(imported_files(), "first") | homes
    (WORK / "first-sight.json").write_text(start_up.first_sight(opening))
    (WORK / "protocol.d.ts").write_text(import_module("web.build.protocol").declare())

    with ZipFile(STANDARD) as stock:
        standard = {name: stock.read(name) for name in stock.namelist() if name[-1] != "/"}
    for name in wheels["game"]:
        if name.endswith(".py"):
            import_module(module_name(name))
    homes = dict.fromkeys(imported_files() & standard.keys(), "game") | homes

    files = {"parts.py": (PROJECT / "web/engine/parts.py").read_bytes()}
    for part, contents in {**wheels, "standard": standard}.items():
        files |= contents
        for name in contents:
            homes.setdefault(name, homes.get(anchor(name), part))
    later = {module_name(n): homes[n] for n in files if n.endswith(".py") and homes[n] != "python"}
    files["parts.index"] = marshal.dumps(later)

    for part in {homes[name] for name in files}:
        # Stored, since the part is compressed as a whole.
        with ZipFile(WORK / f"parts/{part}.zip", "w") as archive:
            for name in sorted(name for name in files if homes[name] == part):
                if name.endswith(".py") and part != "standard":
                    # Pyodide's own modules read their docstrings.
                    is_bare = name in standard and "pyodide" not in name
                    archive.writestr(ZipInfo(f"{name}c"), bytecode(name, files[name], is_bare))
                else:
                    archive.writestr(ZipInfo(name), files[name])


async def install() -> dict[str, dict[str, bytes]]:
    """Has micropip install every wheel. Gives the files that the page can use, by part."""
    (installer,) = WORK.glob("wheels/micropip-*.whl")
    with ZipFile(installer) as archive:
        archive.extractall(SITE)
    wheels = sorted({*WORK.glob("wheels/*.whl"), *WORK.glob("game/*.whl")} - {installer})
    await import_module("micropip").install([f"emfs:{wheel}" for wheel in wheels], deps=False)
    parts = {}
    for wheel in wheels:
        part = "game" if wheel.parent.name == "game" else wheel.name.partition("-")[0]
        with ZipFile(wheel) as archive:
            names = filter(is_for_the_page, archive.namelist())
        parts[part] = {name: (SITE / name).read_bytes() for name in names}
    return parts


def is_for_the_page(name: str) -> bool:
    path = PurePosixPath(name)
    is_command_line = "cli" in path.parts or path.name == "__main__.py"
    return (SITE / name).is_file() and not is_command_line and ".dist-info" not in name


def format_a_traceback() -> None:
    """Pyodide does so whenever an exception reaches JavaScript, and cannot wait for a part then."""
    try:
        json.loads("")
    except ValueError:
        import_module("traceback").format_exc()


def imported_files() -> set[str]:
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    origins = (str(Path(spec.origin).resolve()) for spec in specs if spec and spec.origin)
    return {origin.removeprefix(f"{STANDARD}/").removeprefix(f"{SITE}/") for origin in origins}


def anchor(name: str) -> str:
    """The file that this one must share a part with: data goes where its package does."""
    if name.endswith(".py"):
        return name
    packages = (f"{folder}/__init__.py" for folder in PurePosixPath(name).parents)
    return next((package for package in packages if (SITE / package).exists()), name)


def module_name(file: str) -> str:
    return file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def bytecode(name: str, source: bytes, is_bare: bool) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True, optimize=2 if is_bare else 0)
    return MAGIC_NUMBER + UNCHECKED + marshal.dumps(code)
