"""Marks many programs side by side, each in a worker process, since much of the work is our own Python."""

import multiprocessing
import signal
import sys
from collections import deque
from collections.abc import Generator, Sequence
from contextlib import suppress
from dataclasses import replace
from multiprocessing.connection import wait
from pathlib import Path
from typing import Any

from solvers.crosscheck.marking import Row, Terms, mark_program
from solvers.system.endings import ENDING_SIGNALS
from solvers.system.limits import pool_size
from solvers.testcases.sweep import Progress, no_progress

TICK_SECONDS = 0.5
CLEAN_UP_SECONDS = 5.0


def mark_all(
    programs: Sequence[Path], terms: Terms, progress: Progress = no_progress
) -> Generator[Row, None, None]:
    """Rows as they are finished, in any order. Close it to stop the workers and all that they run."""
    count = min(pool_size(terms.jobs), len(programs))
    if count <= 1:
        for done, path in enumerate(programs):
            yield mark_program(path, terms, progress if len(programs) == 1 else no_progress)
            progress(done + 1, len(programs), f"{done + 1} of {len(programs)} programs")
        return
    terms, waiting, done = replace(terms, jobs=terms.jobs // count), deque(programs), 0
    workers: list[_Worker] = []
    try:
        while done < len(programs):
            workers = [worker for worker in workers if not worker.dead]
            while waiting and len(workers) < count:
                workers.append(_Worker(terms))
            for worker in workers:
                if waiting and not worker.program:
                    worker.give(waiting.popleft())
            ready = wait([worker.pipe for worker in workers if worker.program], TICK_SECONDS)
            for worker in workers:
                if worker.pipe in ready:
                    done += 1
                    yield worker.take()
            progress(done, len(programs), f"{done} of {len(programs)} programs")
    finally:
        for worker in workers:
            worker.process.terminate()
        for worker in workers:
            worker.process.join(CLEAN_UP_SECONDS)
            worker.process.kill()


class _Worker:
    def __init__(self, terms: Terms) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, far_end = context.Pipe()
        self.process, self.terms = context.Process(target=_serve, args=(far_end,)), terms
        self.program: Path | None = None
        self.dead = False
        # A worker inherits this, so that Ctrl-C reaches only us, and we end the workers in good order.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            self.process.start()
        finally:
            signal.signal(signal.SIGINT, handler)
        far_end.close()

    def give(self, program: Path) -> None:
        self.program = program
        with suppress(OSError):  # `take` tells of its death
            self.pipe.send((program, self.terms))

    def take(self) -> Row:
        name, self.program = str(self.program), None
        try:
            row: Row = self.pipe.recv()
        except (EOFError, OSError):
            self.dead = True
            why = "the process that tested it died, perhaps for lack of memory"
            return Row.untested(name, len(self.terms.boards), why)
        return row


def _serve(pipe: Any) -> None:
    def leave(number: int, frame: object) -> None:
        for ending in ENDING_SIGNALS:
            signal.signal(ending, signal.SIG_IGN)  # a second signal must not cut the cleaning short
        sys.exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for ending in ENDING_SIGNALS:
        if signal.getsignal(ending) == signal.SIG_DFL:
            signal.signal(ending, leave)
    with suppress(EOFError, OSError):
        while True:
            pipe.send(_row(*pipe.recv()))


def _row(program: Path, terms: Terms) -> Row:
    try:
        return mark_program(program, terms)
    except Exception as error:
        return Row.untested(str(program), len(terms.boards), f"a bug in tiltproof: {error!r}")
