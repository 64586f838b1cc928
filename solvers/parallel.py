"""Work spread over all cores by a Pebble pool: many small items in order, or long tasks as they end."""

from __future__ import annotations

import os
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Collection, Generator, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, wait
from contextlib import contextmanager
from itertools import chain, islice
from typing import TYPE_CHECKING, Any, TypeVar

from formal.errors import Undecided
from formal.messages import Message
from solvers.system.endings import ENDING_SIGNALS
from solvers.system.interrupts import deaf_to_ctrl_c
from solvers.system.limits import cores, pool_size

if TYPE_CHECKING:
    from pebble import ProcessPool

__all__ = ["as_finished", "cores", "ordered_map"]

T = TypeVar("T")
R = TypeVar("R")

SERIAL_SECONDS = 0.4
BATCH_SECONDS = 0.05
TICK_SECONDS = 0.2
CLEAN_UP_SECONDS = 3.0  # as long as Pebble waits for a worker that it stops
DIED = Message("a worker process died, perhaps for lack of memory; try --jobs 1")


def ordered_map(function: Callable[[T], R], items: Iterable[T], jobs: int) -> Generator[R, None, None]:
    """Results come in order, and only a few items are in memory at once. Close it to stop the workers.

    The pool starts once the work proves long enough to pay for it.
    """
    rest, began, jobs = iter(items), time.monotonic(), pool_size(jobs)
    for item in rest:
        yield function(item)
        if jobs > 1 and time.monotonic() - began > SERIAL_SECONDS:
            yield from _in_batches(function, rest, jobs)


def as_finished(
    function: Callable[[T], R], items: Iterable[T], jobs: int, tick: Callable[[], None]
) -> Generator[tuple[T, R | None], None, None]:
    """Each item with its result, which is None if its worker died.

    `tick` is called during the wait. Close the generator to stop the workers and all that they run.
    """
    from pebble import ProcessExpired

    with _pool(jobs, cleans_up=True) as pool:
        waiting = {pool.schedule(_then_leave_if_told, (function, item)): item for item in items}
        while waiting:
            for future in _ended(pool, waiting):
                died = isinstance(future.exception(), ProcessExpired)
                yield waiting.pop(future), None if died else future.result()
            tick()


def _in_batches(function: Callable[[T], R], items: Iterator[T], jobs: int) -> Iterator[R]:
    """Batches start at one item, and grow with the pace of the results."""
    if not (first := list(islice(items, jobs))):
        return
    jobs = len(first)  # Pebble starts all its workers at once, even those that would get nothing to do
    batch, items = first[:1], chain(first[1:], items)
    pending: deque[Future[Any]] = deque()
    began, done = time.perf_counter(), 0
    with _pool(jobs, cleans_up=False) as pool:
        while batch or pending:
            if batch and len(pending) < 3 * jobs:
                pending.append(pool.map(function, batch, chunksize=len(batch)))
                pace = done / (time.perf_counter() - began)
                batch = list(islice(items, max(1, int(pace * BATCH_SECONDS))))
            elif _ended(pool, [pending[0]]):
                for result in pending.popleft().result():
                    done += 1
                    yield result


def _ended(pool: ProcessPool, futures: Collection[Any]) -> set[Any]:
    """Those that end within a short wait. Windows holds Ctrl-C back for as long as a wait lasts."""
    if not pool.active:
        raise Undecided(DIED)
    return wait(futures, TICK_SECONDS, FIRST_COMPLETED).done


@contextmanager
def _pool(jobs: int, *, cleans_up: bool) -> Iterator[ProcessPool]:
    """At the end the workers are stopped. Those that clean up first stop the programs that they run."""
    import multiprocessing

    from pebble import CONSTS, ProcessExpired, ProcessPool

    CONSTS.sleep_unit = 0.02  # the default adds 0.2 s to the life of every pool
    context: Any = multiprocessing.get_context("spawn")
    context.Lock()  # a process's first lock starts a helper process, which would undo `deaf_to_ctrl_c`
    pool = ProcessPool(jobs, initializer=_prepare_worker, initargs=(cleans_up,), context=context)
    try:
        with deaf_to_ctrl_c():
            pool.schedule(int)  # starts the workers
        yield pool
    except (BrokenExecutor, ProcessExpired) as error:
        raise Undecided(DIED) from error
    finally:
        pool.stop()
        pool.join()


def _then_leave_if_told(function: Callable[[T], R], item: T) -> R:
    try:
        return function(item)
    except SystemExit:  # the pool would pass it on, and keep the worker
        os._exit(1)


def _prepare_worker(cleans_up: bool) -> None:
    """Pebble's own workers outlive a parent that is killed, and leave their programs running when stopped."""
    import multiprocessing

    def leave(*_: object) -> None:
        for ending in ENDING_SIGNALS:
            signal.signal(ending, signal.SIG_IGN)  # a second signal must not cut the cleaning short
        raise SystemExit(1)

    def leave_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os.kill(os.getpid(), signal.SIGTERM)
            time.sleep(CLEAN_UP_SECONDS)
            os._exit(1)

    for ending in ENDING_SIGNALS:
        if signal.getsignal(ending) != signal.SIG_IGN:
            signal.signal(ending, leave if cleans_up else signal.SIG_DFL)
    threading.Thread(target=leave_with_parent, daemon=True).start()
