"""Starting a process, and measuring and ending it with all that it started."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

import psutil

from solvers.system.usage import Usage, usage_of

MARK = "TILTPROOF_RUN"
FAMILY_SECONDS = 0.25  # finding descendants means reading every process, so it is not done at each look


@dataclass(frozen=True, slots=True)
class Streams:
    """File descriptors, or the constants of `subprocess`."""

    stdin: int
    stdout: int
    stderr: int


@dataclass(frozen=True, slots=True)
class Launch:
    """`memory_mb` is what the caller means to allow. It must measure that itself, with `Tree.usage`."""

    command: list[str]
    folder: Path | str
    environment: Mapping[str, str]
    streams: Streams
    memory_mb: int | None = None


if sys.platform == "win32":
    from solvers.system.job_object import JobObject

    _SUSPENDED = 4

    class Tree:
        """A process and its descendants, out of the reach of Ctrl-C."""

        def __init__(self, launch: Launch) -> None:
            # Windows limits the memory that is asked for, and the judge only what is touched. So this is
            # a backstop against a program that grows faster than it is measured.
            self.job = JobObject(launch.memory_mb and 2 * launch.memory_mb + 2048)
            flags = _SUSPENDED | subprocess.CREATE_NEW_PROCESS_GROUP  # it starts nothing before it is added
            try:
                self.root = _popen(launch, creationflags=flags)
                try:
                    self.job.add(self.root.pid)
                    self.began = time.perf_counter()  # only now: a virus scanner may have held up its start
                    psutil.Process(self.root.pid).resume()
                except BaseException:
                    self.root.kill()
                    raise
            except BaseException:
                self.job.close()
                raise

        def usage(self) -> Usage:
            return replace(usage_of(self.job.members()), cpu_seconds=self.cpu_seconds())

        def cpu_seconds(self) -> float:
            """From the job alone. Asked about another process, Wine gives the time of the one that asks."""
            return self.job.cpu_seconds()

        def wait(self) -> tuple[int, float]:
            """The root's exit status, and the CPU time of the tree."""
            return self.root.wait(), self.cpu_seconds()

        def has_ended(self) -> bool:
            return self.root.poll() is not None

        def kill(self) -> None:
            self.job.close()

        def kill_leftovers(self) -> None:
            self.job.close()

    def kill_marked(mark: str) -> None:
        """Nothing leaves a job object."""

else:

    class Tree:
        """A process and its descendants, out of the reach of Ctrl-C."""

        def __init__(self, launch: Launch) -> None:
            self.began = time.perf_counter()  # first: it may be well under way before we run again
            self.root = _popen(launch, start_new_session=True)
            self.family, self.family_found_at, self.cpu_at_end = [self.root.pid], self.began, 0.0

        def usage(self) -> Usage:
            if (now := time.perf_counter()) > self.family_found_at + FAMILY_SECONDS:
                self.family, self.family_found_at = _family(self.root.pid), now
            return usage_of(self.family)

        def cpu_seconds(self) -> float:
            """A quicker look than `usage`, at the root alone. It gives 0 once that has gone."""
            with suppress(psutil.Error, OSError):
                return float(sum(psutil.Process(self.root.pid).cpu_times()[:4]))
            return 0.0

        def wait(self) -> tuple[int, float]:
            """The root's exit status, and the CPU time of it and of the children that it waited for."""
            self._reap(0)
            return self.root.returncode, self.cpu_at_end

        def has_ended(self) -> bool:
            self._reap(os.WNOHANG)
            return self.root.returncode is not None

        def _reap(self, options: int) -> None:
            """`Popen` would throw the CPU time away."""
            if self.root.returncode is None:
                pid, status, used = os.wait4(self.root.pid, options)
                if pid:
                    self.root.returncode = os.waitstatus_to_exitcode(status)
                    self.cpu_at_end = used.ru_utime + used.ru_stime

        def kill(self) -> None:
            _kill_family(self.root.pid)

        def kill_leftovers(self) -> None:
            """The quicker way, once the root has ended."""
            _kill_group(self.root.pid)

    def kill_marked(mark: str) -> None:
        """A child that left its process group still carries our mark in its environment."""
        since = psutil.Process().create_time()
        for process in psutil.process_iter():
            with suppress(psutil.Error, OSError, SystemError):  # the last is from `environ` on macOS
                if process.create_time() >= since and process.environ().get(MARK) == mark:
                    _kill_family(process.pid)

    def _family(pid: int) -> list[int]:
        try:
            return [pid, *(child.pid for child in psutil.Process(pid).children(recursive=True))]
        except psutil.Error:
            return [pid]

    def _kill_family(root: int) -> None:
        for pid in _family(root):
            _kill_group(pid)
            with suppress(OSError):
                os.kill(pid, signal.SIGKILL)

    def _kill_group(leader: int) -> None:
        with suppress(OSError):
            os.killpg(leader, signal.SIGKILL)


def limit_file_size(tree: Tree, megabytes: int) -> None:
    if sys.platform == "linux":
        with suppress(psutil.Error, OSError):  # it has ended, or has a lower limit already
            psutil.Process(tree.root.pid).rlimit(psutil.RLIMIT_FSIZE, (megabytes * 2**20,) * 2)


def can_fork() -> bool:
    return hasattr(os, "fork")


def maxrss_mb(maxrss: int) -> float:
    """macOS counts `ru_maxrss` in bytes, and the others in kilobytes."""
    return maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def _popen(
    launch: Launch, *, creationflags: int = 0, start_new_session: bool = False
) -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        launch.command,
        stdin=launch.streams.stdin,
        stdout=launch.streams.stdout,
        stderr=launch.streams.stderr,
        cwd=launch.folder,
        env=launch.environment,
        creationflags=creationflags,
        start_new_session=start_new_session,
    )
