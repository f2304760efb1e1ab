"""`snackoban FILE`, run as a real process."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from game import __version__, transcript
from game.core.limits import MAX_INPUT_BYTES
from tests.support import ROOT, snackoban

LEVEL = '<size> 3 3 </size>\n<food> "寿司" 1 (1,1) </food>\n<player> (0,0) 1 </player>\n'
TEXT = LEVEL + "<command>\nDISPLAY\nHOP\n</command>\n"
EXPECTED = transcript(TEXT).encode()
ENDLESS = LEVEL.replace("3 3", "1000 1000") + "<command>\n" + "DISPLAY\n" * 100_000  # 200 GB
COMMAND = [sys.executable, "-m", "game"]

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals, terminals and shells")


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "lunch.in"
    path.write_bytes(TEXT.encode())
    return path


@pytest.fixture
def out(tmp_path):
    return tmp_path / "lunch.out"


@pytest.fixture
def endless(file):
    """A process whose transcript could not be held in memory, once it has begun to stream."""
    file.write_bytes(ENDLESS.encode())
    with subprocess.Popen(
        [*COMMAND, file],
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a job may ignore it
    ) as process:
        try:
            assert process.stdout.readline() == b"(1) [DISPLAY]\n"
            yield process
        finally:
            process.kill()


def test_the_transcript_is_all_of_standard_output_and_notes_go_to_standard_error(file):
    for result in snackoban(file), snackoban(stdin=TEXT.encode()):
        assert (result.returncode, result.stdout) == (0, EXPECTED)
        assert result.stderr == b"snackoban: line 6: there is no command HOP\n"


def test_the_output_is_utf_8_whatever_the_locale(file):
    plain = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert snackoban(file, env=os.environ | plain).stdout == EXPECTED


def test_output_to_a_file(file, out):
    assert snackoban(file, "-o", out).stdout == b""
    assert out.read_bytes() == EXPECTED


def test_a_refused_level_exits_2_and_leaves_the_output_file(out):
    out.write_text("earlier")
    result = snackoban("-o", out, stdin=TEXT.replace("(0,0)", "(7,0)").encode())
    assert (result.returncode, result.stdout, out.read_text()) == (2, b"", "earlier")
    assert result.stderr.startswith(b"snackoban: line 3: off the board")


def test_the_input_is_never_overwritten(file):
    assert snackoban(file, "-o", file).returncode == 2
    with file.open("rb") as stdin:
        assert subprocess.run([*COMMAND, "-o", file], stdin=stdin, cwd=ROOT).returncode == 2
    assert file.read_bytes() == TEXT.encode()


def test_a_missing_file_or_a_folder_is_named(tmp_path):
    for path in tmp_path / "absent", tmp_path:
        result = snackoban(path)
        assert result.returncode == 2
        assert result.stderr.decode().startswith(f"snackoban: {path}: ")


def test_too_much_input_is_refused(file):
    os.truncate(file, 2 * MAX_INPUT_BYTES)
    result = snackoban(file)
    assert result.returncode == 2
    assert b"64 MB" in result.stderr


def test_help_and_version():
    assert snackoban("--help").stdout.startswith(b"usage: snackoban")
    assert snackoban("--version").stdout.decode() == f"snackoban {__version__}\n"


def test_expect_exits_0_on_a_match_and_1_on_a_difference(file, out):
    out.write_bytes(EXPECTED.upper())
    assert snackoban(file, "--expect", out).returncode == 0
    out.write_bytes(EXPECTED.replace(b"INVALID", b"unknown"))
    result = snackoban(file, "--expect", out)
    assert result.returncode == 1
    assert result.stdout.decode().splitlines() == [
        "The first difference is at command 2 [HOP].",
        "  Your output, line 11:          [HOP] is an unknown command",
        "  Correct transcript, line 11:   [HOP] is an INVALID command",
    ]


def test_an_expected_output_that_cannot_be_read_exits_2_and_is_named(file, out):
    out.write_bytes(b"\0\0\x81")
    result = snackoban(file, "--expect", out)
    assert result.returncode == 2
    assert b"lunch.out: line 1: this is not text" in result.stderr


def test_swapped_files_are_told_apart(file, out):
    out.write_bytes(EXPECTED)
    assert b"lunch.out: line 1: no line starts" in snackoban(out, "--expect", file).stderr


@posix
def test_a_closed_pipe_ends_quietly(endless):
    endless.stdout.close()
    assert (endless.stderr.read(), endless.wait()) == (b"", 141)


@posix
def test_ctrl_c_ends_quietly(endless):
    endless.send_signal(signal.SIGINT)
    assert (endless.communicate(timeout=60)[1], endless.returncode) == (b"", 130)


@posix
def test_at_a_terminal_it_says_how_to_use_it():
    keyboard, terminal = os.openpty()
    result = subprocess.run(COMMAND, stdin=terminal, capture_output=True, cwd=ROOT, timeout=60)
    os.close(keyboard)
    os.close(terminal)
    assert (result.returncode, result.stdout) == (2, b"")
    assert result.stderr.startswith(b"usage: snackoban")


@posix
@pytest.mark.parametrize(
    ("redirection", "status"), [("<&-", 2), (">&-", 0), ("2>&-", 0), (">/dev/full", 2)]
)
def test_a_closed_or_full_stream_gives_no_traceback(redirection, status):
    if "full" in redirection and not Path("/dev/full").exists():
        pytest.skip("this system has no /dev/full")
    shell = ["sh", "-c", f'"$@" {redirection}', "sh", *COMMAND]
    result = subprocess.run(shell, input=TEXT.encode(), capture_output=True, cwd=ROOT)
    assert result.returncode == status
    assert all(line.startswith(b"snackoban: ") for line in result.stderr.splitlines())


@posix
@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_it_installs_and_runs_outside_the_checkout(origin, file, tmp_path):
    def run(*command, **options):
        result = subprocess.run(command, cwd=tmp_path, capture_output=True, **options)
        assert result.returncode == 0, result.stderr.decode()
        return result.stdout

    source, venv = tmp_path / "source", tmp_path / "venv"
    shutil.copytree(ROOT / "game", source / "game", ignore=shutil.ignore_patterns("__pycache__"))
    for name in "pyproject.toml", "README.md":
        shutil.copy(ROOT / name, source)
    pip = [sys.executable, "-m", "pip", "--disable-pip-version-check"]
    if origin == "wheel":
        run(*pip, "wheel", "--no-deps", source)
        [package] = tmp_path.glob("*.whl")
    else:
        git = ["git", "-C", source, "-c", "user.name=Test", "-c", "user.email=test@example.com"]
        for step in ["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Test"]:
            run(*git, *step)
        package = f"git+{source.as_uri()}"
    run(sys.executable, "-m", "venv", "--without-pip", venv)
    run(*pip, "--python", venv / "bin/python", "install", package)
    alone = {"PATH": str(venv / "bin")}  # no Node, and no checkout
    assert run("snackoban", file, env=alone) == EXPECTED
    assert run("python", "-m", "game", file, env=alone) == EXPECTED
