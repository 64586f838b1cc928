"""Time as the judge counts it. A program is charged for the CPU that it uses, and not for a busy machine."""

import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from solvers.system.processes import Tree

LONGEST_GAP_SECONDS = 1.0  # between two readings; a longer one means that we were suspended too


def waiting_limit(time_limit: float) -> float:
    """How long a program may sleep, or wait for what never comes."""
    return 2 * time_limit + 1


@dataclass
class TreeClock:
    """The seconds that a process tree has spent on the CPU, and waiting, as of the last `read`.

    `cpu_before` is what it had used before this run. If that is None, the first reading stands in for it,
    which spares a short run any reading at all.
    """

    tree: Tree
    cpu_before: float | None = 0.0
    cpu: float = 0.0
    waited: float = 0.0
    read_at: float = field(default_factory=time.perf_counter)

    def read(self) -> float:
        """Gives the tree's memory in megabytes, which comes with the same look."""
        usage, now = self.tree.usage(), time.perf_counter()
        if self.cpu_before is None:
            self.cpu_before = usage.cpu_seconds
        gained = max(0.0, usage.cpu_seconds - self.cpu_before - self.cpu)
        self.waited += usage.waiting * max(0.0, min(now - self.read_at, LONGEST_GAP_SECONDS) - gained)
        self.cpu, self.read_at = self.cpu + gained, now
        return usage.memory_mb


class ThreadClock:
    """The same for the thread that makes it. Any thread may read it."""

    def __init__(self) -> None:
        self.thread, self.cpu_clock = threading.get_native_id(), _cpu_clock()
        self.began, self.cpu_before, self.starved_before = (
            time.perf_counter(),
            self.cpu_clock(),
            _starved(self.thread),
        )

    @property
    def cpu(self) -> float:
        return self.cpu_clock() - self.cpu_before

    @property
    def waited(self) -> float:
        return time.perf_counter() - self.began - self.cpu - (_starved(self.thread) - self.starved_before)

    def is_past(self, time_limit: float) -> bool:
        return self.cpu > time_limit or self.waited > waiting_limit(time_limit)


class Stopwatch:
    """Times a `with` block by the wall clock, less any wait for a core that another process held."""

    seconds = 0.0

    def __enter__(self) -> None:
        self.thread = threading.get_native_id()
        self.starved_before = _starved(self.thread)
        self.cpu_before, self.began = time.thread_time(), time.perf_counter()

    def __exit__(self, *_: object) -> None:
        elapsed, cpu = time.perf_counter() - self.began, time.thread_time() - self.cpu_before
        self.seconds = max(elapsed - (_starved(self.thread) - self.starved_before), min(elapsed, cpu))


def _starved(thread: int) -> float:
    """The seconds for which it was ready to run but had no core. Only Linux tells."""
    with suppress(OSError), open(f"/proc/self/task/{thread}/schedstat", "rb", buffering=0) as counts:
        return int(counts.read(100).split()[1]) / 1e9
    return 0.0


def _cpu_clock() -> Callable[[], float]:
    """Elsewhere, one thread cannot read the clock of another."""
    if sys.platform == "linux":
        return partial(time.clock_gettime, time.pthread_getcpuclockid(threading.get_ident()))
    return time.process_time
