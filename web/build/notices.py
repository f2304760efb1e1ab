"""The licence notices of all that dist/ redistributes, read from the packages themselves."""

import json
import re
import sys
import sysconfig
from collections.abc import Iterator
from pathlib import Path
from zipfile import ZipFile

from build import ROOT, WORK


def notices(sources: set[str]) -> str:
    """`sources` are the files that went into the bundles."""
    runtime = (ROOT / "web/app/runtime-notice.txt").read_text(encoding="utf-8")
    sections = [runtime, *_python(), *_node_packages(sources), *_wheels()]
    return f"\n\n{'=' * 79}\n".join(section.strip() for section in sections) + "\n"


def _python() -> Iterator[str]:
    """Pyodide's package has no copy of Python's licence, but the Python that builds has."""
    folders = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    for file in [file for folder in folders for file in folder.glob("LICENSE.txt")][:1]:
        yield f"Python\n\n{file.read_text(encoding='utf-8')}"


def _node_packages(sources: set[str]) -> Iterator[str]:
    found = (re.match(r".*node_modules/(@[^/]+/)?[^/]+", source) for source in sources)
    for folder in sorted({ROOT / match[0] for match in found if match and match[0][0] != "("}):
        about = json.loads((folder / "package.json").read_bytes())
        texts = [file.read_text(encoding="utf-8") for file in sorted(folder.glob("LICEN[CS]E*"))]
        yield "\n\n".join([f"{about['name']} {about['version']} ({about['license']})", *texts])


def _wheels() -> Iterator[str]:
    for path in sorted(WORK.glob("wheels/*.whl")):
        name, version, *_ = path.name.split("-")
        if name != "micropip":  # it works at build time alone
            with ZipFile(path) as wheel:
                files = (file for file in wheel.namelist() if re.search("LICEN[CS]E|COPYING", file))
                yield "\n\n".join([f"{name} {version}", *(wheel.read(f).decode() for f in files)])
