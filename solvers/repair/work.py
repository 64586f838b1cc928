"""The work that a search may do. It is counted, so that a search goes the same way on any machine."""

from collections.abc import Callable

from formal.budget import Budget
from solvers.source.dialect import Pace

Progress = Callable[[int, int], None]


class OutOfWork(Exception):
    pass


class OutOfTime(Exception):
    pass


class Work:
    """Builds, runs and steps are weighed by the language's pace, in nominal milliseconds."""

    def __init__(self, pace: Pace, allowed: float, seconds: float, progress: Progress) -> None:
        self.pace, self.allowed, self.progress = pace, allowed, progress
        self.clock, self.done = Budget(seconds), 0.0

    def spend(self, *, builds: int = 0, runs: int = 0, steps: int = 0) -> None:
        self.done += builds * self.pace.build + runs * self.pace.run + steps * self.pace.step
        self.progress(int(min(self.done, self.allowed)), int(self.allowed))
        if self.clock.spent:
            raise OutOfTime

    def check(self) -> None:
        """Called between pieces of work, so that a patch in hand is still tested to the end."""
        if self.done >= self.allowed:
            raise OutOfWork

    def steps_in(self, milliseconds: float) -> int:
        return int(milliseconds / self.pace.step)
