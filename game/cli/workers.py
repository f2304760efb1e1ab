"""Work shared among processes, any of which may be killed, as one is when memory runs out.

The standard library's pools do not fit: `Pool` waits for ever for a worker that was killed, and
`ProcessPoolExecutor` gives up all the other work with it.
"""

import signal
import sys
from collections import deque
from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from multiprocessing import Pipe, Process
from multiprocessing.connection import Connection, wait
from typing import Generic, TypeVar

from game.cli.options import MOST_JOBS_ON_WINDOWS
from game.cli.signals import exit_description, exiting_on_signals
from game.cli.streams import prepare_streams

Argument = TypeVar("Argument")
Returned = TypeVar("Returned")


def map_in_processes(
    work: Callable[[Argument], Returned],
    tasks: Sequence[Argument],
    jobs: int,
    if_lost: Callable[[Argument, str], Returned],
) -> Generator[Returned, None, None]:
    """The tasks' answers, in order. Closing the generator ends the workers.

    If a worker dies, its task's answer is `if_lost(task, cause)`, and a new worker takes its place.
    """
    if sys.platform == "win32":
        jobs = min(jobs, MOST_JOBS_ON_WINDOWS)
    waiting = deque(range(len(tasks)))
    answers: dict[int, Returned] = {}
    idle: list[_Worker[Argument, Returned]] = []
    busy: dict[_Worker[Argument, Returned], int] = {}  # each with the index of its task

    def hand_out() -> None:
        while waiting and len(busy) < jobs:
            worker = idle.pop() if idle else _Worker(work)
            index = waiting.popleft()
            busy[worker] = index
            with suppress(OSError):  # a worker that has died is noticed when its answer is due
                worker.pipe.send(tasks[index])

    def collect() -> None:
        ready_pipes = wait([worker.pipe for worker in busy])
        finished = [worker for worker in busy if worker.pipe in ready_pipes]
        for worker in finished:
            index = busy[worker]
            try:
                answers[index] = worker.pipe.recv()
                idle.append(worker)
            except (EOFError, OSError):
                worker.process.join()
                cause = exit_description(worker.process.exitcode or 0)
                answers[index] = if_lost(tasks[index], cause)
            del busy[worker]

    with exiting_on_signals():
        try:
            for index in range(len(tasks)):
                while index not in answers:
                    hand_out()
                    collect()
                yield answers.pop(index)
        finally:
            for worker in *idle, *busy:
                worker.process.kill()
                worker.process.join()


class _Worker(Generic[Argument, Returned]):
    def __init__(self, work: Callable[[Argument], Returned]) -> None:
        self.pipe, workers_end = Pipe()
        self.process = Process(target=_serve, args=(work, workers_end, self.pipe), daemon=True)
        self.process.start()
        workers_end.close()


def _serve(work: Callable[[Argument], Returned], pipe: Connection, parents_end: Connection) -> None:
    """Answer tasks, in the worker's process, until the pipe closes.

    Each side keeps only its own end of the pipe open, so that it notices the other's death.
    """
    parents_end.close()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to deal with
    prepare_streams()
    with suppress(EOFError, ConnectionError):
        while True:
            pipe.send(work(pipe.recv()))
