"""How requests are cut into slices and answered, and the types that the page is given."""

import itertools
import json
import shutil
import subprocess

import pytest

from game import transcript, write_input_file
from game.bridge import requests
from tests.bridge.page import Page, RefusedError
from tests.support import ROOT, draw
from web.build.protocol import declare

LEVEL = draw("=a@..+ ...... ......")


@pytest.fixture
def busy_page(monkeypatch):
    """A second passes between any two readings of the clock."""
    monkeypatch.setattr(requests, "monotonic", itertools.count().__next__)
    return Page().open(LEVEL)


def first_reply(page, name, source=None, **arguments):
    page.bridge.start(1, name, json.dumps(arguments), source)
    return json.loads(page.bridge.advance(1)[0])


def test_a_move_is_answered_in_its_first_slice_so_that_none_overtakes_it(busy_page):
    reply = first_reply(busy_page, "play.send", commands=["MOVE E 1"])
    assert (reply["state"], reply["updates"][0]["status"]["moves"]) == ("done", 1)


def test_opening_a_level_reads_storage_but_never_pauses(busy_page, monkeypatch):
    states, take = set(), busy_page._take
    monkeypatch.setattr(
        busy_page, "_take", lambda it, output: states.add(it["state"]) or take(it, output)
    )
    busy_page.open(LEVEL, ["MOVE S 1"] * 3).ask("games.choose", shelf="campaign", index=1)
    assert states == {"reading", "done"}


def test_a_job_gets_further_in_every_slice(busy_page):
    text = write_input_file(LEVEL, ["MOVE E 1", "DISPLAY"])
    assert busy_page.ask("transcript.run", text)["notes"] == []
    assert busy_page.progress
    assert busy_page.output.decode() == transcript(text)


def test_a_cancelled_job_is_forgotten(busy_page):
    assert (
        first_reply(busy_page, "transcript.run", write_input_file(LEVEL, ["DISPLAY"]))["state"]
        == "paused"
    )
    busy_page.bridge.cancel(1)
    with pytest.raises(KeyError):
        busy_page.bridge.advance(1)


def test_a_refusal_is_a_sentence_with_its_line():
    fault = first_reply(Page(), "transcript.run", "<size> 3 3 </size>\n<player> (9,9) 1 </player>")[
        "fault"
    ]
    assert fault["line"] == 2
    assert fault["message"].startswith("Line 2: off the board")


def test_running_out_of_memory_is_a_refusal(monkeypatch):
    def exhaust(_):
        raise MemoryError

    monkeypatch.setattr("game.bridge.requests.transcript.read_input_file", exhaust)
    with pytest.raises(RefusedError, match="not enough memory"):
        Page().ask("transcript.run", "")


@pytest.mark.skipif(not (ROOT / "node_modules").exists(), reason="the page is not built")
def test_a_name_that_python_changes_fails_the_pages_type_check(tmp_path):
    renamed = {'"play.undo"': '"play.back"', "isNews": "isLoud", "with_moves": "has_moves"}
    types = declare()
    for old, new in renamed.items():
        types = types.replace(old, new)
    (tmp_path / "protocol.d.ts").write_text(types, encoding="utf-8")
    options = {
        "extends": str(ROOT / "tsconfig.json"),
        "include": [str(ROOT / "web"), "protocol.d.ts"],
        "exclude": [str(ROOT / "web/build"), str(ROOT / "web/engine/service-worker.js")],
    }
    (tmp_path / "tsconfig.json").write_text(json.dumps(options), encoding="utf-8")
    command = [shutil.which("npx"), "tsc", "--project", tmp_path]
    errors = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout
    assert [old for old in renamed if old not in errors] == []
