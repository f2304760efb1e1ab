"""The page's way into Python.

A request names a module here and a method of its `desk`, such as `play.undo`. A method that is a
generator is a long job: it runs in slices, so that the worker can answer keys between them. It
returns its result. What it yields is output if it is bytes, progress if it is a dictionary, and
otherwise only a chance to pause.
"""

import json
from collections.abc import Generator
from importlib import import_module
from time import monotonic
from types import GeneratorType
from typing import Any

from game.errors import LevelError, SnackobanError

Json = dict[str, Any]
Job = Generator[object, None, Any]

_SLICE = 0.010  # seconds

_jobs: dict[int, Job] = {}


def start(ticket: int, name: str, arguments: str, source: Any = None) -> None:
    """Take a request. `source` is a file's text or its bytes, kept out of the JSON for speed."""
    _jobs[ticket] = _answer(name, json.loads(arguments), source)


def advance(ticket: int) -> tuple[str, bytes]:
    """Run a slice. Gives JSON with a `result`, an `error` or `progress`, and any output."""
    output: list[bytes] = []
    reply: Json = {"progress": None}
    deadline = monotonic() + _SLICE
    job = _jobs.pop(ticket)
    try:
        while True:
            yielded = next(job)
            if isinstance(yielded, bytes):
                output.append(yielded)
            elif isinstance(yielded, dict):
                reply["progress"] = yielded
            # Only after some work: an empty first slice would let the next request overtake.
            if monotonic() >= deadline:
                break
        _jobs[ticket] = job
    except StopIteration as finished:
        reply = {"result": finished.value}
    except SnackobanError as error:
        line = error.line if isinstance(error, LevelError) else None
        reply = {"error": {"message": str(error), "line": line}}
    except MemoryError:
        reply = {"error": {"message": "there is not enough memory for this", "isTransient": True}}
    return json.dumps(reply), b"".join(output)


def cancel(ticket: int) -> None:
    if job := _jobs.pop(ticket, None):
        job.close()


def _answer(name: str, arguments: Json, source: Any) -> Job:
    if source is not None:
        arguments["source"] = source if isinstance(source, str | bytes) else source.to_bytes()
    module, method = name.split(".")
    # Imported on demand, so that the first board never waits for the solver or the editor.
    answer = getattr(import_module(f"game.bridge.{module}").desk, method)(**arguments)
    return (yield from answer) if isinstance(answer, GeneratorType) else answer
