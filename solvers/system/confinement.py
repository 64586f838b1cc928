"""Keeps a program to its own scratch folder, where the system can."""

import re
import sys
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from formal.messages import Message, translatable

SCRATCH_PREFIX = "tiltproof-"
# The names that C's library and the runtimes give to the two errors with which Landlock refuses.
_REFUSAL = re.compile(
    r"permission denied|operation not permitted|\bEACCES\b|\bEPERM\b|AccessDeniedException", re.I
)


DENIED = translatable(
    "it was denied something that a confined program may not do, such as using a file outside its own "
    "folder or the network ({complaint}); if you trust it, run it with --unconfined"
)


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


def denial_in(report: str) -> Message | None:
    """The system tells only the process that it refuses, so all that we have is what that then prints.

    >>> denial_in("PermissionError: [Errno 13] Permission denied: 'a'").template == DENIED
    True
    """
    line = next(filter(_REFUSAL.search, report.splitlines()), None)
    return Message(DENIED, complaint=line.strip()[:200]) if line else None


@cache
def can_confine() -> bool:
    if sys.platform != "linux":
        return False
    from solvers.system import landlock

    return landlock.is_available()
