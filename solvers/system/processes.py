"""Ending processes with all that they started, and the limits that children inherit."""

import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import psutil

MARK = "TILTPROOF_RUN"


def family(pid: int) -> list[psutil.Process]:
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
    for process in family(pid):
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
def large_stack(megabytes: int) -> Iterator[int]:
    """Children inherit this stack and make no core dumps. Gives the megabytes that the system granted.

    The limits are set on this process, since `preexec_fn` would slow every start.
    """
    if os.name != "posix":
        yield megabytes
        return
    import resource

    before = {kind: resource.getrlimit(kind) for kind in (resource.RLIMIT_STACK, resource.RLIMIT_CORE)}
    hard = before[resource.RLIMIT_STACK][1]
    stack = megabytes * 2**20 if hard == resource.RLIM_INFINITY else min(hard, megabytes * 2**20)
    for kind, soft in ((resource.RLIMIT_STACK, stack), (resource.RLIMIT_CORE, 0)):
        with suppress(ValueError, OSError):
            resource.setrlimit(kind, (soft, before[kind][1]))
    try:
        granted = resource.getrlimit(resource.RLIMIT_STACK)[0]
        yield megabytes if granted == resource.RLIM_INFINITY else granted // 2**20
    finally:
        for kind, limits in before.items():
            with suppress(ValueError, OSError):
                resource.setrlimit(kind, limits)
