"""Whole transcripts, byte for byte: each NAME.in here beside its NAME.out, then the public set."""

from pathlib import Path

import pytest

from game import transcript
from tests.support import SHARED, needs_shared


@pytest.mark.parametrize("file", sorted(Path(__file__).parent.glob("*.in")), ids=lambda f: f.stem)
def test_golden_transcript(file):
    assert transcript(file.read_bytes()) == file.with_suffix(".out").read_text(encoding="utf-8")


@needs_shared
@pytest.mark.parametrize("number", range(40))
def test_conformance_file(number):
    [file] = (SHARED / "conformance").glob(f"{number:02}-*.in")
    assert transcript(file.read_bytes()).encode() == file.with_suffix(".out").read_bytes()
