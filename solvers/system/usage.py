"""What some processes are using at this moment."""

import sys
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

import psutil

WAITING_ON_A_BUSY_MACHINE = 0.1


@dataclass(frozen=True, slots=True)
class Usage:
    """`waiting` is how sure we are, from 0 to 1, that they do not want the CPU."""

    cpu_seconds: float
    memory_mb: float
    waiting: float


def usage_of(pids: Iterable[int]) -> Usage:
    """The CPU time includes that of the children which they have waited for."""
    seconds, resident, is_ready = 0.0, 0, False
    for pid in pids:
        with suppress(psutil.Error, OSError), (process := psutil.Process(pid)).oneshot():
            seconds += sum(process.cpu_times()[:4])
            resident += process.memory_info().rss
            is_ready = is_ready or _is_ready_to_run(process)
    return Usage(seconds, resident / 2**20, 0.0 if is_ready else _chance_of_waiting())


if sys.platform == "linux":

    def _is_ready_to_run(process: psutil.Process) -> bool:
        if process.status() == psutil.STATUS_RUNNING:
            return True
        threads = reversed(process.threads()) if process.num_threads() > 1 else ()
        return any(psutil.Process(thread.id).status() == psutil.STATUS_RUNNING for thread in threads)

    def _chance_of_waiting() -> float:
        return 1.0

else:

    def _is_ready_to_run(process: psutil.Process) -> bool:
        """These systems call a sleeping process running."""
        return False

    def _chance_of_waiting() -> float:
        """While a core is idle, no process is starved."""
        return WAITING_ON_A_BUSY_MACHINE if psutil.cpu_percent(0.02) > 90 else 1.0
