"""How the page's requests are cut into slices."""

import itertools
import json

import pytest

from game import bridge, transcript, write_input_file
from tests.support import draw

LEVEL = draw("=a@..+ ...... ......")


@pytest.fixture(autouse=True)
def busy_machine(monkeypatch):
    """A second passes between any two readings of the clock."""
    monkeypatch.setattr(bridge, "monotonic", itertools.count().__next__)


def start(name, source=None, **arguments):
    bridge.start(1, name, json.dumps(arguments), source)


def advance():
    reply, output = bridge.advance(1)
    return json.loads(reply), output


def test_a_plain_request_is_answered_in_its_first_slice_so_that_none_overtakes_it():
    start("play.open", level=write_input_file(LEVEL), steps=[""], cursor=0, pars={})
    assert advance()[0]["result"]["update"]["status"]["moves"] == 0
    start("play.send", commands=["MOVE E 1"])
    assert advance()[0]["result"]["status"]["moves"] == 1


def test_a_job_gets_further_in_every_slice():
    text = write_input_file(LEVEL, ["MOVE E 1", "DISPLAY"])
    start("files.run", text)
    pieces = []
    for _ in range(20):
        reply, output = advance()
        pieces.append(output)
        if "progress" not in reply:
            break
    assert len(pieces) > 1 and "result" in reply
    assert b"".join(pieces).decode() == transcript(text)
