"""Stops a run that takes too long, prints or writes too much, or takes too much memory."""

import time
from dataclasses import dataclass

from formal.messages import Message
from solvers.judging.contestant import Trouble, out_of_time
from solvers.judging.run_files import RunFiles
from solvers.system.clocks import TreeClock, waiting_limit

MOST_PRINTED_MB = MOST_WRITTEN_MB = 64
SETTLING_SECONDS = 0.02  # most runs end sooner, and are not worth measuring


@dataclass(frozen=True)
class Breach:
    trouble: Trouble
    ending: Message


WROTE_TOO_MUCH = Breach(
    "crash", Message("stopped after writing more than {megabytes:,} MB to files", megabytes=MOST_WRITTEN_MB)
)


@dataclass
class Watch:
    """One board's run. `began` is a reading of `time.perf_counter`.

    `leeway` is CPU time beyond the limit, for what a runtime does to start and not the program itself.
    """

    clock: TreeClock
    files: RunFiles
    began: float
    time_limit: float
    memory_mb: int
    leeway: float = 0.0
    breach: Breach | None = None
    peak_mb: float = 0.0

    @property
    def elapsed(self) -> float:
        return time.perf_counter() - self.began

    def inspect(self) -> None:
        if self.breach is None and self.elapsed > SETTLING_SECONDS:
            self.peak_mb = max(self.peak_mb, self.clock.read())
            if breach := self._overuse() or self._overflow():
                self.stop(breach)

    def stop(self, breach: Breach) -> None:
        self.breach = breach
        self.clock.tree.kill()

    def finish(self, cpu: float, peak_mb: float = 0.0) -> None:
        """Hold a run that has ended to the limits too, now that all it used is known."""
        self.clock.cpu, self.peak_mb = max(self.clock.cpu, cpu), max(self.peak_mb, peak_mb)
        self.breach = self.breach or self._overuse() or self._overflow()

    @property
    def seconds(self) -> float:
        """The CPU time, less that of a runtime's own threads as far as they ran beside the program."""
        return max(self.clock.cpu - self.leeway, min(self.clock.cpu, self.elapsed))

    def _overuse(self) -> Breach | None:
        if self.peak_mb > self.memory_mb:
            return Breach(
                "crash",
                Message("stopped for using more than {megabytes} MB of memory", megabytes=self.memory_mb),
            )
        waited_too_long = self.clock.waited > waiting_limit(self.time_limit)
        if self.clock.cpu > self.time_limit + self.leeway or waited_too_long:
            return Breach("timeout", out_of_time(self.time_limit, waiting=waited_too_long))
        return None

    def _overflow(self) -> Breach | None:
        if self.files.printed_bytes() > MOST_PRINTED_MB * 2**20:
            return Breach(
                "crash", Message("stopped after printing more than {megabytes} MB", megabytes=MOST_PRINTED_MB)
            )
        return WROTE_TOO_MUCH if self.files.wrote_more_than(MOST_WRITTEN_MB * 2**20) else None
