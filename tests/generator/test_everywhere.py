"""A seed gives the same level in the API, on the command line and in Pyodide."""

import json
import os
import re
import subprocess
import sys
from datetime import date
from functools import cache
from unittest.mock import patch

import pytest

from game.make.generator import NEEDS, daily, generate
from game.make.generator.recipes import RECIPES
from game.solver import finding_shortest
from tests.support import ROOT, snackoban

TUESDAY = date(2027, 1, 5)

# A quarter of the work is still many rooms. The benchmark compares whole hunts.
SHORT_HUNT = (
    "from game.make.generator.recipes import RECIPES;"
    "RECIPES['easy'] = RECIPES['easy']._replace(waves=RECIPES['easy'].waves // 4);"
)

IN_PYODIDE = """
import { loadPyodide } from "pyodide";
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/home/pyodide/game", "game");
console.log(pyodide.runPython(process.argv[1]));
"""


@cache
def easy(needs):
    with patch.dict(RECIPES):
        exec(SHORT_HUNT, {})
        return generate(7, "easy", needs)


@pytest.mark.thorough
def test_in_pyodide_whose_hashes_have_32_bits():
    python = (
        "import json, sys; sys.dont_write_bytecode = True; assert sys.hash_info.width == 32;"
        f"{SHORT_HUNT}from game.make.generator import NEEDS, generate;"
        "json.dumps([generate(7, 'easy', needs).input_file() for needs in NEEDS])"
    )
    node = ["node", "--input-type=module", "--eval", IN_PYODIDE, python]
    files = json.loads(subprocess.check_output(node, cwd=ROOT))
    assert files == [easy(needs).input_file() for needs in NEEDS]


@pytest.mark.parametrize(("hash_seed", "needs"), list(enumerate(NEEDS)))
def test_on_the_command_line_whatever_the_hash_seed(hash_seed, needs):
    environment = {**os.environ, "PYTHONHASHSEED": str(hash_seed)}
    options = ("--seed", "7", "--difficulty", "easy", "--needs", needs)
    python = f"{SHORT_HUNT}import game.__main__"
    command = [sys.executable, "-c", python, "generate", *options]
    done = subprocess.run(command, env=environment, cwd=ROOT, capture_output=True)
    assert done.stdout.decode() == easy(needs).input_file()
    assert (
        done.stderr.decode() == f"snackoban: seed 7, easy, par {easy(needs).par}, needs {needs}\n"
    )


def test_a_slower_solver_changes_no_level(monkeypatch):
    def dawdling(*arguments, **options):
        yield from range(5000)
        return (yield from finding_shortest(*arguments, **options))

    expected = [easy(needs) for needs in NEEDS]
    monkeypatch.setattr("game.make.needs.finding_shortest", dawdling)
    assert [easy.__wrapped__(needs) for needs in NEEDS] == expected


def test_the_daily():
    assert snackoban("generate", "--daily", TUESDAY).stdout.decode() == daily(TUESDAY).input_file()


def test_a_seed_that_was_drawn_is_named(first_find):
    done = snackoban("generate", "--difficulty", "easy")
    seed = int(re.search(rb"seed (\d+)", done.stderr)[1])
    assert done.stdout.decode() == generate(seed, "easy").input_file()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--daily", "2027-02-30"], b"is not a date"),
        (["--daily", "2027-02-03", "--seed", "0"], b"the date decides"),
        (["--needs", "luck"], b"invalid choice"),
    ],
)
def test_refusals(options, message):
    done = snackoban("generate", *options)
    assert (done.returncode, done.stdout) == (2, b"")
    assert message in done.stderr
