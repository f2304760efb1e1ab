"""The site of each released commit, built from the repository's history by its own build.py."""

import shutil
import subprocess
import sys
import tarfile
from io import BytesIO
from tempfile import TemporaryDirectory

from build import ROOT, WORK

COMMITS = {"1.0.0": "8cd0e04", "2.0.0": "639af7e", "3.2.0": "dd7a348"}
SITES = WORK / "releases"


def build(release):
    """Needs the whole history, which a shallow clone lacks."""
    archive = subprocess.check_output(["git", "archive", COMMITS[release]], cwd=ROOT)
    with TemporaryDirectory() as checkout, tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall(checkout, filter="data")
        subprocess.run([sys.executable, "build.py"], cwd=checkout, check=True)
        unfinished = shutil.copytree(f"{checkout}/dist", SITES / "unfinished", dirs_exist_ok=True)
    unfinished.rename(SITES / release)


def build_missing():
    for release in COMMITS:
        if not (SITES / release).exists():
            print(f"Building release {release}...", flush=True)
            build(release)
