"""`snackoban check` with real programs, well behaved or not."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from game import transcript, write_input_file
from tests.support import ROOT, draw, snackoban

posix = pytest.mark.skipif(os.name != "posix", reason="it uses sh and signals")

WALK = write_input_file(draw("=.a #.. .@+"), ["DISPLAY", "MOVE E 2", "SHOW_FOOD"])
GAME = [sys.executable, "-m", "game"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    Path("walk.in").write_text(WALK, newline="\n")
    Path("walk.out").write_text(transcript(WALK))


def check(*arguments):
    result = snackoban("check", *arguments)
    return result.returncode, (result.stdout + result.stderr).decode()


def script(text, *options):
    """Check a shell script that starts by reading its input, which it then has as `$input`."""
    return check("walk.in", *options, "--", "sh", "-c", f"input=$(cat); {text}")


def wait_until(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def assert_all_ended(pids):
    def has_ended(pid):
        state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True).stdout
        return state.strip()[:1] in (b"", b"Z")

    assert pids
    wait_until(lambda: all(map(has_ended, pids)))


def test_a_folder_stands_for_its_input_files_under_any_name():
    Path("primary.input").write_text(WALK, encoding="utf-16")
    Path("p2").write_bytes(b"\x7fELF\0\0")
    Path("notes.txt").write_text("Read the <size> section first.")
    assert check(".", "--", *GAME) == (0, "All 2 cases agree.\n")


@posix
def test_blanks_letter_case_and_standard_error_do_not_count():
    assert script("tr a-z A-Z < walk.out | tr -d ' '; echo; echo debugging >&2")[0] == 0


@posix
def test_the_report_and_the_smallest_file():
    status, report = script("echo '(1) [DISPLAY]'; echo wrong", "--smallest", "small.in")
    smallest = Path("small.in").read_text()
    assert status == 1
    assert report.startswith("walk.in: differs at command 1 [DISPLAY]\n1 of 1 case failed.\n")
    assert "".join(f"    {line}\n" for line in smallest.splitlines()) in report
    assert "Your output, line 1:" in report
    assert len(smallest) < len(WALK)
    assert check("small.in", "--", *GAME)[0] == 0


@posix
@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("echo oops >&2; exit 3", "crashes: exit status 3"),
        ("kill -SEGV $$", "crashes: ended by signal 11"),
        (
            "cat walk.out; exit 1",
            "walk.in: prints the right transcript, then crashes: exit status 1",
        ),
        ("yes", "prints without end: stopped after 1,0"),
        ("yes | tr -d '\\n'", "prints without end"),
        ("printf '\\201\\215\\0\\033[2J'", "differs at command 1"),
        ("yes >&2", "hangs, or is only slow: stopped after 0.1 s"),
    ],
)
def test_misbehaviour_is_named_in_a_short_report(text, said):
    status, report = script(text, "--seconds", "0.1" if "hangs" in said else "20")
    assert status == 1
    assert said in report
    assert len(report) < 2000
    assert "\033" not in report
    assert ("oops" in text) == ("standard error:\n    oops" in report)


@posix
def test_a_program_that_prints_without_end_is_not_blamed_for_a_closed_pipe():
    _, report = script("yes; echo 'my pipe broke' >&2")
    assert "prints without end" in report
    assert "pipe" not in report


@posix
def test_a_program_that_always_hangs_is_given_up_and_leaves_nothing():
    text = "cat > /dev/null; sleep 60 & echo $! $$ >> pids; wait"
    status, report = check("--seconds", "0.2", "--", "sh", "-c", text)
    assert status == 1
    assert "3 of 3 cases failed.\nThe program hung 3 times in a topic, so " in report
    assert_all_ended(Path("pids").read_text().split())


@pytest.mark.skipif(sys.platform != "linux", reason="other groups are found through /proc")
def test_what_a_program_leaves_running_is_ended_even_in_another_group():
    text = "set -m; sleep 60 & echo $! > pids; cat walk.out"
    assert check("walk.in", "--", "bash", "-c", text)[0] == 0
    assert_all_ended(Path("pids").read_text().split())


@posix
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_a_signal_ends_the_runs_too(name):
    pids, number = Path("pids"), getattr(signal, name)
    program = ["sh", "-c", "sleep 60 & echo $! $$ > pids; wait"]
    with subprocess.Popen(
        [*GAME, "check", "walk.in", "--seconds", "60", "--", *program],
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        wait_until(lambda: pids.exists() and pids.read_text())
        process.send_signal(number)
        assert (process.wait(20), process.stderr.read()) == (128 + number, b"")
    assert_all_ended(pids.read_text().split())


@posix
def test_a_failure_that_does_not_repeat_is_shown_whole():
    _, report = script("if mkdir once; then exit 1; fi; cat walk.out")
    assert "The failure comes and goes" in report


@posix
def test_a_failure_that_needs_the_line_ends_keeps_them():
    saved = WALK.replace("\n", "\r\n").encode()
    Path("walk.in").write_bytes(saved)
    _, report = check(
        "walk.in", "--smallest", "small.in", "--", "sh", "-c", "cmp -s - walk.in || cat walk.out"
    )
    assert "LF line ends" in report
    assert Path("small.in").read_bytes() == saved


@posix
def test_a_failure_that_may_be_a_ruling_says_so():
    Path("walk.in").write_text(WALK.replace("E 2", "E 02"))
    _, report = script("if echo $input | grep -q 02; then exit 1; fi")
    assert "only our rulings settle: a number with leading zeros." in report


DIES_AT_SHOW_FOOD = """\
import os, sys
from game import transcript
text = transcript(sys.stdin.read())
cut = text.find("[SHOW_FOOD]")
print(text if cut < 0 else text[:FLUSHED], end="", flush=True)
os._exit(3 if cut >= 0 else 0)
"""


@pytest.mark.parametrize("flushed", [0, 7], ids=["nothing", "half a line"])
def test_output_lost_in_a_crash_blames_no_command(flushed):
    Path("p2.py").write_text(DIES_AT_SHOW_FOOD.replace("FLUSHED", str(flushed)))
    _, report = check("walk.in", "--", sys.executable, "p2.py")
    assert "stops short" in report
    assert "first difference" not in report
    assert "<command>\n      SHOW_FOOD\n    </command>" in report


@posix
def test_a_wrong_line_before_a_crash_is_still_shown():
    assert "Your output, line 1:        wrong" in script("echo wrong; exit 1")[1]


@posix
def test_a_right_transcript_with_a_bad_status_is_still_right_once_shrunk():
    _, report = check("walk.in", "--", "sh", "-c", f"'{sys.executable}' -m game; exit 1")
    assert "The transcript that it printed was whole, and right." in report
    assert "<command>\n    </command>" not in report


@posix
def test_a_crash_shows_its_cause():
    text = "echo '==1==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x1' >&2"
    _, report = script(f"{text}; seq 5000 >&2; exit 1")
    assert "walk.in: crashes: exit status 1 (AddressSanitizer: heap-buffer-overflow)" in report


@posix
@pytest.mark.parametrize(
    ("program", "message"),
    [
        ([sys.executable, "-S", "lost.py"], "can't open file"),
        (["echo", "Usage: p2 FILE"], "Usage: p2 FILE"),
    ],
    ids=["a wrong file name", "it wants an argument"],
)
def test_a_program_that_never_read_its_input_gets_its_message_and_no_score(program, message):
    status, report = check("walk.in", "--json", "score.json", "--", *program)
    assert status == 1
    assert report.startswith("No score: the program never read its input")
    assert message in report
    assert "shrunk" not in report
    record = json.loads(Path("score.json").read_text())
    assert record["did_not_run"] == record["cases"][0]["detail"]
    assert re.match(f"never read its input.*{message}", record["did_not_run"])


@posix
@pytest.mark.parametrize("reading", ["cat", "cat /dev/stdin", "read line"])
def test_any_way_of_reading_the_input_counts(reading):
    _, report = check("walk.in", "--", "sh", "-c", f"{reading} > /dev/null; exit 3")
    assert report.startswith("walk.in: crashes: exit status 3")


@posix
@pytest.mark.parametrize("start", ["", "cat > /dev/null; "], ids=["before reading", "after"])
def test_a_program_that_is_stopped_early_may_only_be_slow(start):
    program = "sh", "-c", f"{start}sleep 60"
    _, report = check("walk.in", "--seconds", "0.2", "--json", "score.json", "--", *program)
    [case] = json.loads(Path("score.json").read_text())["cases"]
    assert "raise --seconds" in report
    assert "raise --seconds" in case["note"]


@posix
@pytest.mark.parametrize(
    ("interpreter", "command"),
    [("/bin/sh", "./p2"), ("/usr/bin/env sh", "./p2"), ("/bin/sh", "sh p2")],
)
def test_a_windows_line_end_in_a_script_s_first_line_is_named(interpreter, command):
    Path("p2").write_text(f"#!{interpreter}\nexec cat\n", newline="\r\n")
    Path("p2").chmod(0o755)
    status, report = check("walk.in", "--", *command.split())
    assert status == 2
    assert "its first line has a Windows line end" in report


@posix
def test_the_gradebook_record_of_files():
    Path("other.in").write_text(WALK.replace("E 2", "E 1"))
    assert script("cat walk.out", "other.in", "--json", "score.json")[0] == 1
    record = json.loads(Path("score.json").read_text())
    assert (record["passed"], record["total"]) == (1, 2)
    assert [(case["name"], case["result"], case["detail"]) for case in record["cases"]] == [
        ("walk.in", "passed", None),
        ("other.in", "differs", "differs at command 2 [MOVE E 1]"),
    ]


@posix
@pytest.mark.thorough
def test_the_manuals_loop_grades_a_class(monkeypatch):
    def executable(name, text):
        Path(name).parent.mkdir(parents=True)
        Path(name).write_text(f"#!/bin/sh\n{text}\n")
        Path(name).chmod(0o755)

    executable("bin/snackoban", f'''exec "{sys.executable}" -m game "$@"''')
    executable("submissions/silent/p2", "cat > /dev/null")
    executable("submissions/lost/p2", "echo 'no main class' >&2; exit 1")
    Path("submissions/unbuilt").mkdir()
    monkeypatch.setenv("PATH", str(Path("bin").resolve()), prepend=os.pathsep)
    manual = (ROOT / "docs/checking.md").read_text(encoding="utf-8")
    [loop] = re.findall(r"(?s)```sh\n(mkdir .*?)```", manual)
    [summary] = re.findall(r"(?s)```python marks.py\n(.*?)```", manual)
    Path("marks.py").write_text(summary)
    subprocess.run(["sh", "-c", loop.replace("python ", f"'{sys.executable}' ")], check=True)
    lost, silent = Path("marks.csv").read_text().splitlines()
    assert lost == "lost,never read its input; it crashes: exit status 1 (no main class)"
    assert silent == "silent,2"  # two cases ask that no farewell is printed
    assert "cannot be started" in Path("results/unbuilt.txt").read_text()


def test_the_suite_is_written_beside_its_transcripts_and_over_nothing_else():
    assert check("--edition", "1", "--write-suite", "a/b")[0] == 0
    case = Path("a/b/crush.in")
    assert transcript(case.read_text()) == case.with_suffix(".out").read_text()
    assert check("--edition", "1", "--write-suite", "a/b")[0] == 0
    case.write_text("mine")
    assert check("--edition", "1", "--write-suite", "a/b")[0] == 2
    assert case.read_text() == "mine"


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("", "give the program after --"),
        ("./p2", "give the program after --"),
        ("walk.in -- no-such-program", "no-such-program cannot be started"),
        ("walk.in -- ./walk.out", "cannot be started"),
        ("walk.in -- walk.out", "walk.out cannot be started"),
        ("lost.in -- p2", "lost.in: No such file"),
        ("walk.out -- p2", "walk.out: line "),
        ("empty -- p2", "holds no input file"),
        ("walk.in --edition 1 -- p2", "none of the files is in edition 1"),
        ("--seconds 0 -- p2", "not a number of seconds"),
        ("--smallest lost/small.in -- p2", "a folder that exists"),
        ("walk.in --smallest ./walk.in -- p2", "would overwrite"),
        ("walk.in --json walk.in -- p2", "would overwrite"),
        ("--json lost/score.json -- p2", "a folder that exists"),
        ("--json out --smallest out -- p2", "a file each"),
        ("walk.in --write-suite out", "takes no FILE"),
    ],
)
def test_wrong_use(arguments, said):
    Path("empty").mkdir()
    status, report = check(*arguments.split())
    assert status == 2
    assert said in report
