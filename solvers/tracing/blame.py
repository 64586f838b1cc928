"""What is said of a divergence: its lines, the likeliest first, and why the first is to blame."""

from collections.abc import Iterable
from dataclasses import dataclass

from formal.messages import Message
from formal.rules import State
from solvers.tracing.sites import Site

MOST_LINES = 3
MARBLES = Message("red"), Message("blue")


@dataclass(frozen=True)
class Blame:
    """`rival` is the state for which a dropped one was taken. It may be that very state, reached later."""

    cause: Message | None = None
    lines: tuple[int, ...] = ()
    rival: State | None = None


def blamed(cause: Message, *others: Iterable[Site], rival: State | None = None) -> Blame:
    """The cause names the first line."""
    first = cause.values["line"]
    assert isinstance(first, int)
    lines = dict.fromkeys([first, *(site.line for sites in others for site in sites)])
    return Blame(cause, tuple(lines)[:MOST_LINES], rival)
