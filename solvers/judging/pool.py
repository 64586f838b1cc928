"""One worker a core, each on a thread, and a thread that patrols them."""

import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from itertools import islice
from queue import SimpleQueue

from solvers.judging.worker import Execution, Job, Worker
from solvers.system.interrupts import result_of

PATROL_SECONDS = 0.04
QUEUED_A_WORKER = 4

Way = Callable[[Worker, Job], Execution]  # how a worker is to run a job


class WorkerPool:
    def __init__(self, workers: list[Worker]) -> None:
        self.workers, self.free = workers, SimpleQueue[Worker]()
        for worker in workers:
            self.free.put(worker)
        self.threads, self.closed = ThreadPoolExecutor(len(workers)), threading.Event()
        self.most_queued = QUEUED_A_WORKER * len(workers)
        self.busy: set[Future[Execution]] = set()
        threading.Thread(target=self._patrol, daemon=True).start()

    def run_one(self, way: Way, job: Job) -> Execution:
        return result_of(self._submit(way, job))

    def run_all(self, way: Way, jobs: Iterable[Job]) -> Generator[Execution, None, None]:
        """In the jobs' order. Close the generator to stop early."""
        rest, pending = iter(jobs), deque[Future[Execution]]()
        try:
            while True:
                for job in islice(rest, self.most_queued - len(pending)):
                    pending.append(self._submit(way, job))
                if not pending:
                    return
                yield result_of(pending.popleft())
        finally:
            self._abandon()

    def close(self) -> None:
        self._abandon()
        self.closed.set()
        self.threads.shutdown()
        for worker in self.workers:
            worker.close()

    def _submit(self, way: Way, job: Job) -> Future[Execution]:
        self.busy.add(future := self.threads.submit(self._work, way, job))
        future.add_done_callback(self.busy.discard)
        return future

    def _work(self, way: Way, job: Job) -> Execution:
        worker = self.free.get()
        try:
            return way(worker, job)
        finally:
            self.free.put(worker)

    def _abandon(self) -> None:
        """Drop the boards not yet begun. Those under way get a moment, which spares restarting a host."""
        started = [future for future in self.busy.copy() if not future.cancel()]
        while wait(started, 0.1).not_done:
            for worker in self.workers:
                worker.abort()

    def _patrol(self) -> None:
        while not self.closed.wait(PATROL_SECONDS):
            for worker in self.workers:
                worker.inspect()
