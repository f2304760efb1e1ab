"""`snackoban FILE`. Signals, streams and installing need a real process."""

import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from subprocess import PIPE

import pytest

from game import __version__, transcript
from game.core.limits import MAX_INPUT_BYTES
from tests.memory import memory_under
from tests.support import ROOT, snackoban

LEVEL = '<size> 3 3 </size>\n<food> "寿司" 1 (1,1) </food>\n<player> (0,0) 1 </player>\n'
TEXT = LEVEL + "<command>\nDISPLAY\nHOP\n</command>\n"
EXPECTED = transcript(TEXT).encode()
ENDLESS = LEVEL.replace("3 3", "1000 1000") + "<command>\n" + "DISPLAY\n" * 100_000  # 200 GB
COMMAND = [sys.executable, "-m", "game"]

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals, terminals and shells")
full_device = pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no /dev/full")


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "lunch.in"
    path.write_bytes(TEXT.encode())
    return path


@pytest.fixture
def out(tmp_path):
    return tmp_path / "lunch.out"


@contextmanager
def endless_run(file, *options):
    """A process whose transcript could not be held in memory."""
    file.write_bytes(ENDLESS.encode())
    # A job in the background ignores Ctrl-C, and so would a child, unless the parent handles it.
    earlier = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        process = subprocess.Popen([*COMMAND, file, *options], cwd=ROOT, stdout=PIPE, stderr=PIPE)
    finally:
        signal.signal(signal.SIGINT, earlier)
    with process:
        try:
            yield process
        finally:
            process.kill()


@pytest.fixture
def endless(file):
    """Such a process, once it has begun to stream."""
    with endless_run(file) as process:
        assert process.stdout.readline() == b"(1) [DISPLAY]\n"
        yield process


def in_shell(script, *arguments):
    """Run a shell script in which "$@" is the command, with TEXT as its input."""
    shell = ["sh", "-c", script, "sh", *COMMAND, *arguments]
    return subprocess.run(shell, input=TEXT.encode(), capture_output=True, cwd=ROOT)


def test_the_transcript_is_all_of_standard_output_and_notes_go_to_standard_error(file):
    for result in snackoban(file), snackoban(stdin=TEXT.encode()):
        assert (result.returncode, result.stdout) == (0, EXPECTED)
        assert result.stderr == b"snackoban: line 6: there is no command HOP\n"


def test_the_output_is_utf_8_whatever_the_locale(file):
    plain = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    result = subprocess.run([*COMMAND, file], capture_output=True, cwd=ROOT, env=os.environ | plain)
    assert result.stdout == EXPECTED


def test_output_to_a_file(file, out):
    assert snackoban(file, "-o", out).stdout == b""
    assert out.read_bytes() == EXPECTED


def test_a_refused_level_exits_2_and_leaves_the_output_file(file, out):
    out.write_text("earlier")
    file.write_bytes(TEXT.replace("(0,0)", "(7,0)").encode())
    result = snackoban(file, "-o", out)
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


def test_a_small_file_takes_little_memory(file):
    snackoban(file)  # which loads the encoding's detector, whatever test came before
    with memory_under(MAX_INPUT_BYTES // 8):
        assert snackoban(file).stdout == EXPECTED


def test_each_file_s_encoding_is_named_and_can_be_given(file, out):
    text = TEXT.replace("寿司", "щи")
    file.write_bytes(text.encode("cp1251"))
    out.write_bytes(transcript(text).encode("cp866"))
    guessed = snackoban(file, "--expect", out)
    assert b"lunch.in was read as Western (Windows-1252); --encoding" in guessed.stderr
    assert b"lunch.out was read as Western (Windows-1252); --expect-encoding" in guessed.stderr
    given = snackoban(file, "--expect", out, "--encoding", "cp1251", "--expect-encoding", "cp866")
    assert (guessed.returncode, given.returncode) == (1, 0)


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
    result = in_shell(f'"$@" {redirection}')
    assert result.returncode == status
    assert all(line.startswith(b"snackoban: ") for line in result.stderr.splitlines())


@posix
@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGTERM", 143), ("SIGHUP", 129)])
def test_a_stopped_run_leaves_the_output_file_as_it_was(file, out, name, status):
    if name == "SIGHUP" and signal.getsignal(signal.SIGHUP) == signal.SIG_IGN:
        pytest.skip("SIGHUP is ignored here, as under nohup")
    out.write_text("earlier")
    with endless_run(file, "-o", out) as process:
        while process.poll() is None and not any(out.parent.glob(".*")):
            time.sleep(0.005)
        process.send_signal(getattr(signal, name))
        assert process.wait(60) == status
    assert (out.read_text(), set(out.parent.iterdir())) == ("earlier", {file, out})


@posix
def test_a_failed_write_names_the_file_and_leaves_it_as_it_was(out):
    out.write_text("earlier")
    result = in_shell('ulimit -f 0; "$@"', "-o", out)
    assert (result.returncode, out.read_text(), [*out.parent.iterdir()]) == (2, "earlier", [out])
    assert f"snackoban: {out}: File too large".encode() in result.stderr


@posix
def test_a_replaced_file_keeps_its_permissions_and_its_links(file, out, tmp_path):
    out.touch(0o600)
    (link := tmp_path / "link").symlink_to(out)
    assert snackoban(file, "-o", link).returncode == 0
    assert (link.is_symlink(), out.read_bytes(), out.stat().st_mode & 0o777) == (
        True,
        EXPECTED,
        0o600,
    )


@posix
def test_a_pipe_or_a_device_is_written_in_place(file, out):
    os.mkfifo(out)
    with os.fdopen(os.open(out, os.O_RDONLY | os.O_NONBLOCK), "rb") as pipe:
        assert (snackoban(file, "-o", out).returncode, pipe.read()) == (0, EXPECTED)
    assert out.is_fifo()
    assert in_shell('"$@"', "-o", "/dev/stdout").stdout == EXPECTED


@full_device
def test_an_unwritable_standard_error_changes_nothing(out):
    assert in_shell('"$@" 2>/dev/full', "-o", out).returncode == 0
    assert out.read_bytes() == EXPECTED
    assert in_shell('PYTHONUNBUFFERED= "$@" 2>/dev/full', "--expect", out).returncode == 0


@posix
@pytest.mark.parametrize("origin", ["wheel", pytest.param("git", marks=pytest.mark.thorough)])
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
    run(*pip, "--python", venv / "bin/python", "install", "--no-compile", package)
    alone = {"PATH": str(venv / "bin")}  # no Node, and no checkout
    assert run("snackoban", file, env=alone) == EXPECTED
    assert run("python", "-m", "game", file, env=alone) == EXPECTED
