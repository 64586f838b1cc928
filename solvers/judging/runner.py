"""A user's program as a contestant: one worker a core, and a thread that patrols them."""

import os
import tempfile
import threading
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, closing, contextmanager
from itertools import islice
from pathlib import Path
from queue import SimpleQueue

from formal.board import Board
from solvers.judging import guard
from solvers.judging.contestant import Contestant, Run
from solvers.judging.worker import Worker
from solvers.languages import build

MEMORY_MB = 1024
PATROL_SECONDS = 0.04
PROBE_SECONDS = 2.0
SETTINGS = {"PYTHONHASHSEED": "0", "PYTHONUNBUFFERED": "", "OPENBLAS_NUM_THREADS": "1"}
SOLVABLE, UNSOLVABLE = Board(["#####", "#RO.#", "###B#", "#####"]), Board(["#####", "#RBO#", "#####"])


@contextmanager
def running(
    target: Path | str, jobs: int, memory_mb: int = MEMORY_MB, *, plain: bool = False
) -> Iterator["Runner"]:
    """Build a program at a path, or take a command given as a string. Leaves no file or process behind."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="tiltproof-")))
        if isinstance(target, str):
            program = build.from_command(target)
        else:
            program = build.from_path(target, folder / "build", memory_mb)
        stack.enter_context(guard.judge_like_limits())
        stack.callback(guard.kill_marked, folder.name)
        environment = os.environ | SETTINGS | {guard.MARK: folder.name}
        workers = [Worker(folder / str(number), environment, memory_mb) for number in range(jobs)]
        runner = stack.enter_context(closing(Runner(str(target), program, workers, plain)))
        runner.look_for_habits()
        yield runner


class Runner(Contestant):
    def __init__(self, name: str, program: build.Program, workers: list[Worker], plain: bool) -> None:
        super().__init__(name)
        self.program, self.workers, self.warnings = program, workers, list(program.warnings)
        self.warm = program.resident is not None and not plain
        self.free: SimpleQueue[Worker] = SimpleQueue()
        for worker in workers:
            self.free.put(worker)
        self.pool, self.closed = ThreadPoolExecutor(len(workers)), threading.Event()
        self.busy: set[Future[Run]] = set()
        threading.Thread(target=self._patrol, daemon=True).start()

    def run(self, boards: Iterable[Board], time_limit: float) -> Generator[Run, None, None]:
        rest, pending = iter(boards), deque[Future[Run]]()
        try:
            while True:
                for board in islice(rest, 4 * len(self.workers) - len(pending)):
                    pending.append(self._submit(board, time_limit, self.warm))
                if not pending:
                    return
                run = pending.popleft().result()
                if run.detail and not run.trouble:
                    self.warn(run.detail)
                yield run
        finally:
            self._abandon()

    def run_plain(self, board: Board, time_limit: float) -> Run:
        return self._submit(board, time_limit, False).result()

    def look_for_habits(self) -> None:
        """Only a run can tell whether a file is read: the code may be guarded by ONLINE_JUDGE."""
        if self.program.may_read_files:
            runs = (self._submit(SOLVABLE, PROBE_SECONDS, False, other) for other in (None, UNSOLVABLE))
            first, second = (run.result() for run in runs)
            if not (first.trouble or second.trouble) and first.output != second.output:
                self.warn("it reads the board from a file; the judge gives it on standard input")

    def close(self) -> None:
        self._abandon()
        self.closed.set()
        self.pool.shutdown()
        for worker in self.workers:
            worker.close()

    def _submit(self, board: Board, limit: float, warm: bool, in_file: Board | None = None) -> Future[Run]:
        self.busy.add(future := self.pool.submit(self._work, board, limit, warm, in_file))
        future.add_done_callback(self.busy.discard)
        return future

    def _work(self, board: Board, limit: float, warm: bool, in_file: Board | None) -> Run:
        worker, program = self.free.get(), self.program
        try:
            if warm and program.resident:
                if run := worker.run_resident(program.resident, board, limit):
                    return run
                self.warm = False
            return worker.run_plain(program.plain, program.home, board, limit, in_file)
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
