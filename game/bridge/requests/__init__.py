"""Requests and replies. The page's types are generated from these and from the groups.

Each module here is a group, with a class such as `PlayRequests`. A request names a group and one of
its public methods, such as `play.undo`. A method may be a generator, which returns its result and
yields any of these:

- a `Read`, which the page answers from storage before it sends anything else;
- bytes, which are its output;
- anything else, which is its progress unless it is None. Here a job pauses for other requests.
  A float is the fraction of the job that is done.
"""

import json
from collections.abc import Generator
from importlib import import_module
from math import inf
from time import monotonic
from types import GeneratorType
from typing import Any, Literal, NotRequired, TypedDict

from game.bridge.display.updates import Update
from game.bridge.tab import RequestGroup, Tab
from game.errors import LevelError, SnackobanError
from game.keeping.store import Query, Read
from game.play.words import sentence

_Answering = Generator[object, Any, object]
"""Any request while it is being answered. One that is no generator ends in its first slice."""

_SLICE = 0.008  # seconds
_QUIET_SLICE = 0.002  # for work in the background, which must not delay a key
_SPECIAL_SLICES = {
    "assist.stuck": _QUIET_SLICE,
    "maker.prepare": _QUIET_SLICE,
    "daily.prepare": _QUIET_SLICE,
    "editor.check": _QUIET_SLICE,
    "packs.check": _QUIET_SLICE,
    "par.find": _QUIET_SLICE,
    "par.find_on_shelf": _QUIET_SLICE,
    "games.start": inf,  # no other request can run before there is a game in view
}


class Fault(TypedDict):
    message: str
    line: int | None


class Reply(TypedDict):
    """One slice's answer. Its last four fields hold even if nobody waits for it."""

    state: Literal["done", "refused", "paused", "reading"]
    result: NotRequired[Any]
    fault: NotRequired[Fault]
    progress: NotRequired[Any]
    query: NotRequired[Query]
    isBackground: NotRequired[bool]  # nobody waits for this job, so a hidden tab lets it rest
    writes: dict[str, Any]
    notices: list[str]
    updates: list[Update]
    bookmark: NotRequired[str]  # for the page to keep across a reload, if it has changed


def group_class(name: str) -> type[RequestGroup]:
    """A group's class. It is imported on demand, so that the first board waits for no other."""
    module = import_module(f"game.bridge.requests.{name}")
    group: type[RequestGroup] = getattr(module, f"{name.capitalize()}Requests")
    return group


class Bridge:
    """What the worker calls. The page gives each request a number, which is its ticket."""

    def __init__(self) -> None:
        self.tab = Tab()
        self._groups: dict[str, RequestGroup] = {}
        self._jobs: dict[int, tuple[_Answering, float]] = {}

    def start(self, ticket: int, name: str, arguments: str, source: Any = None) -> None:
        """Take a request. `source` is a file's text or bytes, kept out of the JSON for speed."""
        self._jobs[ticket] = (
            self._answer(name, json.loads(arguments), source),
            _SPECIAL_SLICES.get(name, _SLICE),
        )

    def advance(self, ticket: int, found: str | None = None) -> tuple[str, bytes]:
        """Run a slice, with what a read has found. Gives a `Reply` in JSON, and any output."""
        output: list[bytes] = []
        reply: Reply = {"state": "paused", "writes": {}, "notices": [], "updates": []}
        job, seconds = self._jobs.pop(ticket)
        deadline = monotonic() + seconds
        try:
            _run_slice(job, json.loads(found) if found else None, deadline, reply, output)
            self._jobs[ticket] = job, seconds
            reply["isBackground"] = seconds == _QUIET_SLICE
        except StopIteration as finished:
            reply["state"] = "done"
            reply["result"] = finished.value
        except (SnackobanError, MemoryError) as error:
            reply["state"] = "refused"
            reply["fault"] = _fault(error)
        has_ended = ticket not in self._jobs
        if (has_ended or self.tab.updates) and (bookmark := self.tab.new_bookmark()):
            reply["bookmark"] = bookmark
        store = self.tab.store
        reply["writes"] = store.writes
        reply["notices"] = store.notices
        reply["updates"] = self.tab.updates
        store.writes = {}
        store.notices = []
        self.tab.updates = []
        return json.dumps(reply), b"".join(output)

    def cancel(self, ticket: int) -> None:
        if ticket in self._jobs:
            job, _ = self._jobs.pop(ticket)
            job.close()

    def _answer(self, name: str, arguments: dict[str, Any], source: Any) -> _Answering:
        if source is not None:
            arguments["source"] = source if isinstance(source, str | bytes) else source.to_bytes()
        group, method = name.split(".")
        if group not in self._groups:
            self._groups[group] = group_class(group)(self.tab)
        answer = getattr(self._groups[group], method)(**arguments)
        return (yield from answer) if isinstance(answer, GeneratorType) else answer


def _run_slice(
    job: _Answering, found: object, deadline: float, reply: Reply, output: list[bytes]
) -> None:
    """Run the job until it reads or its time is up. At its end this raises `StopIteration`."""
    yielded = job.send(found)
    while True:
        if isinstance(yielded, Read):
            reply["state"] = "reading"
            reply["query"] = yielded.query
            return
        if isinstance(yielded, bytes):
            output.append(yielded)
        elif yielded is not None:
            reply["progress"] = yielded
        if monotonic() >= deadline:
            return
        yielded = next(job)


def _fault(error: SnackobanError | MemoryError) -> Fault:
    if isinstance(error, MemoryError):
        return {"message": "There is not enough memory for this", "line": None}
    line = error.line if isinstance(error, LevelError) else None
    return {"message": sentence(error), "line": line}
