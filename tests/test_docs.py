"""The docs' examples run, and their links lead somewhere.

A fenced block is run by its language:
- `pycon`, or `python` with `>>>`: as a doctest. Other `python`: as a script.
- `text NAME` or `python NAME`: it is the file NAME, which any page's commands can use.
- `console`: each `$ snackoban ...` runs, and must print the lines below it; `...` matches any.
- `sh`: each line that starts with `snackoban` must succeed.
"""

import doctest
import re
import shlex
import shutil
import sys
from pathlib import Path

import pytest

from tests.support import ROOT, snackoban

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def blocks(page):
    """Each fenced block's language, file name and text."""
    return re.findall(r"(?ms)^```(\w*) ?(\S*)\n(.*?)^```$", page.read_text(encoding="utf-8"))


@pytest.fixture
def among_the_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    for _, name, text in (block for page in PAGES for block in blocks(page)):
        if name:
            with Path(name).open("x", encoding="utf-8") as file:
                file.write(text)


def run(line):
    """A `snackoban` command, which may have `< FILE` and `> FILE`."""
    program, *words = shlex.split(line, comments=True)
    assert program == "snackoban"
    for name in (word for word in words if (ROOT / word).is_file()):  # a file of the checkout
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, name)
    if "--" in words and words[words.index("--") + 1] == "python":
        words[words.index("--") + 1] = sys.executable
    files = {}
    for sign in {"<", ">"} & {*words}:
        at = words.index(sign)
        files[sign] = Path(words[at + 1])
        del words[at : at + 2]
    result = snackoban(*words, stdin=files["<"].read_bytes() if "<" in files else b"")
    if ">" in files:
        files[">"].write_bytes(result.stdout)
        result.stdout = b""
    return result


@each_page
def test_python_examples(page, among_the_files):
    names = {}
    for language, name, text in blocks(page):
        if language in ("pycon", "python") and ">>>" in text:
            test = doctest.DocTestParser().get_doctest(text, names, page.name, None, 0)
            assert doctest.DocTestRunner().run(test, clear_globs=False).failed == 0
            names = test.globs
        elif language == "python" and not name:
            exec(text, names)


@each_page
def test_shell_examples(page, among_the_files):
    for language, _, text in blocks(page):
        if language == "console":
            for line, shown in re.findall(r"(?ms)^\$ (.*?)\n(.*?)(?=^\$ |\Z)", text):
                result = run(line)
                printed = (result.stderr + result.stdout).decode()
                assert re.fullmatch(".*".join(map(re.escape, shown.split("..."))), printed, re.S), (
                    f"{line} printed:\n{printed}"
                )
        elif language == "sh":
            for line in re.findall(r"(?m)^snackoban .*", text):
                assert run(line).returncode == 0, line


@each_page
def test_every_block_says_what_it_is(page):
    assert all(language for language, _, _ in blocks(page))


@each_page
def test_every_option_in_a_usage_line_exists(page):
    usages = re.findall(
        r"(?m)(?:`|^    )snackoban (\w*)([^`\n]*)", page.read_text(encoding="utf-8")
    )
    for word, rest in usages:
        result = snackoban(*[word] * word.islower(), "--help")
        usage = result.stdout.decode()
        assert not word.islower() or f"usage: snackoban {word}" in usage
        assert set(re.findall(r"(?<![\w-])--?[a-z-]+", rest)) <= set(re.findall(r"-[a-z-]+", usage))


@each_page
def test_links(page):
    links = re.findall(r"\]\(([\w/.-]+\.(?:md|png))[)#]", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
