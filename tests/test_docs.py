"""The docs' examples run, and their links lead somewhere."""

import doctest
import re

import pytest

from tests.support import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("name", ["python-api.md", "solver.md"])
def test_the_examples(name):
    result = doctest.testfile(str(ROOT / "docs" / name), False, encoding="utf-8")
    assert result.attempted > 0
    assert result.failed == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    links = re.findall(r"\]\(([\w/.-]+\.(?:md|png))[)#]", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
