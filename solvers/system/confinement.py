"""Keeps a program to its own scratch folder, where the system can."""

import sys
from dataclasses import dataclass
from functools import cache
from pathlib import Path

SCRATCH_PREFIX = "tiltproof-"


@dataclass(frozen=True)
class Confinement:
    """A confined program writes only in its scratch folder, and opens no TCP connection.

    If anything is `hidden`, it can read neither that nor another program's scratch folder, except for what
    lies under `readable`.
    """

    hidden: tuple[Path, ...] = ()
    readable: tuple[Path, ...] = ()

    def restrict_thread(self, scratch: Path) -> None:
        """For good, and with every process that this thread starts."""
        from solvers.system import landlock

        hidden, readable = ({path.resolve() for path in paths} for paths in (self.hidden, self.readable))
        landlock.restrict_thread(scratch.resolve(), hidden, readable, SCRATCH_PREFIX)


@cache
def can_confine() -> bool:
    if sys.platform != "linux":
        return False
    from solvers.system import landlock

    return landlock.is_available()
