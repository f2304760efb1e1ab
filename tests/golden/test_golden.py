"""Whole transcripts, byte for byte: each NAME.in here beside its NAME.out, then the public set."""

from pathlib import Path

import pytest

from game import transcript
from game.grading.named_cases import ruled_cases, settled_cases
from tests.support import SHARED, needs_shared


@pytest.mark.parametrize("file", sorted(Path(__file__).parent.glob("*.in")), ids=lambda f: f.stem)
def test_golden_transcript(file):
    assert transcript(file.read_bytes()) == file.with_suffix(".out").read_text(encoding="utf-8")


@pytest.mark.parametrize("edition", [1, 2])
def test_the_checkers_named_cases(edition):
    """These hold every message. A second implementation, in C++, printed the transcripts."""
    cases = settled_cases(edition) | ruled_cases(edition)
    printed = "".join(f"==> {name}\n{transcript(text)}" for name, text in cases.items())
    assert printed == Path(__file__).with_name(f"named-cases-{edition}.out").read_text("utf-8")


@needs_shared
@pytest.mark.parametrize("number", range(40))
def test_conformance_file(number):
    [file] = (SHARED / "conformance").glob(f"{number:02}-*.in")
    assert transcript(file.read_bytes()).encode() == file.with_suffix(".out").read_bytes()
