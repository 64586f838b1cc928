"""How much can run at once."""

import os
import sys


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def pool_size(jobs: int) -> int:
    """Python's process pool takes 61 workers at most on Windows."""
    return min(jobs, 61) if sys.platform == "win32" else jobs
