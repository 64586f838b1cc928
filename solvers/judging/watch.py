"""Stops a run that takes too long, prints or writes too much, or takes too much memory."""

import os
import time
from contextlib import suppress
from dataclasses import dataclass

from solvers.judging.contestant import Trouble
from solvers.notice import Notice
from solvers.system.processes import Tree

MOST_PRINTED_MB = 64
MOST_WRITTEN_MB = 1024
SETTLING_SECONDS = 0.02  # most runs end sooner, and are not worth measuring


@dataclass(frozen=True)
class Breach:
    trouble: Trouble
    ending: Notice


@dataclass
class Watch:
    """One board's run. `streams` are the files of stdout and stderr, and `folder` the working folder.

    `began` is a reading of `time.perf_counter`. `grace` is time for starting up, beyond the limit.
    """

    tree: Tree
    began: float
    time_limit: float
    memory_mb: int
    streams: list[str]
    folder: str
    grace: float = 0.0
    breach: Breach | None = None
    peak_mb: float = 0.0

    @property
    def elapsed(self) -> float:
        return time.perf_counter() - self.began

    def inspect(self) -> None:
        if self.breach is None and (breach := self._find_breach()):
            self.stop(breach)

    def stop(self, breach: Breach) -> None:
        self.breach = breach
        self.tree.kill()

    def sample_memory(self) -> None:
        self.peak_mb = max(self.peak_mb, self.tree.memory_mb())

    def _find_breach(self) -> Breach | None:
        if self.elapsed > self.time_limit + self.grace:
            return Breach("timeout", Notice("still-running", seconds=self.time_limit))
        if self.elapsed < SETTLING_SECONDS:
            return None
        if _megabytes(self.streams) > MOST_PRINTED_MB:
            return Breach("crash", Notice("printed-too-much", megabytes=MOST_PRINTED_MB))
        files = [os.path.join(root, name) for root, _, names in os.walk(self.folder) for name in names]
        if _megabytes(files) > MOST_WRITTEN_MB:
            return Breach("crash", Notice("wrote-too-much", megabytes=MOST_WRITTEN_MB))
        self.sample_memory()
        if self.peak_mb > self.memory_mb:
            return too_much_memory(self.memory_mb)
        return None


def too_much_memory(memory_mb: int) -> Breach:
    return Breach("crash", Notice("too-much-memory", megabytes=memory_mb))


def _megabytes(paths: list[str]) -> float:
    size = 0
    for path in paths:
        with suppress(OSError):
            size += os.path.getsize(path)
    return size / 2**20
