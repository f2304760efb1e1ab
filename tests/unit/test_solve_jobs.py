"""`snackoban solve --jobs`, when a worker or the command itself is ended."""

import os
import signal
import subprocess
import sys
import time
from argparse import ArgumentParser
from pathlib import Path

import pytest

from game.cli import options
from tests.support import ROOT

linux = pytest.mark.skipif(sys.platform != "linux", reason="workers are found through /proc")

# The command, with a solver that never ends on a level that is seven squares wide.
COMMAND = """\
import os, sys, time
from pathlib import Path
from game.cli import main, solve

def solving(level, *arguments, real=solve.solving, **options):
    if level.cols == 7:
        Path(f"{os.getpid()}.pid").touch()
        time.sleep(600)
    return real(level, *arguments, **options)

solve.solving = solving
if __name__ == "__main__":
    sys.exit(main())
"""
QUICK, ENDLESS = "#####\n#@$.#\n#####\n\n", "#######\n#@ $ .#\n#######\n\n"


@pytest.fixture
def stuck(tmp_path):
    """The command, and the ids of its two workers once both are stuck on a level."""
    (tmp_path / "command.py").write_text(COMMAND)
    (tmp_path / "levels.xsb").write_text(QUICK + ENDLESS * 2 + QUICK * 2)
    with subprocess.Popen(
        [sys.executable, "command.py", "solve", "levels.xsb", "--jobs", "2"],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": str(ROOT)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            deadline = time.monotonic() + 60
            while len(workers := list(tmp_path.glob("*.pid"))) < 2:
                assert time.monotonic() < deadline
                time.sleep(0.02)
            yield process, [int(worker.stem) for worker in workers]
        finally:
            process.terminate()


@linux
def test_a_killed_worker_costs_only_its_level(stuck):
    process, workers = stuck
    for worker in workers:
        os.kill(worker, signal.SIGKILL)
    output, notes = process.communicate(timeout=60)
    verdicts = [line.split("\t")[1] for line in output.splitlines()]
    assert verdicts == ["solved", "gave-up", "gave-up", "solved", "solved"]
    assert "level 2: The solver's process died, perhaps for lack of memory: " in notes
    assert "ended by signal 9" in notes
    assert process.returncode == 0


@linux
@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT"])
def test_a_signal_ends_the_workers_quietly(stuck, name):
    (process, workers), number = stuck, getattr(signal, name)
    process.send_signal(number)
    _, notes = process.communicate(timeout=60)
    assert process.returncode == 128 + number
    assert [line for line in notes.splitlines() if not line.startswith("snackoban: level 1")] == []
    assert not any(Path(f"/proc/{worker}").exists() for worker in workers)


def test_the_default_is_a_number_that_windows_allows(monkeypatch):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(128), raising=False)
    parser = ArgumentParser()
    options.add_jobs_option(parser, "levels")
    assert parser.parse_args([]).jobs == 61
