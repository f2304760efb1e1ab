"""Imports, in the worker, the modules that Python does not start with. `boot.js` gets the zips."""

import marshal
import sys
from importlib.machinery import ModuleSpec
from pathlib import Path
from zipimport import zipimporter


class PartAwaited(BaseException):
    """Names a part that has not come. An ImportError would be taken to mean that it never will."""


class PartFinder:
    def __init__(self) -> None:
        index = zipimporter(str(Path(__file__).parent)).get_data("parts.index")
        self.homes: dict[str, str] = marshal.loads(index)

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name not in self.homes:
            return None
        archive = Path(f"/lib/{self.homes[name]}.zip")
        if not archive.exists():
            raise PartAwaited(self.homes[name])
        return zipimporter(str(archive.joinpath(*name.split(".")[:-1]))).find_spec(name)


def install() -> None:
    sys.meta_path.append(PartFinder())
