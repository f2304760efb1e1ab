"""Imports, in the worker, the modules that Python does not start with. `boot.js` gets the zips."""

import gc
import marshal
import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from pathlib import Path
from zipimport import zipimporter


class PartAwaited(BaseException):
    """Names a part that has not come. An ImportError would be taken to mean that it never will."""


def awaited_part() -> str:
    """The part that the last `PartAwaited` named. Pyodide leaves that exception in `sys`."""
    return str(sys.last_value)


def module_homes() -> dict[str, str]:
    """The name of the part that holds each module."""
    index = zipimporter(str(Path(__file__).parent)).get_data("parts.index")
    homes: dict[str, str] = marshal.loads(index)
    return homes


class PartFinder:
    def __init__(self) -> None:
        self.homes = module_homes()

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name not in self.homes:
            return None
        archive = Path(f"/lib/{self.homes[name]}.zip")
        if not archive.exists():
            raise PartAwaited(self.homes[name])
        return zipimporter(str(archive.joinpath(*name.split(".")[:-1]))).find_spec(name)


def install() -> None:
    sys.meta_path.append(PartFinder())


def prepare_snapshot() -> None:
    """Do, ahead of a snapshot, the work that every start would otherwise repeat."""
    for name in module_homes():
        if name.startswith("game."):
            import_module(name)
    import_module("game.library.shelves").campaign_levels()
    # The stages were read from a zip, and a snapshot must hold no open file.
    import_module("game.levels.campaign").campaign()[0].file.root.close()
    gc.collect()
    gc.freeze()  # all this stays for good, so later collections need not look at it
