"""A `map` that spreads over all cores once the work proves long enough to pay for them."""

import os
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from itertools import islice
from typing import TypeVar

from formal.errors import Undecided
from solvers.system.interrupts import deaf_to_ctrl_c, result_of
from solvers.system.limits import cores, pool_size

__all__ = ["cores", "ordered_map"]

T = TypeVar("T")
R = TypeVar("R")

SERIAL_SECONDS = 0.4
BATCH_SECONDS = 0.05


def ordered_map(function: Callable[[T], R], items: Iterable[T], jobs: int) -> Generator[R, None, None]:
    """Results come in order, and only a few items are in memory at once. Close it to stop the workers."""
    rest, began, jobs = iter(items), time.monotonic(), pool_size(jobs)
    for done, item in enumerate(rest, 1):
        yield function(item)
        if jobs > 1 and (spent := time.monotonic() - began) > SERIAL_SECONDS:
            size = max(1, int(done * BATCH_SECONDS / spent))
            yield from _pooled(function, iter(lambda: list(islice(rest, size)), []), jobs)  # noqa: B023


def _pooled(function: Callable[[T], R], batches: Iterator[list[T]], jobs: int) -> Iterator[R]:
    import multiprocessing
    from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor

    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), initializer=_follow_parent)
    pending: deque[Future[tuple[list[R], Exception | None]]] = deque()
    try:
        while True:
            for batch in islice(batches, 3 * jobs - len(pending)):
                with deaf_to_ctrl_c():
                    pending.append(pool.submit(_run, function, batch))
            if not pending:
                return
            results, error = result_of(pending.popleft())
            yield from results
            if error:
                raise error
    except BrokenExecutor as broken:
        raise Undecided("a worker process died, perhaps for lack of memory; try --jobs 1") from broken
    finally:
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
        pool.shutdown()


def _run(function: Callable[[T], R], batch: list[T]) -> tuple[list[R], Exception | None]:
    """An error travels beside the results before it, so that none of them is lost."""
    results: list[R] = []
    try:
        results.extend(map(function, batch))
    except Exception as error:
        return results, error
    return results, None


def _follow_parent() -> None:
    import multiprocessing

    def leave_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=leave_with_parent, daemon=True).start()
