"""`snackoban solve`."""

import pytest

from game import Session, read_input_file, write_input_file
from game.cli import solve as command
from game.core.model import EDITION_1
from tests.solver.oracle import KNOT
from tests.support import draw, snackoban

COLLECTION = b"""\
#####
#@$.#
#####

#####
#@.$#
#####

######
#@$$.#
######
"""


def solve(*arguments, level=None):
    stdin = write_input_file(level).encode() if level else COLLECTION
    return snackoban("solve", "-", *arguments, stdin=stdin)


def test_a_line_for_each_level():
    run = solve()
    assert (run.returncode, run.stdout) == (0, b"1\tsolved\tR\n2\tunsolvable\t\n3\tinvalid\t\n")
    assert b"level 3: " in run.stderr
    assert b"1 solved, 1 unsolvable, 1 invalid" in run.stderr


def test_one_level():
    assert solve("--level", 2).stdout == b"2\tunsolvable\t\n"


def test_no_goal():
    assert solve(level=draw("=@. ... ...", edition=EDITION_1)).stdout.startswith(b"1\tno-goal\t")


def test_the_solution_as_an_input_file_that_keeps_the_food():
    level = draw("=@a+ .... ....", strength=3, weights=(2,))
    file = read_input_file(solve("--input-file", "--keep-food", level=level).stdout)
    session = Session(file.level)
    session.send(*file.commands())
    assert file.level == level
    assert (session.game.won, session.game.carried) == (True, [0])


def test_no_input_file_without_a_solution():
    run = solve("--input-file", "--level", 2)
    assert (run.returncode, run.stdout) == (1, b"")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--level", 4], b"levels 1 to 3"),
        (["--seconds", 0], b"above 0"),
        (["--seconds", "nan"], b"above 0"),
        (["--input-file"], b"--level N"),
        (["--jobs", 0], b"above 0"),
    ],
)
def test_refusals(arguments, message):
    run = solve(*arguments)
    assert (run.returncode, run.stdout) == (2, b"")
    assert message in run.stderr


def test_progress_and_giving_up(clock, tmp_path, capsys):
    path = tmp_path / "level.txt"
    path.write_text(write_input_file(KNOT))
    assert command.main([str(path), "--seconds", "2.5"]) == 0
    output, notes = capsys.readouterr()
    assert output == "1\tgave-up\t\n"
    assert "positions in 2 s" in notes
    assert "ran out of time" in notes


@pytest.mark.parametrize("jobs", [1, 3])
def test_jobs_print_in_order(jobs):
    rows = ["#" * 13, *["#" + " $" * 5 + " #", "#" + " ." * 5 + " #"] * 4, "#@" + " " * 10 + "#"]
    slow = "\n".join([*rows, "#" * 13, "", ""]).encode()
    run = snackoban("solve", "-", "--jobs", jobs, "--seconds", 0.2, stdin=slow + COLLECTION)
    assert [line[:1] for line in run.stdout.splitlines()] == [b"1", b"2", b"3", b"4"]
    assert run.stdout.endswith(b"2\tsolved\tR\n3\tunsolvable\t\n4\tinvalid\t\n")


def test_optimise():
    stdin = write_input_file(draw("=@.+ .... a...")).encode()
    run = snackoban("optimise", "-", "--moves", "2d r l 2u 2r", "--for", "pushes", stdin=stdin)
    assert (run.returncode, run.stdout) == (0, b"1\tsolved\tdduuRR\n")
    assert b"from 8 moves and 2 pushes to 6 moves" in run.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(["--moves", "R"], b"--level N"), (["--level", 2, "--moves", "r"], b"1 target empty")],
)
def test_optimise_refusals(arguments, message):
    run = snackoban("optimise", "-", *arguments, stdin=COLLECTION)
    assert (run.returncode, run.stdout) == (2, b"")
    assert message in run.stderr
