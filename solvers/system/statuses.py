"""What a process's exit status says of how it ended."""

import signal

from formal.messages import Message

WINDOWS_EXCEPTIONS = {
    0xC0000005: Message("exception 0xC0000005 (access violation)"),
    0xC000001D: Message("exception 0xC000001D (illegal instruction)"),
    0xC0000094: Message("exception 0xC0000094 (integer division by zero)"),
    0xC00000FD: Message("exception 0xC00000FD (stack overflow, which on Linux is SIGSEGV)"),
    0xC0000135: Message("exception 0xC0000135 (a DLL is missing)"),
    0xC0000374: Message("exception 0xC0000374 (heap corruption)"),
    0xC0000409: Message("exception 0xC0000409 (aborted)"),
}


def ended_by_force(status: int) -> bool:
    """Whether a signal or a Windows exception ended it, rather than its own code."""
    return status < 0 or 0xC0000000 <= status < 0xD0000000


def ending_of(status: int) -> Message:
    """
    >>> ending_of(3), ending_of(-11), ending_of(0xC0000005)
    ('exit status 3', 'killed by signal 11 (SIGSEGV)', 'exception 0xC0000005 (access violation)')
    """
    if status < 0:
        names = {known.value: known.name for known in signal.Signals}
        return Message("killed by signal {number} ({name})", number=-status, name=names.get(-status, "?"))
    if ended_by_force(status):
        return WINDOWS_EXCEPTIONS.get(status, Message("exception 0x{code:X}", code=status))
    return Message("exit status {status}", status=status if status < 2**31 else status - 2**32)


STACK_OVERFLOWS = {
    ending_of(-signal.SIGSEGV),
    Message("exception 0xC00000FD (stack overflow, which on Linux is SIGSEGV)"),
}  # Linux has no ending of its own
