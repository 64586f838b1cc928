"""Work spread over all cores, in one kind of pool: many small items in order, or long tasks as they end."""

import os
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import TYPE_CHECKING, Any, TypeVar

from formal.errors import Undecided
from formal.messages import Message
from solvers.system.endings import ENDING_SIGNALS
from solvers.system.interrupts import deaf_to_ctrl_c, result_of
from solvers.system.limits import cores, pool_size

if TYPE_CHECKING:
    from concurrent.futures import Future

__all__ = ["as_finished", "cores", "ordered_map"]

T = TypeVar("T")
R = TypeVar("R")

SERIAL_SECONDS = 0.4
BATCH_SECONDS = 0.05
TICK_SECONDS = 0.2
CLEAN_UP_SECONDS = 5.0


def ordered_map(function: Callable[[T], R], items: Iterable[T], jobs: int) -> Generator[R, None, None]:
    """Results come in order, and only a few items are in memory at once. Close it to stop the workers.

    The pool starts once the work proves long enough to pay for it.
    """
    rest, began, jobs = iter(items), time.monotonic(), pool_size(jobs)
    for done, item in enumerate(rest, 1):
        yield function(item)
        if jobs > 1 and (spent := time.monotonic() - began) > SERIAL_SECONDS:
            size = max(1, int(done * BATCH_SECONDS / spent))
            yield from _in_order(function, iter(lambda: list(islice(rest, size)), []), jobs)  # noqa: B023


def as_finished(
    function: Callable[[T], R], items: Iterable[T], jobs: int, tick: Callable[[], None]
) -> Generator[tuple[T, R | None], None, None]:
    """Each item with its result, which is None if it kills its worker even when it runs alone.

    `tick` is called during the wait. Close the generator to stop the workers and all that they run.
    """
    from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, wait

    rest = iter(items)
    while True:
        running: dict[Future[R], T] = {}
        with _pool(jobs, CLEAN_UP_SECONDS) as submit:
            while True:
                running |= {submit(function, item): item for item in islice(rest, jobs - len(running))}
                if not running:
                    return
                ended = wait(running, TICK_SECONDS, FIRST_COMPLETED).done
                if any(isinstance(future.exception(), BrokenExecutor) for future in ended):
                    break
                yield from ((running.pop(future), future.result()) for future in ended)
                tick()
        # One death ends the whole pool, so those that ran together are tried one at a time.
        if jobs == 1:
            yield from ((item, None) for item in running.values())
        else:
            yield from as_finished(function, running.values(), 1, tick)


def _in_order(function: Callable[[T], R], batches: Iterator[list[T]], jobs: int) -> Iterator[R]:
    from concurrent.futures import BrokenExecutor

    pending: deque[Future[tuple[list[R], Exception | None]]] = deque()
    try:
        with _pool(jobs, clean_up_seconds=0) as submit:
            while True:
                pending += [submit(_run, function, each) for each in islice(batches, 3 * jobs - len(pending))]
                if not pending:
                    return
                results, error = result_of(pending.popleft())
                yield from results
                if error:
                    raise error
    except BrokenExecutor as broken:
        died = Message("a worker process died, perhaps for lack of memory; try --jobs 1")
        raise Undecided(died) from broken


def _run(function: Callable[[T], R], batch: list[T]) -> tuple[list[R], Exception | None]:
    """An error travels beside the results before it, so that none of them is lost."""
    results: list[R] = []
    try:
        results.extend(map(function, batch))
    except Exception as error:
        return results, error
    return results, None


@contextmanager
def _pool(jobs: int, clean_up_seconds: float) -> Iterator[Callable[..., "Future[Any]"]]:
    """Gives `submit`. At the end the workers are stopped, and have so long to stop what they started."""
    import multiprocessing
    from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor

    others, context = set(multiprocessing.active_children()), multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(jobs, context, _prepare_worker, (clean_up_seconds,))

    def submit(*call: Any) -> Future[Any]:
        try:
            with deaf_to_ctrl_c():
                return pool.submit(_work, *call)
        except BrokenExecutor as broken:
            failed = Future[Any]()
            failed.set_exception(broken)
            return failed

    try:
        yield submit
    finally:
        workers = set(multiprocessing.active_children()) - others
        for worker in workers:
            worker.terminate()
        for worker in workers:
            worker.join(clean_up_seconds)
            worker.kill()
        pool.shutdown()


def _work(function: Callable[..., R], *arguments: object) -> R:
    try:
        return function(*arguments)
    except SystemExit:  # the pool would pass it on, and keep the worker
        os._exit(1)


def _prepare_worker(clean_up_seconds: float) -> None:
    """Ctrl-C is for the parent. A worker ends when it is told to, or when its parent has gone."""
    import multiprocessing

    def leave(*_: object) -> None:
        for ending in ENDING_SIGNALS:
            signal.signal(ending, signal.SIG_IGN)  # a second signal must not cut the cleaning short
        raise SystemExit(1)

    def leave_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os.kill(os.getpid(), signal.SIGTERM)
            time.sleep(clean_up_seconds)
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for ending in ENDING_SIGNALS:
        if clean_up_seconds and signal.getsignal(ending) == signal.SIG_DFL:
            signal.signal(ending, leave)
    threading.Thread(target=leave_with_parent, daemon=True).start()
