"""Stops what runs too long, prints too much or takes too much memory, and whatever it leaves behind."""

import os
import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

import psutil

from solvers.judging.contestant import Trouble

MOST_OUTPUT = 64 * 2**20
STACK = 256 * 2**20
MARK = "TILTPROOF_RUN"


@dataclass
class Watch:
    """One board's run. `stopped` is set when the guard has ended it."""

    pid: int
    time_limit: float
    memory_mb: int
    outputs: list[str]
    began: float
    stopped: tuple[Trouble, str] | None = None

    def inspect(self) -> None:
        if self.stopped is None and (breach := self._breach()):
            self.stop(*breach)

    def stop(self, trouble: Trouble, detail: str) -> None:
        self.stopped = trouble, detail
        kill_tree(self.pid)

    def _breach(self) -> tuple[Trouble, str] | None:
        elapsed, output, memory = time.perf_counter() - self.began, 0, 0
        if elapsed > self.time_limit:
            return "timeout", f"still running after {self.time_limit:g} s"
        if elapsed < 0.02:
            return None
        for path in self.outputs:
            with suppress(OSError):
                output += os.path.getsize(path)
        if output > MOST_OUTPUT:
            return "crash", f"stopped after printing more than {MOST_OUTPUT // 2**20} MB"
        for process in _family(self.pid):
            with suppress(psutil.Error):
                memory += process.memory_info().rss
        if memory > self.memory_mb * 2**20:
            return "crash", f"stopped for using more than {self.memory_mb} MB of memory"
        return None


def _family(pid: int) -> list[psutil.Process]:
    try:
        process = psutil.Process(pid)
        return [process, *process.children(recursive=True)]
    except psutil.Error:
        return []


def kill_group(pid: int) -> None:
    """Kill the process group that `pid` leads or led, if there is one."""
    if hasattr(os, "killpg"):
        with suppress(OSError):
            os.killpg(pid, signal.SIGKILL)


def kill_tree(pid: int) -> None:
    for process in _family(pid):
        kill_group(process.pid)
        with suppress(psutil.Error):
            process.kill()
    kill_group(pid)


def kill_marked(mark: str) -> None:
    """A child that left its process group still carries our mark in its environment."""
    since = psutil.Process().create_time()
    for process in psutil.process_iter():
        with suppress(psutil.Error, OSError):
            if process.create_time() >= since and process.environ().get(MARK) == mark:
                kill_tree(process.pid)


@contextmanager
def judge_like_limits() -> Iterator[None]:
    """A large stack and no core dumps, set here for children to inherit: `preexec_fn` would be slow."""
    if os.name != "posix":
        yield
        return
    import resource

    wanted = {resource.RLIMIT_STACK: STACK, resource.RLIMIT_CORE: 0}
    before = {kind: resource.getrlimit(kind) for kind in wanted}
    for kind, (_, hard) in before.items():
        with suppress(ValueError, OSError):
            resource.setrlimit(kind, (wanted[kind], hard))
    try:
        yield
    finally:
        for kind, limits in before.items():
            with suppress(ValueError, OSError):
                resource.setrlimit(kind, limits)
