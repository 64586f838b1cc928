"""How much can run at once."""

import os
import sys

WINDOWS_MOST_WORKERS = 61


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def pool_size(jobs: int) -> int:
    """How many of these a process pool can have. With 1, do without a pool."""
    if sys.platform != "win32":
        return jobs
    # Wine calls itself Windows 7 by default, but its pipes behave as those of later versions. Python then
    # misses the empty message with which a pool wakes its own thread, and waits for ever.
    return 1 if sys.getwindowsversion()[:2] < (6, 2) else min(jobs, WINDOWS_MOST_WORKERS)
