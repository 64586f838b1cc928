"""What a process's exit status says of how it ended."""

import signal

from solvers.notice import Notice

WINDOWS_EXCEPTIONS = {
    0xC0000005: Notice("access-violation"),
    0xC000001D: Notice("illegal-instruction"),
    0xC0000094: Notice("division-by-zero"),
    0xC00000FD: Notice("stack-overflow"),
    0xC0000135: Notice("missing-dll"),
    0xC0000374: Notice("heap-corruption"),
    0xC0000409: Notice("aborted"),
}


def ended_by_force(status: int) -> bool:
    """Whether a signal or a Windows exception ended it, rather than its own code."""
    return status < 0 or 0xC0000000 <= status < 0xD0000000


def ending_of(status: int) -> Notice:
    """
    >>> ending_of(3)["status"], ending_of(-11)["name"], ending_of(0xC0000005).kind
    (3, 'SIGSEGV', 'access-violation')
    """
    if status < 0:
        names = {each.value: each.name for each in signal.Signals}
        return Notice("signal", number=-status, name=names.get(-status, "?"))
    if ended_by_force(status):
        return WINDOWS_EXCEPTIONS.get(status, Notice("windows-exception", code=status))
    return Notice("exit-status", status=status if status < 2**31 else status - 2**32)


STACK_OVERFLOWS = {ending_of(-signal.SIGSEGV), Notice("stack-overflow")}  # Linux has no ending of its own
